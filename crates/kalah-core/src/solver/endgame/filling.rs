//! Fills the endgame table, one layer of seeds after another, in slices.
//!
//! A move that banks seeds leads to a finished layer. Any other is *quiet*: it lowers the rank
//! of the mover's row and leaves the other alone. So the two blocks with the same split of seeds
//! depend only on each other, and one pass in order of rank fills both.

use super::{
    Endgame,
    row_moves::{Known, RowMoves},
    transpose::{Lines, transpose},
};
use crate::solver::{
    packed::Sower,
    row::{Board, Row},
};

/// The waiting rows of one step: a cache line of each line in a block.
const TILE: usize = 64;
/// Handling a row costs about as much as filling this many entries.
const ENTRIES_PER_ROW: usize = 32;

/// The work in progress on the next layer.
#[derive(Default)]
pub struct Filling {
    /// By their seeds.
    rows: Vec<RowMoves>,
    pair: Pair,
    /// The opponent's share, with a line for each waiting row and a column for each mover's.
    conceded: Vec<u8>,
}

/// The two blocks in which a `short` row, with at most half the seeds, faces a `long` one.
#[derive(Default)]
struct Pair {
    short: u8,
    /// The waiting rows done: first the long ones, and then the short.
    done: usize,
    short_moves: Vec<u8>,
    long_moves: Vec<u8>,
}

impl Filling {
    /// Does a little, and returns how many entries that was worth.
    pub fn step(&mut self, sower: &Sower, endgame: &mut Endgame) -> usize {
        let seeds = endgame.seeds + 1;
        if self.rows.len() < usize::from(seeds) {
            self.rows.push(RowMoves::new(sower, self.rows.len() as u8));
            return ENTRIES_PER_ROW * Row::count(seeds - 1);
        }
        let pair = &mut self.pair;
        let (short, long) = (pair.short, seeds - pair.short);
        if short == 0 {
            let share = sower.sweep(Board { mover: Row(seeds.into()), waiting: Row(0) });
            pair.long_moves = vec![share; Row::count(long)];
            pair.short_moves = vec![seeds - share; Row::count(long)];
        } else if pair.done < Row::count(long) + Row::count(short) {
            let rows = [short, long].map(|seeds| &self.rows[usize::from(seeds)]);
            return pair.step((sower, endgame), rows, &mut self.conceded);
        }
        let Pair { short_moves, long_moves, .. } = std::mem::take(pair);
        endgame.insert(short, long, short_moves);
        endgame.insert(long, short, long_moves);
        if short < seeds / 2 {
            pair.short = short + 1;
        } else {
            endgame.seeds = seeds;
        }
        0
    }
}

impl Pair {
    fn step(
        &mut self,
        known: Known,
        [short, long]: [&RowMoves; 2],
        conceded: &mut Vec<u8>,
    ) -> usize {
        let (shorts, longs) = (short.rows.len(), long.rows.len());
        if self.done == 0 {
            (self.short_moves, self.long_moves) =
                (vec![0; shorts * longs], vec![0; shorts * longs]);
            if conceded.len() < shorts * longs {
                *conceded = vec![0; shorts * longs];
            }
        }
        let tile = match self.done.checked_sub(longs) {
            None => self.start_short_moves(known, [short, long], conceded),
            Some(first) => self.finish_both(known, [short, long], first, conceded),
        };
        self.done += tile.waiting.len();
        tile.waiting.len() * (tile.movers.rows.len() + ENTRIES_PER_ROW)
    }

    /// All but the quiet moves of the short rows, against a tile of long rows.
    fn start_short_moves<'a>(
        &mut self,
        known: Known,
        [short, long]: [&'a RowMoves; 2],
        conceded: &mut [u8],
    ) -> Tile<'a> {
        let tile = Tile::new(short, long, self.done);
        for (&row, least) in tile.waiting.iter().zip(conceded.chunks_mut(short.rows.len())) {
            least.fill(tile.seeds);
            short.concede(known, row, None, least);
        }
        tile.write(conceded, &mut self.short_moves);
        short.add_extra_turns(known, tile.waiting, &mut self.short_moves);
        tile
    }

    /// For each of a tile of short rows: its own quiet moves, and then every move against it.
    fn finish_both<'a>(
        &mut self,
        known: Known,
        [short, long]: [&'a RowMoves; 2],
        first: usize,
        conceded: &mut [u8],
    ) -> Tile<'a> {
        let (tile, width) = (Tile::new(long, short, first), long.rows.len());
        long.add_extra_turns(known, tile.waiting, &mut self.long_moves);
        tile.read(&self.long_moves, &mut conceded[first * width..]);
        for (&row, rank) in tile.waiting.iter().zip(first..) {
            let shares = &mut self.short_moves[rank * width..][..width];
            let (earlier, least) = conceded.split_at_mut(rank * width);
            long.suffer_quiet_moves(known.0, row, earlier, shares);
            long.concede(known, row, Some(shares), least);
        }
        tile.write(&conceded[first * width..], &mut self.long_moves);
        tile
    }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    /// By induction every entry is right if each follows from the entries one move on.
    /// Fifteen seeds are enough for a full lap, and for a capture after one.
    #[test]
    fn every_entry_is_the_best_of_its_moves() {
        for rules in Rules::ALL {
            let (sower, mut endgame) = (Sower::new(rules), Endgame::new());
            let mut filling = Filling::default();
            while endgame.seeds < 15 {
                filling.step(&sower, &mut endgame);
            }
            let share = |board| *endgame.share(Endgame::place(board));
            let rows: Vec<Row> = (0..=15).flat_map(Row::all).collect();
            for &mover in &rows {
                for &waiting in rows.iter().take_while(|row| row.seeds() + mover.seeds() <= 15) {
                    let board = Board { mover, waiting };
                    let moves = mover.occupied().map(|pit| {
                        let (next, again) = sower.play(board, pit);
                        board.seeds() - if again { next.seeds() - share(next) } else { share(next) }
                    });
                    let best = if board.is_over() { Some(sower.sweep(board)) } else { moves.max() };
                    assert_eq!(Some(share(board)), best, "{board:x?} under {rules}");
                }
            }
        }
    }
}
