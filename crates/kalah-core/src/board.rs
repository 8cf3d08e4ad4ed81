//! The places on the board.

use std::{fmt, ops::Not};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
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

/// A pit of either row, numbered from 1 in sowing order. A move is a pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pit(u8);

impl Pit {
    /// The pit with this number, if the widest board has one. See also [`Width::pit`].
    pub const fn new(number: u8) -> Option<Pit> {
        Width::MAX.pit(number)
    }

    /// The pit with an index that is known to lie in a row.
    pub(crate) const fn at(index: usize) -> Pit {
        Pit(index as u8 + 1)
    }

    /// From 1. The last pit is next to its own store.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// From 0, for indexing a row.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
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
    /// One of a side's pits.
    Pit(Side, Pit),
    /// A side's store.
    Store(Side),
}

impl Hole {
    /// The side that owns this hole.
    pub const fn side(self) -> Side {
        match self {
            Hole::Pit(side, _) | Hole::Store(side) => side,
        }
    }
}

/// The number of pits in a row, from which all of a board's geometry follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Width(u8);

impl Width {
    /// The widest board, so that a move is one digit.
    pub const MAX: Width = Width(9);

    /// For constants, where a width that cannot be is a compile error.
    pub(crate) const fn new(pits: u8) -> Width {
        assert!(0 < pits && pits <= Width::MAX.0);
        Width(pits)
    }

    /// The pits in a row.
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// The pit with this number, if a row has one.
    pub const fn pit(self, number: u8) -> Option<Pit> {
        if 0 < number && number <= self.0 { Some(Pit(number)) } else { None }
    }

    /// Whether a row has this pit.
    pub const fn has(self, pit: Pit) -> bool {
        pit.0 <= self.0
    }

    /// Every pit of a row, in sowing order.
    pub fn pits(self) -> impl DoubleEndedIterator<Item = Pit> + ExactSizeIterator + Clone {
        (0..self.get()).map(Pit::at)
    }

    /// Every hole in sowing order, from South's pit 1.
    pub fn holes(self) -> impl Iterator<Item = Hole> + Clone {
        Side::ALL.into_iter().flat_map(move |side| {
            self.pits().map(move |pit| Hole::Pit(side, pit)).chain([Hole::Store(side)])
        })
    }

    /// A hole's place in [`Width::holes`], if the board has it.
    pub fn index(self, hole: Hole) -> Option<usize> {
        let in_side = match hole {
            Hole::Pit(_, pit) => self.has(pit).then_some(pit.index())?,
            Hole::Store(_) => self.get(),
        };
        Some(hole.side() as usize * (self.get() + 1) + in_side)
    }

    /// The pit across the board from one that it has, in the other side's numbering.
    pub(crate) const fn facing(self, pit: Pit) -> Pit {
        Pit(self.0 + 1 - pit.0)
    }

    /// The pit after a hole, past any store.
    pub(crate) fn next_pit(self, hole: Hole) -> Hole {
        match hole {
            Hole::Pit(side, Pit(number)) if number < self.0 => Hole::Pit(side, Pit(number + 1)),
            Hole::Pit(side, _) | Hole::Store(side) => Hole::Pit(!side, Pit(1)),
        }
    }

    /// The hole after this one for a `mover` who also sows its own store.
    pub(crate) fn next_hole(self, hole: Hole, mover: Side) -> Hole {
        if hole == Hole::Pit(mover, Pit(self.0)) { Hole::Store(mover) } else { self.next_pit(hole) }
    }
}

impl fmt::Display for Width {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lap_meets_the_holes_in_order_at_every_width() {
        for width in (1..=9).map(Width::new) {
            let holes: Vec<Hole> = width.holes().collect();
            for (index, &hole) in holes.iter().enumerate() {
                let mut later = holes.iter().cycle().skip(index + 1).copied();
                let pit = later.clone().find(|it| matches!(it, Hole::Pit(..)));
                let sown = later.find(|&it| it != Hole::Store(Side::North));
                assert_eq!(width.index(hole), Some(index));
                assert_eq!(Some(width.next_pit(hole)), pit);
                assert_eq!(Some(width.next_hole(hole, Side::South)), sown);
            }
            assert!(width.pits().map(|pit| width.facing(pit)).eq(width.pits().rev()));
        }
        assert_eq!(Width::new(6).index(Hole::Pit(Side::South, Pit(7))), None);
    }
}
