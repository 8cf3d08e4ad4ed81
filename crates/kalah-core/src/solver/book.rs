//! The opening book: a best pit and the exact value of the positions that are slow to prove.
//!
//! Its file holds records in rising order. A record is a board's key, then the pit's index in 3
//! bits and the mover's share in 7.

use super::{
    PackedRules,
    data_file::{self, FileError},
    row::{Board, WIDTH},
};
use crate::{Pit, Position, Rules};

const KEY_SHIFT: u32 = 10;

/// A game that has a book.
#[derive(Debug, PartialEq, Eq)]
struct Kind {
    rules: PackedRules,
    /// The seeds in the whole game.
    total: u8,
    signature: u64,
    file: &'static str,
}

static KINDS: [Kind; 4] = [
    Kind::new(PackedRules::Kalah, 4, b"kalahbk1", "book.bin"),
    Kind::new(PackedRules::Kalah, 3, b"kalahk31", "book-kalah-3.bin"),
    Kind::new(PackedRules::EmptyCapture, 3, b"kalahe31", "book-empty-capture-3.bin"),
    Kind::new(PackedRules::EmptyCapture, 4, b"kalahe41", "book-empty-capture-4.bin"),
];

impl Kind {
    const fn new(rules: PackedRules, seeds: u8, signature: &[u8; 8], file: &'static str) -> Kind {
        Kind { rules, total: 12 * seeds, signature: u64::from_be_bytes(*signature), file }
    }

    fn of(rules: Rules, position: &Position) -> Option<&'static Kind> {
        KINDS.iter().find(|kind| kind.covers(rules, position))
    }

    fn covers(&self, rules: Rules, position: &Position) -> bool {
        (self.rules.plain(), self.total) == (rules, position.total())
            && position.in_pits() >= Book::FEWEST_SEEDS
    }
}

/// Solved positions of one game: Kalah or empty capture, with three or four seeds a pit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Book {
    kind: &'static Kind,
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

    /// An empty book that may hold this position, if any may.
    pub fn for_position(rules: Rules, position: &Position) -> Option<Book> {
        Some(Book { kind: Kind::of(rules, position)?, records: Vec::new() })
    }

    /// The name of the file whose book may hold this position, and so is worth fetching.
    pub fn file_name(rules: Rules, position: &Position) -> Option<&'static str> {
        Some(Kind::of(rules, position)?.file)
    }

    /// Reads what [`Book::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Book, BookError> {
        for kind in &KINDS {
            match data_file::read(kind.signature, bytes) {
                Ok(records) => return Ok(Book { kind, records }),
                Err(FileError::Checksum) => return Err(BookError::Damaged),
                Err(FileError::Signature) => {}
            }
        }
        Err(BookError::NotABook)
    }

    /// The book as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        data_file::write(self.kind.signature, &self.records)
    }

    /// Whether this book may hold this position.
    pub fn covers(&self, rules: Rules, position: &Position) -> bool {
        self.kind.covers(rules, position)
    }

    /// How many positions it holds.
    pub fn len(&self) -> usize {
        self.records.len()
    }

    /// Whether it holds none.
    pub fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    /// A best pit under the book's rules, and the position's value.
    pub fn get(&self, position: &Position) -> Option<(Pit, i16)> {
        let (pit, share) = self.find(self.kind.rules, Board::of(position)?)?;
        let conceded = position.in_pits() - share;
        Some((pit, position.margin(position.turn()?) + i16::from(share) - i16::from(conceded)))
    }

    /// Adds a best pit and the value of a position, if the book [covers](Book::covers) it.
    pub fn insert(&mut self, position: &Position, pit: Pit, value: i16) {
        let Some((side, board)) = position.turn().zip(Board::of(position)) else { return };
        if self.covers(self.kind.rules.plain(), position) {
            let floor = position.margin(side) - i16::from(board.seeds());
            let share = (value.saturating_sub(floor) / 2) as u64 & 127;
            let record = board.key() << KEY_SHIFT | (pit.index() as u64) << 7 | share;
            match self.place(board) {
                Ok(place) => self.records[place] = record,
                Err(place) => self.records.insert(place, record),
            }
        }
    }

    /// A best pit and the mover's share.
    pub(super) fn find(&self, rules: PackedRules, board: Board) -> Option<(Pit, u8)> {
        let record = self.records[self.place(board).ok()?];
        let (pit, share) = (WIDTH.pit(((record >> 7) as u8 & 7) + 1)?, record as u8 & 127);
        let possible = board.mover.pit(pit.index()) > 0 && share <= board.seeds();
        (rules == self.kind.rules && possible).then_some((pit, share))
    }

    pub(super) fn is_for_the_game_of(&self, other: &Book) -> bool {
        self.kind.signature == other.kind.signature
    }

    fn place(&self, board: Board) -> Result<usize, usize> {
        self.records.binary_search_by_key(&board.key(), |record| record >> KEY_SHIFT)
    }
}
