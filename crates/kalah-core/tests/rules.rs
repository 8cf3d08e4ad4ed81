mod common;

use common::{any_rules, cases, position_with, seeded};
use kalah_core::*;
use proptest::prelude::*;

fn reached(rules: &str, start: &str, moves: &str) -> String {
    let moves = parse_moves(moves).unwrap();
    let game = Game::with_moves(rules.parse().unwrap(), start.parse().unwrap(), &moves);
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
        let count = rules.perft(&case[1].parse().unwrap(), case[2].parse().unwrap());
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
    assert!(game.play(Pit::ALL[2]).is_err());
    assert_eq!(format_moves(game.moves()), "3621");
    game.play(Pit::ALL[0]).unwrap();
    assert_eq!((format_moves(game.moves()).as_str(), game.cursor()), ("31", 2));
}

/// Follows the steps with no knowledge of the rules.
fn replay(before: &Position, steps: &[Step]) -> Position {
    let mut holes: Vec<u8> = Hole::all().map(|hole| before.seeds(hole)).collect();
    let mut turn = before.turn().map(|side| !side);
    for &step in steps {
        let (sources, seeds, target) = match step {
            Step::Lift { from, seeds } => (vec![from], seeds, None),
            Step::Capture { by, landed, facing, seeds } => {
                ([landed].into_iter().chain(facing).collect(), seeds, Some(by))
            }
            Step::Sweep { from, to, seeds } => {
                (Pit::ALL.map(|pit| Hole::Pit(from, pit)).to_vec(), seeds, Some(to))
            }
            Step::Drop(hole) => {
                holes[hole.index()] += 1;
                continue;
            }
            Step::ExtraTurn(side) => {
                turn = Some(side);
                continue;
            }
        };
        let taken: u8 = sources.iter().map(|hole| std::mem::take(&mut holes[hole.index()])).sum();
        assert_eq!(taken, seeds);
        if let Some(side) = target {
            holes[Hole::Store(side).index()] += seeds;
        }
    }
    let rows = Side::ALL.map(|side| Pit::ALL.map(|pit| holes[Hole::Pit(side, pit).index()]));
    let turn = turn.filter(|_| rows != [[0; 6]; 2]);
    Position::new(rows, [holes[6], holes[13]], turn).unwrap()
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn every_game_is_sound_and_ends(rules in any_rules(), start in position_with(72), seed: u64) {
        let mut random = oorandom::Rand32::new(seed);
        let mut position = start;
        for _ in 0..2000 {
            let moves: Vec<Pit> = position.moves().collect();
            if moves.is_empty() {
                break;
            }
            let pit = moves[random.rand_range(0..moves.len() as u32) as usize];
            let mut steps = Vec::new();
            let next = rules.sow(&position, pit, |step| steps.push(step)).unwrap();
            prop_assert_eq!(next.total(), start.total());
            prop_assert!(Side::ALL.iter().all(|&side| next.store(side) >= position.store(side)));
            prop_assert_eq!(replay(&position, &steps), next);
            prop_assert_eq!(next.to_string().parse(), Ok(next));
            position = next;
        }
        prop_assert_eq!(position.turn(), None);
    }

    #[test]
    fn a_mirrored_position_plays_the_same_from_the_other_seat(
        rules in any_rules(),
        position in position_with(72),
    ) {
        let mirrored = position.mirrored();
        prop_assert_eq!(mirrored.turn(), position.turn().map(|side| !side));
        prop_assert_eq!(mirrored.row(Side::North), position.row(Side::South));
        prop_assert_eq!(mirrored.mirrored(), position);
        for (pit, next) in rules.successors(&position) {
            prop_assert_eq!(rules.play(&mirrored, pit), Ok(next.mirrored()));
        }
    }
}
