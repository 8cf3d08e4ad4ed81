//! What the integration tests share. Each of them uses only a part.
#![allow(dead_code)]

use kalah_core::{Pit, Position, Rules, Side};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

/// The tab-separated fields of each line of a file in `tests/cases`.
pub fn cases(name: &str) -> Vec<Vec<String>> {
    let path = format!("{}/tests/cases/{name}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    let cases: Vec<_> = lines.map(|line| line.split('\t').map(String::from).collect()).collect();
    assert!(!cases.is_empty(), "{name} has no cases");
    cases
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(48),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// The games that the solver fits. They share Kalah's board.
pub const SOLVABLE: [Rules; 4] =
    [Rules::Kalah, Rules::EmptyCapture, Rules::Mangala, Rules::Avalanche];

/// The pits of that board.
pub const PITS: [Pit; 6] = [pit(1), pit(2), pit(3), pit(4), pit(5), pit(6)];

pub const fn pit(number: u8) -> Pit {
    Pit::new(number).unwrap()
}

pub fn solvable_rules() -> impl Strategy<Value = Rules> {
    select(&SOLVABLE[..])
}

/// Any game, and an unfinished position of it with at most `most` seeds in the pits.
pub fn any_position(most: u8) -> impl Strategy<Value = (Rules, Position)> {
    let with_rules = move |rules| position_under(rules, most).prop_map(move |it| (rules, it));
    select(&Rules::ALL[..]).prop_flat_map(with_rules)
}

/// The same on Kalah's board.
pub fn position_with(most: u8) -> impl Strategy<Value = Position> {
    position_under(Rules::Kalah, most)
}

/// From evenly spread to one heap.
pub fn position_under(rules: Rules, most: u8) -> impl Strategy<Value = Position> {
    let (pits, all) = (rules.width().get(), rules.shape().most_seeds);
    let seeds = prop::collection::vec((0..2 * pits, 0..100u8), 0..=usize::from(most.min(all) - 2));
    let heap = (0..2 * pits, 0..100u8);
    let stores = (0..=30u8, 0..=30u8);
    (seeds, heap, (0..pits, 0..pits), stores, select(&Side::ALL[..])).prop_filter_map(
        "not a position of this game",
        move |(seeds, (heap, pull), (south, north), stores, turn)| {
            let mut rows = [vec![0; pits], vec![0; pits]];
            rows[0][south] += 1;
            rows[1][north] += 1;
            for &(pit, roll) in &seeds {
                let pit = if roll < pull { heap } else { pit };
                rows[pit / pits][pit % pits] += 1;
            }
            let room = (all - 2 - seeds.len() as u8) / 2;
            rules.position(rows, [stores.0.min(room), stores.1.min(room)], Some(turn)).ok()
        },
    )
}
