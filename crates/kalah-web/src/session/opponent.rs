//! Whom the player here is playing.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{friend::Friend, live::Live, seats::Seats};
use crate::settings::Players;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub enum Opponent {
    /// It plays North.
    Bot,
    SameDevice {
        /// The two have agreed to do without undo, previews and hints.
        unaided: bool,
    },
    /// Played by link.
    Remote(Friend),
    /// Played through a server.
    Live(Live),
}

impl Opponent {
    pub fn of(players: Players, unaided: bool) -> Opponent {
        match players {
            Players::One => Opponent::Bot,
            Players::Two => Opponent::SameDevice { unaided },
        }
    }

    pub fn seats(&self) -> Seats {
        match self {
            Opponent::Bot => Seats::SOLO,
            Opponent::SameDevice { .. } => Seats::of(Players::Two),
            Opponent::Remote(friend) => Seats::apart(friend.seat),
            Opponent::Live(live) => live.seats(),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    players: Players,
    #[serde(default, skip_serializing_if = "Not::not")]
    unaided: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    post: Option<Friend>,
    #[serde(skip_serializing_if = "Option::is_none")]
    live: Option<Live>,
}

impl From<Stored> for Opponent {
    fn from(Stored { players, unaided, post, live }: Stored) -> Opponent {
        let remote = live.map(Opponent::Live).or(post.map(Opponent::Remote));
        remote.unwrap_or(Opponent::of(players, unaided))
    }
}

impl From<Opponent> for Stored {
    fn from(opponent: Opponent) -> Stored {
        let players = opponent.seats().players();
        let stored = Stored { players, unaided: false, post: None, live: None };
        match opponent {
            Opponent::Bot => stored,
            Opponent::SameDevice { unaided } => Stored { unaided, ..stored },
            Opponent::Remote(friend) => Stored { post: Some(friend), ..stored },
            Opponent::Live(live) => Stored { live: Some(live), ..stored },
        }
    }
}
