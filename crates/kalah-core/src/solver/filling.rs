//! Fills the endgame table, one layer of seeds after another, in slices.
//!
//! A move that banks seeds leads to a finished layer. Any other is *quiet*: it lowers the rank
//! of the mover's row and leaves the other alone. So the two blocks with the same split of seeds
//! depend only on each other, and one pass in order of rank fills both.

use std::hint::select_unpredictable;

use super::{
    endgame::Endgame,
    packed::{Reach, Sower},
    row::{Board, ONES, Row},
};

/// The waiting rows handled at a time, so that a block is written in runs and not in columns.
const TILE: usize = 64;

type Known<'a> = (&'a Sower, &'a Endgame);

/// The moves that do the same to any waiting row, as ranks before and after.
struct Moves {
    reach: Reach,
    /// The seeds left in the mover's row if the last seed stays.
    seeds_left: u8,
    staying: Vec<(u32, u32)>,
    capturing: Vec<(u32, u32)>,
}

/// Every row with some number of seeds, and all their moves.
struct Rows {
    seeds: u8,
    rows: Vec<Row>,
    moves: Vec<Moves>,
}

impl Rows {
    fn new(sower: &Sower, seeds: u8) -> Rows {
        let rows = Row::all(seeds);
        let mut moves: Vec<Moves> = Vec::new();
        for (row, rank) in rows.iter().zip(0..) {
            for pit in (0..6).filter(|&pit| row.pit(pit) > 0) {
                let sown = sower.sow(*row, pit);
                let (reach, seeds_left) = (sown.reach, sown.row.seeds());
                let alike =
                    moves.iter().position(|moves| moves.reach == reach).unwrap_or_else(|| {
                        moves.push(Moves { reach, seeds_left, staying: vec![], capturing: vec![] });
                        moves.len() - 1
                    });
                moves[alike].staying.push((rank, sown.row.rank() as u32));
                if sown.row_after_capture.seeds() + 1 == seeds_left {
                    moves[alike].capturing.push((rank, sown.row_after_capture.rank() as u32));
                }
            }
        }
        Rows { seeds, rows, moves }
    }

    /// Starts a tile: what each of these rows concedes to each waiting row by an extra turn.
    fn concede_by_extra_turns(&self, (sower, endgame): Known, waiting: &[Row], tile: &mut [u8]) {
        tile.fill(self.seeds + waiting[0].seeds());
        for moves in self.moves.iter().filter(|moves| moves.reach.again) {
            let after = |row: Row| sower.receive(row, &moves.reach).0;
            let columns: Vec<usize> = waiting.iter().map(|&row| after(row).rank()).collect();
            let (own, other) = (moves.seeds_left, after(waiting[0]).seeds());
            let (block, width) = (endgame.block(own, other), Row::count(other));
            for &(before, after) in &moves.staying {
                let line = &block[after as usize * width..];
                for (index, &column) in columns.iter().enumerate() {
                    let least = &mut tile[index * self.rows.len() + before as usize];
                    *least = (own + other - line[column]).min(*least);
                }
            }
        }
    }

    /// Lowers what each of these rows concedes to `waiting`, by the moves that end the turn.
    /// `quiet` is the opponent's share against each of them; without it quiet moves are left out.
    fn concede(
        &self,
        (sower, endgame): Known,
        waiting: Row,
        quiet: Option<&[u8]>,
        least: &mut [u8],
    ) {
        for moves in self.moves.iter().filter(|moves| !moves.reach.again) {
            let (other, captures) = sower.receive(waiting, &moves.reach);
            let ranks = if captures { &moves.capturing } else { &moves.staying };
            let own = moves.seeds_left - u8::from(captures);
            let shares = match quiet {
                _ if own < self.seeds => {
                    &endgame.block(other.seeds(), own)[other.rank() * Row::count(own)..]
                }
                Some(shares) => shares,
                None => continue,
            };
            for &(before, after) in ranks {
                let least = &mut least[before as usize];
                *least = shares[after as usize].min(*least);
            }
        }
    }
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

/// The work in progress on the next layer.
#[derive(Default)]
pub struct Filling {
    /// By their seeds.
    rows: Vec<Rows>,
    pair: Pair,
    /// The opponent's share, with a line for each waiting row and a column for each mover's.
    conceded: Vec<u8>,
}

impl Filling {
    /// Does a little, and returns how many entries that was worth.
    pub fn step(&mut self, sower: &Sower, endgame: &mut Endgame) -> usize {
        let seeds = endgame.seeds + 1;
        if self.rows.len() < usize::from(seeds) {
            self.rows.push(Rows::new(sower, self.rows.len() as u8));
            return 32 * Row::count(seeds - 1);
        }
        let pair = &mut self.pair;
        let (short, long) = (pair.short, seeds - pair.short);
        let (shorts, longs) = (Row::count(short), Row::count(long));
        if short == 0 {
            let (mover, waiting) = (Row(seeds.into()), Row(0));
            let share = sower.sweep(Board { mover, waiting });
            pair.long_moves = vec![share; longs];
            pair.short_moves = vec![seeds - share; longs];
        } else if pair.done < longs + shorts {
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
    fn step(&mut self, known: Known, [short, long]: [&Rows; 2], conceded: &mut Vec<u8>) -> usize {
        let size = short.rows.len() * long.rows.len();
        if self.done == 0 {
            (self.short_moves, self.long_moves) = (vec![0; size], vec![0; size]);
            if conceded.len() < size {
                *conceded = Vec::new();
                *conceded = vec![0; size];
            }
        }
        let (rows, width) = match self.done.checked_sub(long.rows.len()) {
            None => (self.start_short_moves(known, [short, long], conceded), short.rows.len()),
            Some(first) => {
                (self.finish_both(known, [short, long], conceded, first), long.rows.len())
            }
        };
        self.done += rows;
        rows * (width + 32)
    }

    /// All but the quiet moves of the short rows, against a tile of long rows.
    fn start_short_moves(
        &mut self,
        known: Known,
        [short, long]: [&Rows; 2],
        scratch: &mut [u8],
    ) -> usize {
        let (first, width) = (self.done, short.rows.len());
        let waiting = &long.rows[first..long.rows.len().min(first + TILE)];
        let tile = &mut scratch[..waiting.len() * width];
        short.concede_by_extra_turns(known, waiting, tile);
        for (&row, least) in waiting.iter().zip(tile.chunks_mut(width)) {
            short.concede(known, row, None, least);
        }
        transpose(
            tile,
            width,
            short.seeds + long.seeds,
            &mut self.short_moves[first..],
            long.rows.len(),
        );
        waiting.len()
    }

    /// For each of a tile of short rows: its own quiet moves, and then every move against it.
    fn finish_both(
        &mut self,
        known: Known,
        [short, long]: [&Rows; 2],
        conceded: &mut [u8],
        first: usize,
    ) -> usize {
        let (end, width) = (short.rows.len().min(first + TILE), long.rows.len());
        let (waiting, tile) = (&short.rows[first..end], first * width..end * width);
        long.concede_by_extra_turns(known, waiting, &mut conceded[tile.clone()]);
        for (&row, rank) in waiting.iter().zip(first..) {
            let shares = &mut self.short_moves[rank * width..][..width];
            let (earlier, least) = conceded.split_at_mut(rank * width);
            add_quiet_moves(known.0, row, &long.rows, earlier, shares);
            long.concede(known, row, Some(shares), least);
        }
        transpose(
            &conceded[tile],
            width,
            short.seeds + long.seeds,
            &mut self.long_moves[first..],
            short.rows.len(),
        );
        waiting.len()
    }
}

/// Raises the shares of `mover` against each waiting row by what its quiet moves secure.
fn add_quiet_moves(sower: &Sower, mover: Row, waiting: &[Row], conceded: &[u8], shares: &mut [u8]) {
    for pit in (0..6).filter(|&pit| mover.pit(pit) > 0) {
        let sown = sower.sow(mover, pit);
        if !sown.reach.stays_home() {
            continue;
        }
        let captures = |row| sower.receive(row, &sown.reach).1;
        let pairs = shares.iter_mut().zip(&conceded[sown.row.rank() * waiting.len()..]);
        if captures(Row(ONES)) {
            for ((share, &secured), &row) in pairs.zip(waiting) {
                *share = select_unpredictable(captures(row), 0, secured).max(*share);
            }
        } else {
            pairs.for_each(|(share, &secured)| *share = secured.max(*share));
        }
    }
}

/// Turns the lines of a tile into columns of a block, and what is conceded into what is kept.
fn transpose(tile: &[u8], width: usize, seeds: u8, block: &mut [u8], block_width: usize) {
    let height = tile.len() / width;
    for (column, line) in block.chunks_mut(block_width).enumerate() {
        for (index, share) in line[..height].iter_mut().enumerate() {
            *share = seeds - tile[index * width + column];
        }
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
                    let moves = (0..6).filter(|&pit| mover.pit(pit) > 0).map(|pit| {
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
