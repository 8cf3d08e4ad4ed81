//! Each language's wordings: a line for each text, in the order of `Text`.
//!
//! The page fetches only the table that it shows. Any other program has them all built in.

use std::sync::OnceLock;

use crate::model::language::Locale;

include!(concat!(env!("OUT_DIR"), "/tables.rs"));

static LINES: [OnceLock<Vec<&str>>; TABLES.len()] = [const { OnceLock::new() }; _];

pub fn file_name(locale: Locale) -> String {
    format!("text-{}.txt", locale.code())
}

impl Locale {
    /// The name and the contents of the file from which the page reads this language.
    pub fn file(self) -> (String, &'static str) {
        (file_name(self), TABLES[self.index()])
    }
}

pub fn load_built_in() {
    Locale::all().for_each(|locale| _ = load(locale, TABLES[locale.index()]));
}

/// Says whether the table is whole.
pub fn load(locale: Locale, table: &'static str) -> bool {
    let lines: Vec<&str> = table.lines().collect();
    let is_whole = lines.len() == TEXTS && table.ends_with('\n');
    if is_whole {
        LINES[locale.index()].get_or_init(|| lines);
    }
    is_whole
}

/// This language, or another until its table has come.
pub fn spoken(locale: Locale) -> Locale {
    let is_loaded = |locale: &Locale| LINES[locale.index()].get().is_some();
    Some(locale).filter(is_loaded).or_else(|| Locale::all().find(is_loaded)).unwrap_or(locale)
}

pub fn line(locale: Locale, index: usize) -> &'static str {
    LINES[locale.index()].get().map_or("", |lines| lines[index])
}
