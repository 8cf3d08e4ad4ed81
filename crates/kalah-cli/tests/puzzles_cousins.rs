//! The puzzles and deals of Oware, Togyzkumalak and Avalanche, and the commands that find them.

mod common;

use std::{collections::HashSet, fs};

use common::printed;
use kalah_core::{
    Deals, Game, Outcome, Position, Rules, Side,
    bot::{Level, Thought},
    coach::{Appraiser, Puzzle},
    solver::{Network, Solver},
};

const COUSINS: [Rules; 3] = [Rules::Oware, Rules::Togyzkumalak, Rules::Avalanche];

fn data(name: &str) -> String {
    fs::read_to_string(format!("{}/../../data/{name}.txt", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn served(rules: Rules) -> Vec<Puzzle> {
    Puzzle::parse_all(&data(&format!("puzzles-{rules}"))).unwrap()
}

/// Every position in which South's turn of Avalanche can end.
fn ends_of_turn(position: Position) -> Vec<Position> {
    if position.turn() != Some(Side::South) {
        return vec![position];
    }
    Rules::Avalanche.successors(&position).flat_map(|(_, next)| ends_of_turn(next)).collect()
}

/// As a page that has just loaded would prove it, or in Avalanche by trying every turn.
fn assert_sound(rules: Rules, puzzle: &Puzzle) {
    let moves = || rules.successors(&puzzle.position);
    assert!(moves().count() >= 3 && puzzle.position.total() == rules.start().total(), "{puzzle:?}");
    if rules == Rules::Avalanche {
        let most = |next| ends_of_turn(next).iter().map(|end| end.store(Side::South)).max();
        let best = most(rules.play(&puzzle.position, puzzle.pit).unwrap());
        return assert!(
            moves().all(|(pit, next)| pit == puzzle.pit || most(next) < best),
            "{puzzle:?}"
        );
    }
    let mut appraiser = Appraiser::new(rules, puzzle.position).unwrap();
    for (pit, score) in appraiser.advance(&mut Solver::new(0), u64::MAX).unwrap().pits() {
        let wins = score.outcome().map(|outcome| outcome == Outcome::Win);
        assert_eq!(wins, Some(pit == puzzle.pit), "pit {pit} of {puzzle:?}");
    }
}

#[test]
fn each_game_has_a_hundred_puzzles_of_several_levels() {
    for rules in COUSINS {
        let puzzles = served(rules);
        assert!(puzzles.iter().map(|it| it.position).collect::<HashSet<_>>().len() >= 100);
        assert!(
            Level::ALL[..4].iter().all(|&level| puzzles.iter().any(|it| it.level == level)),
            "{rules}"
        );
    }
}

#[test]
fn slow_every_puzzle_has_one_answer() {
    for rules in COUSINS {
        served(rules).iter().for_each(|puzzle| assert_sound(rules, puzzle));
    }
}

#[test]
fn slow_the_command_finds_the_puzzles_that_are_served() {
    for rules in COUSINS {
        let found =
            Puzzle::parse_all(&printed(&format!("puzzles --rules {rules} --count 1"))).unwrap();
        assert!(served(rules).contains(&found[0]), "{rules}: {found:?}");
    }
}

#[test]
fn no_first_turn_wins_any_of_two_hundred_deals() {
    let deals = Deals::parse(&data("deals-avalanche")).unwrap();
    assert!(deals.all().iter().collect::<HashSet<_>>().len() >= 200);
    for &deal in deals.all() {
        assert_eq!(Side::ALL.map(|side| deal.in_row(side)), [24; 2]);
        assert!(ends_of_turn(deal).iter().all(|end| end.store(Side::South) <= 24), "{deal}");
    }
}

#[test]
fn slow_the_top_level_plays_a_sample_of_the_deals_close() {
    for &deal in Deals::parse(&data("deals-avalanche")).unwrap().all().iter().step_by(50) {
        let (mut game, mut solver) =
            (Game::new(Rules::Avalanche, deal), Solver::new(Solver::BROWSER_MEMORY));
        solver.set_network(
            Network::from_bytes(include_bytes!("../../../data/network-avalanche.bin")).unwrap(),
        );
        while let Ok(mut thought) = Thought::in_game(&game, Level::Perfect, 0) {
            game.play(thought.advance(&mut solver, u64::MAX).unwrap().pit).unwrap();
        }
        assert!(game.position().margin(Side::South).abs() <= 4, "{deal}");
    }
}
