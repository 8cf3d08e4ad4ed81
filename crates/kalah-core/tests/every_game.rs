//! The bot and the coach under every rule set, whether or not the solver fits it.

mod common;

use common::{any_position, seeded};
use kalah_core::{
    Game, IllegalMove, Pit, Rules, Side,
    bot::{Level, Thought},
    coach::{Appraiser, Claim, Depth, Hinter, Reviewer, Score},
    solver::{Proof, Solver},
};
use proptest::{prelude::*, sample::select};

const MEMORY: usize = 4 << 20;

fn finish<T>(mut advance: impl FnMut(u64) -> Option<T>) -> T {
    std::iter::repeat_with(|| advance(50_000)).flatten().next().unwrap()
}

/// The least and the most that `side` can finish ahead after a move, by a minimax of a few sowings
/// that carries the history.
fn bounds(game: &mut Game, pit: Pit, side: Side, sowings: u8) -> (i16, i16) {
    game.play(pit).unwrap();
    let (rules, position) = (game.rules(), game.position());
    let (margin, rest) = (position.margin(side), i16::from(position.in_pits()));
    let pick = if position.turn() == Some(side) { i16::max } else { i16::min };
    let replies = rules.moves(&position).filter(|_| sowings > 0);
    let replies = replies.map(|pit| bounds(game, pit, side, sowings - 1));
    let best = replies.reduce(|one, other| (pick(one.0, other.0), pick(one.1, other.1)));
    game.seek(game.cursor() - 1);
    best.unwrap_or((margin - rest, margin + rest))
}

fn is_possible(score: Score, (lower, upper): (i16, i16)) -> bool {
    (score.lower..=score.upper).contains(&score.estimate)
        && score.lower <= upper
        && lower <= score.upper
}

#[test]
fn every_level_and_a_hint_have_a_move_at_the_start() {
    for rules in Rules::ALL {
        let (game, mut solver) = (Game::new(rules, rules.start()), Solver::new(MEMORY));
        let mut hinter = Hinter::in_game(&game).unwrap();
        let hint = finish(|nodes| hinter.advance(&mut solver, nodes));
        let choices = Level::ALL.map(|level| {
            let mut thought = Thought::in_game(&game, level, 0).unwrap();
            finish(|nodes| thought.advance(&mut solver, nodes)).pit
        });
        for pit in choices.into_iter().chain([hint.pit]) {
            assert_eq!(rules.check_move(&game.position(), pit), Ok(Side::South), "{rules}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_coach_follows_a_whole_game((rules, start) in any_position(8), seed: u64) {
        let (mut game, mut solver) = (Game::new(rules, start), Solver::new(MEMORY));
        while game.position().turn().is_some() {
            let mut thought = Thought::in_game(&game, Level::Beginner, seed).unwrap();
            game.play(finish(|nodes| thought.advance(&mut solver, nodes)).pit).unwrap();
        }
        let (mut reviewer, mut reviews) = (Reviewer::new(&game), vec![None; game.cursor()]);
        // Without the tables, a game's early positions could take every pass to its limit.
        for _ in 0..100 + 8 * game.cursor() {
            for (index, appraisal) in reviewer.advance(&mut solver, 50_000) {
                reviews[index] = Some(appraisal);
            }
        }
        for (index, review) in reviews.into_iter().enumerate().rev().take(4) {
            game.seek(index);
            let mover = game.position().turn().unwrap();
            let mut appraiser = Appraiser::in_game(&game, Depth::Proofs).unwrap();
            let appraisal = finish(|nodes| appraiser.advance(&mut solver, nodes));
            let mut hinter = Hinter::in_game(&game).unwrap();
            let hint = finish(|nodes| hinter.advance(&mut solver, nodes));
            let hinted = bounds(&mut game, hint.pit, mover, 6);
            prop_assert!(appraisal.pits().map(|(pit, _)| pit).eq(rules.moves(&game.position())));
            for (pit, score) in appraisal.pits().chain(review.unwrap().pits()) {
                let known = bounds(&mut game, pit, mover, 6);
                prop_assert!(is_possible(score, known), "pit {pit}: {score:?} against {known:?}");
                prop_assert!(hinter.claim() != Claim::Best || known.0 <= hinted.1);
            }
        }
    }

    #[test]
    fn a_position_is_played_only_under_rules_that_it_fits(
        (_, position) in any_position(u8::MAX),
        rules in select(&Rules::ALL[..]),
    ) {
        let refusal = rules.check(&position).err().map(IllegalMove::from);
        prop_assert_eq!(rules.moves(&position).next().is_none(), refusal.is_some());
        prop_assert_eq!(Thought::new(rules, position, Level::Perfect, 0).err(), refusal);
        prop_assert_eq!(Hinter::new(rules, position).err(), refusal);
        prop_assert_eq!(Proof::new(rules, &position).err(), refusal);
    }
}
