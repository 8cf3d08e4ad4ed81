//! How pebbles settle against each other in a bowl. Lengths are in a pebble's radii.

use crate::{Point, Slab, noise::spread, point};

/// The share of a bowl's floor that pebbles cover before they start to lie on each other.
const PACKED: f32 = 0.66;
/// The distance between two that touch.
const TOUCHING: f32 = 2.02;
const ROUNDS: usize = 28;

/// Where the pebbles lie, for each number of them. A newcomer nudges those in its layer.
pub struct Heap {
    floor: Slab,
    /// Makes it unlike other heaps in bowls of the same shape.
    character: usize,
    by_count: Vec<Vec<Point>>,
}

impl Heap {
    /// In a bowl of this half width and half height, centred on the origin.
    pub fn new(half: Point, character: usize) -> Heap {
        Heap { floor: Slab::bowl(Point::default(), half), character, by_count: vec![Vec::new()] }
    }

    /// The layer of the pebble that came as number `slot`, counting both from 0.
    pub fn layer(&self, slot: usize) -> usize {
        slot.checked_sub(self.on_floor()).map_or(0, |above| 1 + above / self.on_top())
    }

    pub fn lying(&mut self, count: usize) -> &[Point] {
        for slot in self.by_count.len() - 1..count {
            let next = self.with_one_more(self.by_count[slot].clone());
            self.by_count.push(next);
        }
        &self.by_count[count]
    }

    fn on_floor(&self) -> usize {
        ((PACKED * self.floor.area() / 3.0) as usize).max(2)
    }

    fn on_top(&self) -> usize {
        self.on_floor() * 2 / 3
    }

    fn with_one_more(&self, mut pebbles: Vec<Point>) -> Vec<Point> {
        let (slot, half) = (pebbles.len(), self.floor.half);
        let first = (0..slot).find(|&other| self.layer(other) == self.layer(slot)).unwrap_or(slot);
        // It rolls to the emptiest of a few places, none far from those that lie there.
        let scatter = (0.3 + (slot - first) as f32 / self.on_floor() as f32).min(0.8);
        let (mut best, mut most_room) = (Point::default(), -1.0);
        for attempt in 0..4 {
            let throw = |axis| scatter * spread(8 * slot + 2 * attempt + axis, self.character);
            let place = self.within(point(half.x * throw(0), half.y * throw(1)));
            let room = pebbles[first..]
                .iter()
                .fold(1.6, |room: f32, &other| room.min((other - place).length()));
            if room > most_room {
                (best, most_room) = (place, room);
            }
        }
        pebbles.push(best);
        for round in 0..ROUNDS {
            // The last rounds only part them.
            self.jostle(&mut pebbles[first..], if round < ROUNDS / 2 { 0.05 } else { 0.0 });
        }
        pebbles
    }

    /// Each slides a little downhill, and pushes its neighbours away.
    fn jostle(&self, layer: &mut [Point], slide: f32) {
        let steepness = |half: f32| slide * self.floor.radius / half;
        let pull = point(steepness(self.floor.half.x), steepness(self.floor.half.y));
        for index in (0..layer.len()).rev() {
            let mut own = layer[index] - point(layer[index].x * pull.x, layer[index].y * pull.y);
            for other in &mut layer[..index] {
                let apart = own - *other;
                if apart.dot(apart) < TOUCHING * TOUCHING {
                    let push = apart.direction() * (0.5 * (TOUCHING - apart.length()));
                    (own, *other) = (own + push, *other - push);
                }
            }
            layer[index] = self.within(own);
        }
    }

    fn within(&self, at: Point) -> Point {
        let over = (1.08 - self.floor.inset(at)).max(0.0);
        at - self.floor.outwards(at).direction() * over
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOWLS: [Point; 3] = [point(4.0, 4.0), point(2.3, 6.2), point(9.0, 3.3)];

    #[test]
    fn ten_pebbles_can_be_counted_by_eye() {
        for (half, character) in BOWLS.into_iter().flat_map(|half| (0..14).map(move |c| (half, c)))
        {
            let mut heap = Heap::new(half, character);
            for count in 2..=10 {
                let lying = heap.lying(count);
                for (a, b) in (0..count).flat_map(|a| (0..a).map(move |b| (a, b))) {
                    assert!((lying[a] - lying[b]).length() > 1.5, "{count} in {half:?}");
                }
            }
        }
    }

    #[test]
    fn no_number_of_pebbles_spills() {
        for half in BOWLS {
            let (mut heap, bowl) = (Heap::new(half, 0), Slab::bowl(Point::default(), half));
            assert!((0..=72).all(|count| heap.lying(count).iter().all(|&at| bowl.inset(at) > 1.0)));
        }
    }
}
