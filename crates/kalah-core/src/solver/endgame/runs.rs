//! Moves as the mover's ranks before and after.
//!
//! Rows that differ only behind the pit played are neighbours both before and after, so most
//! moves come in runs, which a vector instruction handles at once.

use std::array;

/// Each is four times the one before.
const WIDTHS: [u32; 3] = [1, 4, 16];

/// For each width, the first move of each run.
#[derive(Default)]
pub struct Runs([Vec<(u32, u32)>; WIDTHS.len()]);

impl Runs {
    /// Adds a move. Four runs in a row become one of the next width.
    pub fn push(&mut self, before: u32, after: u32) {
        self.0[0].push((before, after));
        for (level, width) in WIDTHS[..WIDTHS.len() - 1].iter().enumerate() {
            let runs = &mut self.0[level];
            let Some(&last @ [first, ..]) = runs.last_chunk::<4>() else { return };
            if last != [0, 1, 2, 3].map(|run| (first.0 + run * width, first.1 + run * width)) {
                return;
            }
            runs.truncate(runs.len() - 4);
            self.0[level + 1].push(first);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, usize)> {
        self.0.iter().zip(WIDTHS).flat_map(|(runs, width)| {
            runs.iter().flat_map(move |&(before, after)| {
                (0..width).map(move |at| ((before + at) as usize, (after + at) as usize))
            })
        })
    }

    /// For each move, lowers `least[before]` to `shares[after]`.
    #[inline(always)]
    pub fn lower(&self, least: &mut [u8], shares: &[u8]) {
        lower::<{ WIDTHS[2] as usize }>(&self.0[2], least, shares);
        lower::<{ WIDTHS[1] as usize }>(&self.0[1], least, shares);
        lower::<{ WIDTHS[0] as usize }>(&self.0[0], least, shares);
    }
}

#[inline(always)]
fn lower<const WIDTH: usize>(runs: &[(u32, u32)], least: &mut [u8], shares: &[u8]) {
    for &(before, after) in runs {
        let (before, after) = (before as usize, after as usize);
        let (least, shares) = (&mut least[before..before + WIDTH], &shares[after..after + WIDTH]);
        let lowered: [u8; WIDTH] = array::from_fn(|at| least[at].min(shares[at]));
        least.copy_from_slice(&lowered);
    }
}
