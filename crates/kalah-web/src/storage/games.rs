//! Games, a key each. One game is one document, and a line that is worth keeping is never
//! written over: where two part, the later goes on under a related id.

use std::cmp::Reverse;

use kalah_core::format_moves;
use serde_json::json;

use super::{
    Archive, first_release,
    keys::{GAME, LATEST},
    migrations::encode,
};
use crate::session::{Session, id::GameId, result::Streak};

/// What came of saving the game in progress.
pub struct Saved {
    /// It may have another id, or have moved on with another tab's play.
    pub session: Session,
    /// The run of results, if this save added one.
    pub streak: Option<Streak>,
}

fn key(prefix: &str, id: &GameId) -> String {
    format!("{prefix}{}", id.as_str())
}

impl Archive {
    /// A game of the first release stays under its old key while there is no room to move it.
    pub fn game(&mut self, id: &GameId) -> Option<Session> {
        self.game_under(GAME, id).or_else(|| self.game_under(first_release::GAME, id))
    }

    /// The most recently played first.
    pub fn games(&mut self) -> Vec<Session> {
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
                self.storage.put(&key(prefix, id), None);
            }
        }
    }

    /// Makes a game, as it was just read, this tab's own.
    pub fn adopt(&mut self, session: Session) {
        self.seen = Some(session);
    }

    pub fn has_seen(&self, session: &Session) -> bool {
        self.seen.as_ref() == Some(session)
    }

    /// Tells the next visit to go on with this game.
    pub fn mark_latest(&mut self, session: &Session) {
        let stored = if session.is_blank() { &session.replaced } else { &Some(session.id.clone()) };
        self.update(LATEST, json!({ "game": stored, "left": session.is_blank() }));
    }

    /// Lists a game from a link as it came. What happens in it is saved once it is the player's.
    pub fn keep_shared(&mut self, session: &Session) {
        if self.is_free(&session.id) || self.game(&session.id).is_some() {
            self.write(session);
        }
    }

    /// Saves the game in progress, and counts it if its winner is newly settled.
    pub fn save(&mut self, mut session: Session, now: i64) -> Saved {
        let (seen, mut streak) = (self.seen.take(), None);
        if !session.is_shared() && !session.is_blank() {
            self.find_place(&mut session, seen.as_ref());
            (session.played, session.revision) = (now, session.revision.saturating_add(1));
            let counted = seen.as_ref().and_then(Session::tally).map(|tally| tally.name());
            if let Some(tally) = session.tally().filter(|tally| Some(tally.name()) != counted) {
                streak = self.count(&tally).then(|| self.extend_streak(&tally));
            }
            self.write(&session);
            let taken_over =
                |shared: &Session| shared.heir.as_ref() == Some(&session.id) && shared.is_open();
            if let Some(shared) = seen.filter(taken_over).filter(|_| !self.has_unsaved()) {
                self.discard(&shared.id);
            }
        }
        self.mark_latest(&session);
        self.adopt(session.clone());
        Saved { session, streak }
    }

    /// Gives the record an id at which it writes over nothing but what its player took back.
    fn find_place(&mut self, session: &mut Session, seen: Option<&Session>) {
        let Some(stored) = self.game(&session.id) else {
            return session.id = self.free_id(session.id.clone(), session);
        };
        let untouched = seen == Some(&stored);
        // A move that was taken back before it was sent leaves no line behind.
        if session.contains(&stored) || untouched && session.post.is_some() {
            return if !untouched {
                session.join(&stored)
            };
        }
        let taken_back = untouched && !stored.is_finished();
        if untouched && !taken_back {
            self.close_set(&stored.id);
        }
        match self.related(&session.id).into_iter().find(|related| related.contains(session)) {
            Some(mut related) => {
                if taken_back && related.id != stored.id {
                    self.discard(&stored.id);
                }
                related.join(session);
                if untouched {
                    related.game.seek(0);
                    (related.series, related.level) = (session.series.clone(), session.level);
                }
                // Where another tab has played further, this one catches up.
                related.game.seek(related.game.cursor().max(session.game.cursor()));
                *session = related;
            }
            None if taken_back => {}
            None => {
                session.id =
                    self.free_id(session.id.branch(&format_moves(session.game.moves())), session)
            }
        }
    }

    /// The game in progress as it should now stand, if something else has changed it.
    pub fn changed_elsewhere(&mut self, now: i64) -> Option<Session> {
        let seen = self.seen.clone()?;
        if let Some(heir) = &seen.heir {
            return self.game(heir).filter(|_| seen.is_open());
        }
        let stored = self.game(&seen.id).filter(|stored| *stored != seen)?;
        if stored.contains(&seen) || stored.revision > seen.revision {
            return Some(stored);
        }
        // Two tabs saved at once, and the other's write came second.
        Some(self.save(seen, now).session)
    }

    /// Marks a set's match as gone on in another game, so that it is listed only once.
    pub fn close_set(&mut self, id: &GameId) {
        if let Some(mut session) = self.game(id)
            && let Some(series) = &mut session.series
        {
            series.continued = true;
            session.revision = session.revision.saturating_add(1);
            self.write(&session);
        }
    }

    /// Takes in a game from elsewhere. Gives its id here, and whether it brought anything new.
    pub fn merge(&mut self, mut session: Session) -> (GameId, bool) {
        let related = |ours: &Session| ours.contains(&session) || session.contains(ours);
        let ours = match self.game_under(GAME, &session.id).filter(related) {
            None if !self.is_free(&session.id) => {
                self.related(&session.id).into_iter().find(related)
            }
            found => found,
        };
        match ours {
            None => session.id = self.free_id(session.id.clone(), &session),
            Some(ours) => {
                let (mut longer, shorter) = if ours.contains(&session) {
                    (ours.clone(), &session)
                } else {
                    (session, &ours)
                };
                longer.join(shorter);
                session = Session { id: ours.id.clone(), revision: ours.revision, ..longer };
                // The file may be the friend's.
                if let Some((post, own)) = session.post.as_mut().zip(ours.post.as_ref()) {
                    post.owed &= post.seat == own.seat;
                    post.seat = own.seat;
                }
                if session == ours {
                    return (ours.id, false);
                }
                session.revision = ours.revision.saturating_add(1);
            }
        }
        self.write(&session);
        (session.id, true)
    }

    /// Whether `games` finds this game, which is stored at this key.
    pub(super) fn is_listed(&self, at: &str, game: &Session) -> bool {
        let unmoved = at == key(first_release::GAME, &game.id) && self.is_free(&game.id);
        at == key(GAME, &game.id) || unmoved || game.is_blank()
    }

    /// Whether anything is stored for this id, readable or not.
    pub(super) fn holds(&self, id: &GameId) -> bool {
        !self.is_free(id) || self.storage.get(&key(first_release::GAME, id)).is_some()
    }

    fn game_under(&mut self, prefix: &str, id: &GameId) -> Option<Session> {
        self.read::<Session>(&key(prefix, id)).filter(|session| session.id == *id)
    }

    fn ids_under(&self, prefix: &str) -> Vec<GameId> {
        self.storage
            .keys(prefix)
            .iter()
            .filter_map(|key| GameId::parse(&key[prefix.len()..]))
            .collect()
    }

    /// A game and the lines that have branched from it, the oldest id first.
    pub(super) fn related(&mut self, id: &GameId) -> Vec<Session> {
        let mut ids = self.ids_under(GAME);
        ids.retain(|other| other.has_same_root(id));
        ids.sort();
        ids.iter().filter_map(|id| self.game_under(GAME, id)).collect()
    }

    fn is_free(&self, id: &GameId) -> bool {
        self.storage.get(&key(GAME, id)).is_none()
    }

    /// This id, or else one for a branch of it.
    pub(super) fn free_id(&self, mut id: GameId, session: &Session) -> GameId {
        while !self.is_free(&id) {
            id = id.branch(&format_moves(session.game.moves()));
        }
        id
    }

    pub(super) fn write(&mut self, session: &Session) {
        self.storage.put(&key(GAME, &session.id), Some(encode(session)));
    }
}
