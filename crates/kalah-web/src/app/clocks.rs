//! The clocks of the game in progress.

use kalah_core::Side;

use super::App;
use crate::messages::{Effect, Timer};

impl App {
    /// Whose time is running, and how much more of it has gone than the session's clocks say.
    pub(super) fn running_clock(&self) -> Option<(Side, i64)> {
        let now = self.clock.now;
        self.connection.running(self.play.session(), now).or(self.play.clock().running(now))
    }

    pub(super) fn keep_time(&mut self) {
        let in_sight = self.in_game() && self.stack.overlay().is_none() && !self.hidden;
        let commands = self.play.keep_time(in_sight, self.clock.now);
        self.apply(commands);
        if let Some(((side, spent), clocks)) =
            self.running_clock().zip(self.play.session().clocks())
        {
            let left = i64::from(clocks.left(side)) - spent;
            let to_next_second = (left - 1).rem_euclid(1000) as u32 + 1;
            self.effects.push(Effect::Timer(Timer::Clock, Some(to_next_second)));
        }
    }
}
