//! Everything as one JSON file, and back.

use kalah_core::{Position, format_moves};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{
    Archive, GAME, Tally, game_key,
    vault::{ASIDE, Header, VERSION, encode, fingerprint},
};
use crate::model::{
    import::ImportError,
    record::{GameId, Record},
    settings::Settings,
};

pub const MAX_IMPORT_BYTES: usize = 5_000_000;
const FORMAT: &str = "kalah";

#[derive(Serialize, Deserialize)]
struct File<G> {
    format: String,
    settings: Settings,
    games: Vec<G>,
    results: Vec<Tally>,
    solved: Vec<Position>,
    /// Saves that could not be read, as key and text.
    aside: Vec<(String, String)>,
}

#[derive(Deserialize)]
struct Label {
    format: String,
}

/// What an import added.
pub(crate) struct Imported {
    pub games: usize,
    pub results: usize,
    pub puzzles: usize,
    /// The settings, if they changed.
    pub settings: Option<Settings>,
}

/// UTF-8 or UTF-16, with or without a byte-order mark. JSON starts with an ASCII
/// character, so in UTF-16 one of its first two bytes is zero.
fn decode_text(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, _, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    }
}

fn parse(bytes: &[u8]) -> Result<File<Record>, ImportError> {
    if bytes.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooBig);
    }
    let text = decode_text(bytes);
    // DOS editors end a file with Ctrl+Z.
    let text = text.trim_matches(['\u{feff}', '\u{1a}']);
    match serde_json::from_str::<Label>(text) {
        Ok(label) if label.format == FORMAT => {}
        Err(error) if !error.is_data() => return Err(ImportError::NotJson { line: error.line() }),
        _ => return Err(ImportError::NotOurs),
    }
    let damaged = |error: serde_json::Error| ImportError::Damaged { line: error.line() };
    if serde_json::from_str::<Header>(text).map_err(damaged)?.version > VERSION {
        return Err(ImportError::Newer);
    }
    let File::<&RawValue> { format, settings, games, results, solved, aside } =
        serde_json::from_str(text).map_err(damaged)?;
    if !settings.is_sound() {
        return Err(ImportError::BadSettings);
    }
    let games = games.iter().zip(1..).map(|(game, number)| {
        let record = serde_json::from_str(game.get()).ok().filter(Record::is_sound);
        record.ok_or(ImportError::BadGame { number })
    });
    Ok(File { format, settings, games: games.collect::<Result<_, _>>()?, results, solved, aside })
}

/// Whether `record` holds all of `other`'s play.
fn contains(record: &Record, other: &Record) -> bool {
    (record.game.rules(), record.game.start()) == (other.game.rules(), other.game.start())
        && record.game.moves().starts_with(other.game.moves())
}

impl Archive {
    pub fn export(&mut self) -> String {
        let settings = self.settings().unwrap_or_default();
        let mut games = self.games();
        games.retain(|record| !record.is_blank());
        let (results, solved) = (self.results(), self.solved_puzzles());
        let aside = self.vault.keys(ASIDE).into_iter();
        let aside = aside.filter_map(|key| self.vault.get(&key).map(|text| (key, text))).collect();
        encode(&File { format: FORMAT.to_owned(), settings, games, results, solved, aside })
    }

    /// Merges a file in. It is checked whole first, so a bad one changes nothing.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Imported, ImportError> {
        let file = parse(bytes)?;
        let merged: Vec<String> =
            file.games.into_iter().filter_map(|record| self.merge(record)).collect();
        self.trim();
        let kept = self.vault.keys(GAME);
        for (key, text) in file.aside.iter().filter(|(key, _)| key.starts_with(ASIDE)) {
            if self.vault.get(key).is_none() {
                self.vault.put(key, Some(text));
            }
        }
        let ours = self.settings().unwrap_or_default();
        let settings = Some(ours.merged(file.settings)).filter(|merged| *merged != ours);
        settings.iter().for_each(|settings| self.save_settings(settings));
        Ok(Imported {
            games: merged.iter().filter(|key| kept.binary_search(key).is_ok()).count(),
            results: self.add_results(file.results),
            puzzles: self.add_solved_puzzles(&file.solved),
            settings,
        })
    }

    /// Stores a game unless its play is here already, and gives its key.
    pub fn merge(&mut self, mut record: Record) -> Option<String> {
        while let Some(ours) = self.game(&record.id) {
            if contains(&ours, &record) {
                return None;
            }
            if contains(&record, &ours) {
                break;
            }
            // It went on differently on two devices. Keep both, under an id that a second
            // import of this file finds again.
            let moves = format_moves(record.game.moves());
            let stem: String = record.id.0.chars().take(19).collect();
            record.id = GameId(stem + &fingerprint(&format!("{}{moves}", record.id.0)));
        }
        let key = game_key(&record.id);
        self.vault.save(&key, &record);
        Some(key)
    }
}
