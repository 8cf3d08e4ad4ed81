//! The command that finds fair starts.

mod common;

use common::{assert_fails, field, printed};
use kalah_core::{Deals, Position};

fn assert_drawn(deal: &Position) {
    assert_eq!(field(&printed(&format!("solve --no-book {deal}")), 0, 1), "0", "{deal}");
}

#[test]
fn the_command_finds_drawn_deals_and_follows_its_seed() {
    let find =
        |options| Deals::parse(&printed(&format!("deals --seeds 2 --count 2 {options}"))).unwrap();
    let deals = find("--seed 1 --memory 8M");
    assert_eq!(deals.all().len(), 2);
    deals.all().iter().for_each(assert_drawn);
    assert_eq!(find("--seed 1 --memory 1M"), deals);
    assert_ne!(find("--seed 2 --memory 8M"), deals);
}

#[test]
fn bad_input_exits_2_and_is_named() {
    assert_fails("deals --rules mangala", 2, "for kalah only");
    assert_fails("deals --count 0", 2, "--count");
}
