//! Typing a position: a count for each hole, in sowing order. It changes no hole but the marked one.

use kalah_core::Hole;

use crate::{messages::KeypadKey, practice::draft::Draft};

const LAST: usize = 13;

#[derive(Clone, Copy, Default)]
pub struct Keypad {
    /// By [`Hole::index`].
    at: usize,
    /// What `Ten` has added to the count in hand.
    tens: u8,
    /// The last hole has had its count.
    is_done: bool,
}

/// The count would not fit on the board.
pub struct Full;

impl Keypad {
    pub fn at(index: usize) -> Keypad {
        Keypad { at: index.min(LAST), ..Keypad::default() }
    }

    pub fn hole(self) -> Option<Hole> {
        Hole::all().nth(self.at)
    }

    pub fn is_done(self) -> bool {
        self.is_done
    }

    pub fn press(&mut self, stroke: KeypadKey, draft: &mut Draft) -> Result<(), Full> {
        match stroke {
            KeypadKey::Digit(digit) => {
                // With nowhere to move on to, 1 and then 8 is 18.
                let typed = draft.seeds[self.at];
                let tens = if self.is_done && typed < 7 { 10 * typed } else { self.tens };
                draft.put(self.at, tens.saturating_add(digit)).ok_or(Full)?;
                *self = Keypad { is_done: self.at == LAST, ..Keypad::at(self.at + 1) };
            }
            KeypadKey::Ten => {
                draft.put(self.at, self.tens + 10).ok_or(Full)?;
                (self.tens, self.is_done) = (self.tens + 10, false);
            }
            KeypadKey::Back if self.tens > 0 => {
                self.tens -= 10;
                draft.put(self.at, self.tens).ok_or(Full)?;
            }
            KeypadKey::Back if self.is_done => self.is_done = false,
            KeypadKey::Back => *self = Keypad::at(self.at.saturating_sub(1)),
            KeypadKey::Skip => *self = Keypad::at(self.at + 1),
        }
        Ok(())
    }
}
