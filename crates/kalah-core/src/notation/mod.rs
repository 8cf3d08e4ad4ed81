//! Positions and moves as text.
//!
//! Writing is strict. Reading forgives what people add when they pass text on:
//! spaces, upper case, separators between moves, and punctuation around it all.

use std::{fmt, str::FromStr};

use crate::{Pit, Position, PositionError, Side};

/// Why a text is not a position, a list of moves or the name of a rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    /// A position does not have four parts.
    #[error("expected 4 parts (south pits/north pits/stores/side to move), found {0}")]
    Parts(usize),
    /// A row or the stores have the wrong number of counts.
    #[error("expected {expected} counts in \"{text}\"")]
    Counts {
        /// Six for a row, two for the stores.
        expected: usize,
        /// The part as it was written.
        text: String,
    },
    /// A count is not a number of seeds.
    #[error("\"{0}\" is not a number of seeds from 0 to 72")]
    Count(String),
    /// The side to move is not `s`, `n` or `-`.
    #[error("\"{0}\" is not a side to move: use s, n or -")]
    Turn(String),
    /// The text is well formed, but the position cannot exist.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// A move is not a digit from 1 to 6.
    #[error("move {number}: \"{found}\" is not a pit from 1 to 6")]
    Move {
        /// Which move, counting from 1.
        number: usize,
        /// What stood there.
        found: char,
    },
    /// No rule set has this name.
    #[error("\"{0}\" is not a rule set: use kalah, empty-capture or mangala")]
    Rules(String),
}

/// Enough of a bad input to recognise it in a message.
pub(crate) fn excerpt(text: &str) -> String {
    text.trim().chars().take(40).collect()
}

fn unwrapped(text: &str) -> &str {
    const WRAPPING: &str = "\u{feff}.,;!?()[]<>\"'";
    text.trim_matches(|c: char| c.is_whitespace() || WRAPPING.chars().any(|it| it == c))
}

fn parse_counts<const N: usize>(text: &str) -> Result<[u8; N], NotationError> {
    if text.split(',').count() != N {
        return Err(NotationError::Counts { expected: N, text: excerpt(text) });
    }
    let mut counts = [0; N];
    for (count, word) in counts.iter_mut().zip(text.split(',').map(str::trim)) {
        let unsigned = word.parse().ok().filter(|_| !word.starts_with('+'));
        *count = unsigned.ok_or_else(|| NotationError::Count(excerpt(word)))?;
    }
    Ok(counts)
}

impl FromStr for Position {
    type Err = NotationError;

    /// Reads notation, or the word `start`.
    fn from_str(text: &str) -> Result<Position, NotationError> {
        let text = unwrapped(text);
        if text.eq_ignore_ascii_case("start") {
            return Ok(Position::START);
        }
        let parts: Vec<&str> = text.split('/').map(str::trim).collect();
        let [south, north, stores, turn] = parts[..] else {
            return Err(NotationError::Parts(parts.len()));
        };
        let rows = [parse_counts(south)?, parse_counts(north)?];
        let stores = parse_counts(stores)?;
        let turn = match turn {
            "s" | "S" => Some(Side::South),
            "n" | "N" => Some(Side::North),
            "-" => None,
            _ => return Err(NotationError::Turn(excerpt(turn))),
        };
        Ok(Position::new(rows, stores, turn)?)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for side in Side::ALL {
            let [p1, p2, p3, p4, p5, p6] = self.row(side);
            write!(f, "{p1},{p2},{p3},{p4},{p5},{p6}/")?;
        }
        let turn = match self.turn() {
            Some(Side::South) => 's',
            Some(Side::North) => 'n',
            None => '-',
        };
        write!(f, "{},{}/{turn}", self.store(Side::South), self.store(Side::North))
    }
}

/// Reads pit digits, such as `3621` or `3-6, 2 1`.
pub fn parse_moves(text: &str) -> Result<Vec<Pit>, NotationError> {
    unwrapped(text)
        .chars()
        .filter(|&c| !c.is_whitespace() && ![',', '-', '–', '—'].contains(&c))
        .zip(1..)
        .map(|(found, number)| {
            let pit = found.to_digit(10).and_then(|digit| Pit::new(digit as u8));
            pit.ok_or(NotationError::Move { number, found })
        })
        .collect()
}

/// Writes pit digits, such as `3621`.
pub fn format_moves(moves: &[Pit]) -> String {
    moves.iter().map(|pit| char::from(b'0' + pit.number())).collect()
}

/// The lines of a data file that are neither blank nor comments, each with its number.
pub(crate) fn data_lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
    lines.filter(|(text, _)| !text.is_empty() && !text.starts_with('#'))
}
