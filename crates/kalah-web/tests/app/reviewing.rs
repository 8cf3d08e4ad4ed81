//! The review of a game.

use kalah_web::{
    app::{Action, Event, Sheet},
    engine::Engine,
    protocol::Reply,
};

use crate::support::{Tab, south};

/// Pits 2 and 3 win by 10 and pit 5 loses by 4. The game's pit 6 loses by 8.
const THROWN_AWAY: &str = "#pos=0,2,2,0,7,3/0,1,0,0,0,0/16,17/s&moves=6221";

fn reviewed(link: &str) -> Tab {
    let mut tab = Tab::open(link);
    tab.act(Action::Review);
    tab.settle();
    tab
}

fn values(tab: &Tab, of: &str, name: &str) -> Vec<String> {
    tab.all(of, None).iter().filter_map(|node| node.attribute(name)).map(str::to_owned).collect()
}

#[test]
fn moves_are_graded_and_each_pit_says_what_it_leads_to() {
    let mut tab = reviewed(THROWN_AWAY);
    let grades = values(&tab, "data-grade", "data-grade");
    assert_eq!([&grades[0], &grades[2]], ["gave-away-win", "best"]);
    tab.click("turning-point");
    assert_eq!(tab.pit_values(), ["+10", "+10", "−4", "−8"]);
    assert!(values(&tab, "data-pit", "aria-label").concat().contains("leads to −4"));
}

#[test]
fn a_second_try_accepts_any_winning_move_and_can_be_played_on() {
    for pit in [2, 3] {
        let mut tab = reviewed(THROWN_AWAY);
        tab.click("retry");
        tab.play(south(pit));
        assert!(tab.status().contains("keeps the result"), "{}", tab.status());
        tab.click("play-on");
        tab.play_out();
        assert_eq!([tab.attribute("data-scene"), tab.attribute("data-state")], ["play", "over"]);
    }
}

#[test]
fn a_second_try_that_loses_is_told_so() {
    let mut tab = reviewed(THROWN_AWAY);
    tab.click("retry");
    tab.play(south(5));
    assert!(tab.status().contains("That move loses"), "{}", tab.status());
}

#[test]
fn a_stored_game_is_reviewed_and_left_early_without_touching_the_one_in_progress() {
    let mut tab = Tab::open("#level=easy&seed=1");
    tab.play_out();
    tab.click("new-game");
    tab.play(south(3));
    let position = tab.position();
    tab.act(Action::Open(Sheet::History));
    tab.click("replay");
    tab.click("review");
    assert_eq!(tab.attribute("data-scene"), "review");
    tab.act(Action::Back);
    tab.settle();
    assert_eq!((tab.position(), tab.attribute("data-scene")), (position, "play".into()));
}

#[test]
fn an_estimate_looks_different_and_is_never_called_a_proved_mistake() {
    let mut tab = Tab::open("#pos=6,6,6,6,6,6/6,6,6,6,6,6/0,0/s&moves=21&players=2");
    tab.send(Event::Worker(Reply::Ready));
    tab.act(Action::Review);
    // Only as far as the first estimates: the whole review takes a minute.
    let mut engine = Engine::default();
    engine.receive(tab.requests.pop_back().unwrap());
    while tab.all("data-certainty", Some("estimate")).len() < 3 {
        assert!(engine.is_busy());
        engine.advance().into_iter().for_each(|reply| tab.send(Event::Worker(reply)));
    }
    tab.click("move");
    assert!(tab.pit_values()[0].starts_with('≈'));
    let hedges = ["looks as", "seems to", "may have"];
    assert!(hedges.iter().any(|hedge| tab.status().contains(hedge)), "{}", tab.status());
}

#[test]
fn both_sides_of_a_two_player_game_of_mangala_are_graded() {
    let mut tab = Tab::open("#rules=mangala&players=2&pos=2,1,0,3,1,2/1,2,2,0,3,1/15,15/s");
    tab.play_out();
    tab.click("review");
    tab.settle();
    let moves = tab.all("data-action", Some("move"));
    assert!(moves.len() > 4 && moves.iter().all(|node| node.attribute("data-grade").is_some()));
}
