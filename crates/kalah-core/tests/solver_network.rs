//! The network: its training, its file, and that no proof depends on it.

mod common;

use std::sync::LazyLock;

use common::{PITS, any_position, cases, position_with, seeded, solvable_rules};
use kalah_core::{
    Game, Pit, Position, Rules, Side,
    bot::{Level, Thought},
    coach::{Appraisal, Appraiser, Depth},
    solver::{Network, NetworkError, Proof, Solver},
};
use proptest::prelude::*;

/// Half a moment's training: wrong often enough to lead a search astray.
static NOVICES: LazyLock<[Network; 6]> = LazyLock::new(|| Rules::ALL.map(|it| train(it, 300, 0)));

fn train(rules: Rules, games: u32, seed: u64) -> Network {
    Network::train(rules, games, seed, |_, _| {})
}

fn guided(network: &Network, memory: usize) -> Solver {
    let mut solver = Solver::new(memory);
    solver.set_network(network.clone());
    solver
}

fn estimate(solver: &mut Solver, rules: Rules, position: Position) -> Appraisal {
    Appraiser::estimating(rules, position).unwrap().advance(solver, u64::MAX).unwrap()
}

fn value(solver: &mut Solver, rules: Rules, position: &Position, pit: Pit) -> Option<i16> {
    Proof::of_move(rules, position, pit).ok()?.value(solver, &mut { u64::MAX })
}

#[test]
fn training_follows_its_seed() {
    assert!(train(Rules::Kalah, 300, 0) == NOVICES[0]);
    assert!(train(Rules::Kalah, 300, 1) != NOVICES[0]);
}

#[test]
fn slow_training_brings_the_estimates_nearer_to_the_known_values() {
    let [untaught, taught] = [1, 10_000].map(|games| {
        let mut solver = guided(&train(Rules::Kalah, games, 0), 0);
        let known = cases("solved.tsv").into_iter();
        let known = known.map(|case| (case[0].parse().unwrap(), case[1].parse().unwrap()));
        let large = known.filter(|(position, _): &(Position, i16)| position.in_pits() >= 24);
        let mut error = |(position, value)| {
            u32::from(
                estimate(&mut solver, Rules::Kalah, position).value().estimate.abs_diff(value),
            )
        };
        large.take(30).map(&mut error).sum::<u32>()
    });
    assert!(3 * taught < 2 * untaught, "{taught} seeds out, against {untaught}");
}

#[test]
fn a_network_is_read_as_it_is_written_and_damage_is_noticed() {
    for network in &*NOVICES {
        let mut bytes = network.to_bytes();
        assert!(Network::from_bytes(&bytes).is_ok_and(|read| read == *network));
        assert_eq!(Network::from_bytes(&bytes[..1000]).err(), Some(NetworkError::Damaged));
        assert_eq!(Network::from_bytes(&bytes[1..]).err(), Some(NetworkError::NotANetwork));
        bytes[1000] ^= 4;
        assert_eq!(Network::from_bytes(&bytes).err(), Some(NetworkError::Damaged));
    }
}

#[test]
fn a_network_is_silent_under_other_rules() {
    let position = Rules::Kalah.start_with(2, Side::South).unwrap();
    let [plain, other, own] =
        [Solver::new(1 << 16), guided(&NOVICES[2], 1 << 16), guided(&NOVICES[0], 1 << 16)].map(
            |mut solver| {
                value(&mut solver, Rules::Kalah, &position, PITS[4]);
                solver.nodes()
            },
        );
    assert!(other == plain && own != plain);
}

#[test]
fn slices_do_not_change_the_perfect_move_or_its_cost() {
    let position = "4,1,5,0,3,2/2,6,0,3,4,1/9,8/n".parse().unwrap();
    let [whole, sliced] = [u64::MAX, 777].map(|slice| {
        let mut solver = guided(&NOVICES[2], 1 << 20);
        let mut thought = Thought::new(Rules::Mangala, position, Level::Perfect, 3).unwrap();
        let choice =
            std::iter::repeat_with(|| thought.advance(&mut solver, slice)).flatten().next();
        (choice, solver.nodes())
    });
    assert_eq!(whole, sliced);
}

#[test]
fn nor_do_they_where_the_solver_does_not_fit() {
    for rules in [Rules::Oware, Rules::Togyzkumalak] {
        let game = Game::with_moves(rules, rules.start(), &PITS[2..]).unwrap();
        let [whole, sliced] = [u64::MAX, 777].map(|slice| {
            let mut solver = guided(&NOVICES[rules as usize], 0);
            let mut appraiser = Appraiser::in_game(&game, Depth::Estimates).unwrap();
            std::iter::repeat_with(|| appraiser.advance(&mut solver, slice)).flatten().next()
        });
        assert_eq!(whole, sliced);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn values_do_not_depend_on_the_network(rules in solvable_rules(), position in position_with(20)) {
        let mut solvers = [Solver::new(1 << 20), guided(&NOVICES[rules as usize], 1 << 20)];
        for pit in rules.moves(&position) {
            let [plain, guided] = solvers.each_mut().map(|it| value(it, rules, &position, pit));
            prop_assert_eq!(plain, guided);
        }
    }

    #[test]
    fn estimates_are_exact_where_the_search_sees_the_end(
        rules in solvable_rules(),
        position in position_with(6),
    ) {
        let appraisal = estimate(&mut guided(&NOVICES[rules as usize], 0), rules, position);
        for pit in PITS {
            let expected = value(&mut Solver::new(0), rules, &position, pit);
            prop_assert_eq!(appraisal.pit(pit).map(|score| score.estimate), expected);
        }
    }

    #[test]
    fn the_lower_levels_ignore_the_network((rules, position) in any_position(u8::MAX)) {
        let [plain, guided] = [Solver::new(0), guided(&NOVICES[rules as usize], 0)].map(|mut it| {
            Thought::new(rules, position, Level::Medium, 0).unwrap().advance(&mut it, u64::MAX)
        });
        prop_assert_eq!(plain, guided);
    }
}
