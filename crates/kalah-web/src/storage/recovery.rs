//! Documents from outside this build's keys: the first release's games, what has been put
//! aside, and the parts of a file. What can be read is merged in, and the rest is kept aside.

use std::collections::HashMap;

use serde_json::Value;

use super::{
    Archive, decode_at,
    games::Roots,
    import::Imported,
    keys::{ALL, ASIDE, Kind, LATEST, aside_key},
    migrations::{GENTLE_START, OLD_DEFAULTS, encode, version_of},
    results::{Entry, List},
};
use crate::{
    plumbing::json::{fields_of, from_json},
    practice::{saved_analysis::SavedAnalysis, solved::Solved, tries::Try},
    session::{Session, id::fingerprint, result::GameResult},
    settings::Setting,
};

/// What can be read of some documents.
#[derive(Default)]
pub struct ImportBatch {
    games: Vec<Session>,
    analyses: Vec<SavedAnalysis>,
    results: Vec<GameResult>,
    puzzles: Vec<Solved>,
    tries: Vec<Try>,
    settings: Vec<Setting>,
}

impl ImportBatch {
    /// For a file from before `GENTLE_START`, if its player has played.
    pub fn add_old_defaults(&mut self) {
        if !(self.games.is_empty() && self.results.is_empty() && self.puzzles.is_empty()) {
            self.settings.extend(OLD_DEFAULTS);
        }
    }

    /// Takes what it can of a document, and gives what is left of it.
    pub fn take(&mut self, key: &str, text: &str) -> Option<String> {
        let rest = decode_at(key, text).and_then(|fields| match Kind::of(key) {
            Kind::Game => from_json(&fields).map(|it| self.games.push(it)).map(|()| None),
            Kind::Analysis => from_json(&fields).map(|it| self.analyses.push(it)).map(|()| None),
            Kind::Results => take_entries(&mut self.results, &fields),
            Kind::Puzzles => take_entries(&mut self.puzzles, &fields),
            Kind::Tries => take_entries(&mut self.tries, &fields),
            Kind::Settings => {
                let (known, unknown) = Setting::split(fields_of(fields));
                self.settings.extend(known);
                Some((!unknown.is_empty()).then(|| encode(&unknown)))
            }
            Kind::Other => None,
        });
        rest.unwrap_or_else(|| Some(text.to_owned()))
    }
}

/// Gives the list of those that cannot be read, if there are any.
fn take_entries<E: Entry>(into: &mut Vec<E>, fields: &Value) -> Option<Option<String>> {
    let mut list: List = from_json(fields)?;
    let sound = list.take();
    let is_untouched = sound.is_empty() && !list.entries.is_empty();
    into.extend(sound);
    (!is_untouched).then(|| (!list.entries.is_empty()).then(|| encode(&list)))
}

impl Archive {
    /// Takes back what has been put aside and can now be read.
    pub fn recover(&mut self) {
        self.move_in(ASIDE);
    }

    /// Chooses them for one who has played before, where they have made no choice.
    pub(super) fn keep_old_defaults(&mut self) {
        let is_old = |key: &str| {
            let version = self.storage.get(key).and_then(|text| version_of(&text));
            version.map(|version| version < GENTLE_START)
        };
        let is_play = |key: &&String| {
            matches!(Kind::of(key), Kind::Game | Kind::Results | Kind::Puzzles)
                && !key.starts_with(ASIDE)
        };
        if is_old(LATEST) != Some(false)
            && self.storage.keys(ALL).iter().filter(is_play).any(|key| is_old(key) == Some(true))
        {
            let batch = ImportBatch { settings: OLD_DEFAULTS.into(), ..ImportBatch::default() };
            self.store(batch, &mut Roots::new());
        }
    }

    /// Each document under this prefix goes whole, or stays where it is.
    pub(super) fn move_in(&mut self, prefix: &str) {
        let mut roots = None;
        for key in self.storage.keys(prefix) {
            let Some(text) = self.storage.get(&key) else { continue };
            let mut batch = ImportBatch::default();
            let rest = batch.take(&key, &text);
            if rest.as_ref() == Some(&text) {
                self.unreadable.extend((!key.starts_with(ASIDE)).then(|| fingerprint(&text)));
            } else if !batch.games.iter().any(Session::is_blank) {
                self.storage.begin_batch();
                let roots = roots.get_or_insert_with(|| self.roots());
                self.store(batch, roots);
                self.storage.put(&key, rest);
                // With no room, it is tried again next time.
                _ = self.storage.end_batch();
            }
        }
    }

    /// Adds what is not here yet. A setting that the player has chosen stays as it is.
    pub(super) fn store(
        &mut self,
        ImportBatch { games, analyses, mut results, puzzles, tries, mut settings }: ImportBatch,
        roots: &mut Roots,
    ) -> Imported {
        let (mut added, mut moved) = (0, HashMap::new());
        for game in games.into_iter().filter(|game| !game.is_blank()) {
            let (old_id, outcome) = (game.id().clone(), game.outcome());
            let (id, is_new) = self.import_game(game, roots);
            added += usize::from(is_new);
            moved.insert(old_id, (id, outcome));
        }
        // A result follows its game.
        for result in &mut results {
            if let Some((id, _)) = moved.get(&result.id).filter(|it| it.1 == Some(result.outcome)) {
                result.id = id.clone();
            }
        }
        let mut chosen = if settings.is_empty() { Vec::new() } else { self.choices() };
        settings.retain(|setting| {
            let is_open = !chosen.iter().any(|it| it.answers_same_question(setting));
            chosen.push(*setting);
            is_open
        });
        self.choose(&settings);
        let (results, puzzles) = (self.add_entries(results), self.add_entries(puzzles));
        let tries = self.add_entries(tries);
        let analyses = analyses.into_iter().filter(|it| self.keep_analysis(it.clone())).count();
        Imported {
            games: added,
            analyses,
            results,
            puzzles,
            tries,
            settings,
            ..Imported::default()
        }
    }

    pub(super) fn put_aside(&mut self, key: &str, text: String) {
        let key = match aside_key(key, &text) {
            taken if self.storage.get(&taken).is_some_and(|other| other != text) => {
                aside_key(key.splitn(4, '.').last().unwrap_or(key), &text)
            }
            free => free,
        };
        if self.storage.get(&key).is_none() {
            self.storage.put(&key, Some(text));
        }
    }

    /// All that `games`, `results`, `solved_puzzles` and `choices` leave out, as key and text.
    pub(super) fn leftovers(&self) -> Vec<Vec<String>> {
        let keys = self.storage.keys(ALL);
        let left = keys.into_iter().filter_map(|key| {
            let text = self.storage.get(&key)?;
            let mut batch = ImportBatch::default();
            let rest = match batch.take(&key, &text) {
                _ if key.starts_with(ASIDE) => text,
                _ if Kind::of(&key) == Kind::Other => return None,
                _ if batch.games.iter().any(|game| !self.is_listed(&key, game)) => text,
                rest => rest?,
            };
            Some(vec![aside_key(&key, &rest), rest])
        });
        left.collect()
    }
}
