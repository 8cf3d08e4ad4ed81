//! Each language's wordings: a line for each text, in the order of `Text`.
//!
//! The page fetches only the table that it shows. Any other program has them all built in.

use std::sync::OnceLock;

use crate::settings::language::Language;

include!(concat!(env!("OUT_DIR"), "/tables.rs"));

static LINES: [OnceLock<Vec<&str>>; TABLES.len()] = [const { OnceLock::new() }; _];

pub fn file_name(language: Language) -> String {
    format!("text-{}.txt", language.code())
}

impl Language {
    /// The name and the contents of the file from which the page reads this language.
    pub fn file(self) -> (String, &'static str) {
        (file_name(self), TABLES[self.index()])
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub fn load_built_in() {
    Language::all().for_each(|language| _ = load(language, TABLES[language.index()]));
}

/// Says whether the table is whole.
pub fn load(language: Language, table: &'static str) -> bool {
    let lines: Vec<&str> = table.lines().collect();
    let is_whole = lines.len() == TEXTS && table.ends_with('\n');
    if is_whole {
        LINES[language.index()].get_or_init(|| lines);
    }
    is_whole
}

/// This language, or another until its table has come.
pub fn spoken(language: Language) -> Language {
    let is_loaded = |language: &Language| LINES[language.index()].get().is_some();
    Some(language).filter(is_loaded).or_else(|| Language::all().find(is_loaded)).unwrap_or(language)
}

pub fn line(language: Language, index: usize) -> &'static str {
    LINES[language.index()].get().map_or("", |lines| lines[index])
}
