//! The animation. A move is committed first and shown afterwards, beat by beat,
//! so the showing can be hurried or dropped at any instant.

use std::{collections::VecDeque, mem};

use kalah_core::{Hole, Ply, Position, Step};

use super::seed_layout::SeedLayout;
use crate::{
    games::{by_hole::Counts, steps::Sown},
    messages::{Cue, Effect, Timer},
    settings::{Settings, Speed},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beat {
    /// Points at the pit that someone else is about to lift.
    Mark(Hole),
    /// Points at the seeds that a step is about to take.
    Foretell(Step),
    Show(Step),
}

#[derive(Default)]
pub struct Animation {
    seed_layout: SeedLayout,
    /// The move being shown, and the beat that it has reached.
    showing: Option<(Ply, Beat)>,
    queue: VecDeque<Beat>,
    hurried: bool,
    by_hand: bool,
}

/// Sounds a cue. One that is `felt` may also vibrate, which only the player's own moves do.
pub fn signal(cue: Cue, beat_ms: u32, felt: bool, settings: &Settings, effects: &mut Vec<Effect>) {
    let pulse_ms = match cue {
        Cue::Lift => Some(8),
        Cue::ExtraTurn => Some(16),
        Cue::Capture => Some(30),
        Cue::End { won: true } => Some(60),
        Cue::Drop { .. } | Cue::Sweep | Cue::End { won: false } => None,
    };
    effects.extend(settings.sound.then_some(Effect::Sound { cue, beat_ms }));
    effects.extend(pulse_ms.filter(|_| felt && settings.vibration).map(Effect::Vibrate));
}

impl Animation {
    /// Shows a table, cutting short whatever was moving.
    pub fn set(&mut self, seed_layout: SeedLayout, effects: &mut Vec<Effect>) {
        *self = Animation { seed_layout, ..Animation::default() };
        effects.push(Effect::Timer(Timer::Beat, None));
    }

    pub fn seed_layout(&self) -> &SeedLayout {
        &self.seed_layout
    }

    pub fn showing(&self) -> Option<(Ply, Beat)> {
        self.showing
    }

    pub fn is_idle(&self) -> bool {
        self.showing.is_none()
    }

    pub fn rests_at(&self, position: &Position) -> bool {
        self.is_idle() && self.seed_layout.counts() == Counts::of(position)
    }

    /// Every seed has landed, and only a word is left to show.
    pub fn is_lingering(&self) -> bool {
        matches!(self.showing, Some((_, Beat::Show(Step::ExtraTurn(_)))))
    }

    /// How long the current beat lasts.
    pub fn beat_ms(&self, speed: Speed) -> u32 {
        let Some((_, beat)) = self.showing else { return 0 };
        let normal = match beat {
            Beat::Mark(_) => 650,
            Beat::Foretell(_) => 600,
            Beat::Show(Step::Lift { .. }) => 200,
            // A full hand sows faster, as a player's does.
            Beat::Show(Step::Drop(_)) => 270 - 6 * self.queue.len().min(20) as u32,
            Beat::Show(Step::ExtraTurn(_)) => 550,
            Beat::Show(Step::Capture { .. }) => 650,
            Beat::Show(Step::Sweep { .. }) => 900,
        };
        normal * speed.percent() / if self.hurried { 600 } else { 100 }
    }

    /// Starts to show a move. This, `next_beat` and `hurry` give the move once it has been shown.
    pub fn sow(
        &mut self,
        Sown { ply, steps, .. }: Sown,
        by_hand: bool,
        settings: &Settings,
        effects: &mut Vec<Effect>,
    ) -> Option<Ply> {
        let mark = Beat::Mark(Hole::Pit(ply.side, ply.pit));
        self.queue.extend((!by_hand).then_some(mark));
        for step in steps {
            if matches!(step, Step::Capture { .. } | Step::Sweep { .. }) {
                self.queue.push_back(Beat::Foretell(step));
            }
            self.queue.push_back(Beat::Show(step));
        }
        (self.showing, self.hurried, self.by_hand) = (Some((ply, mark)), false, by_hand);
        self.next_beat(settings, effects)
    }

    pub fn next_beat(&mut self, settings: &Settings, effects: &mut Vec<Effect>) -> Option<Ply> {
        let (ply, _) = self.showing?;
        let (mut cue, mut beat_ms) = (None, 0);
        while beat_ms == 0 && !self.is_idle() {
            self.showing = self.queue.pop_front().map(|beat| (ply, beat));
            if let Some((_, Beat::Show(step))) = self.showing {
                self.seed_layout.apply(step);
                cue = Some(self.cue(step));
            }
            beat_ms = self.beat_ms(settings.speed);
        }
        if let Some(cue) = cue {
            signal(cue, beat_ms, self.by_hand, settings, effects);
        }
        effects.push(Effect::Timer(Timer::Beat, (beat_ms > 0).then_some(beat_ms)));
        self.is_idle().then_some(ply)
    }

    pub fn hurry(&mut self, settings: &Settings, effects: &mut Vec<Effect>) -> Option<Ply> {
        if mem::replace(&mut self.hurried, true) { None } else { self.next_beat(settings, effects) }
    }

    fn cue(&self, step: Step) -> Cue {
        match step {
            Step::Lift { .. } => Cue::Lift,
            Step::Drop(hole) => Cue::Drop { onto: self.seed_layout.count(hole) - 1 },
            Step::Capture { .. } => Cue::Capture,
            Step::ExtraTurn(_) => Cue::ExtraTurn,
            Step::Sweep { .. } => Cue::Sweep,
        }
    }
}
