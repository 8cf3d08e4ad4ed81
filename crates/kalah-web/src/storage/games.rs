//! Games, a key each.

use std::{cmp::Reverse, collections::HashMap};

use serde_json::json;

use super::{
    Archive, first_release,
    keys::{GAME, LATEST},
    migrations::encode,
};
use crate::session::{
    Session,
    filing::{Elsewhere, GameStore, Saved},
    id::GameId,
    result::Streak,
};

/// The ids in use, by their root.
pub type Roots = HashMap<String, Vec<GameId>>;

fn key(prefix: &str, id: &GameId) -> String {
    format!("{prefix}{}", id.as_str())
}

impl GameStore for Archive {
    /// A game of the first release stays under its old key while there is no room to move it.
    fn game(&mut self, id: &GameId) -> Option<Session> {
        self.game_under(GAME, id).or_else(|| self.game_under(first_release::GAME, id))
    }

    fn lines(&mut self, id: &GameId) -> Vec<Session> {
        let mut ids = self.ids_under(GAME);
        ids.retain(|other| other.has_same_root(id));
        ids.iter().filter_map(|id| self.game_under(GAME, id)).collect()
    }

    fn is_free(&self, id: &GameId) -> bool {
        self.storage.get(&key(GAME, id)).is_none()
    }

    fn write(&mut self, session: &Session) {
        self.storage.put(&key(GAME, session.id()), Some(encode(session)));
    }

    fn discard(&mut self, id: &GameId) {
        for prefix in [GAME, first_release::GAME] {
            if self.game_under(prefix, id).is_some() {
                self.storage.put(&key(prefix, id), None);
            }
        }
    }

    fn is_safe(&self) -> bool {
        !self.has_unsaved()
    }
}

impl Archive {
    /// The most recently played first.
    pub fn games(&mut self) -> Vec<Session> {
        let mut ids = self.ids_under(first_release::GAME);
        ids.retain(|id| self.is_free(id));
        ids.extend(self.ids_under(GAME));
        let mut games = self.latest_first(&ids);
        games.retain(|game| !game.is_blank());
        games
    }

    /// The latest first. Most games have no review, and are not replayed to find that out.
    pub fn reviewed_games(&mut self) -> Vec<Session> {
        let mut ids = self.ids_under(GAME);
        ids.retain(|id| {
            self.storage.get(&key(GAME, id)).is_some_and(|it| it.contains("\"review\""))
        });
        self.latest_first(&ids)
    }

    /// The latest first.
    pub fn games_by_link(&mut self) -> Vec<Session> {
        let mut ids = self.ids_under(GAME);
        ids.retain(GameId::is_by_link);
        self.latest_first(&ids)
    }

    fn latest_first(&mut self, ids: &[GameId]) -> Vec<Session> {
        let mut games: Vec<_> = ids.iter().filter_map(|id| self.game(id)).collect();
        games.sort_by_cached_key(|game| (Reverse(game.last_played()), game.id().clone()));
        games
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
        let (game, first) = (session.stored_id(), session.game().start().turn());
        self.update(LATEST, json!({ "game": game, "left": session.is_blank(), "first": first }));
    }

    /// Lists a game from a link as it came. What happens in it is saved once it is the player's.
    pub fn keep_shared(&mut self, session: &Session) {
        if session.is_shared() && (self.is_free(session.id()) || self.game(session.id()).is_some())
        {
            self.write(session);
        }
    }

    /// Saves the game in progress, and gives it as stored, with the run of results if it added one.
    pub fn save(&mut self, session: Session, now: i64) -> (Session, Option<Streak>) {
        let seen = self.seen.take();
        let Saved { session, result } = session.save(self, seen.as_ref(), now);
        let result = result.filter(|it| !session.is_counted(it, || self.results()));
        let streak = result.filter(|it| self.count(it)).map(|it| self.extend_streak(&it));
        self.mark_latest(&session);
        self.adopt(session.clone());
        (session, streak)
    }

    /// The game in progress as it should now stand, if something else has changed it.
    pub fn changed_elsewhere(&mut self, now: i64) -> Option<Session> {
        let seen = self.seen.clone()?;
        match seen.elsewhere(self) {
            Elsewhere::Unchanged => None,
            Elsewhere::MovedOn(session) => Some(*session),
            Elsewhere::Overwritten => Some(self.save(seen, now).0),
        }
    }

    /// Listing the keys is slow, so it is done once for many calls of `import_game`.
    pub fn roots(&self) -> Roots {
        let (mut roots, ids) = (Roots::new(), self.ids_under(GAME));
        ids.into_iter().for_each(|id| roots.entry(id.root()).or_default().push(id));
        roots
    }

    /// Gives the game's id here, and whether it brought anything new.
    pub fn import_game(&mut self, session: Session, roots: &mut Roots) -> (GameId, bool) {
        let ids = roots.entry(session.id().root()).or_default();
        let lines: Vec<_> = ids.iter().filter_map(|id| self.game_under(GAME, id)).collect();
        let (id, is_new) = session.import(self, &lines);
        ids.extend((!ids.contains(&id)).then(|| id.clone()));
        (id, is_new)
    }

    /// Whether `games` finds this game, which is stored at this key.
    pub(super) fn is_listed(&self, at: &str, game: &Session) -> bool {
        let unmoved = at == key(first_release::GAME, game.id()) && self.is_free(game.id());
        at == key(GAME, game.id()) || unmoved || game.is_blank()
    }

    /// Whether anything is stored for this id, readable or not.
    pub(super) fn holds(&self, id: &GameId) -> bool {
        !self.is_free(id) || self.storage.get(&key(first_release::GAME, id)).is_some()
    }

    fn game_under(&mut self, prefix: &str, id: &GameId) -> Option<Session> {
        self.read::<Session>(&key(prefix, id)).filter(|session| session.id() == id)
    }

    fn ids_under(&self, prefix: &str) -> Vec<GameId> {
        let keys = self.storage.keys(prefix);
        keys.iter().filter_map(|key| GameId::parse(&key[prefix.len()..])).collect()
    }
}
