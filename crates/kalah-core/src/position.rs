//! A validated arrangement of seeds.

use std::cmp::Ordering;

use crate::{Hole, Pit, Side};

/// The seeds in every hole, and who is to move. An illegal one cannot be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Indexed by [`Hole::index`].
    pub(crate) holes: [u8; 14],
    pub(crate) turn: Option<Side>,
}

/// Why an arrangement of seeds is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// There are more than [`Position::MAX_SEEDS`].
    #[error("{0} seeds are too many: a position holds at most 72")]
    TooManySeeds(u32),
    /// A side is to move although a row is empty.
    #[error("{0:?}'s row is empty, so the game is over and nobody can be to move")]
    EmptyRow(Side),
    /// The game is marked as over although a pit holds seeds.
    #[error("the game is marked as over, but the pits still hold seeds")]
    Unswept,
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
    /// The most seeds that a position holds: six in every pit.
    pub const MAX_SEEDS: u8 = 72;

    /// Four seeds a pit, South to move.
    pub const START: Position =
        Position { holes: [4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0], turn: Some(Side::South) };

    /// Validates rows and stores, each given South first. `turn` is `None` after the sweep.
    pub fn new(
        rows: [[u8; 6]; 2],
        stores: [u8; 2],
        turn: Option<Side>,
    ) -> Result<Position, PositionError> {
        let mut holes = [0; 14];
        for hole in Hole::all() {
            holes[hole.index()] = match hole {
                Hole::Pit(side, pit) => rows[side as usize][pit.index()],
                Hole::Store(side) => stores[side as usize],
            };
        }
        let total = holes.iter().copied().map(u32::from).sum();
        if total > u32::from(Position::MAX_SEEDS) {
            return Err(PositionError::TooManySeeds(total));
        }
        let position = Position { holes, turn };
        match (turn, position.empty_row()) {
            (Some(_), Some(side)) => Err(PositionError::EmptyRow(side)),
            (None, _) if position.in_pits() > 0 => Err(PositionError::Unswept),
            _ => Ok(position),
        }
    }

    /// The start of a game with `seeds` in every pit.
    pub fn start(seeds: u8, first: Side) -> Result<Position, PositionError> {
        Position::new([[seeds; 6]; 2], [0, 0], Some(first))
    }

    /// The same game with the seats swapped: each side has the other's row, store and turn.
    pub fn mirrored(&self) -> Position {
        let mut holes = self.holes;
        holes.rotate_left(7);
        Position { holes, turn: self.turn.map(|side| !side) }
    }

    /// The side to move, or `None` once the game is over.
    pub fn turn(&self) -> Option<Side> {
        self.turn
    }

    /// The seeds in a hole.
    pub fn seeds(&self, hole: Hole) -> u8 {
        self.holes[hole.index()]
    }

    /// A side's pits, in sowing order.
    pub fn row(&self, side: Side) -> [u8; 6] {
        Pit::ALL.map(|pit| self.seeds(Hole::Pit(side, pit)))
    }

    /// The seeds in a side's store.
    pub fn store(&self, side: Side) -> u8 {
        self.seeds(Hole::Store(side))
    }

    /// The seeds in both rows.
    pub fn in_pits(&self) -> u8 {
        self.total() - self.store(Side::South) - self.store(Side::North)
    }

    /// The seeds in the whole game.
    pub fn total(&self) -> u8 {
        self.holes.iter().sum()
    }

    /// A side's store less its opponent's.
    pub fn margin(&self, side: Side) -> i16 {
        i16::from(self.store(side)) - i16::from(self.store(!side))
    }

    /// The pits that can be played, in sowing order.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Pit> + use<> {
        let row = self.turn.map_or([0; 6], |side| self.row(side));
        Pit::ALL.into_iter().filter(move |pit| row[pit.index()] > 0)
    }

    /// A side's outcome, once it is settled: the game is over, or a store holds more than half.
    pub fn outcome(&self, side: Side) -> Option<Outcome> {
        let margin = self.margin(side);
        let settled = self.turn.is_none() || margin.unsigned_abs() > self.in_pits().into();
        settled.then(|| Outcome::of_margin(margin))
    }

    pub(crate) fn empty_row(&self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.row(side) == [0; 6])
    }
}
