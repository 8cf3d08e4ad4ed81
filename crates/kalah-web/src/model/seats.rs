//! Who plays each side, and from where the board is seen.

use kalah_core::Side;

use super::{document::Json, settings::Players};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A person at this device.
    Local,
    Bot,
    /// A person somewhere else.
    Remote,
}

/// South's seat and North's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats([Seat; 2]);

/// Whose row is near.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewpoint {
    pub near: Side,
}

impl Seats {
    pub const SOLO: Seats = Seats([Seat::Local, Seat::Bot]);

    pub fn of(players: Players) -> Seats {
        match players {
            Players::One => Seats::SOLO,
            Players::Two => Seats([Seat::Local; 2]),
        }
    }

    /// The same game as somebody else played it.
    pub fn seen_from_afar(self) -> Seats {
        Seats(self.0.map(|seat| if seat == Seat::Local { Seat::Remote } else { seat }))
    }

    pub fn seat(self, side: Side) -> Seat {
        self.0[side as usize]
    }

    pub fn is_local(self, side: Side) -> bool {
        self.seat(side) == Seat::Local
    }

    pub fn has_bot(self) -> bool {
        self.0.contains(&Seat::Bot)
    }

    pub fn players(self) -> Players {
        if self.has_bot() { Players::One } else { Players::Two }
    }

    /// The side that is called "you": that of the only person at this device.
    pub fn you(self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.is_local(side) && !self.is_local(!side))
    }

    pub fn viewpoint(self) -> Viewpoint {
        Viewpoint { near: self.you().unwrap_or(Side::South) }
    }
}

impl Json for Seats {
    fn read(json: &str) -> Option<Seats> {
        let seat = |number: u8| [Seat::Local, Seat::Bot, Seat::Remote].get(usize::from(number));
        let [south, north] = Vec::read(json)?.try_into().ok()?;
        Some(Seats([*seat(south)?, *seat(north)?]))
    }

    fn write(&self) -> String {
        self.0.map(|seat| seat as u8).to_vec().write()
    }
}
