//! The analysis board.

use kalah_web::{
    messages::{
        Copying, Effect, Event, Sheet,
        action::{Action, FriendAction},
    },
    protocol::{Job, Reply, Request},
    settings::Setting,
    shell::keys::Key,
};
use serde_json::json;

use crate::support::{PUZZLE, THROWN, Tab, json, north, south, text};

/// Pit 6 alone wins.
const POSITION: &str = "0,1,2,0,2,1/4,0,3,2,1,0/18,14/s";

fn board(keys: &str) -> Tab {
    let mut tab = Tab::open(&format!("#view=analysis&{keys}"));
    tab.settle();
    tab
}

fn proved(tab: &Tab) -> Vec<String> {
    let pits = tab.all("data-pit", None);
    pits.iter().filter_map(|pit| pit.attribute("data-value").map(str::to_owned)).collect()
}

fn lines(tab: &Tab) -> Vec<String> {
    tab.all("data-moves", None)[0].children.iter().map(text).collect()
}

/// Opens the usual start, with a worker that the test answers for.
fn unanswered() -> Tab {
    let mut tab = Tab::open("#view=analysis&rules=mangala");
    tab.send(Event::Worker(Reply::Ready));
    tab
}

fn answer(tab: &mut Tab, kind: &str, lower: i16, upper: i16) {
    let score = json!({ "lower": lower, "upper": upper, "estimate": 2 });
    let found = json!({ kind: { "pits": vec![&score; 6], "value": score, "best": 1 } });
    let id = tab.last_request_id();
    tab.send(Event::Worker(Reply::Answer(id, serde_json::from_value(found).unwrap())));
}

fn millions(tab: &Tab) -> Option<u32> {
    match tab.requests.back() {
        Some(&Request::Start(_, Job::Analyse { millions, .. })) => Some(millions),
        _ => None,
    }
}

#[test]
fn every_pit_gets_its_value_for_the_side_to_move_and_then_thinking_stops() {
    let mut tab = board(&format!("pos={POSITION}"));
    assert_eq!(proved(&tab), ["-2", "0", "-2", "4"]);
    assert_eq!(
        tab.status(),
        "Move 1 · Player 1’s turn With best play from here, Player 1 wins by 4. Pit 6 is best."
    );
    assert_eq!((tab.attribute("data-progress"), &tab.timers), ("proved".into(), &vec![]));
    tab.play(south(2));
    assert!(
        tab.status()
            .starts_with("Move 2 · Player 2’s turn With best play from here, Player 2 wins by 2")
    );
    assert_eq!(proved(&tab).iter().map(|it| it.parse::<i16>().unwrap()).max(), Some(2));
}

#[test]
fn an_estimate_comes_first_and_never_looks_like_a_proof() {
    let mut tab = Tab::open("#view=analysis&moves=3621");
    while tab.pit_values().is_empty() {
        assert!(tab.advance());
    }
    assert!(tab.pit_values().iter().all(|value| value.starts_with('≈')));
    assert!(proved(&tab).is_empty() && tab.all("data-best", None).is_empty());
    assert!(tab.all("data-balance", None)[0].attribute("data-estimate").is_some());
    assert!(tab.status().contains("looks best"), "{}", tab.status());
}

#[test]
fn the_best_line_can_be_stepped_through_to_its_value_and_back() {
    let mut tab = board(&format!("pos={POSITION}"));
    let right = Key { key: "ArrowRight".into(), ..Key::default() };
    while tab.position().turn().is_some() {
        tab.act(tab.app.shortcut(&right).unwrap());
        tab.settle();
    }
    assert!(tab.status().starts_with("Player 1 wins, 26–22"), "{}", tab.status());
    while tab.position().to_string() != POSITION {
        tab.click("previous");
    }
    assert_eq!(lines(&tab).len(), 1);
}

#[test]
fn another_move_keeps_both_lines_even_through_a_reload() {
    let mut tab = board(&format!("pos={POSITION}&moves=21"));
    let first = tab.position();
    tab.click("previous");
    tab.play(north(3));
    let second = tab.position();
    tab.reload();
    assert_eq!((lines(&tab), tab.position()), (vec!["1. 2 2. 1".into(), "2. 3".into()], second));
    tab.click("previous");
    tab.play(north(1));
    assert_eq!((lines(&tab).len(), tab.position()), (2, first));
    tab.act(tab.all("data-action", Some("move")).pop().unwrap().action.unwrap());
    assert_eq!(tab.position(), second);
}

#[test]
fn hidden_values_leave_no_trace_and_take_no_thinking() {
    let mut tab = board(&format!("pos={POSITION}"));
    tab.click("values");
    assert!(
        tab.pit_values().is_empty() && proved(&tab).is_empty() && !tab.status().contains("wins")
    );
    assert!(tab.all("data-best", None).is_empty() && tab.all("data-named", None).is_empty());
    assert_eq!(tab.text_of("data-balance"), "Player 1 Player 2");
    tab.tap(south(2));
    assert_eq!(millions(&tab), None);
    tab.reload();
    tab.click("values");
    tab.settle();
    assert_eq!(proved(&tab).len(), 4);
}

#[test]
fn thinking_stops_after_its_budget_and_goes_deeper_without_forgetting() {
    let mut tab = unanswered();
    answer(&mut tab, "Appraisal", 2, 10);
    assert_eq!(tab.text_of("data-progress"), "Stopped after 30 million positions. Go deeper");
    tab.click("deeper");
    assert_eq!(millions(&tab), Some(120));
    answer(&mut tab, "SoFar", -48, 48);
    assert_eq!(tab.pit_values(), ["Win"; 6]);
}

#[test]
fn thinking_stops_while_the_tab_is_hidden() {
    let mut tab = unanswered();
    tab.send(Event::Hidden);
    assert_eq!(tab.requests.back(), Some(&Request::Stop));
    tab.send(Event::Returned);
    assert_eq!(millions(&tab), Some(30));
}

#[test]
fn only_the_games_own_position_marks_it_as_helped() {
    let mut tab = Tab::open("");
    tab.act(Action::StartWith(Setting::Seeds(3)));
    tab.play(south(1));
    let (position, helped) =
        (tab.position(), |tab: &mut Tab| json(&tab.export())["games"][0]["assisted"] == true);
    tab.send(Event::Link(format!("#view=analysis&pos={POSITION}")));
    tab.play(south(6));
    tab.click("back");
    assert_eq!((tab.position(), helped(&mut tab)), (position, false));
    tab.act(Action::Analyse);
    tab.click("back");
    assert_eq!((tab.position(), helped(&mut tab)), (position, true));
}

#[test]
fn a_game_with_a_friend_or_with_no_help_has_no_way_in() {
    for start in [Action::Friend(FriendAction::Begin), Action::StartWith(Setting::Unaided(true))] {
        let mut tab = Tab::open("#players=2");
        tab.act(start);
        tab.play(south(3));
        tab.act(Action::Open(Sheet::Menu));
        assert_eq!(tab.all("data-action", Some("analysis"))[0].action, None);
        tab.act(Action::Analyse);
        assert_eq!(tab.place(), "play + menu");
    }
}

#[test]
fn it_opens_from_any_point_of_a_review_and_from_a_finished_puzzle_and_leads_back() {
    let mut tab = Tab::open(THROWN);
    tab.play_out();
    tab.click("review");
    tab.act(Action::Seek(1));
    let position = tab.position();
    tab.click("analyse");
    assert_eq!((tab.place(), tab.position()), ("analysis".into(), position));
    tab.click("next");
    assert!(tab.go_back());
    assert_eq!((tab.place(), tab.position()), ("review".into(), position));

    let mut tab = Tab::open(PUZZLE);
    tab.settle();
    assert_eq!(tab.all("data-action", Some("analyse")), []);
    while tab.all("data-action", Some("analyse")).is_empty() {
        tab.click("hint");
        tab.play(south(
            tab.all("data-hint", None)[0].attribute("data-pit").unwrap().parse().unwrap(),
        ));
    }
    tab.click("analyse");
    assert_eq!(tab.place(), "analysis");
}

#[test]
fn a_position_is_copied_or_shared_and_as_a_puzzle_only_if_one_pit_wins() {
    let mut tab = board(&format!("pos={POSITION}&moves=6"));
    tab.click("previous");
    tab.settle();
    let link = format!("view=analysis&pos={POSITION}&rules=kalah");
    let copy = |fragment| Effect::CopyLink { fragment, message: None };
    for (name, effect) in [
        ("copy-position", Effect::Copy(Copying::Notation, POSITION.into())),
        ("share-puzzle", copy(format!("puzzle={POSITION}&rules=kalah"))),
        ("share", copy(link)),
    ] {
        tab.click("position");
        tab.click(name);
        assert_eq!(tab.effects.pop(), Some(effect));
    }
    let mut tab = board("pos=0,2,2,0,7,3/0,1,0,0,0,0/16,17/s");
    tab.click("position");
    assert_eq!(tab.all("data-action", Some("share-puzzle"))[0].action, None);
}

#[test]
fn a_position_is_played_on_with_the_side_that_is_to_move() {
    for (name, mirrored) in [("play-on", true), ("face-to-face", false), ("by-link", false)] {
        let mut tab = board(&format!("pos={POSITION}&moves=2"));
        let position = tab.position();
        tab.click("position");
        tab.click(name);
        tab.settle();
        assert_eq!(tab.position(), if mirrored { position.mirrored() } else { position });
        assert_eq!((tab.place(), tab.attribute("data-state")), ("play".into(), "human".into()));
    }
}

#[test]
fn the_position_of_a_game_with_no_help_gets_no_values_however_it_is_reached() {
    let mut tab = Tab::open("#players=2");
    tab.act(Action::StartWith(Setting::Unaided(true)));
    tab.play(south(1));
    tab.send(Event::Link("#view=analysis&moves=1".into()));
    tab.settle();
    tab.click("values");
    tab.settle();
    assert!(tab.pit_values().is_empty() && tab.text_of("data-banner").contains("No help"));
    assert_eq!(json(&tab.export())["games"][0]["assisted"], false);
}

#[test]
fn hidden_values_stay_hidden_for_the_next_position() {
    let mut tab = board(&format!("pos={POSITION}"));
    tab.click("values");
    tab.click("enter");
    tab.click("analyse");
    tab.send(Event::Submitted("2".into()));
    tab.settle();
    assert!(tab.pit_values().is_empty());
}

#[test]
fn asking_for_the_board_again_keeps_its_lines() {
    let mut tab = board(&format!("pos={POSITION}&moves=2"));
    tab.click("previous");
    tab.play(south(3));
    tab.act(Action::Analyse);
    assert_eq!(lines(&tab).len(), 2);
}
