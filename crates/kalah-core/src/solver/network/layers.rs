//! The shape of the network, and the pass through it in whole numbers.

use std::array;

use wide::{i16x8, i32x4};

use crate::solver::row::Board;

/// A fuller pit counts as the one with whole laps fewer, whose last seed falls in the same hole.
const COUNTS: usize = 26;
const LAP: usize = 13;

pub const INPUTS: usize = 12 * COUNTS;
pub const FIRST: usize = 64;
pub const SECOND: usize = 32;

/// The whole number that stands for one, in weights and in activations.
pub const ONE: i32 = 512;
/// The seeds of margin that an output of one stands for.
pub const OUTPUT_SEEDS: i32 = 8;

/// Twelve one-hot pits, two rectified layers, and the margin still to come.
#[derive(Clone, PartialEq, Eq)]
#[repr(align(64))]
pub struct Layers<T> {
    pub first: [[T; FIRST]; INPUTS],
    pub second: [[T; FIRST]; SECOND],
    pub biases: [T; SECOND],
    pub output: [T; SECOND],
}

impl<T: Copy + Default> Layers<T> {
    pub fn zeroed() -> Box<Layers<T>> {
        let zero = T::default();
        let (first, second) = ([[zero; _]; _], [[zero; _]; _]);
        Box::new(Layers { first, second, biases: [zero; _], output: [zero; _] })
    }

    pub fn parts(&self) -> [&[T]; 4] {
        [self.first.as_flattened(), self.second.as_flattened(), &self.biases, &self.output]
    }

    pub fn parts_mut(&mut self) -> [&mut [T]; 4] {
        let Layers { first, second, biases, output } = self;
        [first.as_flattened_mut(), second.as_flattened_mut(), biases, output]
    }
}

impl Layers<i16> {
    /// The output, in [`ONE`]s squared. Sums wrap, so that no weights can make it panic.
    #[inline(always)]
    pub fn apply(&self, board: Board) -> i32 {
        let mut first = [i16x8::ZERO; FIRST / 8];
        for input in inputs(board) {
            first.iter_mut().zip(vectors(&self.first[input])).for_each(|(sum, term)| *sum += term);
        }
        first.iter_mut().for_each(|sum| *sum = sum.max(i16x8::ZERO));
        let mut output = 0i32;
        for unit in 0..SECOND {
            let products = first.iter().zip(vectors(&self.second[unit])).map(|(a, b)| a.dot(b));
            let sum = products.fold(i32x4::ZERO, |sum, product| sum + product).reduce_add();
            let second = ((sum >> ONE.ilog2()) + i32::from(self.biases[unit])).max(0);
            output = output.wrapping_add(second.wrapping_mul(self.output[unit].into()));
        }
        output
    }
}

/// The inputs that are on: one for each pit, the mover's first.
#[inline(always)]
pub fn inputs(board: Board) -> [usize; 12] {
    static FOLDED: [u8; 256] = {
        let (mut folded, mut seeds) = ([0; _], 0);
        while seeds < folded.len() {
            folded[seeds] = if seeds < COUNTS { seeds } else { LAP + seeds % LAP } as u8;
            seeds += 1;
        }
        folded
    };
    array::from_fn(|pit| {
        let row = if pit < 6 { board.mover } else { board.waiting };
        pit * COUNTS + usize::from(FOLDED[usize::from(row.pit(pit % 6))])
    })
}

#[inline(always)]
fn vectors(weights: &[i16]) -> impl Iterator<Item = i16x8> {
    weights.as_chunks().0.iter().map(|&eight| i16x8::from_array(eight))
}
