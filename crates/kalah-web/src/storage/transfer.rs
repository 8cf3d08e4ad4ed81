//! Everything as one JSON file, and back.

use super::{
    Archive,
    import::{ImportError, Imported},
    keys::{ANALYSIS, ASIDE, GAME, PUZZLES, RESULTS, SETTING},
    migrations::{VERSION, encode},
    recovery::ImportBatch,
};
use crate::{
    plumbing::{
        document::{Document, Json},
        json::{Flaw, items},
    },
    session::Session,
};

/// Several times what any browser stores, so that an export also fits once an editor has saved it.
pub const MAX_IMPORT_BYTES: usize = 64_000_000;
const FORMAT: &str = "kalah";

/// UTF-8, or UTF-16 with a byte-order mark.
fn decode_text(bytes: &[u8]) -> Result<String, ImportError> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    Ok(match bytes {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        [_, 0, ..] | [0, ..] => return Err(ImportError::Encoding),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    })
}

fn parse(bytes: &[u8]) -> Result<Document, ImportError> {
    if bytes.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooBig);
    }
    // DOS editors end a file with Ctrl+Z.
    match Document::parse(decode_text(bytes)?.trim_matches(['\u{feff}', '\u{1a}'])) {
        Ok(file) if file.raw("format") == format!("\"{FORMAT}\"") => Ok(file),
        Err(Flaw::NotJson { line }) => Err(ImportError::NotJson { line }),
        _ => Err(ImportError::NotOurs),
    }
}

/// A file as the documents that it was made from, each with a key that tells its kind.
fn documents(file: &Document) -> Result<Vec<(String, String)>, ImportError> {
    let version = match file.get::<usize>("version") {
        None | Some(0) => return Err(ImportError::Damaged("version")),
        Some(version) if version > VERSION => return Err(ImportError::Newer),
        Some(version) => Document::default().with("version", &version),
    };
    let stamped = |json: &str| Document::read(json).map(|it| version.clone().and(&it).write());
    let array = |name| items(file.raw(name)).ok_or(ImportError::Damaged(name));
    let list = |name| {
        array(name).map(|_| version.clone().with_raw("entries", file.raw(name).to_owned()).write())
    };
    let mut documents = vec![
        (
            SETTING.to_owned(),
            stamped(file.raw("settings")).ok_or(ImportError::Damaged("settings"))?,
        ),
        (RESULTS.to_owned(), list("results")?),
        (PUZZLES.to_owned(), list("solved")?),
    ];
    for game in array("games")? {
        documents.push((GAME.to_owned(), stamped(game).unwrap_or_else(|| game.to_owned())));
    }
    for analysis in if file.has("analyses") { array("analyses")? } else { Vec::new() } {
        documents
            .push((ANALYSIS.to_owned(), stamped(analysis).unwrap_or_else(|| analysis.to_owned())));
    }
    for pair in array("aside")? {
        let pair = Vec::<String>::read(pair).and_then(|pair| pair.try_into().ok());
        let [key, text]: [String; 2] = pair.ok_or(ImportError::Damaged("aside"))?;
        documents.push((key, text));
    }
    let known =
        ["version", "format", "settings", "games", "analyses", "results", "solved", "aside"];
    let unknown = file.only(|name, _| !known.contains(&name));
    if !unknown.fields().is_empty() {
        documents.push(("file".to_owned(), version.and(&unknown).write()));
    }
    Ok(documents)
}

impl Archive {
    pub fn export(&mut self) -> String {
        self.recover();
        let file = Document::default()
            .with("format", &FORMAT.to_owned())
            .with("settings", &self.choices())
            .with("games", &self.games().iter().map(Session::document).collect::<Vec<_>>())
            .with("results", &self.results())
            .with("solved", &self.solved_puzzles());
        let analyses = self.analyses();
        let file = if analyses.is_empty() { file } else { file.with("analyses", &analyses) };
        encode(&file.with("aside", &self.leftovers()))
    }

    /// Merges a file in: all of it, or nothing.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Imported, ImportError> {
        let documents = documents(&parse(bytes)?)?;
        self.recover();
        // With no storage at all, the tab holds the file as it holds everything else.
        if !self.storage.is_blocked() {
            self.storage.begin_batch();
        }
        let (mut batch, mut in_part, mut damaged_games) = (ImportBatch::default(), false, 0);
        for (key, text) in documents {
            if let Some(rest) = batch.take(&key, &text) {
                in_part |= !key.starts_with(ASIDE);
                damaged_games += usize::from(key == GAME);
                self.put_aside(&key, rest);
            }
        }
        let imported = Imported { in_part, damaged_games, ..self.store(batch) };
        self.storage.end_batch().map(|()| imported).map_err(|_| ImportError::NoRoom)
    }
}
