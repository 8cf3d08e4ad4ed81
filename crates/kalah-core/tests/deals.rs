//! The file of fair starts.

use kalah_core::{Deals, DealsError, Side};

const DEAL: &str = "4,5,3,4,4,4/4,4,4,4,4,4/0,0/s";

#[test]
fn a_lot_picks_a_deal_which_is_mirrored_when_north_starts() {
    let deals = Deals::parse(&format!("# Two\r\n\r\nstart\r\n{DEAL}\r\n")).unwrap();
    assert_eq!(deals.draw(u64::MAX, Side::South).to_string(), DEAL);
    assert_eq!(deals.draw(1, Side::North).to_string(), "4,4,4,4,4,4/4,5,3,4,4,4/0,0/n");
    assert_eq!(deals.draw(2, Side::South), deals.all()[0]);
}

#[test]
fn anything_else_is_refused() {
    assert_eq!(Deals::parse("# None"), Err(DealsError::Empty));
    for wrong in ["<!doctype html>".into(), DEAL.replace("/s", "/n"), DEAL.replace("0,0", "1,0")] {
        assert_eq!(Deals::parse(&format!("{DEAL}\n{wrong}")), Err(DealsError::NotADeal(2)));
    }
}
