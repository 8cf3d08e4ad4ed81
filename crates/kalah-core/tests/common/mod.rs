//! What the integration tests share. Each of them uses only a part.
#![allow(dead_code)]

use kalah_core::{Position, Rules, Side};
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

pub fn any_rules() -> impl Strategy<Value = Rules> {
    select(&Rules::ALL[..])
}

/// An unfinished position with at most `most` seeds in the pits, from evenly spread to one heap.
pub fn position_with(most: usize) -> impl Strategy<Value = Position> {
    let seeds = prop::collection::vec((0..12usize, 0..100u8), 0..=most - 2);
    let heap = (0..12usize, 0..100u8);
    let stores = (0..=30u8, 0..=30u8);
    (seeds, heap, (0..6usize, 0..6usize), stores, select(&Side::ALL[..])).prop_map(
        |(seeds, (heap, pull), (south, north), stores, turn)| {
            let mut rows = [[0; 6]; 2];
            rows[0][south] += 1;
            rows[1][north] += 1;
            for &(pit, roll) in &seeds {
                let pit = if roll < pull { heap } else { pit };
                rows[pit / 6][pit % 6] += 1;
            }
            let room = (Position::MAX_SEEDS - 2 - seeds.len() as u8) / 2;
            Position::new(rows, [stores.0.min(room), stores.1.min(room)], Some(turn)).unwrap()
        },
    )
}
