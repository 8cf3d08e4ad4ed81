//! The places on the board.

use std::{fmt, ops::Not};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// The near row.
    South,
    /// The far row.
    North,
}

impl Side {
    /// Both sides, South first.
    pub const ALL: [Side; 2] = [Side::South, Side::North];
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        match self {
            Side::South => Side::North,
            Side::North => Side::South,
        }
    }
}

/// A pit of either row, numbered 1 to 6 in sowing order. A move is a pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pit(u8);

impl Pit {
    /// Every pit, in sowing order.
    pub const ALL: [Pit; 6] = [Pit(1), Pit(2), Pit(3), Pit(4), Pit(5), Pit(6)];

    /// The pit with this number, if it is 1 to 6.
    pub const fn new(number: u8) -> Option<Pit> {
        match number {
            1..=6 => Some(Pit(number)),
            _ => None,
        }
    }

    /// 1 to 6. Pit 6 is next to its own store.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// 0 to 5, for indexing a row.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    /// The pit across the board, in the other side's numbering.
    pub const fn facing(self) -> Pit {
        Pit(7 - self.0)
    }
}

impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Anywhere a seed can lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hole {
    /// One of a side's six pits.
    Pit(Side, Pit),
    /// A side's store.
    Store(Side),
}

impl Hole {
    /// All fourteen holes in sowing order, from South's pit 1.
    pub fn all() -> impl Iterator<Item = Hole> {
        Side::ALL.into_iter().flat_map(|side| {
            let row = Pit::ALL.map(|pit| Hole::Pit(side, pit));
            row.into_iter().chain([Hole::Store(side)])
        })
    }

    /// This hole's place in [`Hole::all`].
    pub const fn index(self) -> usize {
        match self {
            Hole::Pit(side, pit) => side as usize * 7 + pit.index(),
            Hole::Store(side) => side as usize * 7 + 6,
        }
    }

    /// The side that owns this hole.
    pub const fn side(self) -> Side {
        match self {
            Hole::Pit(side, _) | Hole::Store(side) => side,
        }
    }

    /// The hole that `mover` sows after this one, skipping the opponent's store.
    pub(crate) fn next(self, mover: Side) -> Hole {
        match self {
            Hole::Pit(side, Pit(6)) if side == mover => Hole::Store(side),
            Hole::Pit(side, Pit(6)) | Hole::Store(side) => Hole::Pit(!side, Pit(1)),
            Hole::Pit(side, Pit(number)) => Hole::Pit(side, Pit(number + 1)),
        }
    }
}
