//! What the rules refuse.

use crate::{Pit, Side, Width};

/// Why an arrangement of seeds is not a position of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// A row has not this many pits.
    #[error("a row has {0} pits in this game")]
    Width(Width),
    /// There are more than the game allows.
    #[error("{seeds} seeds are too many: a position holds at most {most}")]
    TooManySeeds {
        /// How many there are.
        seeds: u32,
        /// How many there may be.
        most: u8,
    },
    /// The game never marks this pit, or it holds seeds.
    #[error("pit {0} cannot be a tuzdyk")]
    Mark(Pit),
    /// A side is to move although this empty row has ended the game.
    #[error("{0:?}'s row is empty, so the game is over and nobody can be to move")]
    EmptyRow(Side),
    /// A side is to move although this store holds more than half, which has ended the game.
    #[error("{0:?}'s store holds more than half, so the game is over and nobody can be to move")]
    Majority(Side),
    /// This side is to move and cannot, which has ended the game.
    #[error("{0:?} has no legal move, so the game is over and nobody can be to move")]
    NoMove(Side),
    /// The game is marked as over although a pit holds seeds.
    #[error("the game is marked as over, but the pits still hold seeds")]
    Unswept,
}

/// Why a pit cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// There is nothing to lift.
    #[error("pit {0} is empty")]
    EmptyPit(Pit),
    /// In Oware the opponent's row is empty, and this pit's seeds would not reach it.
    #[error("pit {0} does not reach the opponent's empty row")]
    DoesNotFeed(Pit),
    /// It belongs to a wider board than this.
    #[error("\"{0}\" is not a pit from 1 to {1}")]
    NoSuchPit(Pit, Width),
    /// Nobody is to move.
    #[error("the game is over")]
    GameOver,
    /// The position is another game's.
    #[error(transparent)]
    Position(#[from] PositionError),
}
