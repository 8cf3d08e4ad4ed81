//! The puzzles that the site serves, and the command that mines them.

use std::{collections::HashSet, process::Command};

use kalah_core::{
    Outcome, Pit, Rules, Side,
    bot::{Level, Thought},
    coach::{Appraiser, Puzzle, Theme},
    solver::Solver,
};

fn served() -> Vec<Puzzle> {
    Puzzle::parse_all(include_str!("../data/puzzles.txt")).unwrap()
}

/// Proves a puzzle as a page that has just loaded would.
fn assert_only_its_pit_wins(puzzle: &Puzzle) {
    let mut solver = Solver::new(Solver::BROWSER_MEMORY);
    let mut appraiser = Appraiser::new(Rules::Kalah, puzzle.position).unwrap();
    let appraisal = appraiser.advance(&mut solver, u64::MAX).unwrap();
    assert!(puzzle.position.moves().count() >= 3, "{puzzle}");
    for pit in puzzle.position.moves() {
        let wins = appraisal.pit(pit).unwrap().outcome().map(|outcome| outcome == Outcome::Win);
        assert_eq!(wins, Some(pit == puzzle.pit), "pit {pit} of {puzzle}");
    }
}

fn is_found_by(level: Level, puzzle: &Puzzle) -> bool {
    let mut solver = Solver::new(0);
    let misses = |&seed: &u64| {
        let mut thought = Thought::new(Rules::Kalah, puzzle.position, level, seed).unwrap();
        thought.advance(&mut solver, u64::MAX).unwrap().pit != puzzle.pit
    };
    (0..10).filter(misses).nth(2).is_none()
}

#[test]
fn slow_exactly_one_pit_wins_each_puzzle() {
    served().iter().for_each(assert_only_its_pit_wins);
}

#[test]
fn a_sample_of_puzzles_have_the_weakest_level_that_finds_them() {
    for puzzle in served().into_iter().step_by(8) {
        let finder = Level::ALL[..4].iter().copied().find(|&level| is_found_by(level, &puzzle));
        assert_eq!(finder.unwrap_or(Level::Perfect), puzzle.level, "{puzzle}");
    }
}

#[test]
fn greed_solves_only_the_easiest() {
    for puzzle in served().into_iter().filter(|puzzle| puzzle.level > Level::Beginner) {
        let banked =
            |pit: Pit| Rules::Kalah.play(&puzzle.position, pit).unwrap().store(Side::South);
        assert!(puzzle.position.moves().any(|pit| banked(pit) > banked(puzzle.pit)), "{puzzle}");
    }
}

#[test]
fn there_is_a_varied_puzzle_for_every_day_of_a_year() {
    let puzzles = served();
    let count = |kind: &dyn Fn(&Puzzle) -> bool| puzzles.iter().filter(|p| kind(p)).count();
    let positions: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.position).collect();
    assert!(positions.len() >= 366 && positions.len() == puzzles.len());
    assert!(positions.iter().all(|position| position.total() == 48));
    assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.level));
    assert!(2 * count(&|puzzle| puzzle.position.in_pits() >= 20) >= puzzles.len());
    assert!(Level::ALL.iter().all(|&level| count(&|puzzle| puzzle.level == level) >= 10));
    assert!(Theme::ALL.iter().all(|&theme| count(&|puzzle| puzzle.theme == theme) >= 10));
}

#[test]
fn slow_the_command_mines_sound_puzzles_and_follows_its_seed() {
    let mine = |seed| {
        let arguments = ["puzzles", "--count", "2", "--seed", seed];
        let output = Command::new(env!("CARGO_BIN_EXE_kalah")).args(arguments).output().unwrap();
        Puzzle::parse_all(&String::from_utf8(output.stdout).unwrap()).unwrap()
    };
    let puzzles = mine("1");
    assert_eq!(puzzles.len(), 2);
    puzzles.iter().for_each(assert_only_its_pit_wins);
    assert_eq!(mine("1"), puzzles);
    assert_ne!(mine("2"), puzzles);
}
