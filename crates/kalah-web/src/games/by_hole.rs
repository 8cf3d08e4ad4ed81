//! A value for each hole, on a board of any width.

use std::ops::{Index, IndexMut};

use kalah_core::{Hole, Pit, Position, Side, Width};

const PER_SIDE: usize = Width::MAX.get() + 1;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ByHole<T>([[T; PER_SIDE]; 2]);

/// Seeds in holes, which need not be a position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    seeds: ByHole<u8>,
    /// By the row where each lies.
    pub tuzdyks: [Option<Pit>; 2],
}

fn place(hole: Hole) -> usize {
    if let Hole::Pit(_, pit) = hole { pit.index() } else { PER_SIDE - 1 }
}

impl<T> Index<Hole> for ByHole<T> {
    type Output = T;

    fn index(&self, hole: Hole) -> &T {
        &self.0[hole.side() as usize][place(hole)]
    }
}

impl<T> IndexMut<Hole> for ByHole<T> {
    fn index_mut(&mut self, hole: Hole) -> &mut T {
        &mut self.0[hole.side() as usize][place(hole)]
    }
}

impl Index<Hole> for Counts {
    type Output = u8;

    fn index(&self, hole: Hole) -> &u8 {
        &self.seeds[hole]
    }
}

impl IndexMut<Hole> for Counts {
    fn index_mut(&mut self, hole: Hole) -> &mut u8 {
        &mut self.seeds[hole]
    }
}

impl Counts {
    pub fn from_fn(mut count: impl FnMut(Hole) -> u8, width: Width) -> Counts {
        let mut counts = Counts::default();
        width.holes().for_each(|hole| counts[hole] = count(hole));
        counts
    }

    pub fn of(position: &Position) -> Counts {
        let tuzdyks = Side::ALL.map(|side| position.mark(side));
        Counts { tuzdyks, ..Counts::from_fn(|hole| position.seeds(hole), position.width()) }
    }

    pub fn is_tuzdyk(&self, hole: Hole) -> bool {
        matches!(hole, Hole::Pit(side, pit) if self.tuzdyks[side as usize] == Some(pit))
    }

    pub fn total(&self) -> usize {
        self.seeds.0.as_flattened().iter().copied().map(usize::from).sum()
    }

    pub fn swap_sides(&mut self) {
        self.seeds.0.reverse();
        self.tuzdyks.reverse();
    }
}
