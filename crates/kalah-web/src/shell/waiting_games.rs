//! The games with friends that go on, for the first screen.

use crate::{
    messages::{Effect, LiveEvent},
    session::Session,
    turn_check::TurnCheck,
};

#[derive(Default)]
pub struct WaitingGames {
    /// The latest first. `None` while the first screen is not shown.
    open: Option<Vec<Session>>,
    check: TurnCheck,
}

impl WaitingGames {
    pub fn load(&mut self, stored: impl FnOnce() -> Vec<Session>, effects: &mut Vec<Effect>) {
        if self.open.is_none() {
            let open = self.open.insert(stored());
            open.retain(|it| it.is_open() && it.own_seat().is_some());
            self.check.begin(open, effects);
        }
    }

    pub fn forget(&mut self, effects: &mut Vec<Effect>) {
        self.open = None;
        self.check.end(effects);
    }

    pub fn hear_server(&mut self, event: &LiveEvent, effects: &mut Vec<Effect>) {
        self.check.receive(event, effects);
    }

    /// The latest in which the player has something to do.
    pub fn first(&self) -> Option<&Session> {
        let waits = |it: &&Session| it.waits_for_player() || self.check.has_friend_moved(it);
        self.open.as_ref()?.iter().find(waits)
    }
}
