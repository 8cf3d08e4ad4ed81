//! Games that begin from a deal that is proved drawn.

use std::collections::BTreeSet;

use kalah_core::{Deals, Position, Rules, bot::Level};
use kalah_web::{
    messages::{Sheet, action::Action},
    settings::{Players, Setting, Starter},
};

use crate::support::{Tab, file};

fn is_deal(position: Position) -> bool {
    Deals::parse(str::from_utf8(&file("deals.txt")).unwrap()).unwrap().all().contains(&position)
}

#[test]
fn each_game_draws_a_deal_that_is_mirrored_when_north_starts() {
    let mut tab = Tab::open("#players=2");
    tab.act(Action::Open(Sheet::Rules));
    tab.click("fair-start");
    let mut seen = BTreeSet::new();
    for _ in 0..20 {
        assert!(is_deal(tab.position()));
        seen.insert(tab.position().to_string());
        tab.act(Action::NewGame);
    }
    assert!(seen.len() > 10 && tab.rows().is_empty());
    tab.act(Action::Set(Setting::Starter(Starter::Bot)));
    assert!(is_deal(tab.position().mirrored()));
    tab.act(Action::Set(Setting::Rules(Rules::EmptyCapture)));
    tab.act(Action::Open(Sheet::Rules));
    assert!(tab.position() == Position::START.mirrored() && !tab.offers("fair-start"));
}

#[test]
fn it_counts_as_a_game_without_help() {
    let mut tab = Tab::open("");
    for setting in
        [Setting::FairStart(true), Setting::Players(Players::One), Setting::Level(Level::Beginner)]
    {
        tab.act(Action::Set(setting));
    }
    tab.reload();
    assert!(is_deal(tab.position()));
    tab.play_out();
    assert!(tab.totals().starts_with("Beginner ") && !tab.totals().contains("help"));
}

#[test]
fn a_friend_gets_the_same_deal_and_the_rematch_its_mirror() {
    let mut host = Tab::inviting("", &[Setting::FairStart(true), Setting::FriendStarts(true)]);
    let start = host.position();
    let mut guest = Tab::open(&host.post());
    assert!(is_deal(start.mirrored()) && guest.position() == start);
    guest.click("paste");
    guest.click("resign");
    host.follow(&guest.post());
    host.click("rematch");
    assert_eq!(host.position(), start.mirrored());
}
