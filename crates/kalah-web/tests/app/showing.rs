//! What the board shows and says before and during a move.

use kalah_web::{
    messages::{Effect, Event, Timer, Touch, action::Action},
    settings::{Setting, Speed, language::Language},
    view::Node,
};

use crate::support::{Tab, north, south};

/// Pit 1 captures six seeds, and the game goes on.
const CAPTURE: &str = "#pos=1,0,0,0,0,2/1,1,1,1,5,1/18,17/s";
/// Pit 6 ends the game, and the sweep makes it a draw.
const DRAW: &str = "#pos=0,0,0,0,0,1/3,3,0,0,0,0/23,18/s";

/// What `look` finds at each beat of a move's animation.
fn during<T>(link: &str, pit: u8, look: impl Fn(&Tab) -> T) -> Vec<T> {
    let mut tab = Tab::open(link);
    tab.tap(south(pit));
    let mut seen = vec![look(&tab)];
    while tab.ring(Timer::Beat) {
        seen.push(look(&tab));
    }
    seen
}

#[test]
fn what_a_move_earns_is_called_out() {
    for (link, pit, words) in [
        ("", 3, "Extra turn!"),
        (CAPTURE, 1, "Capture! +6"),
        (DRAW, 6, "The rest: +6"),
        ("#rules=mangala&pos=1,0,0,0,0,3/3,1,1,1,1,1/18,18/s", 6, "Even! +4"),
    ] {
        let mut callouts = during(link, pit, |tab| tab.text_of("data-callout"));
        callouts.dedup();
        callouts.retain(|callout| !callout.is_empty());
        assert_eq!(callouts, [words]);
    }
}

#[test]
fn what_a_move_earns_is_announced_once() {
    for (link, language, pit, words) in [
        ("", Language::default(), 3, "You get an extra turn"),
        ("", Language::from_code("tr").unwrap(), 3, "kstra tur"),
        (CAPTURE, Language::default(), 1, "You captured 6 seeds"),
        ("#pos=1,0,0,0,0,3/0,0,0,0,4,0/20,20/s", Language::default(), 1, "You win, 28–20"),
    ] {
        let mut tab = Tab::open(link);
        tab.act(Action::Set(Setting::Language(language)));
        tab.play(south(pit));
        assert_eq!(tab.announced.concat().matches(words).count(), 1, "{:?}", tab.announced);
    }
}

#[test]
fn the_result_waits_for_the_sweep() {
    let mut seen = during(DRAW, 6, |tab| {
        let swept = tab.all("data-store", Some("north"))[0].attribute("data-seeds") == Some("24");
        (swept, tab.status().contains("A draw, 24–24"))
    });
    seen.dedup();
    assert_eq!(seen, [(false, false), (true, false), (true, true)]);
}

#[test]
fn instant_speed_shows_a_move_at_once() {
    let mut tab = Tab::open("");
    tab.act(Action::Set(Setting::Speed(Speed::Instant)));
    tab.tap(south(3));
    assert_eq!(tab.all("data-store", Some("south"))[0].attribute("data-seeds"), Some("1"));
}

#[test]
fn a_preview_shows_what_a_capture_takes_unless_it_is_turned_off() {
    let mut tab = Tab::open(CAPTURE);
    tab.send(Event::Hover(Some(south(1))));
    let taken = tab.all("data-taken", None);
    let is_facing = |pit: &Node| {
        (pit.attribute("data-side"), pit.attribute("data-pit")) == (Some("north"), Some("5"))
    };
    assert!(taken.iter().any(is_facing) && tab.status().contains("captures 6 seeds"));
    tab.act(Action::Set(Setting::Preview(false)));
    assert!(tab.all("data-lands", None).is_empty() && !tab.status().contains("captures"));
}

#[test]
fn a_press_previews_only_once_it_has_lasted() {
    let mut tab = Tab::open(CAPTURE);
    tab.send(Event::Press(Some(south(1)), Touch::default()));
    assert_eq!([tab.all("data-pressed", None).len(), tab.all("data-lands", None).len()], [1, 0]);
    tab.send(Event::Timer(Timer::Hold));
    assert!(tab.status().contains("captures 6 seeds"));
}

#[test]
fn only_the_players_own_moves_vibrate_unless_that_is_turned_off() {
    for (on, pulses) in [(true, 1), (false, 0)] {
        let mut tab = Tab::open("#seed=1");
        tab.act(Action::Set(Setting::Vibration(on)));
        tab.play(south(1));
        assert_eq!(
            tab.effects.iter().filter(|it| matches!(it, Effect::Vibrate(_))).count(),
            pulses
        );
    }
}

#[test]
fn the_aim_is_said_until_the_players_first_move() {
    for link in ["", "#pos=4,4,4,4,4,4/4,4,4,4,4,4/0,0/n"] {
        let mut tab = Tab::open(link);
        tab.settle();
        assert!(tab.status().contains("most in your store to win"), "{}", tab.status());
        tab.play(south(6));
        assert!(!tab.status().contains("to win"), "{}", tab.status());
    }
}

#[test]
fn the_other_players_row_is_refused_with_a_reason() {
    let mut tab = Tab::open("#players=2");
    tab.play(north(1));
    assert!(tab.status().contains("from the other row"), "{}", tab.status());
}

#[test]
fn the_move_list_groups_moves_by_turn_and_shows_any_position() {
    let mut tab = Tab::open("#moves=3612&players=2");
    let latest = tab.position();
    tab.click("menu");
    tab.click("moves");
    assert_eq!(tab.text_of("data-moves"), "Player 1 1. 3 2. 6 Player 2 3. 1 Player 1 4. 2");
    assert_eq!(tab.all("data-moves", None)[0].children.len(), 3);
    tab.click("move");
    assert_eq!(tab.position().to_string(), "4,4,0,5,5,5/4,4,4,4,4,4/1,0/s");
    tab.click("back");
    assert_eq!(tab.position(), latest);
}
