//! Why a text cannot be read.

use super::MoveFlaw;
use crate::{PositionError, ReplayError, Rules, Width};

/// What is wrong with a text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    /// It is longer than this many bytes.
    #[error("longer than {0} bytes")]
    TooLong(usize),
    /// A link has more than 2,000 moves.
    #[error("more than 2,000 moves")]
    TooManyMoves,
    /// It holds nothing to read.
    #[error("expected 4 parts (south pits/north pits/stores/side to move), `start` or a link")]
    Nothing,
    /// It has a board's counts, but nothing says which of them are the stores.
    #[error("expected 4 parts: put slashes between the rows, the stores and the side to move")]
    NoSlashes,
    /// A position does not have four parts.
    #[error("expected 4 parts (south pits/north pits/stores/side to move), found {0}")]
    Parts(usize),
    /// A row or the stores have the wrong number of counts.
    #[error("expected {expected} counts in \"{text}\"")]
    Counts {
        /// The pits of a row, or two for the stores.
        expected: usize,
        /// The part as it was written.
        text: String,
    },
    /// A count is not a number of seeds.
    #[error("\"{found}\" is not a number of seeds from 0 to {most}")]
    Count {
        /// What stood there.
        found: String,
        /// The most seeds in the game.
        most: u8,
    },
    /// The side to move is not `s`, `n` or `-`.
    #[error("\"{0}\" is not a side to move: use s, n or -")]
    Turn(String),
    /// The text is well formed, but the position cannot exist.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// A move is not a pit.
    #[error("move {number}: \"{found}\" is not a pit from 1 to {last}")]
    Move {
        /// Which move, counting from 1.
        number: usize,
        /// What stood there.
        found: String,
        /// Kalah's, until [other rules](NotationError::under) are known.
        last: Width,
    },
    /// The moves are pits, but one cannot be played.
    #[error(transparent)]
    Replay(#[from] ReplayError),
    /// No rule set has this name.
    #[error("\"{0}\" is not a rule set: use {names}", names = Rules::names())]
    Rules(String),
    /// It names two rule sets.
    #[error("it names two rule sets, {0} and {1}")]
    TwoRules(Rules, Rules),
    /// It holds more than one position or game.
    #[error("expected one position or link, found several")]
    Several,
    /// A key of a link has a value that it does not take.
    #[error("\"{found}\" is not a value for {key}")]
    Value {
        /// The key.
        key: &'static str,
        /// Its value.
        found: String,
    },
    /// A link holds something that it seems to be about, under no key that is read.
    #[error("\"{0}\" is not understood in a link: its keys are pos, moves and rules")]
    UnknownKey(String),
    /// A link has lost a part, or has been changed.
    #[error("the link is cut short or changed")]
    NotWhole,
    /// A separator may stand between moves or between columns.
    #[error("cannot tell where the moves end: put them in quotes, under a header")]
    MovesOrColumns,
    /// A game of a file of records has this error.
    #[error("game {game}: {cause}")]
    Record {
        /// Which game, counting from 1.
        game: usize,
        /// What is wrong with it.
        cause: Box<NotationError>,
    },
    /// A move of a record cannot be played as it is written.
    #[error("move {number} (\"{written}\"): {flaw}")]
    RecordMove {
        /// Which move, counting each side's from 1.
        number: usize,
        /// With the number that the record gives it.
        written: String,
        /// What is wrong with it.
        flaw: MoveFlaw,
    },
    /// A record is of a game that is not played here.
    #[error("\"{0}\" is not a variant that is read: records are of Oware Abapa or Togyzkumalak")]
    Variant(String),
    /// A record's comment or side line has no end.
    #[error("a \"{0}\" is never closed")]
    OpenBracket(char),
    /// A quoted cell of a table has no end.
    #[error("a quote is never closed")]
    OpenQuote,
}

impl NotationError {
    /// The same, for a text that has turned out to be of this game.
    pub fn under(mut self, rules: Rules) -> NotationError {
        if let NotationError::Move { last, .. } = &mut self {
            *last = rules.width();
        }
        self
    }
}
