//! What the canvas should come to show: where each seed belongs, and how it gets there.

use kalah_core::{Hole, Side, Step};
use kalah_live::pace::Beat;

use super::{animation::Animation, layout::Layout, seed_layout::SeedPlace};
use crate::{games::by_hole::Counts, settings::Speed};

/// How long seeds take to go back after an undo or a new game, at normal speed.
const GLIDE_MS: u32 = 450;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Way {
    Glide,
    /// From the hand into a bowl.
    Fall,
    /// Pushed by a seed that lands beside it.
    Nudge,
    /// Thrown to a store, setting off this late in the beat, from 0 to 1.
    Throw(f32),
}

/// The seeds, as they lie at this beat of the animation.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub(crate) layout: Layout,
    /// By each seed's identity.
    pub(crate) seeds: Vec<Option<(SeedPlace, Way)>>,
    pub(crate) counts: Counts,
    pub(crate) ms: u32,
    /// The side whose seeds leap for joy.
    pub(crate) cheer: Option<Side>,
}

impl Picture {
    pub(crate) fn new(
        layout: Layout,
        animation: &Animation,
        speed: Speed,
        cheer: Option<Side>,
    ) -> Picture {
        let seeds = animation
            .seed_layout()
            .places()
            .into_iter()
            .map(|place| place.map(|at| (at, way(animation, at))));
        let ms = if animation.is_idle() {
            GLIDE_MS * speed.percent() / 100
        } else {
            animation.beat_ms()
        };
        Picture {
            layout,
            seeds: seeds.collect(),
            counts: animation.seed_layout().counts(),
            ms,
            cheer,
        }
    }

    /// The hole that each seed lies in, or `None` for one in the hand.
    pub fn holes(&self) -> Vec<Option<Hole>> {
        self.seeds.iter().flatten().map(|(place, _)| (!place.held).then_some(place.hole)).collect()
    }
}

fn way(animation: &Animation, SeedPlace { hole, slot, held }: SeedPlace) -> Way {
    let (arrivals, thrown) = match animation.showing() {
        _ if held => return Way::Glide,
        Some((_, Beat::Show(Step::Drop(into)))) if into == hole => (1, false),
        Some((_, Beat::Show(Step::DropInTuzdyk(over)))) if hole == Hole::Store(!over.side()) => {
            (1, true)
        }
        Some((
            _,
            Beat::Show(Step::Capture { by: side, seeds, .. } | Step::Sweep { to: side, seeds, .. }),
        )) if hole == Hole::Store(side) => (seeds, true),
        _ => return Way::Glide,
    };
    match slot.checked_sub(animation.seed_layout().count(hole).saturating_sub(arrivals).into()) {
        None => Way::Nudge,
        Some(order) if thrown => Way::Throw(0.42 * order as f32 / f32::from(arrivals)),
        Some(_) => Way::Fall,
    }
}
