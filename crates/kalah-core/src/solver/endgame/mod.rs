//! The mover's exact share of every board with few seeds.

mod filling;
mod pair;
mod row_moves;
mod runs;
mod transpose;

pub use filling::Filling;

use super::row::{Board, Row};

/// The table never goes further, whatever the memory: 32 seeds take 21 GB.
const MOST_SEEDS: u8 = 31;
const SPLITS: usize = MOST_SEEDS as usize + 1;

/// A byte for each board, in a layer for each number of seeds, and within it a block for each
/// split of them. A block has a line for each mover's row and a column for each waiting row.
#[derive(Clone)]
pub struct Endgame {
    /// Every board with this many seeds or fewer is in the table.
    pub seeds: u8,
    layers: Vec<Vec<u8>>,
    /// Where each block starts in its layer, by the seeds of the mover's row and of the other.
    /// The two blocks of a split lie together, and the most even split comes last.
    starts: [[u32; SPLITS]; SPLITS],
}

impl Endgame {
    pub fn new() -> Endgame {
        Endgame { seeds: 0, layers: vec![vec![0]], starts: [[0; _]; _] }
    }

    /// The boards with exactly this many seeds.
    pub fn layer_size(seeds: u8) -> u64 {
        (0..=seeds).map(|mover| block_size(mover, seeds - mover) as u64).sum()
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
    pub fn place(&self, board: Board) -> Place {
        let (mover, waiting) = (board.mover.seeds(), board.waiting.seeds());
        let index = board.mover.rank() * Row::count(waiting) + board.waiting.rank();
        Place { seeds: mover + waiting, index: (self.start(mover, waiting) + index) as u32 }
    }

    #[inline(always)]
    pub fn share(&self, place: Place) -> &u8 {
        &self.layers[usize::from(place.seeds)][place.index as usize]
    }

    /// A block, and the rest of its layer.
    #[inline(always)]
    fn block(&self, mover: u8, waiting: u8) -> &[u8] {
        &self.layers[usize::from(mover + waiting)][self.start(mover, waiting)..]
    }

    #[inline(always)]
    fn start(&self, mover: u8, waiting: u8) -> usize {
        self.starts[usize::from(mover) % SPLITS][usize::from(waiting) % SPLITS] as usize
    }

    fn push(&mut self, layer: Vec<u8>) {
        self.layers.push(layer);
        self.seeds += 1;
        let mut start = 0;
        for short in 0..=self.seeds / 2 {
            let (long, size) = (self.seeds - short, block_size(short, self.seeds - short));
            self.starts[usize::from(long)][usize::from(short)] = (start + size) as u32;
            self.starts[usize::from(short)][usize::from(long)] = start as u32;
            start += 2 * size;
        }
    }
}

fn block_size(mover: u8, waiting: u8) -> usize {
    Row::count(mover) * Row::count(waiting)
}

/// Where a board is in the table.
#[derive(Clone, Copy, Default)]
pub struct Place {
    seeds: u8,
    index: u32,
}
