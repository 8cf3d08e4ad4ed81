//! Who plays each side, and from where the board is seen.

use kalah_core::Side;
use serde::{Deserialize, Serialize};

use crate::settings::{Players, name::Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub enum Seat {
    /// A person at this device.
    Local,
    Bot,
    /// A person somewhere else.
    Remote,
}

/// South's and North's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats {
    seats: [Seat; 2],
    names: [Name; 2],
}

/// Whose row is near.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewpoint {
    pub near: Side,
}

impl Seats {
    pub const SOLO: Seats = Seats::new([Seat::Local, Seat::Bot]);

    const fn new(seats: [Seat; 2]) -> Seats {
        Seats { seats, names: [Name::NONE; 2] }
    }

    pub fn of(players: Players) -> Seats {
        match players {
            Players::One => Seats::SOLO,
            Players::Two => Seats::new([Seat::Local; 2]),
        }
    }

    pub fn against_bot(own: Side) -> Seats {
        Seats::new(Side::ALL.map(|side| if side == own { Seat::Local } else { Seat::Bot }))
    }

    /// Of a game by link, in which the player here has this side.
    pub fn apart(own: Side) -> Seats {
        Seats::new(Side::ALL.map(|side| if side == own { Seat::Local } else { Seat::Remote }))
    }

    pub fn named(self, names: [Name; 2]) -> Seats {
        Seats { names, ..self }
    }

    /// The same game as somebody else played it.
    pub fn seen_from_afar(self) -> Seats {
        Seats::new(self.seats.map(|seat| if seat == Seat::Local { Seat::Remote } else { seat }))
    }

    /// The same game, with both of its people at this device.
    pub fn brought_here(self) -> Seats {
        Seats::of(self.players()).named(self.names)
    }

    /// Two people here, who move for both sides. Any names stay.
    pub fn at_one_board(self) -> Seats {
        Seats::of(Players::Two).named(self.names)
    }

    pub fn seat(self, side: Side) -> Seat {
        self.seats[side as usize]
    }

    pub fn name(self, side: Side) -> Option<Name> {
        Some(self.names[side as usize]).filter(|name| !name.is_empty())
    }

    pub fn is_local(self, side: Side) -> bool {
        self.seat(side) == Seat::Local
    }

    pub fn has_bot(self) -> bool {
        self.seats.contains(&Seat::Bot)
    }

    pub fn players(self) -> Players {
        if self.has_bot() { Players::One } else { Players::Two }
    }

    /// Two people at this device.
    pub fn face_to_face(self) -> bool {
        self.seats == [Seat::Local; 2]
    }

    /// The side that is called "you": that of the only person at this device.
    pub fn you(self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.is_local(side) && !self.is_local(!side))
    }

    pub fn viewpoint(self) -> Viewpoint {
        Viewpoint { near: self.you().unwrap_or(Side::South) }
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> u8 {
        seat as u8
    }
}

impl TryFrom<u8> for Seat {
    type Error = u8;

    fn try_from(number: u8) -> Result<Seat, u8> {
        [Seat::Local, Seat::Bot, Seat::Remote].get(usize::from(number)).copied().ok_or(number)
    }
}
