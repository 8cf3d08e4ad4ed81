//! What a review says of a lost game, against exact values.

mod common;

use std::fs;

use common::SOLVABLE;
use kalah_core::{
    Game, Outcome, Rules, Side,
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

/// South's margin with best play from the game's cursor.
fn value(solver: &mut Solver, game: &Game) -> i16 {
    let Some(mover) = game.position().turn() else { return game.position().margin(Side::South) };
    let value = Proof::in_game(game).unwrap().value(solver, &mut { u64::MAX }).unwrap();
    if mover == Side::South { value } else { -value }
}

/// What each move cost South.
fn costs(solver: &mut Solver, mut game: Game) -> Vec<u16> {
    let moves = game.moves().len();
    let value_at = |cursor| {
        game.seek(cursor);
        value(solver, &game)
    };
    let backwards: Vec<i16> = (0..=moves).rev().map(value_at).collect();
    backwards.windows(2).rev().map(|it| (it[1] - it[0]).max(0).unsigned_abs()).collect()
}

/// Whether South is proved lost, when it starts and when North does.
fn lost_starts(solver: &mut Solver, rules: Rules, seeds: u8) -> [bool; 2] {
    Side::ALL.map(|side| {
        let mut proof = Proof::new(rules, &rules.start_with(seeds, side).unwrap()).unwrap();
        proof.outcome(solver, &mut 200_000_000)
            == Some([Outcome::Loss, Outcome::Win][side as usize])
    })
}

/// Reviews each game for `slices` beyond its first estimates. Gives the number of games whose
/// costliest move was proved, or that had none.
fn review_lost_games(solver: &mut Solver, rules: Rules, seeds: u8, slices: usize) -> usize {
    let (mut proved, mut faultless, lost_starts) = (0, 0, lost_starts(solver, rules, seeds));
    for game in lost_games(rules, seeds) {
        let (mut reviewer, mut summary) = (Reviewer::new(&game), Summary::new(&game));
        let (mut claims, mut slices_left) = (Vec::new(), slices);
        // Whatever it says at any moment must hold, so it is asked after each slice.
        while slices_left > 0 && !reviewer.is_done() {
            let found = reviewer.advance(solver, 50_000);
            found.into_iter().for_each(|(index, appraisal)| summary.learn(index, appraisal));
            let costliest = summary.costliest(Side::South);
            claims.extend(costliest.filter(|it| it.proved));
            if let Some(start) = summary.score(0, Side::South) {
                assert!(costliest.is_some() || start.estimate < 0, "nothing to say of {game:?}");
                slices_left -= 1;
            }
        }
        if lost_starts[game.start().turn().unwrap() as usize] {
            assert!(summary.score(0, Side::South).unwrap().estimate < 0, "{game:?}");
        }
        faultless += usize::from(summary.costliest(Side::South).is_none());
        if claims.is_empty() {
            continue;
        }
        proved += 1;
        let costs = costs(solver, game.clone());
        for claim in claims {
            let exact = (costs[claim.index], costs.iter().max());
            assert_eq!(exact, (claim.seeds, Some(&claim.seeds)), "{game:?}");
        }
    }
    println!("{rules}: {proved} of 100 proved, {faultless} with no move that cost anything");
    proved + faultless
}

#[test]
fn slow_every_lost_game_has_a_costliest_move_and_what_is_called_proved_is_exact() {
    for rules in SOLVABLE {
        let settled = review_lost_games(&mut Solver::new(Solver::BROWSER_MEMORY), rules, 2, 1000);
        assert!(settled > 90, "{rules}: {settled}");
    }
}

#[test]
#[ignore = "takes half an hour"]
fn the_same_holds_from_the_usual_start_of_every_game() {
    for rules in Rules::ALL {
        let file = format!("{}/../../data/network-{rules}.bin", env!("CARGO_MANIFEST_DIR"));
        let mut solver = Solver::new(Solver::BROWSER_MEMORY);
        solver.set_network(Network::from_bytes(&fs::read(file).unwrap()).unwrap());
        review_lost_games(&mut solver, rules, rules.shape().start_seeds, 300);
    }
}
