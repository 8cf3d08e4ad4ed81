//! Analysis boards, a key each. Their lines only grow, so two tabs cannot lose each other's.

use std::cmp::Reverse;

use super::{Archive, keys::ANALYSIS, migrations::encode};
use crate::practice::saved_analysis::SavedAnalysis;

impl Archive {
    pub fn analysis(&mut self, id: &str) -> Option<SavedAnalysis> {
        self.read(&format!("{ANALYSIS}{id}"))
    }

    /// The latest first.
    pub fn analyses(&mut self) -> Vec<SavedAnalysis> {
        let keys = self.storage.keys(ANALYSIS);
        let mut all: Vec<_> =
            keys.iter().filter_map(|key| self.analysis(&key[ANALYSIS.len()..])).collect();
        all.sort_unstable_by_key(|it| Reverse((it.changed, it.id.clone())));
        all
    }

    /// Says whether it brought anything new.
    pub fn keep_analysis(&mut self, analysis: SavedAnalysis) -> bool {
        let (key, stored) = (format!("{ANALYSIS}{}", analysis.id), self.analysis(&analysis.id));
        if let Some(unreadable) = self.storage.get(&key).filter(|_| stored.is_none()) {
            self.put_aside(&key, unreadable);
        }
        let merged = stored.clone().into_iter().fold(analysis, |new, old| old.merged(new));
        let is_new = stored.as_ref() != Some(&merged);
        if is_new {
            self.storage.put(&key, Some(encode(&merged)));
        }
        is_new
    }

    pub fn delete_analysis(&mut self, id: &str) {
        self.storage.put(&format!("{ANALYSIS}{id}"), None);
    }
}
