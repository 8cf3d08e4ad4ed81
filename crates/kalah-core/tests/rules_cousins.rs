//! What holds of every move in Oware, Togyzkumalak and Avalanche, told from the board alone.

mod common;

use common::{pit, position_under, seeded};
use kalah_core::*;
use proptest::prelude::*;

/// Every move of a random game from this position.
fn random_moves(rules: Rules, start: Position, seed: u64) -> Vec<(Ply, Vec<Step>)> {
    let (mut game, mut random) = (Game::new(rules, start), oorandom::Rand32::new(seed));
    while game.position().turn().is_some() {
        let moves: Vec<Pit> = rules.moves(&game.position()).collect();
        game.play(moves[random.rand_u32() as usize % moves.len()]).unwrap();
    }
    let with_steps = |(index, ply): (usize, Ply)| {
        let mut steps = Vec::new();
        game.sow(index, ply.pit, |step| steps.push(step)).unwrap();
        (ply, steps)
    };
    game.plies().enumerate().map(with_steps).collect()
}

fn last_drop(steps: &[Step]) -> Hole {
    let hole = |step: &Step| match *step {
        Step::Drop(hole) | Step::DropInTuzdyk(hole) => Some(hole),
        _ => None,
    };
    steps.iter().rev().find_map(hole).unwrap()
}

/// Each lone seed goes once round the board.
const CIRCLING: (&str, &str) = ("0,0,0,0,0,1/0,0,0,0,0,1/23,23/s", "661122334455");

#[test]
fn a_position_that_comes_back_ends_the_game() {
    let moves = parse_moves(CIRCLING.1).unwrap();
    let mut game = Game::with_moves(Rules::Oware, CIRCLING.0.parse().unwrap(), &moves).unwrap();
    assert_eq!(game.position().to_string(), "0,0,0,0,0,0/0,0,0,0,0,0/24,24/-");
    game.seek(11);
    let mut steps = Vec::new();
    game.sow(11, pit(5), |step| steps.push(step)).unwrap();
    assert!(steps.contains(&Step::End(End::Repetition)));
    assert_eq!(Rules::Oware.play(&game.position(), pit(5)), Ok(game.start()));
}

#[test]
fn a_position_that_has_ended_the_game_has_nobody_to_move() {
    let error = |rules: Rules, text| rules.parse_position(text).unwrap_err().to_string();
    assert!(error(Rules::Oware, "1,0,0,0,0,0/1,0,0,0,0,0/25,21/s").contains("more than half"));
    assert!(error(Rules::Oware, "1,0,0,0,0,0/0,0,0,0,0,0/24,23/s").contains("no legal move"));
    for tuzdyks in ["1,0,0,0,0,0,0,0,x/1,0,0,0,0,0,0,0,0", "1,x,0,0,0,0,0,0,0/1,x,0,0,0,0,0,0,0"] {
        let text = format!("{tuzdyks}/80,80/s");
        assert!(
            Rules::Togyzkumalak.parse_position(&text).unwrap_err().to_string().contains("tuzdyk")
        );
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn oware_takes_only_twos_and_threes_and_never_starves(start in position_under(Rules::Oware, 72), seed: u64) {
        for (Ply { side, pit, after, .. }, steps) in random_moves(Rules::Oware, start, seed) {
            for &step in &steps {
                match step {
                    Step::Drop(hole) => prop_assert!(matches!(hole, Hole::Pit(..)) && hole != Hole::Pit(side, pit)),
                    Step::Capture { landed, seeds, .. } => prop_assert!(landed.side() != side && (2..=3).contains(&seeds)),
                    _ => {}
                }
            }
            let is_left_some = |it: &Step| matches!(it, Step::Sweep { from, .. } if *from != side);
            prop_assert!(after.in_row(!side) > 0 || steps.iter().any(is_left_some));
            prop_assert_ne!(after.turn(), Some(side));
        }
    }

    #[test]
    fn a_tuzdyk_stays_empty_and_stays_put(start in position_under(Rules::Togyzkumalak, 162), seed: u64) {
        for (Ply { side, before, after, .. }, steps) in random_moves(Rules::Togyzkumalak, start, seed) {
            prop_assert_eq!(after.mark(side), before.mark(side));
            prop_assert!(before.mark(!side).is_none() || after.mark(!side) == before.mark(!side));
            if let Some(tuzdyk) = after.mark(!side) {
                prop_assert_eq!(after.seeds(Hole::Pit(!side, tuzdyk)), 0);
                prop_assert!(tuzdyk.number() < 9 && after.mark(side) != Some(tuzdyk));
            }
            let last = last_drop(&steps);
            let is_even = after.seeds(last) > 0 && after.seeds(last) % 2 == 0;
            prop_assert!(last.side() == side || !is_even);
        }
    }

    #[test]
    fn an_avalanche_stops_only_in_the_store_or_an_empty_pit(start in position_under(Rules::Avalanche, 72), seed: u64) {
        for (Ply { side, before, after, .. }, steps) in random_moves(Rules::Avalanche, start, seed) {
            let has_capture = steps.iter().any(|step| matches!(step, Step::Capture { .. }));
            prop_assert!(!has_capture);
            if let Some(next) = after.turn() {
                let last = last_drop(&steps);
                let is_empty = matches!(last, Hole::Pit(..)) && after.seeds(last) == 1;
                prop_assert_eq!((last == Hole::Store(side), is_empty), (next == side, next != side));
                prop_assert_eq!(after.store(!side), before.store(!side));
            }
        }
    }

    #[test]
    fn the_relevant_part_of_a_game_ends_as_the_whole_does(start in position_under(Rules::Oware, 6), seed: u64) {
        let mut game = Game::new(Rules::Oware, start);
        for (ply, _) in random_moves(Rules::Oware, start, seed) {
            let mut part = game.relevant_part();
            prop_assert_eq!(part.start().in_pits(), ply.before.in_pits());
            part.play(ply.pit).and(game.play(ply.pit)).unwrap();
            prop_assert_eq!(part.position(), ply.after);
        }
    }
}
