//! The fair starts that the site serves, and the command that finds them.

mod common;

use std::collections::HashSet;

use common::{assert_fails, field, printed};
use kalah_core::{Deals, Position, Side};

fn assert_drawn(deal: &Position) {
    assert_eq!(field(&printed(&format!("solve --no-book {deal}")), 0, 1), "0", "{deal}");
}

fn served() -> Deals {
    Deals::parse(include_str!("../../../data/deals.txt")).unwrap()
}

#[test]
fn there_are_fifty_deals_a_few_seeds_from_the_usual_start() {
    let deals = served();
    assert!(deals.all().iter().collect::<HashSet<_>>().len() >= 50);
    for deal in deals.all() {
        let rows = Side::ALL.map(|side| deal.row(side));
        let moved: u8 = rows.concat().iter().map(|seeds| seeds.saturating_sub(4)).sum();
        assert!((1..=3).contains(&moved), "{deal}");
        assert_eq!(rows.map(|row| row.iter().sum::<u8>()), [24, 24], "{deal}");
    }
}

#[test]
fn slow_a_sample_of_the_deals_is_proved_drawn_again() {
    served().all().iter().step_by(25).for_each(assert_drawn);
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
    assert_fails("deals --rules mangala", 2, "for kalah and avalanche only");
    assert_fails("deals --count 0", 2, "--count");
}
