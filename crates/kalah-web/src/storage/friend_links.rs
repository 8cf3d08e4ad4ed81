//! Filing a friend's link. It only ever adds to what is stored.

use kalah_core::Outcome;

use super::Archive;
use crate::{
    session::{Session, friend::Conflict, friend_link::FriendLink, id::GameId},
    settings::GameOptions,
};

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

/// Where two copies of a game, or two sets of a match, cannot both be right.
fn conflict(ours: &Session, theirs: &Session) -> Option<Conflict> {
    let rules = |it: &Session| (it.game.rules(), it.series.as_ref().map(|series| series.sets));
    let score = |it: &Session| -> Vec<Outcome> {
        let earlier = it.series.iter().flat_map(|series| series.earlier.iter().copied());
        earlier.chain(it.result()).collect()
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
    (!line.is_put_away(), line.played)
}

impl Archive {
    /// Gives the game as it now stands.
    pub fn merge_link(&mut self, link: FriendLink, now: i64) -> (Session, LinkNews) {
        let mut theirs = Session { played: now, ..link.into_record() };
        let stored = self.lines_of(&theirs);
        let Some(latest) = stored.iter().max_by_key(|it| (it.set_index(), followed(it))) else {
            return (self.file(None, theirs), LinkNews::News);
        };
        let set = theirs.set_index();
        let fits = |ours: &&Session| conflict(ours, &theirs).is_none();
        let same_set = || stored.iter().filter(|it| it.set_index() == set);
        let ours = same_set().filter(fits).max_by_key(|it| (theirs.contains(it), followed(it)));
        let rival = same_set().max_by_key(|it| followed(it)).unwrap_or(latest);
        let conflict = conflict(rival, &theirs).filter(|_| ours.is_none_or(Session::is_put_away));
        let is_old = latest.set_index() > set
            || ours.is_some_and(|ours| ours.covers(&theirs) && !theirs.covers(ours));
        let is_own = theirs.seat_like(ours.unwrap_or(latest), is_old);
        if let Some(conflict) = conflict {
            // It stays out of the way until the player moves in it.
            theirs.put_away();
            return (rival.clone(), LinkNews::Conflict(conflict, self.file(ours, theirs).id));
        }

        if let Some(series) = &mut theirs.series {
            series.continued = latest.set_index() > set;
        }
        let filed = self.file(ours, theirs);
        for earlier in stored.iter().filter(|it| it.set_index() < set && it.is_open()) {
            self.close_set(&earlier.id);
        }
        let arrival = match (is_own, is_old) {
            (_, true) => LinkNews::Old,
            (true, false) => LinkNews::Own,
            (false, false) => LinkNews::News,
        };
        (if latest.set_index() > set { latest.clone() } else { filed }, arrival)
    }

    /// Every set and line of its game that is stored.
    fn lines_of(&mut self, session: &Session) -> Vec<Session> {
        let (mut lines, sets) = (Vec::new(), GameOptions::SETS[GameOptions::SETS.len() - 1]);
        for (post, set) in
            session.post.iter().flat_map(|post| (0..sets).map(move |set| (post, set)))
        {
            lines.extend(self.related(&GameId::of_post(&post.game, set.into())));
        }
        lines.retain(|line| line.post.is_some());
        lines
    }

    /// Adds to the line that it fits, or else stores it as a line of its own.
    fn file(&mut self, ours: Option<&Session>, mut theirs: Session) -> Session {
        let Some(ours) = ours else {
            theirs.id = self.free_id(theirs.id.clone(), &theirs);
            self.write(&theirs);
            return theirs;
        };
        let mut session = ours.clone();
        if theirs.contains(ours) {
            (session.game, session.names) = (theirs.game.clone(), theirs.names);
        }
        if let Some((post, other)) = session.post.as_mut().zip(theirs.post.as_ref()) {
            post.seat = other.seat;
            post.put_away &= other.put_away || ours.covers(&theirs);
        }
        session.join(&theirs);
        if session != *ours {
            (session.played, session.revision) = (theirs.played, ours.revision.saturating_add(1));
            self.write(&session);
        }
        session
    }
}
