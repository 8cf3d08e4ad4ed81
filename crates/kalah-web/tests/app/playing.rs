use kalah_core::{Pit, Position, bot::Choice};
use kalah_web::{
    messages::{Event, Timer, Touch, action::Action},
    protocol::{Answer, Reply, Request},
    settings::Setting,
    shell::keys::Key,
};

use crate::support::{GAMES, Tab, north, south, text};

const AFTER_THREE: &str = "4,4,0,5,5,5/4,4,4,4,4,4/1,0/s";

fn ready(fragment: &str) -> Tab {
    let mut tab = Tab::open(fragment);
    tab.send(Event::Worker(Reply::Ready));
    tab.worker_starting = false;
    tab
}

fn reply(id: u32) -> Event {
    Event::Worker(Reply::Answer(
        id,
        Answer::Move(Choice { pit: Pit::new(1).unwrap(), proved: false }),
    ))
}

#[test]
fn a_seeded_game_repeats_and_ends_with_its_score() {
    let [first, second] = [(); 2].map(|()| {
        let mut tab = Tab::open("#level=easy&seed=7");
        tab.play_out();
        tab
    });
    assert_eq!(first.announced, second.announced);
    assert_eq!(first.attribute("data-state"), "over");
    assert!(first.status().starts_with("Bot wins, "), "{}", first.status());
    assert_eq!(first.announced.iter().filter(|said| said.contains("Bot wins, ")).count(), 1);
}

#[test]
fn a_settled_winner_is_told_once_and_play_goes_on() {
    let mut tab = Tab::open("#pos=1,1,0,0,0,2/1,1,1,1,1,1/24,14/s&seed=1");
    tab.play(south(6));
    assert_eq!(tab.attribute("data-state"), "human");
    tab.play_out();
    assert_eq!(tab.announced.iter().filter(|said| said.contains("more than half")).count(), 1);
}

#[test]
fn seeds_land_one_at_a_time_after_the_move_is_committed() {
    let mut tab = ready("");
    tab.tap(south(3));
    assert_eq!(tab.position().to_string(), AFTER_THREE);
    let mut in_hand = Vec::new();
    while tab.attribute("data-state") == "sowing" {
        in_hand.push(tab.app.picture().holes().iter().filter(|hole| hole.is_none()).count());
        tab.ring(Timer::Beat);
    }
    assert_eq!(in_hand, [4, 3, 2, 1, 0, 0]);
}

#[test]
fn a_refused_tap_changes_nothing_and_says_why() {
    let mut tab = ready("#moves=3");
    for (hole, why) in [(south(3), "Pit 3 is empty"), (north(1), "That row is the bot’s")] {
        tab.tap(hole);
        assert!(tab.status().contains(why), "{}", tab.status());
        assert_eq!(tab.position().to_string(), AFTER_THREE);
    }
    tab.tap(south(6));
    tab.finish_animation();
    let position = tab.position();
    tab.tap(south(1));
    assert!(tab.status().contains("it’s the bot’s turn"));
    assert_eq!(tab.position(), position);
}

#[test]
fn drifting_taps_but_holding_and_sliding_do_not() {
    for (x, ms, plays) in [(9.0, 100.0, true), (40.0, 100.0, false), (0.0, 900.0, false)] {
        let mut tab = ready("");
        tab.send(Event::Press(Some(south(3)), Touch::default()));
        tab.send(Event::Timer(Timer::Hold));
        assert!(tab.status().contains("an extra turn"));
        tab.send(Event::Drag(Some(south(4)), Touch { x, y: 0.0, ms }));
        tab.send(Event::Release(Touch { x, y: 0.0, ms }));
        assert_eq!(tab.position() != Position::START, plays, "{x} px, {ms} ms");
    }
}

#[test]
fn a_press_that_hurries_an_animation_plays_nothing() {
    let mut tab = ready("");
    tab.tap(south(3));
    tab.send(Event::Press(Some(south(1)), Touch::default()));
    tab.finish_animation();
    tab.send(Event::Release(Touch::default()));
    assert_eq!(tab.position().to_string(), AFTER_THREE);
}

#[test]
fn a_late_reply_is_not_played_into_a_new_game() {
    let mut tab = ready("");
    tab.tap(south(1));
    let stale = tab.last_request_id();
    tab.click("new-game");
    assert_eq!(tab.requests.back(), Some(&Request::Stop));
    tab.tap(south(1));
    tab.finish_animation();
    let position = tab.position();
    tab.send(reply(stale));
    assert_eq!(tab.position(), position);
    tab.send(reply(tab.last_request_id()));
    assert_ne!(tab.position(), position);
}

#[test]
fn a_dead_or_silent_worker_is_restarted() {
    for death in [Event::WorkerFailed, Event::Timer(Timer::Worker)] {
        let mut tab = ready("#moves=1");
        tab.requests.clear();
        tab.send(death);
        assert!(tab.ring(Timer::Worker) && tab.worker_starting);
        tab.settle();
        assert_eq!(tab.attribute("data-state"), "human");
        assert_eq!(tab.timers, []);
    }
}

#[test]
fn without_its_book_the_top_level_says_so_and_plays_on() {
    assert!(Tab::open("#level=hard").files.is_empty());
    let mut tab = Tab::open("#level=perfect&moves=1");
    assert_eq!(tab.files.remove(0), "book.bin");
    tab.send(Event::Fetched("book.bin".to_owned(), None));
    assert!(tab.text_of("data-banner").contains("opening book"));
    tab.send(Event::Worker(Reply::Ready));
    assert_eq!(text(&tab.all("data-action", Some("level"))[0]), "Perfect");
    tab.send(reply(tab.last_request_id()));
    assert_eq!(text(&tab.all("data-action", Some("level"))[0]), "Strongest");
}

#[test]
fn undo_and_redo_step_between_the_players_decisions() {
    let mut tab = Tab::open("#seed=1");
    tab.play(south(3));
    tab.play(south(6));
    let latest = tab.position();
    tab.click("undo");
    assert_eq!(tab.position().to_string(), AFTER_THREE);
    tab.click("undo");
    assert_eq!(tab.position(), Position::START);
    tab.click("redo");
    tab.click("redo");
    assert_eq!(tab.position(), latest);
}

#[test]
fn a_new_game_can_be_taken_back_even_after_another_and_a_reload() {
    let mut tab = Tab::open("");
    tab.play(south(3));
    tab.click("new-game");
    tab.click("new-game");
    tab.reload();
    tab.click("undo");
    assert_eq!(tab.position().to_string(), AFTER_THREE);
    assert_eq!(tab.disk.under(GAMES).len(), 1);
}

#[test]
fn n_follows_the_layout_and_leaves_the_browsers_keys_alone() {
    let mut tab = Tab::open("");
    let key = |key: &str, code: &str| Key { key: key.into(), code: code.into(), ..Key::default() };
    let turkish_f = key("n", "KeyI");
    for pressed in [key("n", "KeyN"), key("N", "KeyN"), turkish_f, key("т", "KeyN")] {
        assert_eq!(tab.app.shortcut(&pressed), Some(Action::NewGame));
    }
    assert_eq!(tab.app.shortcut(&key("z", "KeyN")), None);
    assert_eq!(tab.app.shortcut(&Key { command: true, ..key("n", "KeyN") }), None);
    assert_eq!(tab.app.shortcut(&key("\"", "Digit3")), Some(Action::Sow(Pit::new(3).unwrap())));
    assert_eq!(tab.app.shortcut(&Key { repeat: true, ..key("3", "Digit3") }), None);
    tab.act(Action::Set(Setting::Shortcuts(false)));
    assert_eq!(tab.app.shortcut(&key("n", "KeyN")), None);
    assert_eq!(tab.app.shortcut(&Key { command: true, ..key("z", "KeyZ") }), Some(Action::Undo));
}
