//! Everything as one JSON file, and back.

use serde_json::Value;
use serde_json::json;

use super::{
    Archive,
    import::Imported,
    keys::{ANALYSIS, ASIDE, GAME, PUZZLES, RESULTS, SETTING, TRIES},
    migrations::{GENTLE_START, VERSION, stamp},
    recovery::ImportBatch,
    results::List,
};
use crate::{
    messages::ImportError,
    plumbing::json::{Document, fields_of, from_json, joined, parse_json, to_json},
};

/// Several times what any browser stores, so that an export also fits once an editor has saved it.
pub const MAX_IMPORT_BYTES: usize = 64_000_000;
const FORMAT: &str = "kalah";

fn parse(text: &str) -> Result<Document, ImportError> {
    if text.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooBig);
    }
    // DOS editors end a file with Ctrl+Z.
    match parse_json(text.trim_matches(['\u{feff}', '\u{1a}'])) {
        // UTF-16 with no byte-order mark, read as UTF-8.
        Err(_) if text.bytes().take(2).any(|byte| byte == 0) => Err(ImportError::Encoding),
        Ok(file) if file["format"] == FORMAT => Ok(fields_of(file)),
        Ok(_) => Err(ImportError::NotOurs),
        Err(error) => Err(ImportError::NotJson { line: error.line() }),
    }
}

/// A file as the documents that it was made from, each with a key that tells its kind.
fn documents(mut file: Document) -> Result<Vec<(String, String)>, ImportError> {
    let version = match file.remove("version").as_ref().and_then(from_json) {
        None | Some(0) => return Err(ImportError::Damaged("version")),
        Some(version) if version > VERSION => return Err(ImportError::Newer),
        Some(version) => version,
    };
    file.remove("format");
    for optional in ["analyses", "tries"] {
        file.entry(optional).or_insert(json!([]));
    }
    let settings = file.remove("settings").filter(Value::is_object);
    let mut array = |name| match file.remove(name) {
        Some(Value::Array(items)) => Ok(items),
        _ => Err(ImportError::Damaged(name)),
    };
    let mut parts = vec![
        (SETTING, settings.ok_or(ImportError::Damaged("settings"))?),
        (RESULTS, to_json(&List { entries: array("results")? })),
        (PUZZLES, to_json(&List { entries: array("solved")? })),
        (TRIES, to_json(&List { entries: array("tries")? })),
    ];
    parts.extend(array("games")?.into_iter().map(|game| (GAME, game)));
    parts.extend(array("analyses")?.into_iter().map(|analysis| (ANALYSIS, analysis)));
    let aside: Vec<_> = from_json(&array("aside")?.into()).ok_or(ImportError::Damaged("aside"))?;
    parts.extend((!file.is_empty()).then_some(("file", Value::Object(file))));
    let parts = parts.into_iter().map(|(key, part)| (key.to_owned(), stamp(version, part)));
    Ok(parts.chain(aside).collect())
}

impl Archive {
    pub fn export(&mut self) -> String {
        self.recover();
        let settings = joined(self.choices().iter().map(to_json).map(fields_of));
        let mut file = json!({
            "format": FORMAT,
            "settings": settings,
            "games": self.games(),
            "results": self.results(),
            "solved": self.solved_puzzles(),
            "aside": self.leftovers(),
        });
        for (name, list) in
            [("analyses", to_json(&self.analyses())), ("tries", to_json(&self.tries()))]
        {
            if list != json!([]) {
                file[name] = list;
            }
        }
        stamp(VERSION, file)
    }

    /// Merges a file in: all of it, or nothing.
    pub fn import(&mut self, text: &str) -> Result<Imported, ImportError> {
        let file = parse(text)?;
        let is_old = file.get("version").and_then(from_json) < Some(GENTLE_START);
        let documents = documents(file)?;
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
        if is_old {
            batch.add_old_defaults();
        }
        let imported = Imported { in_part, damaged_games, ..self.store(batch, &mut self.roots()) };
        self.storage.end_batch().map(|()| imported).map_err(|_| ImportError::NoRoom)
    }
}
