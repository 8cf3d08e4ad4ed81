//! The solver against known values and a plain minimax.

mod common;

use std::collections::HashMap;

use common::{PITS, SOLVABLE, cases, position_with, seeded, solvable_rules};
use kalah_core::{
    IllegalMove, Outcome, Pit, Position, Rules, Side,
    solver::{Decision, Proof, Solver},
};
use proptest::{prelude::*, sample::select};

/// Every line played out by the plain rules, with no pruning.
struct Minimax(Rules, HashMap<Vec<u8>, i16>);

impl Minimax {
    fn new(rules: Rules) -> Minimax {
        Minimax(rules, HashMap::new())
    }

    fn value(&mut self, position: &Position, side: Side) -> i16 {
        let Some(mover) = position.turn() else { return position.margin(side) };
        let rows = [position.row(mover), position.row(!mover)].concat();
        let to_come = self.1.get(&rows).copied().unwrap_or_else(|| {
            let values = self.0.successors(position).map(|(_, next)| self.value(&next, mover));
            values.max().unwrap() - position.margin(mover)
        });
        self.1.insert(rows, to_come);
        position.margin(side) + if side == mover { to_come } else { -to_come }
    }

    fn pit(&mut self, position: &Position, pit: Pit) -> i16 {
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

fn value(solver: &mut Solver, proof: Result<Proof, kalah_core::IllegalMove>) -> Option<i16> {
    proof.ok()?.value(solver, &mut { u64::MAX })
}

#[test]
fn slow_gives_every_value_in_solved_tsv() {
    let mut solver = Solver::new(128 << 20);
    for case in cases("solved.tsv") {
        let position = case[0].parse().unwrap();
        let found = value(&mut solver, Proof::new(Rules::Kalah, &position));
        assert_eq!(found, case[1].parse().ok(), "{position}");
        for (pit, expected) in PITS.into_iter().zip(case[2].split(',')) {
            let found = value(&mut solver, Proof::of_move(Rules::Kalah, &position, pit));
            assert_eq!(found, expected.parse().ok(), "{position} pit {pit}");
        }
    }
}

#[test]
fn gives_the_published_value_of_the_three_seed_start() {
    let mut solver = Solver::new(16 << 20);
    let mut proof =
        Proof::new(Rules::Kalah, &Rules::Kalah.start_with(3, Side::North).unwrap()).unwrap();
    assert_eq!(in_slices(1 << 20, |nodes| proof.value(&mut solver, nodes)), 2);
    assert_eq!(proof.pit().number(), 5);
}

#[test]
fn threads_find_the_same_values_and_a_best_pit() {
    for threads in [2, 5] {
        let mut solver = Solver::new(4 << 20);
        solver.set_threads(threads);
        for case in cases("solved.tsv").into_iter().skip(threads).step_by(8) {
            let mut proof = Proof::new(Rules::Kalah, &case[0].parse().unwrap()).unwrap();
            let found = in_slices(100_000, |nodes| proof.value(&mut solver, nodes)).to_string();
            assert_eq!(found, case[1], "{}", case[0]);
            assert_eq!(case[2].split(',').nth(proof.pit().index()), Some(&*found), "{}", case[0]);
        }
    }
}

/// Whether `side` can secure `margin`, by the plain rules, stopping once the stores decide it.
fn secures(rules: Rules, position: &Position, side: Side, margin: i16) -> bool {
    let (lead, left) = (position.margin(side), i16::from(position.in_pits()));
    if lead - left >= margin || lead + left < margin {
        return lead - left >= margin;
    }
    let mover = position.turn().unwrap();
    let mut replies: Vec<_> = rules.successors(position).map(|(_, next)| next).rev().collect();
    replies.sort_by_key(|next| -next.margin(mover));
    let mut answers = replies.iter().map(|next| secures(rules, next, side, margin));
    if mover == side { answers.any(|yes| yes) } else { answers.all(|yes| yes) }
}

#[test]
fn serves_53_60_and_72_seeds_heaped_or_spread() {
    let mut answers = [0, 0];
    // The plain search cannot follow Avalanche's chains among so many seeds.
    for rules in SOLVABLE.into_iter().filter(|&rules| rules != Rules::Avalanche) {
        let mut solver = Solver::new(1 << 20);
        for seeds in [53, 60, 72] {
            let heaped = (0..12).map(|heap| {
                let mut pits = [0, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, 1];
                pits[heap] += seeds - 4;
                pits
            });
            let spread = std::array::from_fn(|pit| (seeds + pit as u8) / 12);
            for pits in heaped.chain([spread]) {
                let rows = [&pits[..6], &pits[6..]];
                let position = Rules::Kalah.position(rows, [0, 0], Some(Side::South)).unwrap();
                assert_eq!(position.in_pits(), seeds);
                // Up to seven seeds for either side: as far as the plain search can follow.
                for margin in
                    (1..=7).flat_map(|few| [2 * few - seeds as i16, seeds as i16 + 2 - 2 * few])
                {
                    let mut proof = Proof::new(rules, &position).unwrap();
                    let found = in_slices(1000, |nodes| proof.at_least(&mut solver, margin, nodes));
                    let expected = secures(rules, &position, Side::South, margin);
                    assert_eq!(found, expected, "{position} for {margin} under {rules}");
                    answers[usize::from(found)] += 1;
                }
            }
        }
    }
    assert!(answers.iter().all(|&count| count > 500), "{answers:?}");
}

#[test]
fn slices_change_neither_answer_nor_cost_and_stay_near_their_size() {
    let position = Rules::Kalah.start_with(3, Side::South).unwrap();
    let [whole, sliced] = [u64::MAX, 777].map(|slice| {
        let mut solver = Solver::new(16 << 20);
        let mut decision = Decision::new(Rules::Kalah, &position, &[]).unwrap();
        let pit = in_slices(slice, |nodes| {
            let before = solver.nodes();
            let pit = decision.advance(&mut solver, nodes);
            assert!(solver.nodes() - before <= slice.saturating_add(50_000));
            pit
        });
        (pit, solver.nodes())
    });
    assert_eq!(whole, sliced);
}

#[test]
fn a_decision_out_of_reach_ends_unproved_on_the_ranking() {
    let position = Rules::Kalah.start_with(6, Side::South).unwrap();
    let mut decision = Decision::new(Rules::Kalah, &position, &[PITS[3]]).unwrap();
    let mut solver = Solver::new(1 << 20);
    assert_eq!(in_slices(50_000, |nodes| decision.advance(&mut solver, nodes)), PITS[3]);
    assert!(!decision.is_proved());
}

#[test]
fn there_is_nothing_to_prove_about_an_illegal_move() {
    let over = "0,0,0,0,0,0/0,0,0,0,0,0/20,28/-".parse().unwrap();
    assert_eq!(Proof::new(Rules::Kalah, &over).err(), Some(IllegalMove::GameOver));
    assert_eq!(Decision::new(Rules::Kalah, &over, &[]).err(), Some(IllegalMove::GameOver));
    let (position, pit) = ("0,1,0,0,0,0/1,0,0,0,0,0/0,0/s".parse().unwrap(), PITS[0]);
    assert_eq!(
        Proof::of_move(Rules::Kalah, &position, pit).err(),
        Some(IllegalMove::EmptyPit(pit))
    );
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn proofs_under_different_rules_can_take_turns_on_one_solver(position in position_with(12)) {
        let mut solver = Solver::new(1 << 20);
        let mut proofs = SOLVABLE.map(|rules| Proof::new(rules, &position).unwrap());
        for slice in (0..20).map(|round| 1 << round) {
            for proof in &mut proofs {
                proof.value(&mut solver, &mut { slice });
            }
        }
        for (rules, proof) in SOLVABLE.into_iter().zip(proofs) {
            let expected = Minimax::new(rules).value(&position, position.turn().unwrap());
            prop_assert_eq!(proof.bounds().exact(), Some(expected));
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn agrees_with_minimax(
        rules in solvable_rules(),
        position in position_with(11),
        memory in select(&[0, 20_000, 1 << 20][..]),
        slice in 1..500u64,
        margin in prop_oneof![9 => -80..80i16, 1 => any::<i16>()],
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
        rules in solvable_rules(),
        position in position_with(11),
        ranking in Just(PITS).prop_shuffle(),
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
