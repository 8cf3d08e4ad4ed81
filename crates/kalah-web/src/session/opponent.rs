//! Whom the player here is playing.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{friend::Friend, seats::Seats};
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
}

impl From<Stored> for Opponent {
    fn from(Stored { players, unaided, post }: Stored) -> Opponent {
        post.map_or(Opponent::of(players, unaided), Opponent::Remote)
    }
}

impl From<Opponent> for Stored {
    fn from(opponent: Opponent) -> Stored {
        let players = opponent.seats().players();
        match opponent {
            Opponent::Bot => Stored { players, unaided: false, post: None },
            Opponent::SameDevice { unaided } => Stored { players, unaided, post: None },
            Opponent::Remote(friend) => Stored { players, unaided: false, post: Some(friend) },
        }
    }
}
