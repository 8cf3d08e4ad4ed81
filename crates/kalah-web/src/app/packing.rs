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
/// How far a seed lies from those under it, so that none is hidden whole.
const PERCH: f32 = 0.36;
const TRIES: usize = 120;
/// How far a seed's centre can go in a hollow with round ends. `3-board.css` draws them to fit.
const PIT: Spot = Spot { across: 1.08, along: 1.68 };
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

/// Each seed rolls to the lowest free place against another. When there is none,
/// it starts a new layer, in a gap of the one below.
fn heap(reach: Spot, seed: u64) -> Vec<Spot> {
    let mut random = Rand32::new(seed);
    // Off centre, so that four seeds make a cluster and not a line.
    let mut spots = vec![Spot { across: 0.47, along: 0.3 * random.rand_float() }];
    let (mut below, mut layer) = (0, 0);
    while spots.len() < Position::MAX_SEEDS.into() {
        let fits = |spot: &Spot| {
            spot.is_inside(reach)
                && spots[layer..].iter().all(|other| spot.is_clear_of(*other, SPACING))
                && spots[below..layer].iter().all(|other| spot.is_clear_of(*other, PERCH))
        };
        let lowest = (0..TRIES)
            .map(|_| {
                spots[random.rand_range(below as u32..spots.len() as u32) as usize]
                    .nudged(&mut random)
            })
            .filter(fits)
            .min_by(|a, b| a.height(reach).total_cmp(&b.height(reach)));
        match lowest {
            Some(spot) => spots.push(spot),
            None => (below, layer) = (layer.min(spots.len() - 1), spots.len()),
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

    fn is_clear_of(self, other: Spot, by: f32) -> bool {
        squared(self.across - other.across, self.along - other.along) >= by * by
    }

    /// A place that touches this one, in any direction.
    fn nudged(self, random: &mut Rand32) -> Spot {
        let (x, y) = (random.rand_float() - 0.5, random.rand_float() - 0.5);
        let scale = (SPACING + 0.03) / squared(x, y).sqrt();
        Spot { across: self.across + x * scale, along: self.along + y * scale }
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
                assert!(
                    spot(hole, a).is_clear_of(spot(hole, b), SPACING),
                    "{hole:?}: {a} covers {b}"
                );
            }
        }
    }
}
