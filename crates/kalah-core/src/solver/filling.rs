//! Fills the endgame table, one layer of seeds after another, in slices.
//!
//! A move that banks seeds leads to a finished layer. Any other is *quiet*: it lowers the rank
//! of the mover's row and leaves the other alone. So the two blocks with the same split of seeds
//! depend only on each other, and one pass in order of rank fills both.

use super::{
    endgame::Endgame,
    packed::{Reach, Sower},
    row::{Board, Row},
};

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

    /// The least that each of these rows, moving against `waiting`, must leave to the opponent.
    /// `quiet` is the opponent's share against each of them; without it quiet moves are left out.
    fn concede(
        &self,
        table: (&Sower, &Endgame),
        waiting: Row,
        quiet: Option<&[u8]>,
        least: &mut [u8],
    ) {
        let (sower, endgame) = table;
        least.fill(self.seeds + waiting.seeds());
        for moves in &self.moves {
            let (other, captures) = sower.receive(waiting, &moves.reach);
            let ranks = if captures { &moves.capturing } else { &moves.staying };
            let own = moves.seeds_left - u8::from(captures);
            if moves.reach.again {
                let column = &endgame.block(own, other.seeds())[other.rank()..];
                let (width, seeds) = (Row::count(other.seeds()), own + other.seeds());
                lower(least, ranks, |rank| seeds - column[rank * width]);
            } else if own < self.seeds {
                let line = &endgame.block(other.seeds(), own)[other.rank() * Row::count(own)..];
                lower(least, ranks, |rank| line[rank]);
            } else if let Some(line) = quiet {
                lower(least, ranks, |rank| line[rank]);
            }
        }
    }
}

#[inline(always)]
fn lower(least: &mut [u8], ranks: &[(u32, u32)], conceded: impl Fn(usize) -> u8) {
    for &(before, after) in ranks {
        let least = &mut least[before as usize];
        *least = conceded(after as usize).min(*least);
    }
}

/// The two blocks in which a `short` row, with at most half the seeds, faces a `long` one.
#[derive(Default)]
struct Pair {
    short: u8,
    /// First the long rows wait, one at a time, and then the short ones.
    step: usize,
    short_moves: Vec<u8>,
    long_moves: Vec<u8>,
    /// What the long row concedes, with a line for each short row.
    conceded: Vec<u8>,
}

/// The work in progress on the next layer.
#[derive(Default)]
pub struct Filling {
    /// By their seeds.
    rows: Vec<Rows>,
    pair: Pair,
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
        } else if pair.step < longs + shorts {
            let rows = [short, long].map(|seeds| &self.rows[usize::from(seeds)]);
            return pair.step((sower, endgame), rows);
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
    fn step(&mut self, table: (&Sower, &Endgame), [short, long]: [&Rows; 2]) -> usize {
        let (shorts, longs) = (short.rows.len(), long.rows.len());
        let seeds = short.seeds + long.seeds;
        if self.step == 0 {
            [self.short_moves, self.long_moves, self.conceded] =
                [(); 3].map(|()| vec![0; shorts * longs]);
        }
        let step = self.step;
        self.step += 1;
        if step < longs {
            let least = &mut self.conceded[..shorts];
            short.concede(table, long.rows[step], None, least);
            write_column(&mut self.short_moves[step..], longs, least, seeds);
            return shorts;
        }
        let rank = step - longs;
        let line = &mut self.short_moves[rank * longs..][..longs];
        let (earlier, least) = self.conceded[..(rank + 1) * longs].split_at_mut(rank * longs);
        add_quiet_moves(table.0, short.rows[rank], &long.rows, earlier, line);
        long.concede(table, short.rows[rank], Some(line), least);
        write_column(&mut self.long_moves[rank..], shorts, least, seeds);
        longs
    }
}

/// Raises the shares of `mover` against each waiting row by what its quiet moves secure.
fn add_quiet_moves(sower: &Sower, mover: Row, waiting: &[Row], conceded: &[u8], shares: &mut [u8]) {
    for pit in (0..6).filter(|&pit| mover.pit(pit) > 0) {
        let sown = sower.sow(mover, pit);
        if sown.reach.stays_home() {
            let conceded = &conceded[sown.row.rank() * waiting.len()..];
            for ((share, &conceded), &row) in shares.iter_mut().zip(conceded).zip(waiting) {
                let (_, captures) = sower.receive(row, &sown.reach);
                *share = (*share).max(if captures { 0 } else { conceded });
            }
        }
    }
}

fn write_column(block: &mut [u8], width: usize, conceded: &[u8], seeds: u8) {
    for (line, conceded) in block.chunks_mut(width).zip(conceded) {
        line[0] = seeds - conceded;
    }
}
