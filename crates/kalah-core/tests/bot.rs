//! The bot's moves. The ladder of levels is tested through `kalah arena`.

mod common;

use std::collections::HashSet;

use common::{any_position, cases, seeded};
use kalah_core::{
    Game, IllegalMove, Position, Rules,
    bot::{Choice, Level, Thought},
    solver::Solver,
};
use proptest::{prelude::*, sample::select};

const BELOW_PERFECT: &[Level] = Level::ALL.split_at(4).0;

fn choose_in_slices(
    rules: Rules,
    position: Position,
    level: Level,
    seed: u64,
    slice: u64,
) -> Choice {
    let mut solver = Solver::new(Solver::BROWSER_MEMORY);
    let mut thought = Thought::new(rules, position, level, seed).unwrap();
    std::iter::repeat_with(|| thought.advance(&mut solver, slice)).flatten().next().unwrap()
}

fn choose(rules: Rules, position: Position, level: Level, seed: u64) -> Choice {
    choose_in_slices(rules, position, level, seed, 50_000)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_move_is_legal_and_the_same_in_slices_of_any_size(
        (rules, position) in any_position(u8::MAX),
        level in select(BELOW_PERFECT),
        seed: u64,
        slice in 1..1000u64,
    ) {
        let choice = choose_in_slices(rules, position, level, seed, u64::MAX);
        prop_assert!(rules.play(&position, choice.pit).is_ok());
        prop_assert_eq!(choose_in_slices(rules, position, level, seed, slice), choice);
    }
}

#[test]
fn seeded_moves_are_those_of_the_release() {
    for case in cases("seeded.tsv") {
        let (rules, position) = (case[0].parse().unwrap(), case[1].parse().unwrap());
        let pits = |&level| {
            let pit = |seed| choose(rules, position, level, seed).pit.to_string();
            [0, 7, 2026, u64::MAX].map(pit).concat()
        };
        let found: Vec<String> = BELOW_PERFECT.iter().map(pits).collect();
        assert_eq!(found, case[2..], "{position} under {rules}");
    }
}

#[test]
fn games_vary_with_the_seed_at_every_level() {
    for &level in BELOW_PERFECT {
        let play = |seed| {
            let mut game = Game::new(Rules::Kalah, Position::START);
            while game.cursor() < 20 && game.position().turn().is_some() {
                game.play(choose(Rules::Kalah, game.position(), level, seed).pit).unwrap();
            }
            game.moves().to_vec()
        };
        let games: HashSet<_> = (0..8).map(play).collect();
        assert!(games.len() >= 4, "{level} played only {} different games", games.len());
    }
}

#[test]
fn hard_plays_small_endings_exactly() {
    let mut endings = 0;
    for case in cases("solved.tsv") {
        let position: Position = case[0].parse().unwrap();
        if position.in_pits() <= 10 {
            let pit = choose(Rules::Kalah, position, Level::Hard, 0).pit;
            assert_eq!(case[2].split(',').nth(pit.index()), Some(&*case[1]), "{position}");
            endings += 1;
        }
    }
    assert!(endings >= 10);
}

#[test]
fn perfect_proves_a_move_that_keeps_the_result() {
    let mut positions = 0;
    for case in cases("solved.tsv") {
        let position: Position = case[0].parse().unwrap();
        if position.in_pits() <= 20 {
            let Choice { pit, proved } = choose(Rules::Kalah, position, Level::Perfect, 0);
            let sign = |value: &str| value.parse::<i16>().unwrap().signum();
            assert_eq!(case[2].split(',').nth(pit.index()).map(sign), Some(sign(&case[1])));
            assert!(proved, "{position}");
            positions += 1;
        }
    }
    assert!(positions >= 50);
}

#[test]
fn beginner_misses_small_gains_more_often_than_large_ones() {
    let captures = |seeds: u8| {
        let position = format!("1,0,3,3,3,3/3,3,3,3,{seeds},3/0,0/s").parse().unwrap();
        let pit = |seed| choose(Rules::Kalah, position, Level::Beginner, seed).pit;
        (0..500).filter(|&seed| pit(seed).number() == 1).count()
    };
    let (small, large) = (captures(2), captures(14));
    assert!(small < 200 && large > 300, "it took 2 seeds {small} times, and 14 {large} times");
}

#[test]
fn a_finished_game_has_no_move() {
    let over = "0,0,0,0,0,0/0,0,0,0,0,0/24,24/-".parse().unwrap();
    for level in Level::ALL {
        assert_eq!(Thought::new(Rules::Kalah, over, level, 0).err(), Some(IllegalMove::GameOver));
    }
}

#[test]
fn levels_are_read_in_any_case() {
    for level in Level::ALL {
        assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
    }
    assert!("expert".parse::<Level>().unwrap_err().to_string().contains("\"expert\""));
}
