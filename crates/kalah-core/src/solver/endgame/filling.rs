//! Fills the endgame table, one layer of seeds after another, in slices.

use std::mem;

use super::{
    Endgame, block_size,
    pair::{ENTRIES_PER_ROW, Pair, Work},
    row_moves::RowMoves,
};
use crate::solver::{
    PackedRules, memory,
    packed::Sower,
    row::{Board, Row},
    threads::Threads,
};

/// Filling this many entries takes about as long as searching a node, unless there are relays.
const ENTRIES_PER_NODE: u64 = 25;
/// Each pair in hand takes a thirtieth of the table's memory.
const MOST_PAIRS: usize = 4;
/// A smaller layer is done before threads could start.
const SHARED_SEEDS: u8 = 12;

/// The work in progress on the next layer.
#[derive(Default)]
pub struct Filling {
    /// By their seeds.
    rows: Vec<RowMoves>,
    layer: Vec<u8>,
    /// The pairs still to be begun. The largest go first, so that threads finish together.
    pairs_left: u8,
    /// One for each thread.
    works: Vec<Work>,
}

impl Filling {
    /// The nodes that take as long as filling this many entries.
    pub fn cost(rules: PackedRules, entries: u64) -> u64 {
        if rules.relays() { entries } else { entries.div_ceil(ENTRIES_PER_NODE) }
    }

    /// Works for about `nodes` at most, and returns the cost. `None` if the layer finds no memory.
    pub fn advance(
        &mut self,
        sower: &Sower,
        endgame: &mut Endgame,
        threads: Threads,
        nodes: u64,
    ) -> Option<u64> {
        let seeds = endgame.seeds + 1;
        let cost = |entries: usize| Filling::cost(sower.rules, entries as u64);
        if self.layer.is_empty() {
            self.begin(sower, seeds, if seeds < SHARED_SEEDS { 1 } else { threads.count() })?;
            return Some(cost(ENTRIES_PER_ROW * Row::count(seeds - 1)));
        }
        for work in self.works.iter_mut().filter(|work| work.short == 0) {
            work.short = self.pairs_left;
            self.pairs_left = self.pairs_left.saturating_sub(1);
        }
        let mut pairs = self.pairs_in_hand(seeds);
        if !pairs.is_empty() {
            return Some(threads.share(&mut pairs, nodes, |pair, _| {
                (cost(pair.step((sower, endgame))), pair.is_done())
            }));
        }
        self.works.clear();
        // An even split is its own partner, so its block was filled twice.
        self.layer.truncate(Endgame::layer_size(seeds) as usize);
        self.layer.shrink_to_fit();
        endgame.push(mem::take(&mut self.layer));
        Some(0)
    }

    /// Makes room for a layer, and fills in the games that are over.
    fn begin(&mut self, sower: &Sower, seeds: u8, threads: usize) -> Option<()> {
        if self.rows.len() < usize::from(seeds) {
            self.rows.push(RowMoves::new(sower, seeds - 1));
        }
        let size = |short| block_size(short, seeds - short);
        let mut layer = memory::zeroed((0..=seeds / 2).map(|short| 2 * size(short)).sum())?;
        for _ in 0..threads.min(MOST_PAIRS) {
            self.works.push(Work::new(memory::zeroed(size(seeds / 2))?));
        }
        let share = sower.sweep(Board { mover: Row(seeds.into()), waiting: Row(0) });
        layer[..size(0)].fill(seeds - share);
        layer[size(0)..2 * size(0)].fill(share);
        (self.layer, self.pairs_left) = (layer, seeds / 2);
        Some(())
    }

    fn pairs_in_hand(&mut self, seeds: u8) -> Vec<Pair<'_>> {
        let mut works: Vec<&mut Work> = self.works.iter_mut().collect();
        let (mut pairs, mut rest) = (Vec::new(), &mut self.layer[..]);
        for short in 0..=seeds / 2 {
            let blocks;
            (blocks, rest) = rest.split_at_mut(2 * block_size(short, seeds - short));
            if let Some(index) = works.iter().position(|work| work.short == short && short > 0) {
                let rows = [short, seeds - short].map(|seeds| &self.rows[usize::from(seeds)]);
                pairs.push(Pair::new(rows, blocks, works.swap_remove(index)));
            }
        }
        pairs
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// By induction every entry is right if each follows from the entries one move on.
    /// Fifteen seeds are enough for a full lap, and for a capture after one.
    #[test]
    fn slow_every_entry_is_the_best_of_its_moves() {
        for (rules, threads) in PackedRules::ALL.into_iter().zip(1..) {
            let (sower, mut endgame) = (Sower::of(rules), Endgame::new());
            let mut filling = Filling::default();
            while endgame.seeds < 15 {
                filling.advance(sower, &mut endgame, Threads::new(threads), 5_000).unwrap();
            }
            let share = |board| *endgame.share(endgame.place(board));
            let rows: Vec<Row> = (0..=15).flat_map(Row::all).collect();
            for &mover in &rows {
                for &waiting in rows.iter().take_while(|row| row.seeds() + mover.seeds() <= 15) {
                    let board = Board { mover, waiting };
                    let moves = mover.occupied().map(|pit| {
                        let (next, again) = sower.play(board, pit);
                        board.seeds() - if again { next.seeds() - share(next) } else { share(next) }
                    });
                    let best = if board.is_over() { Some(sower.sweep(board)) } else { moves.max() };
                    assert_eq!(Some(share(board)), best, "{board:x?} under {rules:?}");
                }
            }
        }
    }
}
