//! Fills the two blocks in which a short row, with at most half the seeds, faces a long one.
//!
//! A move that banks seeds leads to a finished layer. Any other is *quiet*: it lowers the rank
//! of the mover's row and leaves the other alone. So the two blocks depend only on each other,
//! and one pass in order of rank fills both.

use super::{
    row_moves::{Known, RowMoves},
    transpose::{Lines, transpose},
};
use crate::solver::row::{Board, Row};

/// The waiting rows of one step: a cache line of each line in a block.
const TILE: usize = 64;
/// Handling a row costs about as much as filling this many entries.
pub const ENTRIES_PER_ROW: usize = 32;

/// What is kept of a pair between two steps.
pub struct Work {
    /// The seeds of the short rows, or zero if there is no pair in hand.
    pub short: u8,
    /// The waiting rows done: first the long ones, and then the short.
    done: usize,
    /// The opponent's share, with a line for each waiting row and a column for each mover's.
    conceded: Vec<u8>,
}

impl Work {
    /// `room` is at least as large as a block.
    pub fn new(room: Vec<u8>) -> Work {
        Work { short: 0, done: 0, conceded: room }
    }
}

pub struct Pair<'a> {
    short: &'a RowMoves,
    long: &'a RowMoves,
    short_moves: &'a mut [u8],
    long_moves: &'a mut [u8],
    work: &'a mut Work,
}

impl<'a> Pair<'a> {
    pub fn new([short, long]: [&'a RowMoves; 2], blocks: &'a mut [u8], work: &'a mut Work) -> Self {
        let (short_moves, long_moves) = blocks.split_at_mut(blocks.len() / 2);
        Pair { short, long, short_moves, long_moves, work }
    }

    /// Does a little, and returns how many entries that was worth.
    pub fn step(&mut self, known: Known) -> usize {
        if known.0.rules.relays() {
            return self.play_every_move(known);
        }
        let tile = match self.work.done.checked_sub(self.long.rows.len()) {
            None => self.start_short_moves(known),
            Some(first) => self.finish_both(known, first),
        };
        self.work.done += tile.waiting.len();
        if self.work.done == self.long.rows.len() + self.short.rows.len() {
            (self.work.short, self.work.done) = (0, 0);
        }
        tile.waiting.len() * (tile.movers.rows.len() + ENTRIES_PER_ROW)
    }

    pub fn is_done(&self) -> bool {
        self.work.short == 0
    }

    /// Both boards of one short row and each long one. A relay depends on both rows at once, so
    /// no work can be shared among them.
    fn play_every_move(&mut self, known: Known) -> usize {
        let (rank, shorts, longs) = (self.work.done, &self.short.rows, &self.long.rows);
        let short = shorts[rank];
        for (column, &long) in longs.iter().enumerate() {
            let replies = &self.long_moves[column * shorts.len()..];
            let shares = &mut self.short_moves[rank * longs.len()..];
            shares[column] = best_share(known, Board { mover: short, waiting: long }, replies);
            self.long_moves[column * shorts.len() + rank] =
                best_share(known, Board { mover: long, waiting: short }, shares);
        }
        self.work.done += 1;
        if self.work.done == shorts.len() {
            (self.work.short, self.work.done) = (0, 0);
        }
        2 * longs.len()
    }

    /// All but the quiet moves of the short rows, against a tile of long rows.
    fn start_short_moves(&mut self, known: Known) -> Tile<'a> {
        let (short, long, conceded) = (self.short, self.long, &mut self.work.conceded);
        let tile = Tile::new(short, long, self.work.done);
        for (&row, least) in tile.waiting.iter().zip(conceded.chunks_mut(short.rows.len())) {
            least.fill(tile.seeds);
            short.concede(known, row, None, least);
        }
        tile.write(conceded, self.short_moves);
        short.add_extra_turns(known, tile.waiting, self.short_moves);
        tile
    }

    /// For each of a tile of short rows: its own quiet moves, and then every move against it.
    fn finish_both(&mut self, known: Known, first: usize) -> Tile<'a> {
        let (short, long, conceded) = (self.short, self.long, &mut self.work.conceded);
        let (tile, width) = (Tile::new(long, short, first), long.rows.len());
        long.add_extra_turns(known, tile.waiting, self.long_moves);
        tile.read(self.long_moves, &mut conceded[first * width..]);
        for (&row, rank) in tile.waiting.iter().zip(first..) {
            let shares = &mut self.short_moves[rank * width..][..width];
            let (earlier, least) = conceded.split_at_mut(rank * width);
            long.suffer_quiet_moves(known.0, row, earlier, shares);
            long.concede(known, row, Some(shares), least);
        }
        tile.write(&conceded[first * width..], self.long_moves);
        tile
    }
}

/// `replies` is the opponent's share after a quiet move, by the rank of the row that it leaves.
fn best_share((sower, endgame): Known, board: Board, replies: &[u8]) -> u8 {
    let conceded = |pit| match sower.play(board, pit) {
        (next, _) if next.seeds() == board.seeds() => replies[next.waiting.rank()],
        (next, true) => next.seeds() - endgame.share(endgame.place(next)),
        (next, false) => *endgame.share(endgame.place(next)),
    };
    board.seeds() - board.mover.occupied().map(conceded).min().unwrap_or(0)
}

/// Some neighbouring columns of a block, which are worked on as lines of what is conceded.
struct Tile<'a> {
    movers: &'a RowMoves,
    waiting: &'a [Row],
    first: usize,
    block_width: usize,
    seeds: u8,
}

impl<'a> Tile<'a> {
    fn new(movers: &'a RowMoves, others: &'a RowMoves, first: usize) -> Tile<'a> {
        let block_width = others.rows.len();
        let waiting = &others.rows[first..block_width.min(first + TILE)];
        Tile { movers, waiting, first, block_width, seeds: movers.seeds + others.seeds }
    }

    fn read(&self, block: &[u8], conceded: &mut [u8]) {
        let movers = self.movers.rows.len();
        let from = Lines { bytes: &block[self.first..], stride: self.block_width };
        let to = Lines { bytes: conceded, stride: movers };
        transpose(from, to, [movers, self.waiting.len()], self.seeds);
    }

    fn write(&self, conceded: &[u8], block: &mut [u8]) {
        let movers = self.movers.rows.len();
        let from = Lines { bytes: conceded, stride: movers };
        let to = Lines { bytes: &mut block[self.first..], stride: self.block_width };
        transpose(from, to, [self.waiting.len(), movers], self.seeds);
    }
}
