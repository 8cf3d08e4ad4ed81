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
    /// Looks as far as it can in an instant.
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

    pub(super) const fn limits(self) -> Limits {
        const HARD: Limits = Limits::nodes(400_000);
        match self {
            Level::Beginner => Limits { turns: 0, ..HARD },
            Level::Easy => Limits { turns: 2, ..HARD },
            Level::Medium => Limits { turns: 4, ..HARD },
            Level::Hard => HARD,
            Level::Perfect => Limits::nodes(2_000_000),
        }
    }

    /// The most by which a move is overrated or underrated.
    pub(super) const fn noise(self) -> i32 {
        match self {
            Level::Beginner => 24 * SEED,
            Level::Easy => 11 * SEED,
            Level::Medium => 6 * SEED,
            // Enough to vary the games, too little to reorder two exact values.
            Level::Hard => SEED / 2,
            // The network tells apart moves that are closer.
            Level::Perfect => SEED / 4,
        }
    }
}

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
