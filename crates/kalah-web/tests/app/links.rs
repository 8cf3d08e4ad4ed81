use kalah_core::{Position, bot::Level};
use kalah_web::{
    messages::{Effect, Event, Sheet, action::Action},
    session::link::Link,
    settings::Setting,
};
use proptest::prelude::*;

use crate::{
    seeded,
    support::{ALMOST_WON, Tab, south, text},
};

#[test]
fn links_are_read_as_chat_apps_pass_them_on() {
    let plain = Link::parse("#pos=3,3,3,3,3,3/3,3,3,3,3,3/0,0/s&moves=4621&level=medium&seed=7");
    assert!(matches!(plain, Ok(Some(_))));
    for passed_on in [
        "pos=3%2C3%2C3%2C3%2C3%2C3%2F3%2C3%2C3%2C3%2C3%2C3%2F0%2C0%2Fs&moves=4%206%202%201&level=medium&seed=7",
        "#pos%3D3,3,3,3,3,3/3,3,3,3,3,3/0,0/s%26moves%3D4%25206+21%26level%3Dmedium%26seed%3D7",
        "#POS=3,3,3,3,3,3/3,3,3,3,3,3/0,0/S&MOVES=4-6-2-1&LEVEL=MEDİUM&SEED=7).",
        "#seed=7&amp;fbclid=x&amp;level=medium&pos=3,3,3,3,3,3/3,3,3,3,3,3/0,0/s&moves=4,6,2,1]?utm_source=y",
    ] {
        assert_eq!(Link::parse(passed_on), plain, "{passed_on}");
    }
    assert_eq!(Link::parse("#how-to-play"), Ok(None));
}

#[test]
fn a_bad_link_names_its_cause_over_a_playable_board() {
    for (fragment, cause) in [
        ("#moves=33".to_owned(), "move 2: pit 3 is empty"),
        ("#moves=37".to_owned(), "move 2: “7” is not a pit"),
        ("#level=<img src=x>".to_owned(), "“img src=x” is not a value for level"),
        ("#position=4,4,4,4,4,4/4,4,4,4,4,4/0,0/n".to_owned(), "“position” is not understood"),
        ("#moves=36&seat=north&check=534d8c".to_owned(), "cut short"),
        ("#players=3".to_owned(), "“3” is not a value for players"),
        ("#seed=-1".to_owned(), "“-1” is not a value for seed"),
        ("#rules=bao".to_owned(), "“bao” is not a value for rules"),
        ("#pos=9,9,9,9,9,9/9,9,9,9,9,9/0,0/s".to_owned(), "this one has 108"),
        (format!("#moves={}", "1".repeat(2001)), "more than 2,000 moves"),
        (format!("#x={}", "1".repeat(8200)), "longer than 8 KB"),
    ] {
        let tab = Tab::open(&fragment);
        assert!(tab.text_of("data-banner").contains(cause), "{}", tab.text_of("data-banner"));
        assert_eq!(
            (tab.position(), tab.attribute("data-state")),
            (Position::START, "human".into())
        );
    }
}

#[test]
fn a_link_keeps_the_game_in_progress_and_the_moves_played_on_from_it() {
    let mut tab = Tab::open("");
    tab.play(south(3));
    let own = tab.position();
    tab.send(Event::Link("#moves=4&rules=mangala".into()));
    assert!(tab.effects.contains(&Effect::SetFragment(String::new())));
    let back = tab.all("data-action", Some("offer")).remove(0).action.unwrap();
    tab.play(south(1));
    let linked = tab.position();
    tab.reload();
    assert_eq!(tab.position(), linked);
    tab.act(back);
    assert_eq!(tab.position(), own);
}

#[test]
fn a_shared_game_opens_as_it_stood() {
    let mut tab = Tab::open("#rules=empty-capture&pos=5,5,5,5,5,5/5,5,5,5,5,5/0,0/n&level=easy");
    tab.play(south(1));
    tab.act(Action::Share);
    let (fragment, _) = tab.passed_on();
    let mut friend = Tab::open(&fragment);
    for tab in [&mut tab, &mut friend] {
        tab.play_out();
    }
    assert_eq!(friend.position(), tab.position());
}

#[test]
fn a_replay_is_shared_as_the_sender_sees_it() {
    let mut tab = Tab::open("moves=4156214132436153264125645312354163354126&level=hard");
    tab.send(Event::Link("#level=easy".into()));
    tab.act(Action::Open(Sheet::History));
    tab.click("replay");
    for (cursor, link) in [(0, "level=hard&rules=kalah"), (2, "moves=41&level=hard&rules=kalah")] {
        tab.act(Action::Seek(cursor));
        tab.act(Action::Share);
        assert_eq!(tab.passed_on().0, link);
    }
}

#[test]
fn a_set_up_is_shared_and_played_at_one_level() {
    let mut tab = Tab::open(&format!("{ALMOST_WON}&level=hard"));
    tab.play_out();
    tab.act(Action::Set(Setting::Level(Level::Beginner)));
    tab.act(Action::SetUp);
    tab.click("share");
    assert_eq!(tab.passed_on().0, "level=beginner&rules=kalah");
    tab.click("play");
    assert_eq!(text(&tab.all("data-action", Some("level"))[0]), "Beginner");
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn whatever_parses_round_trips(
        fragment in "((moves=[1-6 ,-]{0,6}|pos=([0-3],){5}1/([0-3],){5}2/9,[0-9]/[sn-]|rules=mangala|level=(easy|x)|players=[0-2]|seed=[0-9]{1,21}|\\PC{0,5}|%[0-9a-f]{2})[&.]){0,4}"
    ) {
        if let Ok(Some(link)) = Link::parse(&fragment) {
            prop_assert_eq!(Link::parse(&link.fragment()), Ok(Some(link)));
        }
    }
}
