//! Appraisals, grades and reviews, held to known values.

mod common;

use common::{PITS, SOLVABLE, cases, position_with, seeded, solvable_rules};
use kalah_core::{
    Game, IllegalMove, Pit, Position, Rules, Side,
    coach::{Appraisal, Appraiser, Claim, Grade, Hinter, Puzzle, Reviewer, Score, Verdict},
    solver::{Proof, Solver},
};
use oorandom::Rand32;
use proptest::prelude::*;

const MEMORY: usize = 8 << 20;

fn appraise(rules: Rules, position: Position, solver: &mut Solver, slice: u64) -> Appraisal {
    let mut appraiser = Appraiser::new(rules, position).unwrap();
    std::iter::repeat_with(|| appraiser.advance(solver, slice)).flatten().next().unwrap()
}

/// Each pit's value, straight from the solver.
fn solve(rules: Rules, position: &Position, solver: &mut Solver) -> [Option<i16>; 6] {
    PITS.map(|pit| Proof::of_move(rules, position, pit).ok()?.value(solver, &mut { u64::MAX }))
}

fn true_verdict(played: i16, best: i16) -> Verdict {
    match best.signum() {
        _ if played == best => Verdict::Best,
        sign if sign == played.signum() => Verdict::LostSeeds(best.abs_diff(played)),
        1 => Verdict::GaveAwayWin,
        _ => Verdict::GaveAwayDraw,
    }
}

/// Whatever an appraisal calls proved is true.
fn assert_sound(appraisal: &Appraisal, values: [Option<i16>; 6]) {
    let holds = |score: Score, value: i16| {
        let bounds = score.lower..=score.upper;
        bounds.contains(&value)
            && bounds.contains(&score.estimate)
            && (score.estimate - value) % 2 == 0
    };
    let best = values.into_iter().flatten().max().unwrap();
    assert!(holds(appraisal.value(), best), "{appraisal:?} against {values:?}");
    assert_eq!(appraisal.grade(appraisal.best()).unwrap().verdict, Verdict::Best);
    for (pit, value) in PITS.into_iter().zip(values) {
        assert_eq!(appraisal.pit(pit).is_some(), value.is_some());
        assert_eq!(appraisal.grade(pit).is_some(), value.is_some());
        let Some(value) = value else { continue };
        assert!(holds(appraisal.pit(pit).unwrap(), value), "{appraisal:?} against {values:?}");
        if let Some(Grade { verdict, proved: true }) = appraisal.grade(pit) {
            assert_eq!(verdict, true_verdict(value, best), "pit {pit} of {appraisal:?}");
        }
    }
}

fn assert_complete(appraisal: &Appraisal, values: [Option<i16>; 6]) {
    assert_sound(appraisal, values);
    assert_eq!(PITS.map(|pit| appraisal.pit(pit).and_then(Score::exact)), values);
    assert!(PITS.into_iter().filter_map(|pit| appraisal.grade(pit)).all(|grade| grade.proved));
}

fn random_game(rules: Rules, start: Position, sowings: usize, seed: u64) -> Game {
    let (mut game, mut random) = (Game::new(rules, start), Rand32::new(seed));
    while game.position().turn().is_some() && game.cursor() < sowings {
        let pits: Vec<Pit> = rules.moves(&game.position()).collect();
        game.play(pits[random.rand_u32() as usize % pits.len()]).unwrap();
    }
    game
}

#[test]
fn appraisals_give_the_known_values() {
    let mut solver = Solver::new(MEMORY);
    let mut positions = 0;
    for case in cases("solved.tsv") {
        let position: Position = case[0].parse().unwrap();
        if position.in_pits() <= 18 {
            let values: Vec<_> = case[2].split(',').map(|value| value.parse().ok()).collect();
            let appraisal = appraise(Rules::Kalah, position, &mut solver, 50_000);
            assert_complete(&appraisal, values.try_into().unwrap());
            positions += 1;
        }
    }
    assert!(positions >= 50);
}

#[test]
fn a_position_too_hard_to_prove_gets_estimates_that_say_so() {
    let position = Rules::Kalah.start_with(6, Side::North).unwrap();
    let mut solver = Solver::new(MEMORY);
    let appraisal = appraise(Rules::Mangala, position, &mut solver, 50_000);
    assert_eq!(appraisal.value().outcome(), None);
    assert!(appraisal.pits().all(|(pit, _)| !appraisal.grade(pit).unwrap().proved));

    let mut hinter = Hinter::new(Rules::Mangala, position).unwrap();
    let hint = std::iter::repeat_with(|| hinter.advance(&mut solver, 50_000)).flatten().next();
    assert_eq!(hint.map(|hint| (hint.pit, hint.proved)), Some((appraisal.best(), false)));
    assert_eq!(hinter.claim(), Claim::Estimate);
}

/// The values are those of `kalah solve --all`, with -99 for an empty pit.
#[test]
fn a_hint_claims_no_more_than_is_true() {
    let cases = [
        (Rules::Mangala, "0,5,1,1,7,1/2,6,6,0,1,1/8,9/s", [-99, -4, -6, -2, -2, 2]),
        (Rules::Kalah, "3,2,0,0,13,3/0,10,5,1,0,3/4,4/s", [14, 26, -99, -99, 18, 8]),
        (Rules::Kalah, "0,1,2,0,2,1/4,0,3,2,1,0/18,14/s", [-99, -2, 0, -99, -2, 4]),
    ];
    let claims = cases.map(|(rules, position, values)| {
        // With the page's tables all of them would be proved to win.
        let memory = if rules == Rules::Mangala { 1 << 20 } else { Solver::BROWSER_MEMORY };
        let mut hinter = Hinter::new(rules, position.parse().unwrap()).unwrap();
        let hint = hinter.advance(&mut Solver::new(memory), u64::MAX).unwrap();
        let (hinted, best) = (values[hint.pit.index()], values.into_iter().max().unwrap());
        assert!(hinted > 0 && (hinted == best || hinter.claim() != Claim::Best), "{position}");
        hinter.claim()
    });
    assert_eq!(claims, [Claim::Estimate, Claim::KeepsResult, Claim::Best]);
}

#[test]
fn an_appraisal_can_be_watched_and_taken_further() {
    let position = "0,4,1,3,2,5/4,0,3,2,1,0/12,11/s".parse().unwrap();
    let values = solve(Rules::Kalah, &position, &mut Solver::new(MEMORY));
    let (mut appraiser, mut solver) =
        (Appraiser::new(Rules::Kalah, position).unwrap(), Solver::new(MEMORY));
    assert_eq!(appraiser.so_far(), None);
    while appraiser.so_far().is_none() {
        assert_eq!(appraiser.advance(&mut solver, 1000), None);
    }
    appraiser.allow(0);
    let early = appraiser.advance(&mut solver, u64::MAX).unwrap();
    assert_sound(&early, values);
    assert_eq!((early.value().exact(), appraiser.so_far()), (None, Some(early)));
    appraiser.allow(u64::MAX);
    assert_complete(&appraiser.advance(&mut solver, u64::MAX).unwrap(), values);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn an_appraisal_agrees_with_the_solver_in_slices_of_any_size(
        rules in solvable_rules(),
        position in position_with(14),
        slice in 1..500u64,
    ) {
        let appraisal = appraise(rules, position, &mut Solver::new(MEMORY), slice);
        assert_complete(&appraisal, solve(rules, &position, &mut Solver::new(MEMORY)));
    }
}

#[test]
fn a_review_is_sound_at_every_step_and_complete_at_the_end() {
    for rules in SOLVABLE {
        let mut judge = Solver::new(MEMORY);
        // The second game is unfinished, and its cursor is not at the end.
        for (sowings, seed) in [(usize::MAX, 1), (6, 2)] {
            let mut game =
                random_game(rules, "2,1,2,1,1,2/1,2,1,2,2,1/0,0/s".parse().unwrap(), sowings, seed);
            game.seek(3);
            let unfinished = game.positions().iter().filter(|position| position.turn().is_some());
            let values: Vec<_> = unfinished.map(|at| solve(rules, at, &mut judge)).collect();

            let (mut reviewer, mut solver) = (Reviewer::new(&game), Solver::new(MEMORY));
            let mut reports = Vec::new();
            while !reviewer.is_done() {
                reports.extend(reviewer.advance(&mut solver, 5_000));
            }
            assert!(reviewer.advance(&mut solver, 5_000).is_empty());

            let first_pass = reports.iter().take(values.len()).map(|&(index, _)| index);
            assert!(first_pass.eq((0..values.len()).rev()));
            reports.iter().for_each(|(index, report)| assert_sound(report, values[*index]));
            for (index, values) in values.into_iter().enumerate() {
                let (_, last) = reports.iter().rfind(|report| report.0 == index).unwrap();
                assert_complete(last, values);
            }
        }
    }
}

#[test]
fn a_finished_game_has_nothing_to_appraise() {
    let over = "0,0,0,0,0,0/0,0,0,0,0,0/24,24/-".parse().unwrap();
    assert_eq!(Appraiser::new(Rules::Kalah, over).err(), Some(IllegalMove::GameOver));
    assert_eq!(Hinter::new(Rules::Kalah, over).err(), Some(IllegalMove::GameOver));
    let mut reviewer = Reviewer::new(&Game::new(Rules::Kalah, over));
    assert!(reviewer.is_done() && reviewer.advance(&mut Solver::new(MEMORY), 1).is_empty());
}

#[test]
fn puzzles_are_read_as_they_are_written() {
    let line = "0,1,2,0,2,1/4,0,3,2,1,0/18,14/s\t6\teasy\tforcing-the-end";
    let puzzles = Puzzle::parse_all(&format!("\u{feff}# A comment\r\n\r\n{line}\r\n")).unwrap();
    assert_eq!(puzzles.iter().map(|it| it.line(Rules::Kalah)).collect::<Vec<_>>(), [line]);

    for (from, to, cause) in [
        ("\teasy", "", "between tabs"),
        ("18,14", "18", "expected 2 counts"),
        ("/s", "/n", "South is not to move"),
        ("\t6", "\t1", "\"1\" is not a legal pit"),
        ("easy", "expert", "\"expert\" is not a level"),
        ("forcing-the-end", "luck", "\"luck\" is not a theme"),
    ] {
        let error = Puzzle::parse_all(&format!("{line}\n{}", line.replace(from, to))).unwrap_err();
        let message = error.to_string();
        assert!(message.starts_with("line 2: ") && message.contains(cause), "{message}");
    }
}
