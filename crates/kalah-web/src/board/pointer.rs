//! A finger, the mouse or the focus on the board.

use kalah_core::Hole;

use crate::messages::Touch;

/// A tap is over sooner, so no preview flashes up under it.
pub const PREVIEW_MS: u32 = 140;
/// A press that lasts longer is a look, not a move.
const LONG_HOLD_MS: f64 = 550.0;
/// A finger may stray this far over a pit's edge and still tap it.
const DRIFT_PX: f64 = 14.0;

#[derive(Clone, Copy)]
pub struct Press {
    pub hole: Hole,
    pub start: Touch,
    /// It came while the board was busy, so it plays nothing.
    pub early: bool,
    previews: bool,
}

impl Press {
    pub fn is_hold(&self, end: Touch) -> bool {
        end.ms - self.start.ms > LONG_HOLD_MS
    }
}

#[derive(Default)]
pub struct Pointer {
    press: Option<Press>,
    hover: Option<Hole>,
}

impl Pointer {
    pub fn pressed(&self) -> Option<Hole> {
        self.press.filter(|press| !press.early).map(|press| press.hole)
    }

    pub fn over(&self) -> Option<Hole> {
        self.pressed().filter(|_| self.press.is_some_and(|it| it.previews)).or(self.hover)
    }

    pub fn linger(&mut self) {
        self.press.iter_mut().for_each(|press| press.previews = true);
    }

    pub fn hover(&mut self, hole: Option<Hole>) {
        self.hover = hole;
    }

    pub fn press(&mut self, hole: Option<Hole>, start: Touch, early: bool) {
        self.press = hole.map(|hole| Press { hole, start, early, previews: false });
    }

    pub fn drag(&mut self, over: Option<Hole>, touch: Touch) {
        self.press
            .take_if(|press| over != Some(press.hole) && !touch.is_within(DRIFT_PX, press.start));
    }

    pub fn release(&mut self) -> Option<Press> {
        self.press.take()
    }
}
