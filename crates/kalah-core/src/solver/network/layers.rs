//! The shape of the network, and the pass through it in whole numbers.

use std::array;

use bytemuck::cast;
use wide::{i16x8, i32x4};

use super::inputs::{Inputs, MOST_INPUTS};

pub const FIRST: usize = 128;
pub const SECOND: usize = 32;
/// The first layer's units go two by two, as one instruction multiplies and adds them.
pub const PAIRS: usize = FIRST / 2;

/// The whole number that stands for one, in weights and in activations.
pub const ONE: i32 = 512;
/// The seeds of margin that an output of one stands for.
pub const OUTPUT_SEEDS: i32 = 8;

/// One-hot pits, two rectified layers, and the margin still to come.
#[derive(Clone, PartialEq, Eq)]
#[repr(C, align(64))]
pub struct Layers<T> {
    pub first: [[T; FIRST]; MOST_INPUTS],
    /// For each pair, its two weights to each unit in turn.
    pub second: [[T; 2 * SECOND]; PAIRS],
    pub biases: [T; SECOND],
    pub output: [T; SECOND],
    /// Those that the game has.
    inputs: usize,
}

impl<T: Copy + Default> Layers<T> {
    pub fn zeroed(inputs: usize) -> Box<Layers<T>> {
        let zero = T::default();
        let (first, second) = ([[zero; _]; _], [[zero; _]; _]);
        Box::new(Layers { first, second, biases: [zero; _], output: [zero; _], inputs })
    }

    pub fn parts(&self) -> [&[T]; 4] {
        let Layers { first, second, biases, output, inputs } = self;
        [first[..*inputs].as_flattened(), second.as_flattened(), biases, output]
    }

    pub fn parts_mut(&mut self) -> [&mut [T]; 4] {
        let Layers { first, second, biases, output, inputs } = self;
        [first[..*inputs].as_flattened_mut(), second.as_flattened_mut(), biases, output]
    }
}

impl Layers<i16> {
    /// The output, in [`ONE`]s squared. Sums wrap, so that no weights can make it panic.
    #[inline(always)]
    pub fn apply(&self, inputs: &Inputs) -> i32 {
        // Half of the layer fills half of the registers.
        let half = |start: usize| {
            let mut sums = [i16x8::ZERO; FIRST / 16];
            for input in inputs.iter() {
                let terms = vectors(&self.first[input][start..]);
                sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
            }
            sums.map(|sum| sum.max(i16x8::ZERO))
        };
        let first: [i32x4; PAIRS / 4] = cast([half(0), half(FIRST / 2)]);

        // Training leaves most pairs silent, and those cost nothing.
        let bits = |four: &i32x4| u64::from(four.simd_gt(i32x4::ZERO).to_bitmask());
        let mut active = first.iter().rev().fold(0, |active, four| active << 4 | bits(four));
        let pairs: [i32; PAIRS] = cast(first);
        let mut second = [i32x4::ZERO; SECOND / 4];
        while active != 0 {
            let index = active.trailing_zeros() as usize;
            let pair: i16x8 = cast(i32x4::splat(pairs[index]));
            let weights = vectors(&self.second[index]);
            second.iter_mut().zip(weights).for_each(|(sum, weights)| *sum += pair.dot(weights));
            active &= active - 1;
        }

        let second: [i16x8; SECOND / 8] = array::from_fn(|at| {
            i16x8::from_i32x8_saturate(cast([0, 1].map(|it| second[2 * at + it] >> ONE.ilog2())))
        });
        let units = second.into_iter().zip(vectors(&self.biases)).zip(vectors(&self.output));
        let terms = units.map(|((sum, bias), weights)| (sum + bias).max(i16x8::ZERO).dot(weights));
        terms.fold(i32x4::ZERO, |sum, term| sum + term).reduce_add()
    }
}

#[inline(always)]
fn vectors(weights: &[i16]) -> impl Iterator<Item = i16x8> {
    weights.as_chunks().0.iter().map(|&eight| i16x8::from_array(eight))
}
