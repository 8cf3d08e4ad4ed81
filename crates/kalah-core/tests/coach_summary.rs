//! What a review says of a lost game, against exact values.
//! `KALAH_SEEDS=4` plays from the usual start, which takes about half an hour.

mod common;

use std::{env, fs};

use common::SOLVABLE;
use kalah_core::{
    Game, Outcome, Position, Rules, Side,
    bot::{Level, Thought},
    coach::{Reviewer, Summary},
    solver::{Network, Proof, Solver},
};

/// The first hundred seeded games in which `easy` loses as South to `medium`.
fn lost_games(rules: Rules, seeds: u8) -> impl Iterator<Item = Game> {
    let games = (0..).map(move |seed: u64| {
        let mut game =
            Game::new(rules, rules.start_with(seeds, Side::ALL[seed as usize % 2]).unwrap());
        while let Some(side) = game.position().turn() {
            let level = [Level::Easy, Level::Medium][side as usize];
            let mut thought = Thought::new(rules, game.position(), level, seed).unwrap();
            game.play(thought.advance(&mut Solver::new(0), u64::MAX).unwrap().pit).unwrap();
        }
        game
    });
    games.filter(|game| game.position().outcome(Side::South) == Some(Outcome::Loss)).take(100)
}

fn value(solver: &mut Solver, rules: Rules, position: &Position) -> i16 {
    let Some(mover) = position.turn() else { return position.margin(Side::South) };
    let value = Proof::new(rules, position).unwrap().value(solver, &mut { u64::MAX }).unwrap();
    if mover == Side::South { value } else { -value }
}

#[test]
fn slow_every_lost_game_has_a_costliest_move_and_what_is_called_proved_is_exact() {
    let seeds = env::var("KALAH_SEEDS").map_or(2, |seeds| seeds.parse().unwrap());
    for rules in SOLVABLE {
        let mut solver = Solver::new(Solver::BROWSER_MEMORY);
        if seeds > 2 {
            let file = format!("{}/../../data/network-{rules}.bin", env!("CARGO_MANIFEST_DIR"));
            solver.set_network(Network::from_bytes(&fs::read(file).unwrap()).unwrap());
        }
        let (mut proved, mut faultless) = (0, 0);
        for game in lost_games(rules, seeds) {
            // Whatever it says at any moment must hold, so it is asked after each slice.
            let (mut reviewer, mut summary) = (Reviewer::new(&game), Summary::new(&game));
            let mut claims = Vec::new();
            for _ in 0..1000 {
                let found = reviewer.advance(&mut solver, 50_000);
                found.into_iter().for_each(|(index, appraisal)| summary.learn(index, appraisal));
                claims.extend(summary.costliest(Side::South).filter(|it| it.proved));
            }
            if summary.costliest(Side::South).is_none() {
                assert!(summary.score(0, Side::South).unwrap().estimate < 0, "{game:?}");
                faultless += 1;
            }
            if claims.is_empty() {
                continue;
            }
            proved += 1;
            let mut values: Vec<i16> =
                game.positions().iter().rev().map(|it| value(&mut solver, rules, it)).collect();
            values.reverse();
            let cost = |index: usize| (values[index] - values[index + 1]).max(0).unsigned_abs();
            let most = (0..game.moves().len()).map(cost).max();
            for claim in claims {
                assert_eq!((cost(claim.index), most), (claim.seeds, Some(claim.seeds)), "{game:?}");
            }
        }
        println!("{rules}: {proved} of 100 proved, {faultless} with no move that cost anything");
        assert!(seeds > 2 || proved + faultless > 90, "{rules}: {proved}");
    }
}
