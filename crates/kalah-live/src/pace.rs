//! How long each beat of a move lasts. A long relay is squeezed, so that nobody has to wait.

use kalah_core::{Game, Hole, Step};

/// With the time that drawing takes, a move stays within six seconds and a turn within fifteen.
const MOVE_MS: f32 = 5000.0;
pub(crate) const TURN_MS: f32 = 12_500.0;
/// The share of what is left of its turn that a move may take, if another follows it.
const SHARE: f32 = 0.25;
/// What a tap leaves of a move, and of the moves after it in the same turn.
const SKIPPED_MS: f32 = 450.0;
const HURRY: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beat {
    /// Points at the pit that someone else is about to lift.
    Mark(Hole),
    /// Points at the seeds that a step is about to take.
    Foretell(Step),
    Show(Step),
}

/// A move's beats, each with its milliseconds at normal speed.
pub fn beats(mark: Option<Hole>, steps: &[Step]) -> Vec<(Beat, f32)> {
    let mut beats: Vec<_> = mark.map(|hole| (Beat::Mark(hole), 650.0)).into_iter().collect();
    for (index, &step) in steps.iter().enumerate() {
        let goes_on = index > 0 && matches!(steps[index - 1], Step::Capture { .. });
        let (foretold, shown) = match step {
            Step::Lift { .. } => (None, 200),
            Step::Relay { .. } | Step::DropInTuzdyk(_) => (None, 340),
            // A full hand sows faster, as a player's does.
            Step::Drop(_) => (None, 270 - 6 * (steps.len() - 1 - index).min(20)),
            Step::ExtraTurn(_) => (None, 550),
            Step::Capture { .. } if goes_on => (Some(200), 500),
            Step::Capture { .. } => (Some(600), 650),
            Step::GrandSlam(_) | Step::Tuzdyk(_) | Step::End(_) => (None, 1100),
            Step::Sweep { .. } => (Some(600), 900),
        };
        beats.extend(foretold.map(|ms: u16| (Beat::Foretell(step), ms.into())));
        beats.push((Beat::Show(step), shown as f32));
    }
    beats
}

/// How long the move before the cursor takes to show at normal speed. One from `afar` is pointed out first.
pub(crate) fn showing_ms(game: &Game, afar: bool) -> f32 {
    let (index, mut steps) = (game.cursor().wrapping_sub(1), Vec::new());
    let Some(ply) = game.ply(index) else { return 0.0 };
    _ = game.sow(index, ply.pit, |step| steps.push(step));
    let beats = beats(afar.then_some(Hole::Pit(ply.side, ply.pit)), &steps);
    beats.iter().map(|(_, ms)| ms).sum::<f32>().min(MOVE_MS)
}

#[derive(Default)]
pub struct Pace {
    /// What each beat of the move being shown is multiplied by.
    scale: f32,
    hurried: bool,
    /// What is left for a turn that someone else is in the middle of.
    turn_ms: Option<f32>,
}

impl Pace {
    /// For a move that takes `ms` at normal speed. `goes_on` if someone else's turn does.
    pub fn begin(&mut self, ms: f32, speed: f32, goes_on: bool) {
        let left = self.turn_ms.unwrap_or(TURN_MS);
        let taken = (ms * speed).min(MOVE_MS).min(if goes_on { SHARE * left } else { left });
        *self =
            Pace { scale: taken / ms, hurried: false, turn_ms: goes_on.then_some(left - taken) };
    }

    /// With `ms` still to come at normal speed. Says whether it was not hurried yet.
    pub fn hurry(&mut self, ms: f32) -> bool {
        let is_new = !std::mem::replace(&mut self.hurried, true);
        if is_new {
            self.scale = (self.scale / HURRY).min(SKIPPED_MS / ms.max(1.0));
            self.turn_ms = self.turn_ms.map(|left| left.min(SKIPPED_MS));
        }
        is_new
    }

    pub fn scaled(&self, ms: f32) -> f32 {
        ms * self.scale
    }
}
