//! What is proved in the games with no tables, against a plain minimax that carries the history.

use kalah_core::{
    Game, Pit, Rules, Side,
    coach::{Appraiser, Claim, Depth, Hinter},
    solver::{Proof, Solver},
};
use oorandom::Rand32;

const PLAIN: [Rules; 3] = [Rules::Oware, Rules::Togyzkumalak, Rules::Avalanche];
const SOWINGS: u8 = 12;

/// The final margin for `side` after a move. `None` if some line is not over within `sowings`,
/// or there are too many.
fn minimax(game: &mut Game, pit: Pit, side: Side, sowings: u8, nodes: &mut u32) -> Option<i16> {
    *nodes = nodes.checked_sub(1)?;
    game.play(pit).unwrap();
    let position = game.position();
    let value = match position.turn() {
        None => Some(position.margin(side)),
        Some(_) if sowings == 1 => None,
        Some(mover) => {
            let replies = game.rules().moves(&position);
            let values = replies.map(|pit| minimax(game, pit, side, sowings - 1, nodes));
            let pick = if mover == side { i16::max } else { i16::min };
            values.collect::<Option<Vec<_>>>().and_then(|all| all.into_iter().reduce(pick))
        }
    };
    game.seek(game.cursor() - 1);
    value
}

/// Games near their end, each with the value of every pit. Half begin with a few seeds, where
/// positions come back.
fn decided(rules: Rules) -> impl Iterator<Item = (Game, Vec<(Pit, i16)>)> {
    let mut random = Rand32::new(12);
    let mut below = move |limit: usize| random.rand_range(0..limit as u32) as usize;
    (0..).filter_map(move |index| {
        let (pits, half) = (rules.width().get(), rules.start().total() / 2);
        let (mut rows, seeds) = ([vec![0; pits], vec![0; pits]], 2 + below(3) as u8);
        (0..seeds).for_each(|_| rows[below(2)][below(pits)] += 1);
        let few =
            rules.position(rows, [half - seeds / 2, half - seeds.div_ceil(2)], Some(Side::South));
        let mut game = Game::new(rules, if index % 2 == 0 { rules.start() } else { few.ok()? });
        while game.position().turn().is_some() {
            let moves: Vec<Pit> = rules.moves(&game.position()).collect();
            game.play(moves[below(moves.len())]).unwrap();
        }
        game.seek(game.cursor().checked_sub(1 + below(SOWINGS.into()))?);
        let (position, mut nodes) = (game.position(), 200_000);
        let value =
            |pit| Some((pit, minimax(&mut game, pit, position.turn()?, SOWINGS, &mut nodes)?));
        let values: Vec<_> = rules.moves(&position).map(value).collect::<Option<_>>()?;
        (values.len() > 1).then_some((game, values))
    })
}

/// Says how many claims of the coach's it has checked.
fn check(game: &Game, values: &[(Pit, i16)]) -> usize {
    let (mut solver, best) = (Solver::new(0), values.iter().map(|it| it.1).max().unwrap());
    let value_of = |pit| values.iter().find(|it| it.0 == pit).unwrap().1;
    let mut proof = Proof::in_game(game).unwrap();
    // In small slices, so that the search is taken up again at every kind of node.
    while proof.value(&mut solver, &mut 7).is_none() {}
    assert_eq!((proof.bounds().exact(), value_of(proof.pit())), (Some(best), best), "{game:?}");
    let mut appraiser = Appraiser::in_game(game, Depth::Proofs).unwrap();
    let appraisal = appraiser.advance(&mut solver, u64::MAX).unwrap();
    for &(pit, value) in values {
        assert_eq!(appraisal.pit(pit).unwrap().exact(), Some(value), "pit {pit} of {game:?}");
    }
    let mut hinter = Hinter::in_game(game).unwrap();
    let hint = hinter.advance(&mut solver, u64::MAX).unwrap();
    assert_eq!((hinter.claim(), value_of(hint.pit)), (Claim::Best, best), "{game:?}");
    values.len() + 1
}

#[test]
fn a_thousand_claims_in_each_game_agree_with_a_minimax() {
    for rules in PLAIN {
        let (mut claims, mut games) = (0, decided(rules));
        while claims < 1000 {
            let (game, values) = games.next().unwrap();
            claims += check(&game, &values);
        }
    }
}

#[test]
fn a_value_holds_only_for_the_moves_that_led_to_it() {
    let (rules, mut solver) = (Rules::Oware, Solver::new(0));
    let differs = |(game, values): &(Game, Vec<(Pit, i16)>)| {
        values.iter().any(|&(pit, value)| {
            let mut alone = Proof::of_move(rules, &game.position(), pit).unwrap();
            alone.value(&mut solver, &mut 1_000_000).is_some_and(|it| it != value)
        })
    };
    let (game, values) = decided(rules).take(2000).find(differs).unwrap();
    check(&game, &values);
}
