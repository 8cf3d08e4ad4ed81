use kalah_web::app::{Action, Event, MAX_IMPORT_BYTES, Setting, Sheet, Theme};
use proptest::prelude::*;
use serde_json::Value;

use crate::{
    saving::totals,
    seeded,
    support::{Disk, Tab, south},
};

const EXPORT: &str = include_str!("../fixtures/export-v1.json");
const ALL_OF_IT: &str = "Imported 3 games, 2 results and 1 solved puzzle.";
const NOTHING_NEW: &str = "Everything in that file is already here.";

pub fn assert_holds_fixture(tab: &mut Tab) {
    assert_eq!(tab.app.view().theme, Theme::Dark);
    assert_eq!(totals(tab), "Beginner 1 0 0 | Easy, with help 0 0 1");
    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(json(&tab.export()), json(EXPORT));
}

#[test]
fn an_export_of_format_1_opens_whole_and_adds_nothing_twice() {
    let mut tab = Tab::open("");
    assert_eq!(tab.import(EXPORT), ALL_OF_IT);
    assert_holds_fixture(&mut tab);
    assert_eq!(tab.import(EXPORT), NOTHING_NEW);
    assert_holds_fixture(&mut tab);
}

#[test]
fn an_import_leaves_chosen_settings_alone() {
    let mut tab = Tab::open("");
    tab.act(Action::Set(Setting::Theme(Theme::Light)));
    tab.import(EXPORT);
    assert_eq!(tab.app.view().theme, Theme::Light);
    assert!(tab.export().contains("\"speed\":\"fast\""));
}

#[test]
fn a_file_saved_again_by_an_editor_reads_the_same() {
    let pretty = serde_json::to_string_pretty(&serde_json::from_str::<Value>(EXPORT).unwrap());
    let windows = pretty.unwrap().replace('\n', "\r\n").replace("  ", "\t");
    for text in [windows.clone(), format!("\u{feff}{windows}")] {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            let mut tab = Tab::open("");
            assert_eq!(tab.import(bytes), ALL_OF_IT);
            assert_holds_fixture(&mut tab);
        }
    }
}

#[test]
fn a_wrong_file_is_refused_with_the_cause_and_changes_nothing() {
    for (file, cause) in [
        (String::new(), "not JSON"),
        (EXPORT[..200].to_owned(), "cut short"),
        ("[1, 2]".to_owned(), "not exported from this game"),
        (EXPORT.replace("\"version\": 1", "\"version\": 2"), "newer version"),
        (EXPORT.replace("\"version\": 1", "\"version\": \"1\""), "wrong at line 2"),
        (EXPORT.replace("\"results\"", "\"scores\""), "missing or wrong at line"),
        (EXPORT.replace("\"seeds\": 5", "\"seeds\": 50"), "settings are not valid"),
        (EXPORT.replace("\"moves\": \"46\"", "\"moves\": \"47\""), "game 1 in the file"),
        (EXPORT.to_owned() + &" ".repeat(MAX_IMPORT_BYTES), "larger than 5 MB"),
    ] {
        let mut tab = Tab::open("#moves=3");
        let before = tab.disk.under("");
        let said = tab.import(file);
        assert!(said.contains(cause), "{said}");
        assert_eq!(tab.disk.under(""), before);
    }
}

#[test]
fn a_game_continued_differently_on_two_devices_is_kept_both_ways() {
    let mut phone = Tab::open("#moves=3&players=2");
    let mut laptop = Tab::on(Disk::of_device(2), "");
    laptop.import(phone.export());
    laptop.act(Action::Open(Sheet::History));
    laptop.click("resume");
    phone.play(south(1));
    laptop.play(south(2));
    assert!(phone.import(laptop.export()).starts_with("Imported 1 game,"));
    assert_eq!(phone.import(laptop.export()), NOTHING_NEW);
    assert_eq!(phone.disk.under("kalah.game.").len(), 2);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_mangled_file_is_taken_whole_or_not_at_all(at in 0..EXPORT.len(), byte: u8) {
        let mut file = EXPORT.as_bytes().to_vec();
        file[at] = byte;
        let mut tab = Tab::open("");
        let said = tab.import(file);
        prop_assert_eq!(said.starts_with("Nothing was imported"), tab.disk.under("").is_empty());
        tab.send(Event::Act(Action::Open(Sheet::History)));
        prop_assert!(!tab.text_of("data-sheet").is_empty());
    }

    #[test]
    fn a_mangled_save_loads_or_is_kept(at in 0..200usize, with in "\\PC{0,3}") {
        let mut tab = Tab::open("#moves=36");
        let (key, mut save) = tab.disk.under("kalah.game.").remove(0);
        save.replace_range(at..=at, &with);
        tab.disk.put(&key, &save);
        tab.reload();
        prop_assert!(tab.disk.under("").iter().any(|(_, kept)| *kept == save));
        prop_assert_eq!(tab.all("data-seed", None).len(), usize::from(tab.position().total()));
    }
}
