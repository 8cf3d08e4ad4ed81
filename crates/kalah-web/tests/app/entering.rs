//! Giving the analysis board a position: by keypad, or as text.

use kalah_core::{Game, Rules, format_moves};
use kalah_web::{
    messages::{
        Event, Sheet,
        action::{Action, FriendAction},
    },
    session::link::Link,
    settings::{Setting, language::Language},
    shell::keys::Key,
    view::Node,
};
use proptest::prelude::*;

use crate::{
    seeded,
    support::{Tab, north, south, text},
};

const POSITION: &str = "0,1,2,0,2,1/4,0,3,2,1,0/18,14/s";

fn keypad(link: &str) -> Tab {
    let mut tab = Tab::open(&format!("#view=analysis&{link}"));
    tab.click("enter");
    tab
}

fn type_in(tab: &mut Tab, keys: &str) {
    for key in keys.chars().map(|key| if key == '<' { "Backspace".into() } else { key.to_string() })
    {
        tab.act(tab.app.shortcut(&Key { key, ..Key::default() }).unwrap());
    }
}

fn counts(tab: &Tab) -> String {
    let holes = tab.all("data-seeds", None);
    holes.iter().map(|hole| hole.attribute("data-seeds").unwrap()).collect::<Vec<_>>().join(" ")
}

fn paste(text: &str) -> Tab {
    let mut tab = Tab::open("#view=analysis");
    tab.click("position");
    tab.send(Event::Submitted(text.into()));
    tab
}

#[test]
fn a_usual_position_takes_eighteen_taps() {
    let mut tab = keypad("");
    type_in(&mut tab, "012021+8403210+4");
    tab.click("analyse");
    assert_eq!((tab.place(), tab.position().to_string()), ("analysis".into(), POSITION.into()));
    tab.go_back();
    assert_eq!(tab.place(), "play", "the new board took the place of the old");
}

#[test]
fn a_slip_is_mended_by_going_back_or_by_tapping_its_hole() {
    let mut tab = keypad("");
    type_in(&mut tab, "09<12021++<8");
    tab.reload();
    tab.tap(north(3));
    type_in(&mut tab, "7");
    tab.tap(south(1));
    type_in(&mut tab, "+0");
    assert_eq!(counts(&tab), "10 1 2 0 2 1 18 4 4 7 4 4 4 0");
}

#[test]
fn typing_changes_no_other_count_and_too_many_seeds_are_named() {
    let mut tab = keypad("");
    type_in(&mut tab, "66666246666624");
    tab.tap(south(1));
    type_in(&mut tab, "+8");
    assert_eq!(counts(&tab), "18 6 6 6 6 2 4 6 6 6 6 6 2 4");
    tab.click("analyse");
    assert!(tab.banner().contains("72 at most") && tab.place() == "setup", "{}", tab.banner());
}

#[test]
fn the_keys_stay_after_the_last_count_which_may_be_typed_as_two_digits() {
    let mut tab = keypad("");
    type_in(&mut tab, "012021+440321018");
    assert_eq!(counts(&tab), "0 1 2 0 2 1 14 4 0 3 2 1 0 18");
    assert!(tab.offers("digit") && !tab.offers("clear"));
}

#[test]
fn a_position_that_is_cleared_or_replaced_can_be_had_back() {
    let mut tab = keypad("");
    type_in(&mut tab, "012021+8403210+4");
    tab.click("keypad");
    let typed = counts(&tab);
    for replace in ["clear", "reset"] {
        tab.click(replace);
        assert_ne!(counts(&tab), typed);
        tab.click("offer");
        assert_eq!(counts(&tab), typed);
    }
}

#[test]
fn a_wrong_total_or_an_empty_row_is_named_and_the_entry_is_kept() {
    let mut tab = keypad("");
    type_in(&mut tab, "000000+8403210+4");
    assert!(tab.status().contains("That makes 42 in all"), "{}", tab.status());
    tab.click("analyse");
    assert!(tab.text_of("data-banner").contains("Player 1 has an empty row"));
    assert_eq!(
        (tab.place(), counts(&tab)),
        ("setup".into(), "0 0 0 0 0 0 18 4 0 3 2 1 0 14".into())
    );
    assert!(
        paste("1,1,1,1,1,1/1,1,1,1,1,1/17,18/s").text_of("data-progress").contains("47 in all")
    );
}

#[test]
fn text_as_people_paste_it_gives_the_same_position() {
    for text in [
        POSITION.to_owned(),
        format!("\u{feff} “{}”.\r\n", POSITION.to_uppercase()),
        format!("{POSITION}\t4\t6"),
        "0 1 2 0 2 1 / 4 0 3 2 1 0 / 18 14 / s".to_owned(),
        "0; 1; 2; 0; 2; 1/4, 0, 3, 2, 1, 0/18,\u{a0}14/s".to_owned(),
        format!("Konum: {POSITION}"),
        POSITION.replace('/', "%2F"),
        format!("https://example.org/#pos={POSITION}&level=hard"),
        format!("Try this: https://example.org/?lang=tr#puzzle={POSITION}!"),
        format!("#view=analysis&pos={POSITION}"),
    ] {
        let tab = paste(&text);
        assert_eq!(
            (tab.place(), tab.position().to_string()),
            ("analysis".into(), POSITION.into()),
            "{text}"
        );
    }
    let played = Tab::open("#players=2&moves=3621").position();
    for text in ["3621", "3-6, 2 1.", "1. 3 2. 6\n3.2 4.1", "https://example.org/#moves=3621"] {
        assert_eq!(paste(text).position(), played, "{text}");
    }
}

#[test]
fn bad_text_is_named_and_the_sheet_stays_open() {
    let mut friend = Tab::open("");
    friend.act(Action::Friend(FriendAction::Begin));
    friend.play(south(1));
    for (text, cause) in [
        (" ", "no position"),
        ("https://example.org/", "no position"),
        ("33", "move 2: pit 3 is empty"),
        ("37", "“7” is not a pit"),
        ("1,2,3/4,4,4,4,4,4/0,0/s", "should be 6 numbers"),
        ("9,9,9,9,9,9/9,9,9,9,9,9/0,0/s", "this one has 108"),
        ("0,0,0,0,0,0/4,4,4,4,4,4/0,0/s", "a row is empty"),
        (&"1".repeat(17_000), "16 KB"),
        ("4 4 4 4 4 4 0 4 4 4 4 4 4 0", "needs slashes"),
        ("You: 3 6 Bot: 2", "“Bot:” is not a pit"),
        (&friend.attribute("data-link"), "No help in this game"),
    ] {
        let tab = paste(text);
        assert!(tab.text_of("data-banner").contains(cause), "{}", tab.text_of("data-banner"));
        assert_eq!(tab.place(), "analysis + position");
    }
}

#[test]
fn moves_that_do_not_fit_the_boards_start_are_played_from_the_usual_one() {
    let mut tab = paste(POSITION);
    tab.send(Event::Submitted("3621".into()));
    assert_eq!(tab.position(), paste("3621").position());
}

#[test]
fn the_keypad_opens_on_the_board_and_its_rules_whatever_was_typed_before() {
    let mut tab = keypad("");
    type_in(&mut tab, "12");
    for rules in ["mangala", "kalah"] {
        tab.send(Event::Link(format!("#view=analysis&rules={rules}&pos={POSITION}")));
        tab.click("enter");
        tab.click("analyse");
        assert_eq!(
            (tab.position().to_string(), tab.app.view().rules.name()),
            (POSITION.into(), rules)
        );
    }
}

#[test]
fn text_that_names_its_rules_is_analysed_under_them() {
    let mut tab = paste(&format!("Mangala: {POSITION}"));
    assert_eq!(tab.app.view().rules.name(), "mangala");
    for (text, rules) in [(POSITION, "mangala"), ("#moves=36", "kalah")] {
        tab.send(Event::Submitted(text.into()));
        assert_eq!(tab.app.view().rules.name(), rules);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_pages_own_list_of_moves_and_its_links_are_read_back(
        rules in prop::sample::select(&Rules::ALL[..]),
        choices in prop::collection::vec(0..9_usize, 1..40),
        language in prop::sample::select(Language::all().collect::<Vec<_>>()),
    ) {
        let mut game = Game::new(rules, rules.start());
        for choice in choices {
            let moves: Vec<_> = rules.successors(&game.position()).collect();
            moves.get(choice % moves.len().max(1)).map(|&(pit, _)| game.play(pit));
        }
        let moves = format_moves(game.moves());
        let mut tab = Tab::open(&format!("#players=2&rules={rules}&moves={moves}"));
        tab.act(Action::Set(Setting::Language(language)));
        tab.act(Action::Open(Sheet::Moves));
        let list = tab.all("data-moves", None).remove(0);
        let glued = |node: &Node| text(node).replace(". ", ".");
        let lines = list.children.iter().flat_map(|turn| &turn.children);
        let lines: Vec<_> = lines.map(|it| if it.tag == "span" { text(it) } else { glued(it) }).collect();
        let link = Link::Analysis(game.clone()).fragment();
        for copied in [lines.join("\n"), lines.join(" "), lines.concat(), moves, link] {
            tab.send(Event::Submitted(copied.clone()));
            prop_assert_eq!((tab.place(), tab.position()), ("analysis".into(), game.position()), "{}", copied);
            tab.go_back();
        }
    }
}
