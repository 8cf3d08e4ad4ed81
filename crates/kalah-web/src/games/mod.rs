//! Rule sets that players know as one game.

pub mod examples;
pub mod fair;
pub mod steps;

use kalah_core::Rules;

/// A family shares a name, a vocabulary and its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Kalah,
    Mangala,
}

impl Family {
    pub fn of(rules: Rules) -> Family {
        match rules {
            Rules::Kalah | Rules::EmptyCapture => Family::Kalah,
            Rules::Mangala => Family::Mangala,
        }
    }
}

/// Whether the top level can prove its moves from the usual start.
pub fn is_solved(rules: Rules, seeds: u8) -> bool {
    match rules {
        Rules::Kalah | Rules::EmptyCapture => matches!(seeds, 3 | 4),
        Rules::Mangala => false,
    }
}
