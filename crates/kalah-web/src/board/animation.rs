//! The animation. A move is committed first and shown afterwards, beat by beat,
//! so the showing can be hurried or dropped at any instant.

use std::collections::VecDeque;

use kalah_core::{Hole, Ply, Position, Step};
use kalah_live::pace::{Beat, Pace, beats};

use super::seed_layout::SeedLayout;
use crate::{
    games::{by_hole::Counts, steps::Sown},
    messages::{Cue, Effect, Timer},
    settings::Settings,
};

/// Beats that are squeezed shorter than this are shown several at a time.
const SHORTEST_MS: f32 = 70.0;

#[derive(Default)]
pub struct Animation {
    seed_layout: SeedLayout,
    /// The move being shown, and the beat that it has reached.
    showing: Option<(Ply, Beat)>,
    beat_ms: u32,
    /// Each with its milliseconds at normal speed.
    queue: VecDeque<(Beat, f32)>,
    pace: Pace,
    by_hand: bool,
}

/// Sounds a cue. One that is `felt` may also vibrate, which only the player's own moves do.
pub fn signal(cue: Cue, beat_ms: u32, felt: bool, settings: &Settings, effects: &mut Vec<Effect>) {
    let pulse_ms = match cue {
        Cue::Lift => Some(8),
        Cue::ExtraTurn => Some(16),
        Cue::Capture | Cue::Tuzdyk => Some(30),
        Cue::End { won: true } => Some(60),
        Cue::Drop { .. } | Cue::Ruling | Cue::Sweep | Cue::End { won: false } => None,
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
    pub fn beat_ms(&self) -> u32 {
        self.beat_ms
    }

    /// Starts to show a move. This, `next_beat` and `hurry` give the move once it has been shown.
    pub fn sow(
        &mut self,
        Sown { ply, steps, .. }: Sown,
        by_hand: bool,
        settings: &Settings,
        effects: &mut Vec<Effect>,
    ) -> Option<Ply> {
        let lifted = Hole::Pit(ply.side, ply.pit);
        self.queue = beats((!by_hand).then_some(lifted), &steps).into();
        let goes_on = !by_hand && ply.after.turn() == Some(ply.side);
        self.pace.begin(self.ms_to_come(), settings.speed.percent() as f32 / 100.0, goes_on);
        (self.showing, self.by_hand) = (Some((ply, Beat::Mark(lifted))), by_hand);
        self.next_beat(settings, effects)
    }

    pub fn next_beat(&mut self, settings: &Settings, effects: &mut Vec<Effect>) -> Option<Ply> {
        let (ply, _) = self.showing?;
        let (mut cue, mut ms) = (None, 0.0);
        while ms < SHORTEST_MS
            && let Some((beat, normal_ms)) = self.queue.pop_front()
        {
            self.showing = Some((ply, beat));
            if let Beat::Show(step) = beat {
                self.seed_layout.apply(step);
                cue = Some(self.cue(step));
            }
            ms += self.pace.scaled(normal_ms);
        }
        self.beat_ms = ms.round() as u32;
        self.showing.take_if(|_| self.beat_ms == 0);
        if let Some(cue) = cue {
            signal(cue, self.beat_ms, self.by_hand, settings, effects);
        }
        effects.push(Effect::Timer(Timer::Beat, self.showing.map(|_| self.beat_ms)));
        self.is_idle().then_some(ply)
    }

    pub fn hurry(&mut self, settings: &Settings, effects: &mut Vec<Effect>) -> Option<Ply> {
        self.pace.hurry(self.ms_to_come()).then(|| self.next_beat(settings, effects))?
    }

    fn ms_to_come(&self) -> f32 {
        self.queue.iter().map(|(_, ms)| ms).sum()
    }

    fn cue(&self, step: Step) -> Cue {
        let fall = |hole| Cue::Drop { onto: self.seed_layout.count(hole) - 1 };
        match step {
            Step::Lift { .. } | Step::Relay { .. } => Cue::Lift,
            Step::Drop(hole) => fall(hole),
            Step::DropInTuzdyk(hole) => fall(Hole::Store(!hole.side())),
            Step::Capture { .. } => Cue::Capture,
            Step::Tuzdyk(_) => Cue::Tuzdyk,
            Step::GrandSlam(_) | Step::End(_) => Cue::Ruling,
            Step::ExtraTurn(_) => Cue::ExtraTurn,
            Step::Sweep { .. } => Cue::Sweep,
        }
    }
}
