//! Typing a position: a count for each hole, in sowing order. It changes no hole but the marked one.

use kalah_core::{Hole, Side, Width};

use crate::{messages::action::KeypadKey, practice::draft::Draft};

#[derive(Clone, Copy)]
pub struct Keypad {
    width: Width,
    /// In sowing order.
    at: usize,
    /// What `Ten` has added to the count in hand.
    tens: u8,
    /// The last hole has had its count.
    is_done: bool,
}

/// The count would not fit on the board.
pub struct Full;

impl Keypad {
    pub fn at(width: Width, index: usize) -> Keypad {
        Keypad { width, at: index.min(width.holes().count() - 1), tens: 0, is_done: false }
    }

    pub fn index(self) -> usize {
        self.at
    }

    pub fn hole(self) -> Option<Hole> {
        self.width.holes().nth(self.at)
    }

    pub fn is_done(self) -> bool {
        self.is_done
    }

    pub fn press(&mut self, key: KeypadKey, draft: &mut Draft) -> Result<(), Full> {
        let (hole, width) = (self.hole().ok_or(Full)?, self.width);
        match key {
            KeypadKey::Digit(digit) => {
                // With nowhere to move on to, 1 and then 8 is 18.
                let typed = draft.seeds[hole];
                let tens = if self.is_done && typed < draft.rules.shape().most_seeds / 10 {
                    10 * typed
                } else {
                    self.tens
                };
                draft.put(hole, tens.saturating_add(digit)).ok_or(Full)?;
                *self = Keypad {
                    is_done: hole == Hole::Store(Side::North),
                    ..Keypad::at(width, self.at + 1)
                };
            }
            KeypadKey::Ten => {
                draft.put(hole, self.tens + 10).ok_or(Full)?;
                (self.tens, self.is_done) = (self.tens + 10, false);
            }
            KeypadKey::Tuzdyk => {
                draft.toggle_tuzdyk(hole);
                if draft.seeds.is_tuzdyk(hole) {
                    *self = Keypad::at(width, self.at + 1);
                }
            }
            KeypadKey::Back if self.tens > 0 => {
                self.tens -= 10;
                draft.put(hole, self.tens).ok_or(Full)?;
            }
            KeypadKey::Back if self.is_done => self.is_done = false,
            KeypadKey::Back => *self = Keypad::at(width, self.at.saturating_sub(1)),
            KeypadKey::Skip => *self = Keypad::at(width, self.at + 1),
        }
        Ok(())
    }
}
