//! Typing a position: a count for each hole, in sowing order.

use kalah_core::{Hole, Position};

use super::message::Stroke;

#[derive(Clone, Copy, Default)]
pub struct Keypad {
    /// By [`Hole::index`].
    at: usize,
    /// What `Ten` has added to the count in hand.
    tens: u8,
}

/// The count would not fit on the board.
pub struct Full;

impl Keypad {
    pub fn at(index: usize) -> Keypad {
        Keypad { at: index, tens: 0 }
    }

    /// `None` once the last hole has had its count.
    pub fn hole(self) -> Option<Hole> {
        Hole::all().nth(self.at)
    }

    pub fn press(&mut self, stroke: Stroke, seeds: &mut [u8; 14]) -> Result<(), Full> {
        match stroke {
            Stroke::Open => *self = Keypad::at(0),
            Stroke::Digit(digit) => {
                self.put(self.tens.saturating_add(digit), seeds)?;
                *self = Keypad::at(self.at + 1);
            }
            Stroke::Ten => {
                self.put(self.tens + 10, seeds)?;
                self.tens += 10;
            }
            Stroke::Back if self.tens > 0 => {
                self.tens -= 10;
                self.put(self.tens, seeds)?;
            }
            Stroke::Back => *self = Keypad::at(self.at.saturating_sub(1)),
            Stroke::Skip => *self = Keypad::at(self.at + 1),
        }
        Ok(())
    }

    /// Holes that have yet to be typed give way, the last first, if the board would overflow.
    fn put(self, count: u8, seeds: &mut [u8; 14]) -> Result<(), Full> {
        let (typed, rest) = seeds.split_at_mut_checked(self.at).ok_or(Full)?;
        let (own, later) = rest.split_first_mut().ok_or(Full)?;
        let room = Position::MAX_SEEDS.saturating_sub(typed.iter().sum());
        let mut room = room.checked_sub(count).ok_or(Full)?;
        *own = count;
        for seeds in later {
            *seeds = room.min(*seeds);
            room -= *seeds;
        }
        Ok(())
    }
}
