//! An order of functions that compresses well: gzip finds repeats only in the last 32 KB, and
//! pays less for the nearer ones.

use std::collections::{BTreeSet, HashMap};

/// Functions are alike by the runs of this many bytes that they share.
const RUN: usize = 5;
/// A run that more functions have says nothing of any of them.
const COMMON: usize = 40;
/// What a function still counts for, each time that another is placed after it.
const FADING: f64 = 0.97;

/// The bodies' indices, each next the one most like those placed last.
pub fn order(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<BTreeSet<&[u8]>> = bodies.iter().map(|it| it.windows(RUN).collect()).collect();
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (index, own) in runs.iter().enumerate() {
        own.iter().for_each(|run| holders.entry(run).or_default().push(index));
    }
    let mut likeness = vec![0.0_f64; bodies.len()];
    let (mut left, mut placed) = (Vec::from_iter(0..bodies.len()), Vec::new());
    while let Some(&next) = left.iter().max_by(|&&a, &&b| likeness[a].total_cmp(&likeness[b])) {
        left.retain(|&index| index != next);
        placed.push(next);
        likeness.iter_mut().for_each(|it| *it *= FADING);
        for sharers in runs[next].iter().map(|run| &holders[run]).filter(|it| it.len() < COMMON) {
            for &index in sharers {
                likeness[index] += 1.0 / (sharers.len() * runs[index].len()) as f64;
            }
        }
    }
    placed
}
