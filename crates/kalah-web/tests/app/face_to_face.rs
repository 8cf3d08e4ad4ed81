//! Two players at one device.

use kalah_core::{Hole, Pit, Rules, Side};
use kalah_web::{
    messages::{Event, Field, Sheet, action::Action},
    settings::{Players, Setting},
};

use crate::support::{Tab, south};

fn seated(choices: &[Setting]) -> Tab {
    let mut tab = Tab::open("");
    tab.act(Action::Open(Sheet::Level));
    tab.act(Action::Set(Setting::Players(Players::Two)));
    for (side, name) in Side::ALL.into_iter().zip(["Işık", "A&B"]) {
        tab.send(Event::Typed(Field::Name(side), name.to_owned()));
    }
    choices.iter().for_each(|&choice| tab.act(Action::Set(choice)));
    tab.click("close");
    tab
}

#[test]
fn names_stay_with_their_game_through_a_review_a_reload_and_a_file() {
    let mut tab = seated(&[]);
    assert!(tab.status().starts_with("Işık’s turn"));
    tab.play_out();
    let result = tab.rows();
    assert!(!result[0].contains("Player"), "{result:?}");
    tab.click("review");
    tab.reload();
    assert!(tab.text_of("data-store").contains("A&B"));
    tab.act(Action::NewGame);
    tab.send(Event::Typed(Field::Name(Side::South), "Can".to_owned()));
    let mut other = Tab::open("");
    other.import(tab.export());
    assert_eq!([tab.rows(), other.rows()], [result.clone(), result]);
}

#[test]
fn the_far_side_faces_its_player_when_asked() {
    assert!(seated(&[]).all("data-across", None).is_empty());
    let mut tab = seated(&[Setting::Facing(true)]);
    assert_eq!(tab.attribute("data-across"), "near");
    tab.play(south(1));
    assert_eq!(tab.attribute("data-across"), "far");
}

#[test]
fn a_match_with_no_help_has_none_in_any_set() {
    let choices = [Setting::Rules(Rules::Mangala), Setting::Sets(Some(5)), Setting::Unaided(true)];
    let mut tab = seated(&choices);
    for _ in 0..2 {
        let side = tab.position().turn().unwrap();
        tab.play(Hole::Pit(side, Pit::new(1).unwrap()));
        // Changing the setting does not change the match.
        tab.act(Action::Set(Setting::Unaided(false)));
        let (position, status) = (tab.position(), tab.status());
        tab.send(Event::Hover(Some(Hole::Pit(!side, Pit::new(1).unwrap()))));
        assert!(tab.status() == status && tab.all("aria-description", None).is_empty());
        for action in [Action::Undo, Action::Hint, Action::Review, Action::Seek(0)] {
            tab.act(action);
            assert!(tab.position() == position && tab.place() == "play" && tab.requests.is_empty());
        }
        assert!(tab.text_of("data-match").contains("Işık") && !tab.offers("hint"));
        tab.play_out();
        assert!(tab.offers("review") && !tab.offers("undo"));
        tab.click("next-set");
    }
    let score = tab.text_of("data-match");
    tab.act(Action::Set(Setting::Unaided(true)));
    tab.click("new-game");
    tab.click("undo");
    assert_eq!(tab.text_of("data-match"), score);
}
