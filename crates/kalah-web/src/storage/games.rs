//! Games, a key each. One game is one document, and a line that is worth keeping is never
//! written over: where two part, the later goes on under a related id.

use std::cmp::Reverse;

use kalah_core::format_moves;

use super::{
    Archive, first_release,
    keys::{GAME, LATEST},
    migrations::encode,
};
use crate::{
    plumbing::document::Document,
    session::{Record, id::GameId, result::Streak},
};

/// What came of saving the game in progress.
pub struct Saved {
    /// It may have another id, or have moved on with another tab's play.
    pub record: Record,
    /// The run of results, if this save added one.
    pub streak: Option<Streak>,
}

fn key(prefix: &str, id: &GameId) -> String {
    format!("{prefix}{}", id.as_str())
}

impl Archive {
    /// A game of the first release stays under its old key while there is no room to move it.
    pub fn game(&mut self, id: &GameId) -> Option<Record> {
        self.game_under(GAME, id).or_else(|| self.game_under(first_release::GAME, id))
    }

    /// The most recently played first.
    pub fn games(&mut self) -> Vec<Record> {
        let mut ids = self.ids_under(first_release::GAME);
        ids.retain(|id| self.is_free(id));
        ids.extend(self.ids_under(GAME));
        let games = ids.iter().filter_map(|id| self.game(id)).filter(|game| !game.is_blank());
        let mut games: Vec<_> = games.collect();
        games.sort_by_key(|game| (Reverse(game.played), game.id.clone()));
        games
    }

    pub fn discard(&mut self, id: &GameId) {
        for prefix in [GAME, first_release::GAME] {
            if self.game_under(prefix, id).is_some() {
                self.vault.put(&key(prefix, id), None);
            }
        }
    }

    /// Makes a game, as it was just read, this tab's own.
    pub fn adopt(&mut self, record: Record) {
        self.seen = Some(record);
    }

    pub fn has_seen(&self, record: &Record) -> bool {
        self.seen.as_ref() == Some(record)
    }

    /// Tells the next visit to go on with this game.
    pub fn mark_latest(&mut self, record: &Record) {
        let stored = if record.is_blank() { &record.replaced } else { &Some(record.id.clone()) };
        self.update(
            LATEST,
            Document::default().with("game", stored).with("left", &record.is_blank()),
        );
    }

    /// Lists a game from a link as it came. What happens in it is saved once it is the player's.
    pub fn keep_shared(&mut self, record: &Record) {
        if self.is_free(&record.id) || self.game(&record.id).is_some() {
            self.write(record);
        }
    }

    /// Saves the game in progress, and counts it if its winner is newly settled.
    pub fn save(&mut self, mut record: Record, now: i64) -> Saved {
        let (seen, mut streak) = (self.seen.take(), None);
        if !record.is_shared() && !record.is_blank() {
            self.find_place(&mut record, seen.as_ref());
            (record.played, record.revision) = (now, record.revision.saturating_add(1));
            let counted = seen.as_ref().and_then(Record::tally).map(|tally| tally.name());
            if let Some(tally) = record.tally().filter(|tally| Some(tally.name()) != counted) {
                streak = self.count(&tally).then(|| self.extend_streak(&tally));
            }
            self.write(&record);
            let taken_over =
                |shared: &Record| shared.heir.as_ref() == Some(&record.id) && shared.is_open();
            if let Some(shared) = seen.filter(taken_over).filter(|_| !self.has_unsaved()) {
                self.discard(&shared.id);
            }
        }
        self.mark_latest(&record);
        self.adopt(record.clone());
        Saved { record, streak }
    }

    /// Gives the record an id at which it writes over nothing but what its player took back.
    fn find_place(&mut self, record: &mut Record, seen: Option<&Record>) {
        let Some(stored) = self.game(&record.id) else {
            return record.id = self.free_id(record.id.clone(), record);
        };
        let untouched = seen == Some(&stored);
        // A move that was taken back before it was sent leaves no line behind.
        if record.contains(&stored) || untouched && record.post.is_some() {
            return if !untouched {
                record.join(&stored)
            };
        }
        let taken_back = untouched && !stored.is_finished();
        if untouched && !taken_back {
            self.close_set(&stored.id);
        }
        match self.kin(&record.id).into_iter().find(|kin| kin.contains(record)) {
            Some(mut kin) => {
                if taken_back && kin.id != stored.id {
                    self.discard(&stored.id);
                }
                kin.join(record);
                if untouched {
                    kin.game.seek(0);
                    (kin.series, kin.level) = (record.series.clone(), record.level);
                }
                // Where another tab has played further, this one catches up.
                kin.game.seek(kin.game.cursor().max(record.game.cursor()));
                *record = kin;
            }
            None if taken_back => {}
            None => {
                record.id =
                    self.free_id(record.id.branch(&format_moves(record.game.moves())), record)
            }
        }
    }

    /// The game in progress as it should now stand, if something else has changed it.
    pub fn changed_elsewhere(&mut self, now: i64) -> Option<Record> {
        let seen = self.seen.clone()?;
        if let Some(heir) = &seen.heir {
            return self.game(heir).filter(|_| seen.is_open());
        }
        let stored = self.game(&seen.id).filter(|stored| *stored != seen)?;
        if stored.contains(&seen) || stored.revision > seen.revision {
            return Some(stored);
        }
        // Two tabs saved at once, and the other's write came second.
        Some(self.save(seen, now).record)
    }

    /// Marks a set's match as gone on in another game, so that it is listed only once.
    pub fn close_set(&mut self, id: &GameId) {
        if let Some(mut record) = self.game(id)
            && let Some(series) = &mut record.series
        {
            series.continued = true;
            record.revision = record.revision.saturating_add(1);
            self.write(&record);
        }
    }

    /// Takes in a game from elsewhere. Gives its id here, and whether it brought anything new.
    pub fn merge(&mut self, mut record: Record) -> (GameId, bool) {
        let related = |ours: &Record| ours.contains(&record) || record.contains(ours);
        let ours = match self.game_under(GAME, &record.id).filter(related) {
            None if !self.is_free(&record.id) => self.kin(&record.id).into_iter().find(related),
            found => found,
        };
        match ours {
            None => record.id = self.free_id(record.id.clone(), &record),
            Some(ours) => {
                let (mut longer, shorter) =
                    if ours.contains(&record) { (ours.clone(), &record) } else { (record, &ours) };
                longer.join(shorter);
                record = Record { id: ours.id.clone(), revision: ours.revision, ..longer };
                // The file may be the friend's.
                if let Some((post, own)) = record.post.as_mut().zip(ours.post.as_ref()) {
                    post.owed &= post.seat == own.seat;
                    post.seat = own.seat;
                }
                if record == ours {
                    return (ours.id, false);
                }
                record.revision = ours.revision.saturating_add(1);
            }
        }
        self.write(&record);
        (record.id, true)
    }

    /// Whether `games` finds this game, which is stored at this key.
    pub(super) fn is_listed(&self, at: &str, game: &Record) -> bool {
        let unmoved = at == key(first_release::GAME, &game.id) && self.is_free(&game.id);
        at == key(GAME, &game.id) || unmoved || game.is_blank()
    }

    /// Whether anything is stored for this id, readable or not.
    pub(super) fn holds(&self, id: &GameId) -> bool {
        !self.is_free(id) || self.vault.get(&key(first_release::GAME, id)).is_some()
    }

    fn game_under(&mut self, prefix: &str, id: &GameId) -> Option<Record> {
        self.read(&key(prefix, id), Record::from_document).filter(|record| record.id == *id)
    }

    fn ids_under(&self, prefix: &str) -> Vec<GameId> {
        self.vault
            .keys(prefix)
            .iter()
            .filter_map(|key| GameId::parse(&key[prefix.len()..]))
            .collect()
    }

    /// A game and the lines that have branched from it, the oldest id first.
    pub(super) fn kin(&mut self, id: &GameId) -> Vec<Record> {
        let mut ids = self.ids_under(GAME);
        ids.retain(|other| other.is_kin(id));
        ids.sort();
        ids.iter().filter_map(|id| self.game_under(GAME, id)).collect()
    }

    fn is_free(&self, id: &GameId) -> bool {
        self.vault.get(&key(GAME, id)).is_none()
    }

    /// This id, or else one for a branch of it.
    pub(super) fn free_id(&self, mut id: GameId, record: &Record) -> GameId {
        while !self.is_free(&id) {
            id = id.branch(&format_moves(record.game.moves()));
        }
        id
    }

    pub(super) fn write(&mut self, record: &Record) {
        self.vault.put(&key(GAME, &record.id), Some(encode(&record.document())));
    }
}
