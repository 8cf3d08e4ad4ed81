//! Fair starts, and their file: a position on each line.

use crate::{Position, Side, notation::data_lines};

/// Starts of one game in which moving first is no advantage.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deals {
    /// Never none, and South is to move in each.
    starts: Vec<Position>,
}

/// Why a text is not a list of deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealsError {
    /// This line, counted from 1, is something else.
    #[error("line {0} is not a position with empty stores and South to move")]
    NotADeal(usize),
    /// It has only comments and blank lines.
    #[error("there are no deals")]
    Empty,
}

impl Deals {
    /// Reads what `kalah deals` writes. Blank lines and `#` comments are skipped.
    pub fn parse(text: &str) -> Result<Deals, DealsError> {
        let is_start = |it: &Position| it.turn() == Some(Side::South) && it.in_pits() == it.total();
        let starts = data_lines(text)
            .map(|(text, line)| {
                text.parse().ok().filter(is_start).ok_or(DealsError::NotADeal(line))
            })
            .collect::<Result<Vec<_>, _>>()?;
        if starts.is_empty() { Err(DealsError::Empty) } else { Ok(Deals { starts }) }
    }

    /// The deal that a random `lot` picks, mirrored if North moves first.
    pub fn draw(&self, lot: u64, first: Side) -> Position {
        let start = self.starts[(lot % self.starts.len() as u64) as usize];
        if first == Side::South { start } else { start.mirrored() }
    }

    /// Every deal, with South to move.
    pub fn all(&self) -> &[Position] {
        &self.starts
    }
}
