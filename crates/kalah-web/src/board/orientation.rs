//! How the board lies before the player: in how much room, and which way round.

use kalah_core::Rules;

use super::layout::Layout;
use crate::{
    messages::Space,
    session::seats::{Seats, Viewpoint},
};

#[derive(Default)]
pub struct Orientation {
    space: Space,
    flipped: bool,
}

impl Orientation {
    pub fn resize(&mut self, space: Space) {
        self.space = space;
    }

    pub fn is_flipped(&self) -> bool {
        self.flipped
    }

    pub fn set_flipped(&mut self, flipped: bool) {
        self.flipped = flipped;
    }

    pub fn layout(&self, rules: Rules, seats: Seats, upright: bool) -> Layout {
        let own = seats.viewpoint().near;
        Layout::new(
            self.space,
            rules,
            Viewpoint { near: if self.flipped { !own } else { own } },
            upright,
        )
    }
}
