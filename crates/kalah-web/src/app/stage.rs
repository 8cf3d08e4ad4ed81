//! The animation. A move is committed first and shown afterwards, beat by beat,
//! so the showing can be hurried or dropped at any instant.

use std::collections::VecDeque;

use kalah_core::{Game, Hole, Ply, Rules, Step};

use super::{App, Cue, Effect, Timer, settings::Speed, steps::steps, table::Table};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beat {
    /// Points at the pit that someone else is about to lift.
    Mark(Hole),
    /// Points at the seeds that a step is about to take.
    Foretell(Step),
    Show(Step),
}

#[derive(Default)]
pub struct Stage {
    pub table: Table,
    /// The move being shown, and the beat that it has reached.
    pub showing: Option<(Ply, Beat)>,
    queue: VecDeque<Beat>,
    hurried: bool,
}

impl Stage {
    pub fn of(game: &Game) -> Stage {
        Stage { table: Table::of(game), ..Stage::default() }
    }

    pub fn is_idle(&self) -> bool {
        self.showing.is_none()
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
}

impl App {
    /// Shows a move that has just been committed.
    pub(super) fn animate(&mut self, rules: Rules, ply: Ply, by_hand: bool) {
        for step in steps(rules, &ply.before, ply.pit) {
            if matches!(step, Step::Capture { .. } | Step::Sweep { .. }) {
                self.stage.queue.push_back(Beat::Foretell(step));
            }
            self.stage.queue.push_back(Beat::Show(step));
        }
        self.stage.hurried = false;
        self.stage.showing = Some((ply, Beat::Mark(Hole::Pit(ply.side, ply.pit))));
        match self.stage.beat_ms(self.settings.speed) {
            ms if ms > 0 && !by_hand => self.start_timer(Timer::Beat, ms),
            _ => self.next_beat(),
        }
    }

    pub(super) fn next_beat(&mut self) {
        let Some((ply, _)) = self.stage.showing else { return };
        let mut cue = None;
        let ms = loop {
            let Some(beat) = self.stage.queue.pop_front() else {
                self.stage.showing = None;
                break 0;
            };
            self.stage.showing = Some((ply, beat));
            if let Beat::Show(step) = beat {
                self.stage.table.apply(step);
                cue = Some(self.cue(step));
            }
            match self.stage.beat_ms(self.settings.speed) {
                0 => {}
                ms => break ms,
            }
        };
        if let Some(cue) = cue.filter(|_| self.settings.sound) {
            self.effects.push(Effect::Sound { cue, beat_ms: ms });
        }
        if ms > 0 {
            self.start_timer(Timer::Beat, ms);
        } else {
            self.effects.push(Effect::Timer(Timer::Beat, None));
            self.move_shown(ply);
        }
    }

    pub(super) fn hurry(&mut self) {
        if !self.stage.is_idle() && !self.stage.hurried {
            self.stage.hurried = true;
            self.next_beat();
        }
    }

    fn cue(&self, step: Step) -> Cue {
        match step {
            Step::Lift { .. } => Cue::Lift,
            Step::Drop(hole) => Cue::Drop { onto: self.stage.table.count(hole) - 1 },
            Step::Capture { .. } => Cue::Capture,
            Step::ExtraTurn(_) => Cue::ExtraTurn,
            Step::Sweep { .. } => Cue::Sweep,
        }
    }
}
