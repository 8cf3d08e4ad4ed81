//! The network in floating point, and Adam's gradient descent on it.
//!
//! It uses only operations that IEEE 754 defines exactly, in a fixed order, so every machine
//! learns the same weights.

use std::array;

use oorandom::Rand32;
use wide::f32x4;

use super::layers::{FIRST, Layers, ONE, OUTPUT_SEEDS, SECOND, inputs};
use crate::solver::row::Board;

/// How much of Adam's two running means each step keeps.
const MOMENTUM: f32 = 0.9;
const SECOND_MOMENTUM: f32 = 0.995;
/// Keeps the sums of the whole-number pass far from wrapping.
const LARGEST_WEIGHT: f32 = 4.0;

pub struct Learner {
    weights: Box<Layers<f32>>,
    /// Summed over the examples since the last step.
    gradient: Box<Layers<f32>>,
    mean: Box<Layers<f32>>,
    mean_square: Box<Layers<f32>>,
}

impl Learner {
    pub fn new(random: &mut Rand32) -> Learner {
        let [mut weights, gradient, mean, mean_square] = array::from_fn(|_| Layers::zeroed());
        for (part, spread) in weights.parts_mut().into_iter().zip([0.1, 0.4, 0.1, 0.6]) {
            part.fill_with(|| spread * (random.rand_float() - 0.5));
        }
        Learner { weights, gradient, mean, mean_square }
    }

    /// Notes that `margin` seeds are to come on a board. Returns by how much it was out.
    pub fn show(&mut self, board: Board, margin: f32) -> f32 {
        let (weights, gradient, inputs) = (&*self.weights, &mut *self.gradient, inputs(board));
        let mut first = [0.0; FIRST];
        inputs.iter().for_each(|&input| add(&mut first, 1.0, &weights.first[input]));
        let first = first.map(rectify);
        let second: [f32; SECOND] = array::from_fn(|unit| {
            rectify(dot(&first, &weights.second[unit]) + weights.biases[unit])
        });
        let error = dot(&second, &weights.output) * OUTPUT_SEEDS as f32 - margin;

        add(&mut gradient.output, error, &second);
        let mut blame = [0.0; FIRST];
        for unit in (0..SECOND).filter(|&unit| second[unit] > 0.0) {
            let error = error * weights.output[unit];
            gradient.biases[unit] += error;
            add(&mut gradient.second[unit], error, &first);
            add(&mut blame, error, &weights.second[unit]);
        }
        let blame = array::from_fn(|unit| if first[unit] > 0.0 { blame[unit] } else { 0.0 });
        inputs.iter().for_each(|&input| add(&mut gradient.first[input], 1.0, &blame));
        error
    }

    /// Learns from the examples shown since the last step.
    pub fn step(&mut self, rate: f32) {
        let means = self.mean.parts_mut().into_iter().zip(self.mean_square.parts_mut());
        let parts = self.weights.parts_mut().into_iter().zip(self.gradient.parts_mut());
        for ((weights, gradient), (means, squares)) in parts.zip(means) {
            let means = means.iter_mut().zip(squares);
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(gradient).zip(means) {
                // The tiny slope keeps an idle weight's means out of the slow subnormal numbers.
                let slope = std::mem::take(slope) + 1e-12;
                *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * slope;
                *square = SECOND_MOMENTUM * *square + (1.0 - SECOND_MOMENTUM) * slope * slope;
                *weight -= rate * *mean / (square.sqrt() + 0.01);
                *weight = weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            }
        }
    }

    /// Writes the weights as whole numbers.
    pub fn round(&self, layers: &mut Layers<i16>) {
        for (rounded, weights) in layers.parts_mut().into_iter().zip(self.weights.parts()) {
            for (rounded, weight) in rounded.iter_mut().zip(weights) {
                // Adding this leaves the nearest whole number in the low bits, with vector code.
                *rounded = (weight * ONE as f32 + (3 << 22) as f32).to_bits() as i16;
            }
        }
    }
}

fn rectify(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], factor: f32, terms: &[f32; N]) {
    for (sum, &term) in sums.as_chunks_mut().0.iter_mut().zip(terms.as_chunks().0) {
        *sum = (f32x4::from_array(*sum) + f32x4::from_array(term) * factor).to_array();
    }
}

#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let pairs = left.as_chunks().0.iter().zip(right.as_chunks().0);
    let products = pairs.map(|(&left, &right)| f32x4::from_array(left) * f32x4::from_array(right));
    products.fold(f32x4::ZERO, |sum, product| sum + product).to_array().iter().sum()
}
