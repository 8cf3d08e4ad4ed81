//! The rule sets that the solver fits.

use crate::Rules;

/// A game of six pits and at most 72 seeds, sown as in Kalah, in which no position comes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackedRules {
    Kalah,
    EmptyCapture,
    Mangala,
    Avalanche,
}

impl PackedRules {
    pub const ALL: [PackedRules; 4] = [
        PackedRules::Kalah,
        PackedRules::EmptyCapture,
        PackedRules::Mangala,
        PackedRules::Avalanche,
    ];

    /// `None` for a game that is played on plain positions only.
    pub const fn of(rules: Rules) -> Option<PackedRules> {
        match rules {
            Rules::Kalah => Some(PackedRules::Kalah),
            Rules::EmptyCapture => Some(PackedRules::EmptyCapture),
            Rules::Mangala => Some(PackedRules::Mangala),
            Rules::Avalanche => Some(PackedRules::Avalanche),
            Rules::Oware | Rules::Togyzkumalak => None,
        }
    }

    pub const fn plain(self) -> Rules {
        match self {
            PackedRules::Kalah => Rules::Kalah,
            PackedRules::EmptyCapture => Rules::EmptyCapture,
            PackedRules::Mangala => Rules::Mangala,
            PackedRules::Avalanche => Rules::Avalanche,
        }
    }

    /// Whether a last seed that falls among others is sown on. A move then depends on both rows at once.
    pub const fn relays(self) -> bool {
        match self {
            PackedRules::Kalah | PackedRules::EmptyCapture | PackedRules::Mangala => false,
            PackedRules::Avalanche => true,
        }
    }

    /// Whether the first of several seeds goes back into the lifted pit.
    pub const fn first_seed_stays(self) -> bool {
        match self {
            PackedRules::Kalah | PackedRules::EmptyCapture | PackedRules::Avalanche => false,
            PackedRules::Mangala => true,
        }
    }

    /// Whether a last seed that makes an opponent's pit even captures it.
    pub const fn captures_even(self) -> bool {
        match self {
            PackedRules::Kalah | PackedRules::EmptyCapture | PackedRules::Avalanche => false,
            PackedRules::Mangala => true,
        }
    }

    /// Whether a last seed in an empty pit is stored although it faces an empty pit.
    pub const fn captures_empty(self) -> bool {
        match self {
            PackedRules::Kalah | PackedRules::Mangala | PackedRules::Avalanche => false,
            PackedRules::EmptyCapture => true,
        }
    }

    /// Whether the side whose row is empty gets the seeds of the other.
    pub const fn empty_row_takes_rest(self) -> bool {
        match self {
            PackedRules::Kalah | PackedRules::EmptyCapture | PackedRules::Avalanche => false,
            PackedRules::Mangala => true,
        }
    }
}
