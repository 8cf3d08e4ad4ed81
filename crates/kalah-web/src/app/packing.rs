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

/// Seeds are oval, so neighbours in a layer may come a little closer than one width.
const SPACING: f32 = 0.94;
const TRIES: usize = 90;
/// How far a seed's centre can go in a hollow with round ends. `3-board.css` draws them to fit.
const PIT: Spot = Spot { across: 1.05, along: 1.6 };
const STORE: Spot = Spot { across: 1.3, along: 4.0 };

static HEAPS: LazyLock<[Vec<Spot>; 4]> =
    LazyLock::new(|| [heap(PIT, 1), heap(PIT, 2), heap(PIT, 3), heap(STORE, 4)]);

/// Three heaps and their mirror images make all twelve pits look different.
pub fn spot(hole: Hole, slot: usize) -> Spot {
    let (heap, mirror) = match hole {
        Hole::Pit(_, pit) => (pit.index() % 3, pit.index() >= 3),
        Hole::Store(_) => (3, false),
    };
    let sign = |flip: bool| if flip { -1.0 } else { 1.0 };
    let Spot { across, along } = HEAPS[heap][slot];
    Spot { across: across * sign(mirror), along: along * sign(hole.index() > 6) }
}

/// Each seed rolls to the lowest free place that it finds. When there is none, it starts
/// a slightly smaller layer on top.
fn heap(reach: Spot, seed: u64) -> Vec<Spot> {
    let mut random = Rand32::new(seed);
    let mut spots: Vec<Spot> = Vec::new();
    let (mut layer, mut scale) = (0, 1.0);
    while spots.len() < Position::MAX_SEEDS.into() {
        let mut within = |reach: f32| (random.rand_float() * 2.0 - 1.0) * reach * scale;
        let lowest = (0..TRIES)
            .map(|_| Spot { across: within(reach.across), along: within(reach.along) })
            .filter(|spot| spot.is_inside(reach))
            .filter(|spot| spots[layer..].iter().all(|other| spot.is_clear_of(*other)))
            .min_by(|a, b| a.height(reach).total_cmp(&b.height(reach)));
        match lowest {
            Some(spot) => spots.push(spot),
            None => (layer, scale) = (spots.len(), f32::max(scale - 0.04, 0.8)),
        }
    }
    spots
}

fn squared(x: f32, y: f32) -> f32 {
    x * x + y * y
}

impl Spot {
    fn is_inside(self, reach: Spot) -> bool {
        let into_end = (self.along.abs() - (reach.along - reach.across)).max(0.0);
        squared(self.across, into_end) <= squared(reach.across, 0.0)
    }

    fn is_clear_of(self, other: Spot) -> bool {
        squared(self.across - other.across, self.along - other.along) >= SPACING * SPACING
    }

    fn height(self, reach: Spot) -> f32 {
        squared(self.across / reach.across, self.along / reach.along)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seeds_of_any_start_lie_side_by_side() {
        for hole in Hole::all() {
            for (a, b) in (0..6).flat_map(|a| (0..a).map(move |b| (a, b))) {
                assert!(spot(hole, a).is_clear_of(spot(hole, b)), "{hole:?}: {a} covers {b}");
            }
        }
    }
}
