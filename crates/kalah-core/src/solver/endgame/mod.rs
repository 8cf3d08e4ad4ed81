//! The mover's exact share of every board with few seeds.

mod filling;
mod row_moves;
mod runs;
mod transpose;

pub use filling::Filling;

use super::row::{Board, Row};

/// The table never goes further, whatever the memory: 32 seeds take 21 GB.
const MOST_SEEDS: u8 = 31;

/// A byte for each board, in one block for each split of the seeds between the rows.
/// A block has a line for each mover's row and a column for each waiting row, by rank.
#[derive(Clone)]
pub struct Endgame {
    /// Every board with this many seeds or fewer is in the table.
    pub seeds: u8,
    blocks: Vec<Vec<u8>>,
}

impl Endgame {
    pub fn new() -> Endgame {
        let mut endgame = Endgame { seeds: 0, blocks: vec![Vec::new(); slot(MOST_SEEDS + 1, 0)] };
        endgame.insert(0, 0, vec![0]);
        endgame
    }

    /// The boards with exactly this many seeds.
    pub fn layer_size(seeds: u8) -> u64 {
        (0..=seeds).map(|mover| Row::count(mover) as u64 * Row::count(seeds - mover) as u64).sum()
    }

    /// The bytes of a table that goes up to this many seeds.
    pub fn size(seeds: u8) -> u64 {
        (0..=seeds).map(Endgame::layer_size).sum()
    }

    /// The most seeds whose table fits.
    pub fn seeds_within(bytes: u64) -> u8 {
        (1..=MOST_SEEDS).take_while(|&seeds| Endgame::size(seeds) <= bytes).count() as u8
    }

    #[inline(always)]
    pub fn place(board: Board) -> Place {
        let waiting = board.waiting.seeds();
        let index = board.mover.rank() * Row::count(waiting) + board.waiting.rank();
        Place { block: slot(board.mover.seeds(), waiting) as u16, index: index as u32 }
    }

    #[inline(always)]
    pub fn share(&self, place: Place) -> &u8 {
        &self.blocks[usize::from(place.block)][place.index as usize]
    }

    #[inline(always)]
    pub fn block(&self, mover: u8, waiting: u8) -> &[u8] {
        &self.blocks[slot(mover, waiting)]
    }

    pub fn insert(&mut self, mover: u8, waiting: u8, block: Vec<u8>) {
        self.blocks[slot(mover, waiting)] = block;
    }
}

fn slot(mover: u8, waiting: u8) -> usize {
    usize::from(mover) * (usize::from(MOST_SEEDS) + 1) + usize::from(waiting)
}

/// Where a board is in the table.
#[derive(Clone, Copy, Default)]
pub struct Place {
    block: u16,
    index: u32,
}
