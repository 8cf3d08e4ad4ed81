//! What a listener is handed.

use web_sys::{Element, Node};

use crate::{
    messages::{Event, Touch, action::Action},
    shell::keys::Key,
};

/// The page lives as long as its listeners do.
pub type Handle = &'static dyn Receiver;

pub trait Receiver {
    fn send(&self, event: Event);
    /// Draws the board afresh.
    fn redraw(&self);
    /// After a gesture, or else where a browser may have put the sound to sleep.
    fn wake_speaker(&self, by_gesture: bool);

    // These ask what a key or a tap would mean, and change nothing.
    fn shortcut(&self, key: &Key) -> Option<Action>;
    fn ignores(&self, touch: Touch) -> bool;
    fn control_at(&self, target: &Element) -> Option<(Node, Action)>;
}
