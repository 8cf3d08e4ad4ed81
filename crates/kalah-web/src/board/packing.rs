//! Where the first, second, third seed of a hole comes to rest.

use std::sync::LazyLock;

use kalah_core::{Hole, Position};
use oorandom::Rand32;

/// An offset from a hole's centre, in seed widths. `along` is the hole's longer direction.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub across: f32,
    pub along: f32,
}

/// How far the honeycomb reaches in a hollow with round ends. `board.css` draws them to fit.
const PIT: Spot = Spot { across: 1.15, along: 1.8 };
const STORE: Spot = Spot { across: 1.3, along: 4.0 };
/// A layer is a honeycomb, with every seed pushed off its place by up to this much.
const JITTER: f32 = 0.09;
const ROW_HEIGHT: f32 = 0.82;

static HEAPS: LazyLock<[Vec<Spot>; 14]> = LazyLock::new(|| {
    std::array::from_fn(|index| heap(if index % 7 == 6 { STORE } else { PIT }, index as u64))
});

pub fn spot(hole: Hole, slot: usize) -> Spot {
    HEAPS[hole.index()][slot]
}

/// Fills layer after layer, each from the middle outwards.
fn heap(reach: Spot, seed: u64) -> Vec<Spot> {
    let mut random = Rand32::new(seed);
    let mut spots = Vec::new();
    let mut depth = 0;
    while spots.len() < Position::MAX_SEEDS.into() {
        let mut free = layer(reach, depth, &mut random);
        let height =
            |spot: &Spot| spot.across.powi(2) / reach.across + spot.along.powi(2) / reach.along;
        while let Some(lowest) =
            (0..free.len()).min_by(|&a, &b| height(&free[a]).total_cmp(&height(&free[b])))
        {
            spots.push(free.swap_remove(lowest));
        }
        depth += 1;
    }
    spots
}

/// Each layer is shifted into the gaps of the two below, so that no seed hides another whole.
fn layer(reach: Spot, depth: u8, random: &mut Rand32) -> Vec<Spot> {
    let mut within = |most: f32| (2.0 * random.rand_float() - 1.0) * most;
    let shift = f32::from(depth % 3) * ROW_HEIGHT * 2.0 / 3.0;
    let tilt = within(0.2 / reach.along);
    let cells = (-6..=5i8).flat_map(|row| (-2..=1i8).map(move |column| (row, column)));
    let honeycomb = cells.map(|(row, column)| Spot {
        across: f32::from(column) + if row % 2 == 0 { 0.5 } else { 0.0 },
        along: f32::from(row) * ROW_HEIGHT + shift,
    });
    let scatter = |Spot { across, along }| Spot {
        across: across * 0.97 + along * tilt + within(JITTER),
        along: along - across * tilt + within(JITTER),
    };
    honeycomb.filter(|spot| spot.is_inside(reach)).map(scatter).collect()
}

fn squared(x: f32, y: f32) -> f32 {
    x * x + y * y
}

impl Spot {
    fn is_inside(self, reach: Spot) -> bool {
        let into_end = (self.along.abs() - (reach.along - reach.across)).max(0.0);
        squared(self.across, into_end) <= squared(reach.across, 0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_eight_seeds_of_every_hole_can_be_counted_by_eye() {
        for hole in Hole::all() {
            for (a, b) in (0..8).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let (a, b) = (spot(hole, a), spot(hole, b));
                assert!(squared(a.across - b.across, a.along - b.along) > 0.5, "{hole:?}");
            }
        }
    }
}
