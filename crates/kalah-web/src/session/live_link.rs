//! The links to a room: an invitation, one to a seat of one's own, and one to watch.

use kalah_core::{NotationError, notation::Fragment};
use kalah_live::ids::{RoomId, Secret};
use serde::{Deserialize, Serialize};

use super::{
    Session,
    friend_link::{read_names, write_names},
};
use crate::settings::name::Name;

/// What a device holds of a room. It is stored apart from the game, and never exported.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatKeys {
    pub own: Secret,
    /// For the one who invites.
    pub invitation: Option<Secret>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LiveLink {
    pub room: RoomId,
    /// Of the sender's seat.
    pub own: Option<Secret>,
    pub invitation: Option<Secret>,
    pub names: [Name; 2],
}

impl LiveLink {
    pub fn to_watch(room: RoomId) -> LiveLink {
        LiveLink { room, own: None, invitation: None, names: [Name::NONE; 2] }
    }

    /// While the friend has yet to come.
    pub fn invitation(session: &Session, keys: SeatKeys) -> Option<LiveLink> {
        let link = LiveLink::to_seat(session, keys).filter(|link| link.invitation.is_some())?;
        Some(LiveLink { own: None, ..link })
    }

    /// For another device of the player's, which may have to send the invitation.
    pub fn to_seat(session: &Session, keys: SeatKeys) -> Option<LiveLink> {
        let invitation = keys.invitation.filter(|_| session.awaits_guest());
        Some(LiveLink {
            room: session.live()?.room,
            own: Some(keys.own),
            invitation,
            names: session.names,
        })
    }

    /// `None` for any other link. No error repeats a part of a secret.
    pub fn read(fragment: &Fragment) -> Result<Option<LiveLink>, NotationError> {
        if !fragment.is_live() {
            return Ok(None);
        }
        let secret = |key| {
            let secret = fragment.value(key, Secret::parse).ok();
            secret.filter(|it| it.is_some() == fragment.has(key)).ok_or(NotationError::NotWhole)
        };
        let room = fragment.value("live", RoomId::parse).ok().flatten();
        let link = LiveLink {
            room: room.ok_or(NotationError::NotWhole)?,
            own: secret("key")?,
            invitation: secret("invite")?,
            names: read_names(fragment),
        };
        // The names come before the secret.
        let is_cut = link.own.or(link.invitation).is_none() && link.names != [Name::NONE; 2];
        if is_cut { Err(NotationError::NotWhole) } else { Ok(Some(link)) }
    }

    /// The fragment, without its `#`. Cut short, a link to one's own seat must not be an invitation.
    pub fn fragment(&self) -> String {
        let mut fragment = format!("live={}{}", self.room, write_names(&self.names));
        for (key, secret) in [("key", self.own), ("invite", self.invitation)] {
            fragment.extend(secret.map(|secret| format!("&{key}={}", String::from(secret))));
        }
        fragment
    }

    /// Whether it opens the seat of a friend who was invited with the keys that are `held`.
    pub fn is_friends(&self, held: Option<SeatKeys>) -> bool {
        held.and_then(|held| held.invitation)
            .is_some_and(|it| Some(it) == self.own.or(self.invitation))
    }

    /// What to enter with. No invitation takes the place of a seat that is `held`, and nothing
    /// that of the one who invited, who may have no other copy of their secret.
    pub fn keys(&self, held: Option<SeatKeys>) -> Option<SeatKeys> {
        match (self.own, self.invitation) {
            _ if self.is_friends(held) => held,
            (Some(own), invitation) => {
                let known = held.filter(|held| held.own == own).and_then(|held| held.invitation);
                Some(SeatKeys { own, invitation: invitation.or(known) })
            }
            (None, Some(own)) => held.or(Some(SeatKeys { own, invitation: None })),
            (None, None) => None,
        }
    }
}
