//! The player's choices, and taking them back.

use kalah_core::{Pit, Position, Rules, Side, bot::Level};
use kalah_web::{
    messages::{Event, action::Action},
    settings::{Setting, Starter, language::Language},
};

use crate::support::{Tab, north, south, text};

/// Pit 1 wins the game.
const WIN: &str = "1,0,0,0,0,3/0,0,0,0,4,0/20,20/s";

fn is_offered(tab: &Tab, name: &str) -> bool {
    tab.all("data-action", Some(name)).iter().any(|control| control.action.is_some())
}

#[test]
fn a_level_holds_for_this_game_and_the_next() {
    let level = |tab: &Tab| text(&tab.all("data-action", Some("level"))[0]);
    let mut tab = Tab::open("");
    tab.play(south(3));
    let position = tab.position();
    tab.act(Action::Set(Setting::Level(Level::Hard)));
    tab.reload();
    assert_eq!((tab.position(), level(&tab)), (position, "Hard".into()));
    tab.click("new-game");
    assert_eq!(level(&tab), "Hard");
}

#[test]
fn the_chosen_side_starts_every_game() {
    for (starter, side) in [(Starter::Player, Side::South), (Starter::Bot, Side::North)] {
        let mut tab = Tab::open("#moves=3");
        tab.act(Action::Set(Setting::Starter(starter)));
        for _ in 0..3 {
            tab.click("new-game");
            assert_eq!(tab.position().turn(), Some(side));
        }
    }
}

#[test]
fn only_the_turkish_page_points_to_mangala() {
    let mut tab = Tab::open("");
    assert!(!is_offered(&tab, "offer-mangala"));
    tab.act(Action::Set(Setting::Language(Language::from_code("tr").unwrap())));
    tab.click("offer-mangala");
    assert_eq!((tab.app.view().rules, tab.position()), (Rules::Mangala, Position::START));
}

#[test]
fn a_key_out_of_turn_plays_nothing_then_or_later() {
    let [mut calm, mut pressed] = [(); 2].map(|()| Tab::open("#moves=1&level=easy&seed=5"));
    pressed.act(Action::Sow(Pit::new(5).unwrap()));
    calm.settle();
    pressed.settle();
    assert_eq!(pressed.position(), calm.position());
}

#[test]
fn another_move_after_undo_ends_the_redo() {
    let mut tab = Tab::open("");
    assert!(!is_offered(&tab, "undo"));
    tab.play(south(3));
    tab.click("undo");
    assert!(is_offered(&tab, "redo"));
    tab.play(south(1));
    assert!(!is_offered(&tab, "redo"));
}

#[test]
fn undo_and_new_game_work_during_the_last_move_and_after_it() {
    for (control, reached) in [("undo", WIN.parse().unwrap()), ("new-game", Position::START)] {
        for wait in [Tab::settle, |_: &mut Tab| {}] {
            let mut tab = Tab::open(&format!("#pos={WIN}"));
            tab.tap(south(1));
            wait(&mut tab);
            tab.click(control);
            tab.settle();
            assert_eq!((tab.position(), tab.attribute("data-state")), (reached, "human".into()));
        }
    }
}

#[test]
fn a_set_up_is_shared_and_left_without_touching_the_game() {
    let mut tab = Tab::open("#moves=3");
    let position = tab.position();
    tab.act(Action::SetUp);
    tab.click("clear");
    [south(1), south(1), north(3)].into_iter().for_each(|hole| tab.tap(hole));
    tab.click("share");
    let (link, _) = tab.passed_on();
    assert!(link.contains("pos=2,0,0,0,0,0/0,0,1,0,0,0/0,0/s"), "{link}");
    tab.click("back");
    assert_eq!(tab.position(), position);
}

#[test]
fn a_bad_link_leaves_the_game_on_the_board() {
    let mut tab = Tab::open("#moves=3");
    let position = tab.position();
    for (link, cause) in [
        ("#moves=0", "can’t be opened"),
        ("#pos=4,4,4/4,4,4,4,4,4/0,0/s", "should be 6 numbers"),
        ("#pos=0,0,0,0,0,0/4,4,4,4,4,4/0,0/s", "a row is empty"),
        ("#puzzle=0,2,2,0,7,3/0,1,0,0,0,0/16,17/s", "more than one pit wins"),
    ] {
        tab.send(Event::Link(link.into()));
        tab.settle();
        assert!(tab.text_of("data-banner").contains(cause), "{}", tab.text_of("data-banner"));
        assert_eq!((tab.position(), tab.attribute("data-scene")), (position, "play".into()));
    }
}
