//! The levels, and what sets them apart.

use std::{fmt, str::FromStr};

use super::lookahead::Limits;
use crate::{
    Rules, notation,
    solver::{SEED, Solver},
};

/// How well the bot plays. Stronger levels compare greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Level {
    /// Sees one sowing, and often misjudges it.
    Beginner,
    /// Sees its own turn and the reply.
    Easy,
    /// Sees two turns each, and misses small gains.
    #[default]
    Medium,
    /// Looks several turns ahead, and misses almost nothing within them.
    Hard,
    /// Proves its moves with the solver where it can.
    Perfect,
}

/// No level has this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a level: use beginner, easy, medium, hard or perfect")]
pub struct UnknownLevel(String);

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Level; 5] =
        [Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Perfect];

    /// The name used in links, saves and commands.
    pub const fn name(self) -> &'static str {
        match self {
            Level::Beginner => "beginner",
            Level::Easy => "easy",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Perfect => "perfect",
        }
    }

    /// Whether it asks the solver.
    pub(super) fn proves(self, rules: Rules) -> bool {
        self == Level::Perfect && Solver::fits(rules)
    }

    pub(super) fn limits(self, rules: Rules) -> Limits {
        let Sight { turns, chain, .. } = self.sight(rules);
        let top_nodes = match rules {
            // With five or six seeds its openings decide the game, and depth still pays.
            Rules::Kalah | Rules::EmptyCapture => 4_500_000,
            Rules::Mangala | Rules::Oware | Rules::Togyzkumalak | Rules::Avalanche => 2_000_000,
        };
        Limits { turns, chain, nodes: if self == Level::Perfect { top_nodes } else { 400_000 } }
    }

    /// The most by which a move is overrated or underrated.
    pub(super) fn noise(self, rules: Rules) -> i32 {
        self.sight(rules).noise
    }

    fn sight(self, rules: Rules) -> Sight {
        let below_top = match rules {
            Rules::Kalah | Rules::EmptyCapture | Rules::Mangala => KALAH,
            Rules::Oware => OWARE,
            Rules::Togyzkumalak => TOGYZKUMALAK,
            Rules::Avalanche => AVALANCHE,
        };
        below_top.get(self as usize).copied().unwrap_or(TOP)
    }
}

/// How far a level looks, and how well it judges what it sees.
#[derive(Clone, Copy)]
pub(super) struct Sight {
    turns: u8,
    chain: u8,
    pub noise: i32,
}

const fn sight(turns: u8, chain: u8, noise: i32) -> Sight {
    Sight { turns, chain, noise }
}

/// As far as the nodes allow, and the whole of a turn.
const FAR: u8 = 64;
const WHOLE: u8 = u8::MAX;

/// A network tells apart moves that are closer than `hard` can.
pub(super) const TOP: Sight = sight(FAR, WHOLE, SEED / 4);

/// Half a seed of noise is enough to vary the games, and too little to reorder two exact values.
const KALAH: [Sight; 4] = [
    sight(0, WHOLE, 24 * SEED),
    sight(2, WHOLE, 11 * SEED),
    sight(4, WHOLE, 6 * SEED),
    sight(FAR, WHOLE, SEED / 2),
];

/// From here on, each level is set to score about 85% against the one below.
const OWARE: [Sight; 4] = [
    sight(0, WHOLE, 14 * SEED),
    sight(2, WHOLE, 10 * SEED),
    sight(4, WHOLE, 6 * SEED),
    sight(5, WHOLE, 4 * SEED),
];
const TOGYZKUMALAK: [Sight; 4] = [
    sight(0, WHOLE, 60 * SEED),
    sight(2, WHOLE, 35 * SEED),
    sight(3, WHOLE, 18 * SEED),
    sight(4, WHOLE, 12 * SEED),
];
/// One sowing can bank a dozen seeds, and a child cannot follow it, so a beginner hardly does.
const AVALANCHE: [Sight; 4] = [
    sight(0, 1, 120 * SEED),
    sight(1, 2, 24 * SEED),
    sight(2, 2, 11 * SEED),
    sight(2, 4, 3 * SEED),
];

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Level, UnknownLevel> {
        Level::ALL
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| UnknownLevel(notation::excerpt(text)))
    }
}
