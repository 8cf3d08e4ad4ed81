use kalah_core::{
    Hole, Outcome, Pit, Rules, Side, Step,
    coach::{Appraiser, Puzzle},
    solver::Solver,
};
use kalah_web::{
    games::examples::{TIPS, Topic},
    messages::{Event, Sheet, action::Action},
};

use crate::support::{THROWN, Tab, file, south, text};

fn hinted(tab: &mut Tab) -> Hole {
    tab.settle();
    south(tab.all("data-hint", None)[0].attribute("data-pit").unwrap().parse().unwrap())
}

fn follow_hints(tab: &mut Tab) {
    tab.settle();
    while !tab.status().starts_with("Solved!") {
        tab.click("hint");
        let pit = hinted(tab);
        tab.play(pit);
    }
}

#[test]
fn each_example_shows_the_rule_that_it_is_for() {
    for rules in Rules::ALL {
        for (topic, example) in kalah_web::games::examples::lesson_steps(rules) {
            let (before, mut steps) = (example.game().position(), Vec::new());
            let after = rules.sow(&before, example.pit(), |step| steps.push(step)).unwrap();
            let (south_one, is_oware) = (Step::Drop(south(1)), rules == Rules::Oware);
            let captures = steps.iter().filter(|it| matches!(it, Step::Capture { .. })).count();
            let shown = match *steps.last().unwrap() {
                _ if steps.iter().any(|it| matches!(it, Step::Relay { .. })) => Topic::Relay,
                _ if steps.iter().any(|it| matches!(it, Step::DropInTuzdyk(_))) => Topic::Toll,
                _ if before.in_row(Side::North) == 0 => Topic::Feeding,
                Step::Drop(_)
                    if steps.contains(&south_one)
                        && steps.contains(&Step::Drop(crate::support::north(1))) =>
                {
                    Topic::Skipping
                }
                Step::ExtraTurn(_) => Topic::ExtraTurn,
                Step::Capture { .. } if captures > 1 => Topic::CaptureRun,
                Step::Capture { facing, .. } if facing.is_some() || is_oware => Topic::Capture,
                Step::Capture { landed, .. } if landed.side() == Side::South => Topic::EmptyCapture,
                Step::Capture { .. } => Topic::MakingEven,
                Step::GrandSlam(_) => Topic::GrandSlam,
                Step::Tuzdyk(_) => Topic::Tuzdyk,
                Step::Sweep { .. } => Topic::Ending,
                _ => Topic::Sowing,
            };
            assert_eq!((shown, before.total()), (topic, rules.start().total()), "{rules}");
            assert_eq!(
                after.store(Side::North) > before.store(Side::North),
                topic == Topic::Ending && rules != Rules::Mangala
            );
        }
    }
}

#[test]
fn the_lesson_runs_under_every_rule_set_and_ends_in_a_game_against_beginner() {
    for rules in Rules::ALL {
        let mut tab = Tab::open(&format!("#rules={rules}&players=2&moves=1"));
        let position = tab.position();
        tab.act(Action::LessonStep(0));
        tab.play(south(5));
        assert!(tab.status().contains("tap the marked one"));
        for step in 1..=kalah_web::games::examples::lesson_steps(rules).len() {
            let pit = hinted(&mut tab);
            tab.play(pit);
            tab.click(if step < kalah_web::games::examples::lesson_steps(rules).len() {
                "next"
            } else {
                "finish"
            });
        }
        assert_eq!((tab.position().in_pits(), tab.rules()), (rules.start().total(), rules));
        assert_eq!(text(&tab.all("data-action", Some("level"))[0]), "Beginner");
        tab.click("undo");
        assert_eq!((tab.position(), tab.attribute("data-scene")), (position, "play".into()));
    }
}

#[test]
fn each_tips_move_is_the_only_one_that_wins_and_can_be_played_out() {
    let (mut solver, mut tab) = (Solver::new(1 << 20), Tab::open(""));
    for (index, tip) in TIPS.iter().enumerate() {
        let position = tip.1.game().position();
        let mut appraiser = Appraiser::new(tip.1.rules, position).unwrap();
        let appraisal = std::iter::repeat_with(|| appraiser.advance(&mut solver, 1 << 20));
        let appraisal = appraisal.flatten().next().unwrap();
        let wins = |pit: &Pit| appraisal.pit(*pit).unwrap().outcome().unwrap() == Outcome::Win;
        assert_eq!(
            tip.1.rules.moves(&position).filter(wins).collect::<Vec<_>>(),
            [tip.1.pit()],
            "{position}"
        );
        tab.act(Action::Tip(index));
        follow_hints(&mut tab);
    }
}

#[test]
fn a_hint_marks_a_pit_and_says_why() {
    let mut tab = Tab::open("#pos=1,0,0,0,0,2/1,1,1,1,5,1/18,17/s");
    tab.send(Event::Hover(Some(south(6))));
    tab.click("hint");
    assert_eq!(hinted(&mut tab), south(1));
    assert_eq!(tab.status(), "Your turn Pit 1 captures 6 seeds. It is proved best.");
}

#[test]
fn a_review_finds_the_mistake_and_a_second_try_is_judged() {
    let mut tab = Tab::open(THROWN);
    tab.play_out();
    let end = tab.position();
    tab.click("review");
    tab.settle();
    assert!(tab.status().contains("turned at move 1: you gave away the win"), "{}", tab.status());
    tab.click("turning-point");
    assert_eq!(tab.pit_values(), ["−2", "Draw", "−2", "+4"]);

    tab.click("retry");
    tab.play(south(3));
    assert!(tab.status().starts_with("Not quite That move only draws."), "{}", tab.status());
    tab.click("try-again");
    tab.play(south(6));
    assert!(tab.status().starts_with("Well done!"));
    tab.click("back");
    tab.click("best-line");
    tab.settle();
    assert!(tab.status().starts_with("You win, 26–22!"), "{}", tab.status());
    tab.click("back");
    tab.click("back");
    assert_eq!(tab.position(), end);
}

#[test]
fn playing_on_gives_the_player_the_side_that_was_to_move() {
    let mut tab = Tab::open("#pos=1,1,1,1,0,0/1,0,4,1,3,2/19,14/n&moves=1&players=2");
    tab.act(Action::Review);
    tab.act(Action::Seek(0));
    tab.click("play-on");
    assert_eq!(tab.position().to_string(), "1,0,4,1,3,2/1,1,1,1,0,0/14,19/s");
}

#[test]
fn a_puzzle_refutes_a_wrong_move_and_remembers_a_solution() {
    let puzzles = Puzzle::parse_all(&String::from_utf8(file("puzzles.txt")).unwrap()).unwrap();
    let Puzzle { position, pit, .. } = puzzles[0];
    let mut tab = Tab::open(&format!("#puzzle={position}"));
    tab.play(Hole::Pit(
        Side::South,
        Rules::Kalah.moves(&position).find(|&other| other != pit).unwrap(),
    ));
    assert!(tab.status().contains("That move"), "{}", tab.status());
    assert!(!tab.announced.last().unwrap().contains("played"), "the moves were announced already");
    tab.click("try-again");
    assert_eq!(tab.position(), position);
    follow_hints(&mut tab);
    assert!(tab.export().contains(&format!("\"solved\":[\"{position}\"]")));
}

#[test]
fn the_daily_puzzle_changes_with_the_date_and_does_not_repeat_in_a_year() {
    let mut tab = Tab::open("");
    let mut seen = Vec::new();
    for _ in 0..365 {
        tab.clock.now += 86_400_000;
        tab.act(Action::Open(Sheet::Puzzles));
        tab.settle();
        let daily = tab.all("data-action", Some("daily")).remove(0).action;
        assert!(!seen.contains(&daily));
        seen.push(daily);
    }
}
