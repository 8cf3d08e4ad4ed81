//! The engine's own cases, and games against the bot, played through the page.

use std::collections::HashSet;

use kalah_core::{Hole, Rules, Side, parse_moves};
use kalah_web::{
    messages::{Sheet, action::Action},
    settings::Setting,
};

use crate::support::{Tab, south, text};

const MOVES: &str = include_str!("../../../kalah-core/tests/cases/moves.tsv");
const GAMES: &str = include_str!("../../../kalah-core/tests/cases/games.tsv");

fn rows<const N: usize>(table: &str) -> impl Iterator<Item = [&str; N]> {
    table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap())
}

fn played(link: &str, moves: &str) -> Tab {
    let mut tab = Tab::open(&format!("{link}&players=2"));
    for pit in parse_moves(moves).unwrap() {
        tab.play(Hole::Pit(tab.position().turn().unwrap(), pit));
    }
    tab
}

fn assert_result_is_told(tab: &Tab) {
    let [south, north] = Side::ALL.map(|side| tab.position().store(side));
    let score = format!("{}–{}", south.max(north), south.min(north));
    let verdict = if south == north { "draw" } else { "win" };
    assert!(tab.status().contains(&score) && tab.status().contains(verdict), "{}", tab.status());
}

#[test]
fn every_case_of_the_rules_reaches_its_position() {
    for [rules, start, moves, reached, shows] in rows(MOVES) {
        let tab = played(&format!("#rules={rules}&pos={start}"), moves);
        assert_eq!(tab.position().to_string(), reached, "{shows}");
    }
}

#[test]
fn two_players_play_a_recorded_game_to_its_known_end() {
    for rules in Rules::ALL {
        let [_, moves, reached] = rows(GAMES).find(|[name, _, _]| *name == rules.name()).unwrap();
        let tab = played(&format!("#rules={rules}"), moves);
        assert_eq!(tab.position().to_string(), reached);
        assert_result_is_told(&tab);
    }
}

#[test]
fn a_game_against_the_bot_is_counted_under_its_own_rules() {
    for (choice, seeds, caption) in [
        (Setting::Rules(Rules::Mangala), 48, "Mangala"),
        (Setting::Seeds(3), 36, "Kalah, 3 seeds per pit"),
        (Setting::Seeds(6), 72, "Kalah, 6 seeds per pit"),
        (Setting::Rules(Rules::EmptyCapture), 48, "Kalah, empty capture"),
    ] {
        let mut tab = Tab::open("");
        tab.act(Action::Set(choice));
        tab.play(south(1));
        tab.reload();
        tab.play_out();
        assert_eq!(tab.position().total(), seeds);
        assert_result_is_told(&tab);
        tab.act(Action::Open(Sheet::History));
        assert!(tab.text_of("data-totals").starts_with(caption), "{}", tab.text_of("data-totals"));
    }
}

#[test]
fn a_match_against_the_bot_stops_once_it_is_decided() {
    let mut tab = Tab::open("#level=hard");
    tab.act(Action::Set(Setting::Rules(Rules::Mangala)));
    tab.act(Action::Set(Setting::Sets(Some(3))));
    tab.play_out();
    tab.click("next-set");
    assert!(tab.text_of("data-match").split_whitespace().eq("Set 2 of 3 You 0 Bot 1".split(' ')));
    tab.play_out();
    assert!(tab.text_of("data-match").contains("Bot wins the match"));
    assert_eq!(tab.all("data-action", Some("next-set")), []);
}

#[test]
fn other_seeds_vary_the_bots_play() {
    let reply = |seed| {
        let mut tab = Tab::open(&format!("#moves=1&level=beginner&seed={seed}"));
        tab.settle();
        tab.position()
    };
    assert!((0..12).map(reply).collect::<HashSet<_>>().len() > 1);
}

#[test]
fn the_top_level_wins_once_the_player_errs() {
    let mut tab = Tab::open("#pos=0,2,2,0,7,3/0,1,0,0,0,0/16,17/s&level=perfect");
    tab.play(south(5));
    tab.play_out();
    assert!(tab.status().starts_with("Bot wins"), "{}", tab.status());
}

#[test]
fn under_other_rules_the_top_level_is_the_strongest_and_needs_no_book() {
    let tab = Tab::open("#rules=mangala&level=perfect&moves=1");
    assert_eq!(text(&tab.all("data-action", Some("level"))[0]), "Strongest");
    assert!(tab.files.iter().all(|name| !name.starts_with("book")));
}
