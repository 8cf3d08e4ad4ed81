//! An arrangement of seeds, in any game.

use std::cmp::Ordering;

use crate::{Hole, Pit, Side, Width};

/// The seeds in every hole, and who is to move. Only [`Rules`](crate::Rules) make one, so it is
/// always a position of some game, and holds at most 255 seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    width: Width,
    /// Empty beyond the width.
    rows: [[u8; Width::MAX.get()]; 2],
    stores: [u8; 2],
    marks: [Option<Pit>; 2],
    turn: Option<Side>,
}

/// How a game ends for one side. Better outcomes compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Outcome {
    /// Fewer seeds.
    Loss,
    /// As many seeds.
    Draw,
    /// More seeds.
    Win,
}

impl Outcome {
    /// The outcome of finishing `margin` seeds ahead.
    pub fn of_margin(margin: i16) -> Outcome {
        match margin.cmp(&0) {
            Ordering::Less => Outcome::Loss,
            Ordering::Equal => Outcome::Draw,
            Ordering::Greater => Outcome::Win,
        }
    }
}

impl Position {
    /// Empty stores, and `seeds` in every pit.
    pub(crate) const fn even(width: Width, seeds: u8, turn: Option<Side>) -> Position {
        let (mut row, mut index) = ([0; _], 0);
        while index < width.get() {
            (row[index], index) = (seeds, index + 1);
        }
        Position { width, rows: [row; 2], stores: [0; 2], marks: [None; 2], turn }
    }

    /// The same game with the seats swapped: each side has the other's row, store and turn.
    pub fn mirrored(&self) -> Position {
        let mut other = Position { turn: self.turn.map(|side| !side), ..*self };
        other.rows.reverse();
        other.stores.reverse();
        other.marks.reverse();
        other
    }

    /// The pits in a row.
    pub fn width(&self) -> Width {
        self.width
    }

    /// The side to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<Side> {
        self.turn
    }

    /// The seeds in a hole: none, if the board has no such hole.
    pub fn seeds(&self, hole: Hole) -> u8 {
        match hole {
            Hole::Pit(side, pit) => self.rows[side as usize][pit.index()],
            Hole::Store(side) => self.store(side),
        }
    }

    /// A side's pits, in sowing order.
    pub fn row(&self, side: Side) -> &[u8] {
        &self.rows[side as usize][..self.width.get()]
    }

    /// The seeds in a side's store.
    pub fn store(&self, side: Side) -> u8 {
        self.stores[side as usize]
    }

    /// The pit of a side's row that is marked, in a game that marks pits. It holds no seeds.
    pub fn mark(&self, side: Side) -> Option<Pit> {
        self.marks[side as usize]
    }

    /// Whether a hole is the marked pit of its row.
    pub fn is_marked(&self, hole: Hole) -> bool {
        matches!(hole, Hole::Pit(side, pit) if self.mark(side) == Some(pit))
    }

    /// The seeds in a side's row.
    pub fn in_row(&self, side: Side) -> u8 {
        let [eight @ .., ninth] = self.rows[side as usize];
        // No sum passes a byte, so one product adds them all.
        (u64::from_le_bytes(eight).wrapping_mul(u64::MAX / 255) >> 56) as u8 + ninth
    }

    /// The seeds in both rows.
    pub fn in_pits(&self) -> u8 {
        self.in_row(Side::South) + self.in_row(Side::North)
    }

    /// The seeds in the whole game.
    pub fn total(&self) -> u8 {
        self.in_pits() + self.store(Side::South) + self.store(Side::North)
    }

    /// A side's store less its opponent's.
    pub fn margin(&self, side: Side) -> i16 {
        i16::from(self.store(side)) - i16::from(self.store(!side))
    }

    /// A side's outcome, once it is settled: the game is over, or a store holds more than half.
    pub fn outcome(&self, side: Side) -> Option<Outcome> {
        let margin = self.margin(side);
        let settled = self.turn.is_none() || margin.unsigned_abs() > self.in_pits().into();
        settled.then(|| Outcome::of_margin(margin))
    }

    /// A quick hash, the same on every machine. Its high bits are the best.
    pub(crate) fn fingerprint(&self) -> u64 {
        let Position { rows: [[south @ .., s], [north @ .., n]], stores: [a, b], .. } = *self;
        let [c, d] = self.marks.map(|mark| mark.map_or(0, Pit::number));
        let rest = [s, n, a, b, c, d, self.turn.map_or(2, |side| side as u8), 0];
        let mix = |hash: u64, word| {
            (hash ^ hash >> 29 ^ u64::from_le_bytes(word)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        [south, north, rest, [0; 8]].into_iter().fold(0, mix)
    }

    pub(crate) fn seeds_mut(&mut self, hole: Hole) -> &mut u8 {
        match hole {
            Hole::Pit(side, pit) => &mut self.rows[side as usize][pit.index()],
            Hole::Store(side) => &mut self.stores[side as usize],
        }
    }

    pub(crate) fn set_mark(&mut self, side: Side, pit: Pit) {
        self.marks[side as usize] = Some(pit);
    }

    pub(crate) fn set_turn(&mut self, turn: Option<Side>) {
        self.turn = turn;
    }
}
