//! The games of a pasted or opened file, to pick one from.

use kalah_core::notation::Record;

const PAGE: usize = 15;

#[derive(Default)]
pub struct RecordList {
    records: Vec<Record>,
    /// The words that a listed game must have, in lower case.
    wanted: Vec<String>,
    /// How many times the player has asked for more of the list.
    pages: usize,
}

impl RecordList {
    pub fn new(records: Vec<Record>) -> RecordList {
        RecordList { records, ..RecordList::default() }
    }

    pub fn count(&self) -> usize {
        self.records.len()
    }

    pub fn get(&self, number: usize) -> Option<&Record> {
        self.records.get(number.checked_sub(1)?)
    }

    pub fn search(&mut self, text: &str) {
        (self.wanted, self.pages) = (text.split_whitespace().map(str::to_lowercase).collect(), 0);
    }

    pub fn show_more(&mut self) {
        self.pages += 1;
    }

    /// The games on show, and whether there are more.
    pub fn listed(&self) -> (Vec<&Record>, bool) {
        let mut found =
            self.records.iter().filter(|it| self.wanted.iter().all(|word| has(it, word)));
        (found.by_ref().take(PAGE * (self.pages + 1)).collect(), found.next().is_some())
    }
}

/// As its number, or in a player's name or its date.
fn has(record: &Record, word: &str) -> bool {
    let texts = record.players().into_iter().chain([record.tag("Date")]);
    word.parse() == Ok(record.number)
        || texts.flatten().any(|text| text.to_lowercase().contains(word))
}
