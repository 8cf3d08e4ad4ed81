//! Game records on the analysis board.

use kalah_core::Rules;
use kalah_web::messages::{Effect, Event, Field, Sheet, action::Action};

use crate::support::{Tab, text};

const GAME: &str =
    "[White \"Aida\"]\n[Black \"Erlan\"]\n[Result \"0-1\"]\n\n1. 76(10) 98 2. 66 0-1\n\n";

fn with_sheet() -> Tab {
    let mut tab = Tab::open("#view=analysis");
    tab.act(Action::Open(Sheet::Position));
    tab
}

fn listed(tab: &Tab) -> Vec<String> {
    tab.all("data-action", Some("record")).iter().map(text).collect()
}

#[test]
fn one_game_opens_at_once_and_is_copied_out_in_its_form() {
    let mut tab = with_sheet();
    tab.send(Event::Submitted(GAME.into()));
    assert_eq!((tab.place().as_str(), tab.rules()), ("analysis", Rules::Togyzkumalak));
    assert!(tab.status().starts_with("Move 4 · Erlan’s turn"), "{}", tab.status());
    tab.click("position");
    tab.click("copy-record");
    let Some(Effect::Copy(_, copied)) = tab.effects.pop() else { panic!() };
    assert!(
        copied.ends_with(
            "[White \"Aida\"]\n[Black \"Erlan\"]\n[Result \"*\"]\n\n1. 76(10) 98 2. 66 *\n"
        ),
        "{copied}"
    );
}

#[test]
fn the_player_picks_among_the_games_of_a_file() {
    let mut tab = with_sheet();
    let bad = GAME.replace("Aida", "<b>Dana").replace("98", "97");
    tab.send(Event::FileChosen(Ok(GAME.repeat(40) + &bad + "[South \"Ama\"]\n1. F f")));
    assert_eq!((listed(&tab).len(), &*listed(&tab)[0]), (15, "1. Aida – Erlan 0-1"));
    tab.send(Event::Typed(Field::Search, "dana".into()));
    tab.click("record");
    assert!(tab.banner().contains("game 41, move 2 (“1... 97”): its last stone lands in pit 8"));
    tab.send(Event::Typed(Field::Search, "42".into()));
    tab.click("record");
    assert_eq!((tab.place().as_str(), tab.rules()), ("analysis", Rules::Oware));
    tab.click("position");
    tab.click("more");
    assert_eq!(listed(&tab).len(), 30);
}
