//! Results against the bot.

use kalah_core::{Outcome, Rules, bot::Level};
use serde::{Deserialize, Serialize};

use super::id::GameId;
use crate::{plumbing::json::Document, settings::GameOptions};

/// This many losses in a row suggest a lower level.
const RUN: u8 = 3;

/// A result. It outlives its game, and a game has at most one for each outcome.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct GameResult {
    pub id: GameId,
    pub rules: Rules,
    pub seeds: u8,
    pub level: Level,
    pub outcome: Outcome,
    pub assisted: bool,
    /// The fields of a later build.
    #[serde(flatten)]
    pub unknown: Document,
}

crate::plumbing::json::checked_as_read!(GameResult);

impl GameResult {
    fn is_sound(&self) -> bool {
        GameOptions::SEEDS.contains(&self.seeds)
    }

    /// Two results with one name are the same result.
    pub fn name(&self) -> String {
        GameResult::name_of(&self.id, self.outcome)
    }

    pub fn name_of(id: &GameId, outcome: Outcome) -> String {
        format!("{}.{}", id.as_str(), ["loss", "draw", "win"][outcome as usize])
    }
}

/// The latest results that were all alike.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Streak {
    pub level: Level,
    pub outcome: Outcome,
    pub length: u8,
}

impl Streak {
    pub fn after(
        earlier: Option<Streak>,
        &GameResult { level, outcome, .. }: &GameResult,
    ) -> Streak {
        let same = earlier.filter(|streak| (streak.level, streak.outcome) == (level, outcome));
        Streak { level, outcome, length: same.map_or(0, |streak| streak.length).min(RUN) + 1 }
    }

    /// The level to go down to, after a run of losses.
    pub fn easier(self) -> Option<Level> {
        let is_tough = self.outcome == Outcome::Loss && self.length >= RUN;
        Level::ALL.into_iter().rfind(|&level| is_tough && level < self.level)
    }
}
