//! The second half of a double tap, which must not land on what the first half put there.

use kalah_core::Hole;

use crate::messages::{Effect, Timer, Touch};

const WINDOW_MS: u32 = 450;
/// How far apart the halves of a double tap can fall.
const SPOT_PX: f64 = 28.0;

/// The tap that last changed what lay under it, with the pit if it sowed one.
#[derive(Default)]
pub struct DoubleTapGuard(Option<(Touch, Option<Hole>)>);

impl DoubleTapGuard {
    pub fn arm(&mut self, at: Touch, sown: Option<Hole>, effects: &mut Vec<Effect>) {
        self.0 = Some((at, sown));
        effects.push(Effect::Timer(Timer::DoubleTap, Some(WINDOW_MS)));
    }

    pub fn disarm(&mut self) {
        self.0 = None;
    }

    pub fn ignores(&self, touch: Touch, hole: Option<Hole>) -> bool {
        self.0.is_some_and(|(first, sown)| {
            // The last move of a game brings buttons to where the board was.
            let same_spot = match sown.and(hole) {
                Some(_) => hole == sown,
                None => touch.is_within(SPOT_PX, first),
            };
            same_spot && touch.ms - first.ms < WINDOW_MS.into()
        })
    }

    /// Whether it could ignore a tap on this hole. Where a control stood, any hole may lie now.
    pub fn covers(&self, hole: Hole) -> bool {
        self.0.is_some_and(|(_, sown)| sown.is_none_or(|sown| sown == hole))
    }
}
