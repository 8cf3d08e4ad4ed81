//! The seeds between two pictures. Each sets off from wherever it is, so a picture may be
//! replaced at any instant.

use kalah_art::{Point, between, heap::Heap, point, smooth};
use kalah_core::Hole;

use super::{
    picture::{Picture, Way},
    seed_layout::SeedPlace,
};

/// The share of a fall that is spent in the air. A small bounce takes the rest.
pub const LANDING: f32 = 0.78;
const NUDGE_MS: f32 = 150.0;
const LEAP_MS: f32 = 620.0;
/// Seeds in the hand huddle as they would in a bowl of this size, in their radii.
const PALM: Point = point(3.1, 3.1);

/// A seed at one instant.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    pub at: Point,
    /// Above its bowl: 1 in the hand.
    pub height: f32,
    /// Higher layers are drawn later.
    pub layer: usize,
}

#[derive(Clone, Copy)]
struct Flight {
    from: Pose,
    to: Pose,
    /// Milliseconds under way. Negative while it waits.
    elapsed: f32,
    ms: f32,
    /// How high it rises on the way. One that rises at all ends with a bounce.
    arc: f32,
}

impl Flight {
    fn pose(&self) -> Pose {
        let (Flight { from, to, .. }, t) = (*self, self.elapsed / self.ms);
        if self.elapsed >= self.ms {
            return to;
        } else if t <= 0.0 {
            return from;
        }
        let hop = |t: f32| between(0.0, 4.0 * t * (1.0 - t), 1.0);
        let (t, bounce) = match self.arc {
            0.0 => (t, 0.0),
            _ => ((t / LANDING).min(1.0), 0.13 * hop((t - LANDING) / (1.0 - LANDING))),
        };
        Pose {
            at: from.at + (to.at - from.at) * smooth(0.0, 1.0, t),
            height: from.height + (to.height - from.height) * t * t + self.arc * hop(t) + bounce,
            layer: if self.arc > 0.0 { Motion::AIR } else { to.layer },
        }
    }
}

#[derive(Default)]
pub struct Motion {
    picture: Option<Picture>,
    /// One for each hole, and last the hand's.
    heaps: Vec<Heap>,
    /// By each seed's identity.
    flights: Vec<Option<Flight>>,
}

impl Motion {
    /// The layer above all that lies in a bowl.
    pub const AIR: usize = u8::MAX as usize;

    pub fn picture(&self) -> Option<&Picture> {
        self.picture.as_ref()
    }

    /// Sends the seeds on their way. Says whether there is anything new to draw.
    pub fn aim(&mut self, picture: Picture, animated: bool) -> bool {
        if self.picture.as_ref() == Some(&picture) {
            return false;
        }
        let old = self.picture.take().filter(|old| old.layout.carving == picture.layout.carving);
        if old.is_none() {
            self.flights.clear();
            self.heaps =
                picture.layout.width.holes().map(|hole| picture.layout.heap(hole)).collect();
            self.heaps.push(Heap::new(PALM, 0));
        }
        self.flights.resize(picture.seeds.len(), None);
        let beat = if animated { picture.ms as f32 } else { 0.0 };
        let cheer =
            picture.cheer.filter(|_| beat > 0.0 && old.is_some_and(|it| it.cheer.is_none()));
        for (id, seed) in picture.seeds.iter().enumerate() {
            // A hand that cannot glide would jump about, so it is left out.
            let seed = seed.filter(|(place, _)| animated || !place.held);
            self.flights[id] = seed.map(|(place, way)| {
                let (to, earlier) = (self.pose_at(&picture, place), self.flights[id]);
                let (wait, ms, arc) = match way {
                    _ if cheer.map(Hole::Store) == Some(place.hole) => {
                        (26.0 * place.slot as f32, LEAP_MS, 2.4)
                    }
                    _ if let Some(going) = earlier.filter(|it| it.to == to) => return going,
                    _ if earlier.is_none() || beat == 0.0 => (0.0, 0.0, 0.0),
                    Way::Glide => (0.0, 0.9 * beat, 0.0),
                    Way::Fall => (0.0, beat, 0.3),
                    Way::Nudge => (0.9 * LANDING * beat, NUDGE_MS, 0.0),
                    Way::Throw(late) => (late * beat, 0.58 * beat, 1.5),
                };
                Flight { from: earlier.map_or(to, |it| it.pose()), to, elapsed: -wait, ms, arc }
            });
        }
        self.picture = Some(picture);
        true
    }

    /// Lets time pass. Says whether anything still moves.
    pub fn advance(&mut self, ms: f32) -> bool {
        self.flights.iter_mut().flatten().fold(false, |moving, flight| {
            flight.elapsed = (flight.elapsed + ms).min(flight.ms);
            moving || flight.elapsed < flight.ms
        })
    }

    /// Each seed, with its identity.
    pub fn poses(&self) -> impl Iterator<Item = (usize, Pose)> {
        self.flights.iter().enumerate().filter_map(|(id, it)| Some((id, it.as_ref()?.pose())))
    }

    fn pose_at(&mut self, picture: &Picture, SeedPlace { hole, slot, held }: SeedPlace) -> Pose {
        let layout = &picture.layout;
        if held {
            // They keep the places that they had in the full hand.
            let at =
                self.heaps[layout.width.holes().count()].lying(slot + 1)[slot] * layout.seed_radius;
            return Pose { at: layout.hand(hole) + at, height: 1.0, layer: Motion::AIR };
        }
        let heap = &mut self.heaps[layout.index(hole)];
        let at = heap.lying(picture.counts[hole].into())[slot] * layout.seed_radius;
        Pose { at: layout.floor(hole).centre + at, height: 0.0, layer: heap.layer(slot) }
    }
}

#[cfg(test)]
mod tests {
    use kalah_core::{Game, Pit, Position, Rules, Side};

    use super::*;
    use crate::{
        board::{animation::Animation, layout::Layout, seed_layout::SeedLayout},
        messages::Space,
        session::seats::Viewpoint,
        settings::{Settings, Speed},
    };

    /// Pit 1 captures.
    const CAPTURE: &str = "2,1,0,0,0,2/1,1,1,5,1,1/17,16/s";

    fn picture(animation: &Animation, cheer: Option<Side>) -> Picture {
        let layout =
            Layout::new(Space::default(), Rules::Kalah, Viewpoint { near: Side::South }, false);
        Picture::new(layout, animation, Speed::Normal, cheer)
    }

    fn staged(game: &Game) -> (Animation, Motion) {
        let (mut animation, mut motion) = (Animation::default(), Motion::default());
        animation.set(SeedLayout::of(game), &mut Vec::new());
        motion.aim(picture(&animation, None), true);
        (animation, motion)
    }

    fn poses(motion: &Motion) -> Vec<Pose> {
        motion.poses().map(|(_, pose)| pose).collect()
    }

    #[test]
    fn seeds_never_jump_and_end_where_a_reload_would_put_them() {
        let mut game = Game::new(Rules::Kalah, CAPTURE.parse().unwrap());
        let ((mut animation, mut motion), settings) = (staged(&game), Settings::default());
        game.play(Pit::new(1).unwrap()).unwrap();
        animation.sow(
            crate::games::steps::Sown::last(&game).unwrap(),
            true,
            &settings,
            &mut Vec::new(),
        );
        let mut highest = 0.0;
        while !animation.is_idle() {
            let mut before = poses(&motion);
            motion.aim(picture(&animation, None), true);
            for _ in 0..animation.beat_ms() {
                motion.advance(1.0);
                for (old, new) in before.iter().zip(poses(&motion)) {
                    assert!((new.at - old.at).length() < 5.0 && new.height - old.height < 0.1);
                    highest = new.height.max(highest);
                }
                before = poses(&motion);
            }
            animation.next_beat(&settings, &mut Vec::new());
        }
        assert!(highest > 1.4 && !motion.advance(NUDGE_MS));
        assert_eq!(poses(&motion), poses(&staged(&game).1));
    }

    #[test]
    fn the_winners_seeds_leap_once_unless_motion_is_unwanted() {
        for animated in [true, false] {
            let (animation, mut motion) =
                staged(&Game::new(Rules::Kalah, CAPTURE.parse().unwrap()));
            let resting = poses(&motion);
            motion.aim(picture(&animation, Some(Side::North)), animated);
            assert_eq!(motion.advance(200.0), animated);
            assert_eq!(poses(&motion)[..32], resting[..32]);
            assert!(!motion.advance(2000.0) && poses(&motion) == resting);
            assert!(!motion.aim(picture(&animation, Some(Side::North)), animated));
        }
    }

    #[test]
    fn a_board_at_rest_has_nothing_to_draw() {
        let (animation, mut motion) = staged(&Game::new(Rules::Kalah, Position::START));
        assert!(!motion.advance(0.0) && !motion.aim(picture(&animation, None), true));
    }
}
