//! The network in floating point, and Adam's gradient descent on it.
//!
//! It uses only operations that IEEE 754 defines exactly, in a fixed order, so every machine
//! learns the same weights.

use std::array;

use bytemuck::cast;
use oorandom::Rand32;
use wide::f32x4;

use super::{
    inputs::Inputs,
    layers::{FIRST, Layers, ONE, OUTPUT_SEEDS, PAIRS, SECOND},
};

/// How much of Adam's two running means each step keeps.
const MOMENTUM: f32 = 0.9;
const SECOND_MOMENTUM: f32 = 0.995;
/// Keeps the sums of the whole-number pass far from wrapping.
const LARGEST_WEIGHT: f32 = 4.0;
/// How hard each pair of the first layer is pressed towards silence, which makes a guess quick.
const HUSH: f32 = 0.01;

pub struct Learner {
    weights: Box<Layers<f32>>,
    /// Summed over the examples since the last step.
    gradient: Box<Layers<f32>>,
    mean: Box<Layers<f32>>,
    mean_square: Box<Layers<f32>>,
}

impl Learner {
    pub fn new(inputs: usize, random: &mut Rand32) -> Learner {
        let [mut weights, gradient, mean, mean_square] = array::from_fn(|_| Layers::zeroed(inputs));
        for (part, spread) in weights.parts_mut().into_iter().zip([0.1, 0.3, 0.1, 0.6]) {
            part.fill_with(|| spread * (random.rand_float() - 0.5));
        }
        Learner { weights, gradient, mean, mean_square }
    }

    /// Notes that `margin` seeds are to come on a board. Returns by how much it was out.
    pub fn show(&mut self, inputs: &Inputs, margin: f32) -> f32 {
        let (weights, gradient) = (&*self.weights, &mut *self.gradient);
        let mut first = [0.0; FIRST];
        inputs.iter().for_each(|input| add(&mut first, f32x4::ONE, &weights.first[input]));
        let first: [[f32; 2]; PAIRS] = cast(first.map(rectify));
        let (mut active, mut count) = ([0; PAIRS], 0);
        for (pair, &[one, other]) in first.iter().enumerate() {
            (active[count], count) = (pair, count + usize::from(one + other > 0.0));
        }
        let twice = |pair: usize| cast([first[pair]; 2]);
        let mut sums = [0.0; 2 * SECOND];
        active[..count].iter().for_each(|&pair| add(&mut sums, twice(pair), &weights.second[pair]));
        let second: [f32; SECOND] = array::from_fn(|unit| {
            rectify(sums[2 * unit] + sums[2 * unit + 1] + weights.biases[unit])
        });
        let output: f32 = dot(&second, &weights.output).iter().sum();
        let error = output * OUTPUT_SEEDS as f32 - margin;

        add(&mut gradient.output, f32x4::splat(error), &second);
        let errors: [f32; SECOND] =
            array::from_fn(|at| if second[at] > 0.0 { error * weights.output[at] } else { 0.0 });
        add(&mut gradient.biases, f32x4::ONE, &errors);
        let errors: [f32; 2 * SECOND] = array::from_fn(|at| errors[at / 2]);
        let mut blame = [0.0; FIRST];
        for &pair in &active[..count] {
            add(&mut gradient.second[pair], twice(pair), &errors);
            let (lanes, [one, other]) = (dot(&errors, &weights.second[pair]), first[pair]);
            let hush = HUSH / (one + other);
            for (at, unit) in [one, other].into_iter().enumerate() {
                let slope = lanes[at] + lanes[at + 2] + hush * unit;
                blame[2 * pair + at] = if unit > 0.0 { slope } else { 0.0 };
            }
        }
        inputs.iter().for_each(|input| add(&mut gradient.first[input], f32x4::ONE, &blame));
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
fn add<const N: usize>(sums: &mut [f32; N], factor: f32x4, terms: &[f32; N]) {
    for (sum, &term) in sums.as_chunks_mut().0.iter_mut().zip(terms.as_chunks().0) {
        *sum = (f32x4::from_array(*sum) + f32x4::from_array(term) * factor).to_array();
    }
}

/// In four parts, of every fourth product.
#[inline(always)]
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> [f32; 4] {
    let pairs = left.as_chunks().0.iter().zip(right.as_chunks().0);
    let products = pairs.map(|(&left, &right)| f32x4::from_array(left) * f32x4::from_array(right));
    products.fold(f32x4::ZERO, |sum, product| sum + product).to_array()
}
