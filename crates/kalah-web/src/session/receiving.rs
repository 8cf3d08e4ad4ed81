//! A friend's link meets the stored games. Nothing that has been sent is ever lost to it.

use kalah_core::{Outcome, matches};

use super::{Session, filing::GameStore, friend_link::FriendLink, id::GameId};

/// What a link was to the games stored here.
pub enum LinkNews {
    /// The latest that is known from the friend.
    News,
    Old,
    /// The player here sent it.
    Own,
    /// It contradicts the stored game, and is kept beside it under this id.
    Conflict(Conflict, GameId),
}

/// Where a link contradicts the stored game.
pub enum Conflict {
    Rules,
    Start,
    Score,
    /// By its number.
    Move(usize),
}

/// Where two copies of a game, or two sets of a match, cannot both be right.
fn conflict(ours: &Session, theirs: &Session) -> Option<Conflict> {
    let rules = |it: &Session| (it.game.rules(), it.match_score().map(|score| score.sets));
    let score = |it: &Session| -> Vec<Outcome> {
        let earlier = it.match_score.iter().flat_map(|score| score.earlier.iter().copied());
        earlier.chain(it.set_result()).collect()
    };
    let sets = ours.set_index().max(theirs.set_index());
    if rules(ours) != rules(theirs) {
        Some(Conflict::Rules)
    } else if score(ours).iter().zip(score(theirs)).take(sets).any(|(a, b)| *a != b) {
        Some(Conflict::Score)
    } else if ours.set_index() != theirs.set_index() {
        None
    } else if ours.game.start() != theirs.game.start() {
        Some(Conflict::Start)
    } else {
        let mut pairs = ours.game.moves().iter().zip(theirs.game.moves());
        pairs.position(|(a, b)| a != b).map(|index| Conflict::Move(index + 1))
    }
}

/// Greatest for the line that the player is following.
fn followed(line: &Session) -> (bool, i64) {
    (!line.is_put_away(), line.last_played)
}

/// Every set and line of a game by link that is stored.
fn stored_lines(store: &mut dyn GameStore, game: &str) -> Vec<Session> {
    let sets = matches::SETS[matches::SETS.len() - 1].into();
    let lines = (0..sets).flat_map(|set| store.lines(&GameId::by_link(game, set)));
    lines.filter(|line| line.friend().is_some()).collect()
}

impl FriendLink {
    /// Gives the game as it now stands.
    pub fn merge_into(self, store: &mut dyn GameStore, now: i64) -> (Session, LinkNews) {
        let mut stored = stored_lines(store, self.id());
        let mut theirs = Session { last_played: now, ..self.into_session() };
        // What was never sent gives way to what was.
        for line in &mut stored {
            let sent = line.as_sent();
            if conflict(line, &theirs).is_some() && conflict(&sent, &theirs).is_none() {
                *line = sent;
            }
        }
        let Some(latest) = stored.iter().max_by_key(|it| (it.set_index(), followed(it))) else {
            return (theirs.added_to(None, store), LinkNews::News);
        };
        let set = theirs.set_index();
        let fits = |ours: &&Session| conflict(ours, &theirs).is_none();
        let same_set = || stored.iter().filter(|it| it.set_index() == set);
        let ours = same_set().filter(fits).max_by_key(|it| (theirs.contains(it), followed(it)));
        let rival = same_set().max_by_key(|it| followed(it)).unwrap_or(latest);
        let conflict = conflict(rival, &theirs).filter(|_| ours.is_none_or(Session::is_put_away));
        let is_old = match ours {
            _ if latest.set_index() > set => latest.knows_resignation_of(&theirs),
            Some(ours) => ours.covers(&theirs) && !theirs.covers(ours),
            None => false,
        };
        let is_own = theirs.seat_like(ours.unwrap_or(latest), is_old);
        if let Some(conflict) = conflict {
            // It stays out of the way until the player moves in it.
            theirs.put_away();
            return (rival.clone(), LinkNews::Conflict(conflict, theirs.added_to(ours, store).id));
        }

        // A resignation gives up the match, so it belongs to the latest set.
        let shown = if latest.set_index() > set {
            let mut latest = latest.clone();
            latest.take_resignation_from(&mut theirs);
            theirs.match_score.iter_mut().for_each(|score| score.continued = true);
            theirs.added_to(ours, store);
            latest.stored_if_changed(store, now)
        } else {
            for mut earlier in stored.iter().filter(|it| it.set_index() < set).cloned() {
                theirs.take_resignation_from(&mut earlier);
                earlier.match_score.iter_mut().for_each(|score| score.continued = true);
                let last_played = earlier.last_played;
                earlier.stored_if_changed(store, last_played);
            }
            theirs.added_to(ours, store)
        };
        let news = match (is_own, is_old) {
            (_, true) => LinkNews::Old,
            (true, false) => LinkNews::Own,
            (false, false) => LinkNews::News,
        };
        (shown, news)
    }
}

impl Session {
    /// Whether it holds all that another copy knows to have happened.
    fn covers(&self, other: &Session) -> bool {
        self.contains(other) && self.knows_resignation_of(other)
    }

    fn knows_resignation_of(&self, other: &Session) -> bool {
        other.resigned().is_none() || self.resigned().is_some()
    }

    fn take_resignation_from(&mut self, earlier_set: &mut Session) {
        if let Some((ours, theirs)) = self.friend_mut().zip(earlier_set.friend_mut()) {
            ours.take_resignation(theirs);
            (theirs.resigned, theirs.resignation_unsent) = (None, false);
        }
    }

    /// Seats the player of a link as they sit in a game `known` here, and says whether they are
    /// the one who sent it. A seat that was only a link's word gives way to a later link's.
    fn seat_like(&mut self, known: &Session, is_old: bool) -> bool {
        let is_later = !is_old && !known.covers(self);
        let Some((friend, here)) = self.friend_mut().zip(known.friend()) else { return false };
        let is_own = friend.seat != here.seat && (here.seat_confirmed || !is_later);
        friend.seat = if is_own { here.seat } else { friend.seat };
        friend.seat_confirmed = here.seat_confirmed;
        friend.friend_replied = here.friend_replied || !is_own;
        let (own, theirs) = (friend.seat as usize, !friend.seat as usize);
        // Each player has the last word on their own name.
        if friend.seat == here.seat {
            self.names[own] = known.names[own].or(self.names[own]);
        }
        self.names[theirs] = match is_own {
            true => known.names[theirs].or(self.names[theirs]),
            false => self.names[theirs].or(known.names[theirs]),
        };
        is_own
    }

    /// Adds a link's game to the line that it fits, or else stores it as a line of its own.
    fn added_to(self, ours: Option<&Session>, store: &mut dyn GameStore) -> Session {
        let now = self.last_played;
        let Some(ours) = ours else {
            return self.under_free_id(store).stored_if_changed(store, now);
        };
        let mut session = ours.clone();
        if self.contains(ours) {
            (session.game, session.names) = (self.game.clone(), self.names);
        }
        if let Some((friend, other)) = session.friend_mut().zip(self.friend()) {
            friend.seat = other.seat;
            friend.put_away &= other.put_away || ours.covers(&self);
        }
        session.knowing(&self).stored_if_changed(store, now)
    }

    fn stored_if_changed(mut self, store: &mut dyn GameStore, now: i64) -> Session {
        // Once the friend has resigned, nothing more is played or sent.
        if self.friend().is_some_and(|it| it.resigned == Some(!it.seat)) {
            self = self.as_sent();
            self.friend_mut().into_iter().for_each(|friend| friend.has_unsent = false);
        }
        if store.game(&self.id).as_ref() != Some(&self) {
            self.last_played = now;
            self.write_revision(store);
        }
        self
    }
}
