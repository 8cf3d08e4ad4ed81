//! The opening book: a best pit and the exact value of the positions that are slow to prove.
//!
//! The file is a signature, records in rising order, and a checksum: big-endian words, all.
//! A record is a board's key, then the pit's index in 3 bits and the mover's share in 7.

use super::row::Board;
use crate::{Pit, Position, Rules};

const SIGNATURE: u64 = u64::from_be_bytes(*b"kalahbk1");
const KEY_SHIFT: u32 = 10;

/// Solved positions of the default game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    records: Vec<u64>,
}

/// Why some bytes are not a book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BookError {
    /// The signature is missing.
    #[error("this is not an opening book, or not of this version")]
    NotABook,
    /// The checksum is wrong.
    #[error("the opening book is damaged or cut short")]
    Damaged,
}

impl Book {
    /// No position with fewer seeds in the pits is in a book.
    const FEWEST_SEEDS: u8 = 30;

    /// Reads what [`Book::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Book, BookError> {
        let (words, rest) = bytes.as_chunks();
        let mut records: Vec<u64> = words.iter().map(|&word| u64::from_be_bytes(word)).collect();
        if records.first() != Some(&SIGNATURE) {
            return Err(BookError::NotABook);
        }
        records.remove(0);
        if !rest.is_empty() || records.pop() != Some(checksum(&records)) {
            return Err(BookError::Damaged);
        }
        Ok(Book { records })
    }

    /// The book as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let words = [&[SIGNATURE][..], &self.records, &[checksum(&self.records)]].concat();
        words.into_iter().flat_map(u64::to_be_bytes).collect()
    }

    /// Whether a book may hold this position, and so is worth fetching.
    pub fn serves(rules: Rules, position: &Position) -> bool {
        rules == Rules::Kalah
            && position.total() == Position::START.total()
            && position.in_pits() >= Book::FEWEST_SEEDS
    }

    /// How many positions it holds.
    pub fn len(&self) -> usize {
        self.records.len()
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    /// A best pit under the default rules, and the position's value.
    pub fn get(&self, position: &Position) -> Option<(Pit, i8)> {
        let (pit, share) = self.find(Rules::Kalah, Board::of(position)?)?;
        let conceded = position.in_pits() - share;
        Some((pit, position.margin(position.turn()?) + (share as i8 - conceded as i8)))
    }

    /// Adds a best pit and the value of a position, unless no book [serves](Book::serves) it.
    pub fn insert(&mut self, position: &Position, pit: Pit, value: i8) {
        let Some((side, board)) = position.turn().zip(Board::of(position)) else { return };
        if Book::serves(Rules::Kalah, position) {
            let floor = i16::from(position.margin(side)) - i16::from(board.seeds());
            let share = ((i16::from(value) - floor) / 2) as u64 & 127;
            let record = board.key() << KEY_SHIFT | (pit.index() as u64) << 7 | share;
            match self.place(board) {
                Ok(place) => self.records[place] = record,
                Err(place) => self.records.insert(place, record),
            }
        }
    }

    /// A best pit and the mover's share.
    pub(super) fn find(&self, rules: Rules, board: Board) -> Option<(Pit, u8)> {
        let record = self.records[self.place(board).ok()?];
        let (pit, share) = (*Pit::ALL.get((record >> 7) as usize & 7)?, record as u8 & 127);
        let possible = board.mover.pit(pit.index()) > 0 && share <= board.seeds();
        (rules == Rules::Kalah && possible).then_some((pit, share))
    }

    fn place(&self, board: Board) -> Result<usize, usize> {
        self.records.binary_search_by_key(&board.key(), |record| record >> KEY_SHIFT)
    }
}

/// Each step is one-to-one, so a change to any one record shows.
fn checksum(records: &[u64]) -> u64 {
    let mix = |sum: u64, record: &u64| (sum ^ record).wrapping_mul(SIGNATURE).rotate_left(29);
    records.iter().fold(SIGNATURE, mix)
}
