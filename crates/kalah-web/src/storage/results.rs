//! Results, solved puzzles and tries. They only ever grow, so each addition is a document of its own:
//! two tabs cannot lose each other's, and adding one costs the same however many there are.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Archive, first_release,
    keys::{PROGRESS, PUZZLES, RESULTS, TRIES},
    migrations::encode,
};
use crate::{
    plumbing::json::{from_json, to_json},
    practice::{
        progress::Progress,
        solved::{Day, Solved},
        tries::Try,
    },
    session::{id::fingerprint, result::GameResult},
};

pub trait Entry: Serialize + DeserializeOwned {
    const PREFIX: &str;
    /// The first release's one list, which is read where it is, since a move might find no room.
    const OLD_KEY: Option<&str>;
    /// Two entries with one name are the same.
    fn name(&self) -> String;
    /// Sorts by name, and of two with one name puts first the one to keep.
    fn rank(&self) -> String {
        self.name()
    }
}

impl Entry for GameResult {
    const PREFIX: &str = RESULTS;
    const OLD_KEY: Option<&str> = Some(first_release::RESULTS);

    fn name(&self) -> String {
        GameResult::name(self)
    }

    /// Help is never taken back, so a result without it is the earlier.
    fn rank(&self) -> String {
        format!("{} {} {:020}", self.name(), u8::from(self.assisted), self.time.unwrap_or(i64::MAX))
    }
}

impl Entry for Solved {
    const PREFIX: &str = PUZZLES;
    const OLD_KEY: Option<&str> = Some(first_release::PUZZLES);

    fn name(&self) -> String {
        to_json(self).to_string()
    }
}

impl Entry for Try {
    const PREFIX: &str = TRIES;
    const OLD_KEY: Option<&str> = None;

    fn name(&self) -> String {
        to_json(self).to_string()
    }
}

/// A document of such entries. One that is damaged does not spoil the rest.
#[derive(Serialize, Deserialize)]
pub struct List {
    pub entries: Vec<Value>,
}

impl List {
    /// Takes out the entries that can be read.
    pub fn take<E: Entry>(&mut self) -> Vec<E> {
        let mut sound = Vec::new();
        self.entries.retain(|entry| from_json(entry).map(|it| sound.push(it)).is_none());
        sound
    }
}

fn distinct<E: Entry>(mut entries: Vec<E>) -> Vec<E> {
    entries.sort_by_cached_key(E::rank);
    entries.dedup_by_key(|entry| entry.name());
    entries
}

impl Archive {
    /// In order of name.
    pub fn results(&mut self) -> Vec<GameResult> {
        self.entries()
    }

    pub fn solved_puzzles(&mut self) -> Vec<Solved> {
        self.entries()
    }

    /// As it was last worked out, unless something has been added since.
    pub fn progress(&mut self, today: Day) -> Progress {
        from_json(&self.document(PROGRESS)).unwrap_or_else(|| self.progress_afresh(today))
    }

    pub fn progress_afresh(&mut self, today: Day) -> Progress {
        let (results, solved) = (self.results(), self.solved_puzzles());
        let progress = Progress::new(&results, &solved, today);
        if !(results.is_empty() && solved.is_empty()) {
            self.keep_progress(&progress);
        }
        progress
    }

    fn keep_progress(&mut self, progress: &Progress) {
        let text = Some(encode(progress));
        if !self.has_unsaved() && self.storage.get(PROGRESS) != text {
            self.storage.put_if_room(PROGRESS, text.as_deref());
        }
    }

    pub fn mark_solved(&mut self, solved: Solved) {
        self.add_entries(vec![solved]);
    }

    pub fn tries(&mut self) -> Vec<Try> {
        self.entries()
    }

    pub fn note_try(&mut self, attempt: Try) {
        self.add_entries(vec![attempt]);
    }

    /// Says whether the result is new.
    pub(super) fn count(&mut self, result: &GameResult) -> bool {
        let progress = from_json::<Progress>(&self.document(PROGRESS));
        let is_new = self.add_list(&format!("{RESULTS}{}", result.name()), vec![to_json(result)]);
        // So that no other result has to be read when a game ends.
        if let Some(mut progress) = progress.filter(|it| is_new && it.ratings.is_before(result)) {
            progress.ratings.add(result);
            self.keep_progress(&progress);
        }
        is_new
    }

    /// Says how many were new.
    pub(super) fn add_entries<E: Entry>(&mut self, mut entries: Vec<E>) -> usize {
        if !entries.is_empty() {
            let known = self.entries::<E>();
            let find = |entry: &E| known.binary_search_by_key(&entry.name(), E::name).ok();
            entries.retain(|entry| find(entry).is_none_or(|at| entry.rank() < known[at].rank()));
        }
        let entries: Vec<Value> = distinct(entries).iter().map(to_json).collect();
        let (count, text) =
            (entries.len(), entries.iter().map(Value::to_string).collect::<String>());
        if count > 0 {
            self.add_list(&format!("{}{}", E::PREFIX, fingerprint(&text)), entries);
        }
        count
    }

    fn add_list(&mut self, key: &str, entries: Vec<Value>) -> bool {
        let is_new = self.storage.get(key).is_none();
        if is_new {
            if !key.starts_with(TRIES) {
                self.storage.put_if_room(PROGRESS, None);
            }
            self.storage.put(key, Some(encode(&List { entries })));
        }
        is_new
    }

    fn entries<E: Entry>(&mut self) -> Vec<E> {
        let keys =
            [Vec::from_iter(E::OLD_KEY.map(str::to_owned)), self.storage.keys(E::PREFIX)].concat();
        let lists = keys.iter().filter_map(|key| self.read::<List>(key));
        distinct(lists.flat_map(|mut list| list.take()).collect())
    }
}
