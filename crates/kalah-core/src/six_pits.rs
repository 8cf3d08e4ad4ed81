//! Shorthands for a page that draws only Kalah's board. Nothing in the core or the command uses them.

use crate::{Hole, Pit, Position, PositionError, Rules, Side};

impl Pit {
    /// Every pit of Kalah's board. For any board there is [`Width::pits`](crate::Width::pits).
    pub const ALL: [Pit; 6] =
        [Pit::at(0), Pit::at(1), Pit::at(2), Pit::at(3), Pit::at(4), Pit::at(5)];
}

impl Hole {
    /// [`Width::holes`](crate::Width::holes) of Kalah's board.
    pub fn all() -> impl Iterator<Item = Hole> {
        Rules::Kalah.width().holes()
    }

    /// This hole's place in [`Hole::all`]. For any board there is [`Width::index`](crate::Width::index).
    pub const fn index(self) -> usize {
        match self {
            Hole::Pit(side, pit) => side as usize * 7 + pit.index(),
            Hole::Store(side) => side as usize * 7 + 6,
        }
    }
}

impl Position {
    /// [`Shape::most_seeds`](crate::Shape::most_seeds) under Kalah.
    pub const MAX_SEEDS: u8 = 72;

    /// [`Rules::position`] under Kalah.
    pub fn new(
        rows: [[u8; 6]; 2],
        stores: [u8; 2],
        turn: Option<Side>,
    ) -> Result<Position, PositionError> {
        Rules::Kalah.position(rows, stores, turn)
    }

    /// [`Rules::start_with`] under Kalah.
    pub fn start(seeds: u8, first: Side) -> Result<Position, PositionError> {
        Rules::Kalah.start_with(seeds, first)
    }

    /// [`Rules::moves`] under Kalah.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Pit> + use<> {
        Rules::Kalah.moves(self)
    }
}
