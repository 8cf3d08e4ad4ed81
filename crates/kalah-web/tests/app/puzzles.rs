//! Puzzles under every rule set, the daily one's streak, and puzzles that players make.

use kalah_core::{Hole, Pit, Rules};
use kalah_web::messages::{Event, Sheet, action::Action};

use crate::support::{CHRISTMAS, Tab, json, north, south, text};

const HOUR: i64 = 3_600_000;
const SOLVED_V2: &str = include_str!("../fixtures/puzzles-v2.json");

fn open_sheet(tab: &mut Tab) {
    tab.act(Action::Open(Sheet::Puzzles));
    tab.settle();
}

fn solve(tab: &mut Tab) {
    tab.settle();
    while !tab.status().starts_with("Solved!") {
        tab.click("hint");
        tab.settle();
        let pit = tab.all("data-hint", None)[0].attribute("data-pit").unwrap().parse().unwrap();
        tab.play(Hole::Pit(tab.position().turn().unwrap(), Pit::new(pit).unwrap()));
    }
}

/// So many hours after 15:00 on Christmas Day in Istanbul, in a zone so many ahead of UTC.
fn travel(tab: &mut Tab, hours: i64, zone: i32) {
    (tab.clock.now, tab.clock.offset_minutes) = (CHRISTMAS + hours * HOUR, 60 * zone);
}

fn solve_daily(tab: &mut Tab) {
    open_sheet(tab);
    tab.click("daily");
    solve(tab);
}

fn streak(tab: &mut Tab) -> String {
    open_sheet(tab);
    tab.attribute("data-streak")
}

#[test]
fn the_daily_puzzle_follows_the_rules_and_names_them() {
    for (rules, name) in Rules::ALL.into_iter().zip(["Kalah ·", "Kalah, empty capture", "Mangala"])
    {
        let mut tab = Tab::open(&format!("#rules={rules}"));
        open_sheet(&mut tab);
        assert!(text(&tab.all("data-action", Some("daily"))[0]).contains(name));
        solve_daily(&mut tab);
        assert_eq!((tab.app.view().rules, tab.attribute("data-streak")), (rules, "1".into()));
        tab.click("next");
        assert_eq!((tab.app.view().rules, tab.place()), (rules, "puzzle".into()));
    }
}

#[test]
fn mangala_has_themes_of_its_own() {
    let mut tab = Tab::open("#rules=mangala");
    open_sheet(&mut tab);
    let sheet = tab.text_of("data-sheet");
    assert!(sheet.contains("Making a pit even") && sheet.contains("Emptying your row first"));
    assert!(!sheet.contains("Hoarding"));
}

#[test]
fn a_streak_counts_days_and_ends_with_one_that_is_missed() {
    let mut tab = Tab::open("");
    for hours in [0, 1, 24] {
        travel(&mut tab, hours, 3);
        solve_daily(&mut tab);
    }
    travel(&mut tab, 48, 3);
    assert_eq!(streak(&mut tab), "2");
    travel(&mut tab, 72, 3);
    assert_eq!(streak(&mut tab), "0");
}

#[test]
fn a_daily_puzzle_begun_before_midnight_counts_for_its_day() {
    let mut tab = Tab::open("");
    travel(&mut tab, 8, 3);
    open_sheet(&mut tab);
    tab.click("daily");
    travel(&mut tab, 10, 3);
    solve(&mut tab);
    solve_daily(&mut tab);
    assert_eq!(streak(&mut tab), "2");
}

#[test]
fn a_streak_outlasts_the_date_line_both_ways() {
    let mut tab = Tab::open("");
    // Friday night in Los Angeles, and then Sunday morning in Auckland.
    for (hours, zone) in [(18, -8), (31, 13)] {
        travel(&mut tab, hours, zone);
        solve_daily(&mut tab);
    }
    assert_eq!(streak(&mut tab), "2");
    travel(&mut tab, 41, -10);
    assert_eq!(streak(&mut tab), "2");
}

#[test]
fn an_import_joins_two_halves_of_a_streak_and_is_exported_whole() {
    let mut tab = Tab::open("");
    assert!(tab.import(SOLVED_V2).contains("4 solved puzzles"));
    let solved = json(&tab.export())["solved"].as_array().unwrap().clone();
    assert!(json(SOLVED_V2)["solved"].as_array().unwrap().iter().all(|it| solved.contains(it)));
    solve_daily(&mut tab);
    assert!(tab.import(SOLVED_V2).contains("already here"));
    assert_eq!(streak(&mut tab), "3");
}

#[test]
fn a_damaged_day_is_mentioned_and_kept() {
    let mut tab = Tab::open("");
    assert!(tab.import(SOLVED_V2.replace("20810", "\"n/a\"")).contains("Part of the file"));
    assert!(tab.export().contains("n/a"));
}

#[test]
fn a_solved_daily_is_shared_as_its_unplayed_position() {
    let mut tab = Tab::open("#rules=mangala");
    open_sheet(&mut tab);
    assert_eq!(tab.all("data-action", Some("share-daily")), []);
    tab.click("daily");
    let position = tab.position();
    solve(&mut tab);
    tab.click("share-daily");
    let (fragment, text) = tab.passed_on();
    assert_eq!(fragment, format!("puzzle={position}&rules=mangala"));
    let text = text.unwrap();
    assert!(text.starts_with("I solved the daily puzzle (Mangala, Dec 25, 2026) in 1 try: 💡"));
    assert!(text.ends_with("💡🟩 Streak: 1 day. Can you?"), "{text}");
}

#[test]
fn any_position_with_one_winning_pit_is_a_puzzle_for_either_side() {
    for (position, winner) in [
        ("0,1,0,1,0,6/4,1,0,0,0,0/12,23/s", south(4)),
        ("4,1,0,0,0,0/0,1,0,1,0,6/23,12/n", north(4)),
    ] {
        let mut tab = Tab::open(&format!("#puzzle={position}&rules=mangala"));
        assert!(tab.status().starts_with("Checking the puzzle…"));
        tab.settle();
        assert!(tab.status().contains("Only one pit wins"), "{}", tab.status());
        tab.play(winner);
        tab.reload();
        solve(&mut tab);
    }
}

#[test]
fn a_position_that_is_no_puzzle_is_refused_with_the_reason_even_after_a_quick_move() {
    for (position, reason) in [
        ("0,2,2,0,7,3/0,1,0,0,0,0/16,17/s", "more than one pit wins"),
        ("0,1,2,0,2,1/4,0,3,2,1,0/13,19/s", "no pit wins"),
        ("0,0,0,0,0,0/0,0,0,0,0,0/30,18/-", "the game is over"),
    ] {
        let mut tab = Tab::open("#players=2");
        tab.send(Event::Link(format!("#puzzle={position}")));
        if tab.place() == "puzzle" {
            tab.tap(south(2));
        }
        tab.settle();
        assert!(tab.text_of("data-banner").contains(reason), "{}", tab.text_of("data-banner"));
        assert_eq!(
            (tab.place(), json(&tab.export())["solved"].clone()),
            ("play".into(), json("[]"))
        );
    }
}

#[test]
fn only_a_game_with_a_perfect_level_has_that_grade() {
    for (rules, grade) in
        [("empty-capture", "Perfect"), ("mangala", "Strongest"), ("avalanche", "Strongest")]
    {
        let mut tab = Tab::open(&format!("#rules={rules}"));
        tab.act(Action::Open(Sheet::Puzzles));
        tab.settle();
        assert!(tab.text_of("data-sheet").contains(&format!("{grade} 0 of")), "{rules}");
    }
}
