mod common;

use common::{any_position, cases, pit, seeded};
use kalah_core::*;
use proptest::prelude::*;

fn reached(rules: &str, start: &str, moves: &str) -> String {
    let moves = parse_moves(moves).unwrap();
    let rules: Rules = rules.parse().unwrap();
    let game = Game::with_moves(rules, rules.parse_position(start).unwrap(), &moves);
    game.unwrap().position().to_string()
}

#[test]
fn single_moves_reach_the_expected_position() {
    for case in cases("moves.tsv") {
        assert_eq!(reached(&case[0], &case[1], &case[2]), case[3], "{}", case[4]);
    }
}

#[test]
fn whole_games_reach_the_expected_score() {
    for case in cases("games.tsv") {
        assert_eq!(reached(&case[0], "start", &case[1]), case[2], "{case:?}");
    }
}

#[test]
fn perft_counts_match() {
    for case in cases("perft.tsv") {
        let rules: Rules = case[0].parse().unwrap();
        let count = rules.perft(&rules.parse_position(&case[1]).unwrap(), case[2].parse().unwrap());
        assert_eq!(count.to_string(), case[3], "{case:?}");
    }
}

#[test]
fn illegal_moves_name_their_cause() {
    let error = |start: &str, moves| {
        let moves = parse_moves(moves).unwrap();
        Game::with_moves(Rules::Kalah, start.parse().unwrap(), &moves).unwrap_err().to_string()
    };
    assert_eq!(error("start", "33"), "move 2: pit 3 is empty");
    assert_eq!(error("0,0,0,0,0,1/3,3,0,0,0,0/23,18/s", "61"), "move 2: the game is over");
}

#[test]
fn the_outcome_is_settled_past_half_and_not_at_half() {
    let outcome = |text: &str| text.parse::<Position>().unwrap().outcome(Side::South);
    assert_eq!(outcome("1,0,0,0,0,0/1,0,0,0,0,0/24,22/s"), None);
    assert_eq!(outcome("1,0,0,0,0,0/1,0,0,0,0,0/25,21/s"), Some(Outcome::Win));
    assert_eq!(outcome("9,0,0,0,0,0/9,0,0,0,0,0/5,25/s"), Some(Outcome::Loss));
    assert_eq!(outcome("0,0,0,0,0,0/0,0,0,0,0,0/24,24/-"), Some(Outcome::Draw));
}

#[test]
fn a_move_at_the_cursor_replaces_the_moves_past_it() {
    let moves = parse_moves("3621").unwrap();
    let mut game = Game::with_moves(Rules::Kalah, Position::START, &moves).unwrap();
    game.seek(1);
    assert!(game.play(pit(3)).is_err());
    assert_eq!(format_moves(game.moves()), "3621");
    game.play(pit(1)).unwrap();
    assert_eq!((format_moves(game.moves()).as_str(), game.cursor()), ("31", 2));
}

#[test]
fn a_pit_of_a_wider_board_is_refused_and_holds_nothing() {
    let (start, seventh) = (Position::START, pit(7));
    let error = Rules::Kalah.play(&start, seventh).unwrap_err();
    assert_eq!(error.to_string(), "\"7\" is not a pit from 1 to 6");
    assert_eq!(start.seeds(Hole::Pit(Side::South, seventh)), 0);
    assert_eq!((Pit::new(0), Pit::new(10)), (None, None));
}

#[test]
fn a_position_must_have_the_shape_of_its_game() {
    let error = |rows: [&[u8]; 2]| Rules::Kalah.position(rows, [0, 0], Some(Side::South)).err();
    let width = Some(PositionError::Width(Rules::Kalah.width()));
    assert_eq!([error([&[1; 6], &[1; 9]]), error([&[1; 300], &[1; 6]])], [width; 2]);
    assert_eq!(error([&[255; 6]; 2]), Some(PositionError::TooManySeeds { seeds: 3060, most: 72 }));
    let emptied = Rules::Kalah.play(&Position::START, pit(1)).unwrap();
    assert_eq!(
        Rules::Kalah.with_mark(emptied, Side::South, pit(1)),
        Err(PositionError::Mark(pit(1)))
    );
}

/// The seeds in each hole after these steps, followed with no knowledge of the rules.
fn replay(before: &Position, steps: &[Step]) -> Vec<u8> {
    let width = before.width();
    let index = |hole| width.index(hole).unwrap();
    let mut holes: Vec<u8> = width.holes().map(|hole| before.seeds(hole)).collect();
    for &step in steps {
        let (sources, seeds, target) = match step {
            Step::Lift { from, seeds } | Step::Relay { from, seeds } => (vec![from], seeds, None),
            Step::Capture { by, landed, facing, seeds } => {
                ([landed].into_iter().chain(facing).collect(), seeds, Some(by))
            }
            Step::Sweep { from, to, seeds } => {
                (width.pits().map(|pit| Hole::Pit(from, pit)).collect(), seeds, Some(to))
            }
            Step::Drop(hole) => {
                holes[index(hole)] += 1;
                continue;
            }
            Step::DropInTuzdyk(tuzdyk) => {
                holes[index(Hole::Store(!tuzdyk.side()))] += 1;
                continue;
            }
            Step::ExtraTurn(_) | Step::GrandSlam(_) | Step::Tuzdyk(_) | Step::End(_) => continue,
        };
        let taken: u8 = sources.iter().map(|&hole| std::mem::take(&mut holes[index(hole)])).sum();
        assert_eq!(taken, seeds);
        if let Some(side) = target {
            holes[index(Hole::Store(side))] += seeds;
        }
    }
    holes
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn every_game_is_sound_and_ends((rules, start) in any_position(u8::MAX), seed: u64) {
        let mut random = oorandom::Rand32::new(seed);
        let mut game = Game::new(rules, start);
        while let Some(mover) = game.position().turn() {
            let position = game.position();
            let moves: Vec<Pit> = rules.moves(&position).collect();
            prop_assert!(!moves.is_empty() && game.cursor() < 2000);
            let pit = moves[random.rand_range(0..moves.len() as u32) as usize];
            let mut steps = Vec::new();
            let next = game.sow(game.cursor(), pit, |step| steps.push(step)).unwrap();
            game.play(pit).unwrap();
            prop_assert_eq!((game.position(), next.total()), (next, start.total()));
            prop_assert!(Side::ALL.iter().all(|&side| next.store(side) >= position.store(side)));
            prop_assert!(next.width().holes().map(|it| next.seeds(it)).eq(replay(&position, &steps)));
            prop_assert_eq!(steps.contains(&Step::ExtraTurn(mover)), next.turn() == Some(mover));
            prop_assert_eq!(rules.parse_position(&next.to_string()), Ok(next));
        }
    }

    #[test]
    fn a_mirrored_position_plays_the_same_from_the_other_seat((rules, position) in any_position(u8::MAX)) {
        let mirrored = position.mirrored();
        prop_assert_eq!(mirrored.turn(), position.turn().map(|side| !side));
        prop_assert_eq!(mirrored.row(Side::North), position.row(Side::South));
        prop_assert_eq!(mirrored.mirrored(), position);
        for (pit, next) in rules.successors(&position) {
            prop_assert_eq!(rules.play(&mirrored, pit), Ok(next.mirrored()));
        }
    }
}
