//! What a game has to say about itself.

use super::{
    IllegalMove, PositionError,
    sowing::{End, Sowing},
};
use crate::{Hole, Pit, Position, Side, Width};

/// One game's rules. It is asked only about unfinished positions of its own [`Shape`].
///
/// In every game a seed never leaves a store, and at the end each seed is in one.
pub trait Variant {
    fn shape(&self) -> Shape;

    /// Whether `mover` can be to move here. If so, it must have a legal move.
    fn check(&self, position: &Position, mover: Side) -> Result<(), PositionError>;

    /// Whether `mover` may play a pit of its row.
    fn check_move(&self, position: &Position, mover: Side, pit: Pit) -> Result<(), IllegalMove>;

    /// Plays a legal move, captures included, and says who would move next.
    fn sow(&self, sowing: &mut Sowing, pit: Pit) -> Side;

    /// How the game ends, if it does now that a move has made this position, with `next` to move.
    /// `history` is every position before it.
    fn ending(&self, position: &Position, next: Side, history: &[Position]) -> Option<Ending>;
}

/// Who gets the seeds that are left in the pits.
#[derive(Clone, Copy)]
pub enum Ending {
    OwnRows,
    AllTo(Side),
    /// Each side takes its own row, for a cause that the board alone does not show.
    Called(End),
}

/// A game's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The pits in a row.
    pub width: Width,
    /// The seeds in each pit at the usual start.
    pub start_seeds: u8,
    /// The most seeds that a position holds.
    pub most_seeds: u8,
    /// Whether each row may have a [marked](Position::mark) pit.
    pub has_marks: bool,
    /// Whether a position can come back, so that what a move does depends on the moves before it.
    pub can_repeat: bool,
}

impl Shape {
    pub(super) const fn start(self) -> Position {
        Position::even(self.width, self.start_seeds, Some(Side::South))
    }

    pub(super) fn check_width(self, pits: usize) -> Result<(), PositionError> {
        if pits == self.width.get() { Ok(()) } else { Err(PositionError::Width(self.width)) }
    }

    pub(super) fn check_total(self, seeds: u32) -> Result<(), PositionError> {
        let most = self.most_seeds;
        if seeds <= most.into() { Ok(()) } else { Err(PositionError::TooManySeeds { seeds, most }) }
    }
}

/// The first condition on a move in any game, and in most the only one.
pub fn check_has_seeds(position: &Position, mover: Side, pit: Pit) -> Result<(), IllegalMove> {
    if position.seeds(Hole::Pit(mover, pit)) > 0 { Ok(()) } else { Err(IllegalMove::EmptyPit(pit)) }
}
