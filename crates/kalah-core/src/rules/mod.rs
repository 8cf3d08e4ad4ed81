//! The rule sets.

mod sowing;

use std::{fmt, str::FromStr};

pub use sowing::{IllegalMove, Step};

use crate::{NotationError, Position, notation};

/// A rule set. The seeds a pit are not part of it: they belong to the start position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Rules {
    /// Kalah: a capture needs seeds in the facing pit.
    #[default]
    Kalah,
    /// Kalah, but a last seed in an empty pit is stored even when it faces an empty pit.
    EmptyCapture,
    /// The Turkish game: the first stone stays, making a pit even captures it,
    /// and the side whose row is empty takes the rest.
    Mangala,
}

impl Rules {
    /// Every rule set.
    pub const ALL: [Rules; 3] = [Rules::Kalah, Rules::EmptyCapture, Rules::Mangala];

    /// The name used in links, saves and commands.
    pub const fn name(self) -> &'static str {
        match self {
            Rules::Kalah => "kalah",
            Rules::EmptyCapture => "empty-capture",
            Rules::Mangala => "mangala",
        }
    }

    /// Whether the first of several seeds goes back into the lifted pit.
    pub(crate) const fn first_seed_stays(self) -> bool {
        match self {
            Rules::Kalah | Rules::EmptyCapture => false,
            Rules::Mangala => true,
        }
    }

    /// Whether a last seed that makes an opponent's pit even captures it.
    pub(crate) const fn captures_even(self) -> bool {
        match self {
            Rules::Kalah | Rules::EmptyCapture => false,
            Rules::Mangala => true,
        }
    }

    /// Whether a last seed in an empty pit is stored although it faces an empty pit.
    pub(crate) const fn captures_empty(self) -> bool {
        match self {
            Rules::Kalah | Rules::Mangala => false,
            Rules::EmptyCapture => true,
        }
    }

    /// Whether the side whose row is empty gets the seeds of the other.
    pub(crate) const fn empty_row_takes_rest(self) -> bool {
        match self {
            Rules::Kalah | Rules::EmptyCapture => false,
            Rules::Mangala => true,
        }
    }

    /// Counts the sequences of exactly `depth` sowings.
    pub fn perft(self, position: &Position, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => position.moves().count() as u64,
            _ => self.successors(position).map(|(_, next)| self.perft(&next, depth - 1)).sum(),
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Rules {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Rules, NotationError> {
        // The page also calls the house rule "Kalah, empty capture", and so in Turkish.
        let name = notation::bare_name(text).replace("boşyakalama", "emptycapture");
        let name = name.replace("kalahempty", "empty");
        Rules::ALL
            .into_iter()
            .find(|rules| notation::bare_name(rules.name()) == name)
            .ok_or_else(|| NotationError::Rules(notation::excerpt(text)))
    }
}
