//! A game that is played by sending links, as one of its two players knows it.

use kalah_core::{Game, Side, bot::Level};
use serde::{Deserialize, Serialize};

use super::{
    Session,
    id::{GameId, fingerprint},
    match_score::MatchScore,
};
use crate::{
    protocol::Seed,
    settings::{Players, name::Name},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Friend {
    /// What both players call the game, or the whole match.
    pub game: String,
    /// The side of the player here.
    pub seat: Side,
    /// The seat is not merely what a link said.
    pub sure: bool,
    /// A link has come from the friend.
    pub heard: bool,
    /// How many moves can no longer be taken back. One more than all also fixes a resignation.
    pub fixed: usize,
    /// The friend has yet to be sent how things stand.
    pub owed: bool,
    pub resigned: Option<Side>,
    /// The player has stopped waiting for the friend, or follows another line.
    pub put_away: bool,
}

crate::plumbing::json::checked_as_read!(Friend);

/// Where a link contradicts the stored game.
pub enum Conflict {
    Rules,
    Start,
    Score,
    /// By its number.
    Move(usize),
}

impl Friend {
    pub fn new(game: String, seat: Side) -> Friend {
        Friend {
            game,
            seat,
            sure: true,
            heard: false,
            fixed: 0,
            owed: true,
            resigned: None,
            put_away: false,
        }
    }

    fn is_sound(&self) -> bool {
        GameId::parse(&self.game).is_some()
    }

    /// Takes on what another copy knows. `level` says that the other has every move of this one.
    pub fn join(&mut self, other: &Friend, level: bool) {
        let told = level && !other.owed && (self.resigned.is_none() || other.resigned.is_some());
        self.resigned = self.resigned.or(other.resigned);
        self.owed &= !told && self.resigned != Some(!self.seat);
        self.heard |= other.heard;
        self.fixed = self.fixed.max(other.fixed);
    }
}

impl Session {
    pub fn by_post(
        post: Friend,
        game: Game,
        series: Option<MatchScore>,
        names: [Name; 2],
    ) -> Session {
        let id = GameId::of_post(&post.game, series.as_ref().map_or(0, |it| it.earlier.len()));
        let session = Session::new(id, game, Players::Two, Level::default(), Seed(0));
        Session { post: Some(post), series, names, ..session }
    }

    /// With the first move swapped. Both players make the same, whoever asks for it.
    pub fn rematch(&self) -> Option<Session> {
        let (post, start) = (self.post.as_ref()?, self.game.start());
        let post = Friend::new(fingerprint(&post.game), post.seat);
        // The sets of a match have swapped it already, each in its turn.
        let start = if self.set_index().is_multiple_of(2) { start.mirrored() } else { start };
        let series = self.series.as_ref().map(|series| MatchScore::new(series.sets));
        Some(Session::by_post(post, Game::new(self.game.rules(), start), series, self.names))
    }

    pub fn resigned(&self) -> Option<Side> {
        self.post.as_ref()?.resigned.filter(|_| self.latest().turn().is_some())
    }

    /// The friend is to move, whether or not they know it.
    pub fn awaits_friend(&self) -> bool {
        let theirs = |post: &Friend| self.latest().turn() == Some(!post.seat);
        self.post.as_ref().is_some_and(theirs) && !self.is_finished()
    }

    /// The player's turn is over, and has not been sent.
    pub fn is_due(&self) -> bool {
        self.post.as_ref().is_some_and(|post| post.owed)
            && (self.awaits_friend() || self.is_finished())
    }

    pub fn is_invitation(&self) -> bool {
        self.post.as_ref().is_some_and(|post| !post.heard) && !self.is_finished()
    }

    pub fn can_take_back(&self) -> bool {
        let moves = self.game.moves().len();
        self.post.as_ref().is_some_and(|post| match self.resigned() {
            Some(side) => side == post.seat && post.owed && post.fixed <= moves,
            None => post.fixed < moves,
        })
    }

    /// The last thing that the player did and has not sent. It leaves nothing to redo.
    pub fn take_back(&mut self) {
        if self.can_take_back() && self.post.as_mut().and_then(|it| it.resigned.take()).is_none() {
            self.game.seek(self.game.moves().len() - 1);
            self.game.truncate();
        }
    }

    pub fn put_away(&mut self) {
        self.post.iter_mut().for_each(|post| post.put_away = true);
    }

    pub fn is_put_away(&self) -> bool {
        self.post.as_ref().is_some_and(|post| post.put_away)
    }

    pub fn resign(&mut self) {
        let open = !self.is_finished();
        if let Some(post) = self.post.as_mut().filter(|_| open) {
            (post.resigned, post.owed) = (Some(post.seat), true);
        }
    }

    /// Whether it holds all that another copy knows to have happened.
    pub fn covers(&self, other: &Session) -> bool {
        self.contains(other) && (other.resigned().is_none() || self.resigned().is_some())
    }

    /// Seats the player of a link as they sit in a game `known` here, and says whether they are
    /// the one who sent it. A seat that was only a link's word gives way to a later link's.
    pub fn seat_like(&mut self, known: &Session, is_old: bool) -> bool {
        let is_later = !is_old && !known.covers(self);
        let Some((post, here)) = self.post.as_mut().zip(known.post.as_ref()) else { return false };
        let is_own = post.seat != here.seat && (here.sure || !is_later);
        (post.seat, post.sure) = (if is_own { here.seat } else { post.seat }, here.sure);
        post.heard = here.heard || !is_own;
        let (own, theirs) = (post.seat as usize, !post.seat as usize);
        // Each player has the last word on their own name.
        if post.seat == here.seat {
            self.names[own] = known.names[own].or(self.names[own]);
        }
        self.names[theirs] = match is_own {
            true => known.names[theirs].or(self.names[theirs]),
            false => self.names[theirs].or(known.names[theirs]),
        };
        is_own
    }

    pub fn own_name(&self) -> Name {
        self.post.as_ref().map(|post| self.names[post.seat as usize]).unwrap_or_default()
    }

    pub fn sign(&mut self, name: Name) {
        if let Some(post) = &self.post {
            self.names[post.seat as usize] = name;
        }
    }

    /// For one who opened their own link where it was not known. `own` is their name.
    pub fn swap_seat(&mut self, own: Name) {
        while self.can_take_back() {
            self.take_back();
        }
        if let Some(post) = self.post.as_mut().filter(|post| !post.sure) {
            if self.names[post.seat as usize] == own {
                self.names[post.seat as usize] = Name::default();
            }
            (post.seat, post.sure, post.owed) = (!post.seat, true, false);
        }
    }
}
