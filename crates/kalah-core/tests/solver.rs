//! The solver against known values and a plain minimax.

mod common;

use std::collections::HashMap;

use common::{any_rules, cases, position_with, seeded};
use kalah_core::{
    IllegalMove, Outcome, Pit, Position, Rules, Side,
    solver::{Decision, Proof, Solver},
};
use proptest::{prelude::*, sample::select};

/// Every line played out by the plain rules, with no pruning.
struct Minimax(Rules, HashMap<[[u8; 6]; 2], i8>);

impl Minimax {
    fn new(rules: Rules) -> Minimax {
        Minimax(rules, HashMap::new())
    }

    fn value(&mut self, position: &Position, side: Side) -> i8 {
        let Some(mover) = position.turn() else { return position.margin(side) };
        let rows = [position.row(mover), position.row(!mover)];
        let to_come = self.1.get(&rows).copied().unwrap_or_else(|| {
            let values = self.0.successors(position).map(|(_, next)| self.value(&next, mover));
            values.max().unwrap() - position.margin(mover)
        });
        self.1.insert(rows, to_come);
        position.margin(side) + if side == mover { to_come } else { -to_come }
    }

    fn pit(&mut self, position: &Position, pit: Pit) -> i8 {
        self.value(&self.0.play(position, pit).unwrap(), position.turn().unwrap())
    }
}

fn in_slices<T>(slice: u64, mut work: impl FnMut(&mut u64) -> Option<T>) -> T {
    loop {
        let mut nodes = slice;
        match work(&mut nodes) {
            Some(answer) => return answer,
            None => assert_eq!(nodes, 0, "gave up with nodes to spare"),
        }
    }
}

fn value(solver: &mut Solver, proof: Result<Proof, IllegalMove>) -> Option<i8> {
    proof.ok()?.value(solver, &mut { u64::MAX })
}

#[test]
fn gives_every_value_in_solved_tsv() {
    let mut solver = Solver::new(128 << 20);
    for case in cases("solved.tsv") {
        let position = case[0].parse().unwrap();
        let found = value(&mut solver, Proof::new(Rules::Kalah, &position));
        assert_eq!(found, case[1].parse().ok(), "{position}");
        for (pit, expected) in Pit::ALL.into_iter().zip(case[2].split(',')) {
            let found = value(&mut solver, Proof::of_move(Rules::Kalah, &position, pit));
            assert_eq!(found, expected.parse().ok(), "{position} pit {pit}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn agrees_with_minimax(
        rules in any_rules(),
        position in position_with(11),
        memory in select(&[0, 20_000, 1 << 20][..]),
        slice in 1..500u64,
        margin: i8,
    ) {
        let (mut minimax, mut solver) = (Minimax::new(rules), Solver::new(memory));
        let expected = minimax.value(&position, position.turn().unwrap());
        let mut proof = Proof::new(rules, &position).unwrap();
        for margin in [margin, margin / 16] {
            let reached = in_slices(slice, |nodes| proof.at_least(&mut solver, margin, nodes));
            prop_assert_eq!(reached, expected >= margin);
        }
        let outcome = in_slices(slice, |nodes| proof.outcome(&mut solver, nodes));
        prop_assert_eq!(outcome, Outcome::of_margin(expected));
        prop_assert!((proof.bounds().lower..=expected).contains(&minimax.pit(&position, proof.pit())));
        prop_assert_eq!(in_slices(slice, |nodes| proof.value(&mut solver, nodes)), expected);
        prop_assert_eq!(minimax.pit(&position, proof.pit()), expected);
    }

    #[test]
    fn a_decision_with_time_to_spare_plays_a_best_pit(
        rules in any_rules(),
        position in position_with(11),
        ranking in Just(Pit::ALL).prop_shuffle(),
        slice in 1..500u64,
    ) {
        let (mut minimax, mut solver) = (Minimax::new(rules), Solver::new(20_000));
        let mut decision = Decision::new(rules, &position, &ranking).unwrap();
        let pit = in_slices(slice, |nodes| decision.advance(&mut solver, nodes));
        let best = minimax.value(&position, position.turn().unwrap());
        prop_assert_eq!(minimax.pit(&position, pit), best);
        prop_assert!(decision.is_proved());
    }
}
