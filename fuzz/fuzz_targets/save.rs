//! No stored text and no imported file makes the page panic.
//! The input is spliced into the fixtures, since chance alone would never write a valid save.
#![no_main]

use std::collections::BTreeMap;

use kalah_web::{
    app::App,
    messages::{
        Event, Sheet,
        action::{Action, HistoryAction},
    },
    plumbing::clock::Clock,
    settings::language::Language,
    storage::{Refused, Storage},
};

macro_rules! fixture {
    ($name:literal) => {
        include_bytes!(concat!("../../crates/kalah-web/tests/fixtures/", $name))
    };
}

/// The storage and the export of each version.
const FIXTURES: [[&[u8]; 2]; 2] = [
    [fixture!("storage-v1.tsv"), fixture!("export-v1.json")],
    [fixture!("storage-v2.tsv"), fixture!("export-v2.json")],
];

struct Memory(BTreeMap<String, String>);

impl Storage for Memory {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        Ok(self.0.get(key).cloned())
    }

    fn set(&mut self, key: &str, value: Option<&str>) -> Result<(), Refused> {
        match value {
            Some(value) => self.0.insert(key.to_owned(), value.to_owned()),
            None => self.0.remove(key),
        };
        Ok(())
    }

    fn keys(&self) -> Result<Vec<String>, Refused> {
        Ok(self.0.keys().cloned().collect())
    }
}

libfuzzer_sys::fuzz_target!(|input: (u8, u16, u8, &[u8])| {
    let (version, at, cut, patch) = input;
    let [stored, exported] = FIXTURES[usize::from(version) % FIXTURES.len()];
    let spliced = |fixture: &[u8]| {
        let (head, tail) = fixture.split_at(usize::from(at) % fixture.len());
        [head, patch, tail.get(cut.into()..).unwrap_or_default()].concat()
    };
    let stored = String::from_utf8_lossy(&spliced(stored)).into_owned();
    let entries = stored.lines().filter_map(|line| line.split_once('\t'));
    let storage = Memory(entries.map(|(key, value)| (key.into(), value.into())).collect());

    let mut app = App::new(Box::new(storage), Language::default(), 0);
    app.start("", Clock::default());
    let actions = [
        Action::Redo,
        Action::Undo,
        Action::Open(Sheet::History),
        Action::History(HistoryAction::Export),
    ];
    let files = [spliced(exported), patch.to_vec()]
        .map(|file| Event::FileChosen(Ok(String::from_utf8_lossy(&file).into())));
    for event in actions.map(Event::Act).into_iter().chain(files) {
        app.update(event, Clock::default());
        app.view();
    }
});
