//! The best chain, and the reasons that the newer games' hints give.

mod common;

use std::collections::BTreeMap;

use common::{position_under, seeded};
use kalah_core::{
    Game, Pit, Position, Rules, Side,
    coach::{Chain, ChainFinder, Hint, Hinter, Reason},
    solver::Solver,
};
use oorandom::Rand32;
use proptest::prelude::*;

fn best_chain(position: Position) -> Chain {
    let mut finder = ChainFinder::new(&Game::new(Rules::Avalanche, position)).unwrap();
    std::iter::repeat_with(|| finder.advance(100)).flatten().next().unwrap()
}

/// The fullest that a side's store can be when its turn is over.
fn fullest(position: &Position, side: Side) -> u8 {
    let next = Rules::Avalanche.successors(position).filter(|_| position.turn() == Some(side));
    next.map(|(_, next)| fullest(&next, side)).max().unwrap_or(position.store(side))
}

#[test]
fn the_first_player_banks_43_from_the_usual_start() {
    let chain = best_chain(Position::START);
    assert_eq!((chain.banked, chain.proved), (43, true));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_best_chain_is_a_whole_turn_and_none_banks_more(start in position_under(Rules::Avalanche, 48)) {
        let (chain, side) = (best_chain(start), start.turn().unwrap());
        let game = Game::with_moves(Rules::Avalanche, start, &chain.moves).unwrap();
        prop_assert!(game.plies().all(|ply| ply.side == side) && game.position().turn() != Some(side));
        let reached = [game.position().store(side), start.store(side) + chain.banked];
        prop_assert_eq!(reached, [fullest(&start, side); 2]);
    }
}

/// The same board, with this side to move.
fn given_to(rules: Rules, position: &Position, side: Side) -> Option<Position> {
    let text = position.to_string();
    rules.parse_position(&format!("{}{}", &text[..text.len() - 1], ["s", "n"][side as usize])).ok()
}

/// What each legal move captures.
fn captures(rules: Rules, position: Option<Position>) -> Vec<u8> {
    let taken = |position: Position, pit| {
        let mut taken = 0;
        let count = |step| {
            if let kalah_core::Step::Capture { seeds, .. } = step {
                taken += seeds;
            }
        };
        rules.sow(&position, pit, count).unwrap();
        taken
    };
    position.into_iter().flat_map(|it| rules.moves(&it).map(move |pit| taken(it, pit))).collect()
}

fn can_make_tuzdyk(rules: Rules, position: Option<Position>, row: Side) -> bool {
    position.is_some_and(|it| rules.successors(&it).any(|(_, next)| next.mark(row) != it.mark(row)))
}

fn is_true(game: &Game, Hint { pit, reason, .. }: Hint) -> bool {
    let (rules, before) = (game.rules(), game.position());
    let (mover, after) = (before.turn().unwrap(), game.sow(game.cursor(), pit, |_| {}).unwrap());
    let (most, passed) =
        (|it| captures(rules, it).into_iter().max(), given_to(rules, &before, !mover));
    let own = rules.moves(&before).position(|it| it == pit).unwrap();
    match reason {
        Reason::EndsAhead => after.turn().is_none() && after.margin(mover) > 0,
        Reason::MakesTuzdyk => before.mark(!mover).is_none() && after.mark(!mover).is_some(),
        Reason::Banks(seeds) => fullest(&after, mover) == before.store(mover) + seeds,
        Reason::Captures(seeds) => captures(rules, Some(before))[own] == seeds,
        Reason::Chain(_) | Reason::ExtraTurn => after.turn() == Some(mover),
        Reason::StopsTuzdyk => {
            can_make_tuzdyk(rules, passed, mover) && !can_make_tuzdyk(rules, Some(after), mover)
        }
        Reason::SavesPit(saved) => {
            before.row(mover)[saved.index()] > 0 && most(Some(after)) < most(passed)
        }
        Reason::KeepsSeeds => after.in_row(mover) == before.in_row(mover),
        Reason::Threatens(seeds) => {
            most(given_to(rules, &after, mover)) == Some(seeds) && most(Some(before)) < Some(seeds)
        }
        Reason::Leads(score) => (score.lower..=score.upper).contains(&score.estimate),
    }
}

#[test]
fn slow_each_game_gives_reasons_of_its_own_and_they_are_true() {
    for (rules, expected) in [
        (Rules::Oware, &["Captures", "SavesPit", "Threatens"][..]),
        (Rules::Togyzkumalak, &["Captures", "MakesTuzdyk", "SavesPit", "Threatens"]),
        (Rules::Avalanche, &["Banks"]),
    ] {
        let (mut game, mut random) = (Game::new(rules, rules.start()), Rand32::new(4));
        let mut given = BTreeMap::<String, u32>::new();
        for _ in 0..90 {
            let hint =
                Hinter::in_game(&game).unwrap().advance(&mut Solver::new(0), u64::MAX).unwrap();
            assert!(is_true(&game, hint), "{rules} {}: {hint:?}", game.position());
            let name = format!("{:?}", hint.reason)
                .chars()
                .take_while(char::is_ascii_alphabetic)
                .collect();
            *given.entry(name).or_default() += 1;
            let moves: Vec<Pit> = rules.moves(&game.position()).collect();
            game.play(moves[random.rand_u32() as usize % moves.len()]).unwrap();
            if game.position().turn().is_none() {
                game.seek(0);
            }
        }
        assert!(expected.iter().all(|&name| given.contains_key(name)), "{rules}: {given:?}");
    }
}
