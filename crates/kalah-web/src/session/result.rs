//! Results against the bot.

use kalah_core::{Outcome, Rules, bot::Level};

use super::id::GameId;
use crate::plumbing::document::{Document, Json};

/// This many losses in a row suggest a lower level.
const RUN: u8 = 3;

/// A result. It outlives its game, and a game has at most one for each outcome.
#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    pub id: GameId,
    pub rules: Rules,
    pub seeds: u8,
    pub level: Level,
    pub outcome: Outcome,
    pub assisted: bool,
    /// The fields of a later build.
    pub unknown: Document,
}

impl GameResult {
    /// Two results with one name are the same result.
    pub fn name(&self) -> String {
        GameResult::name_of(&self.id, self.outcome)
    }

    pub fn name_of(id: &GameId, outcome: Outcome) -> String {
        format!("{}.{}", id.as_str(), ["loss", "draw", "win"][outcome as usize])
    }
}

impl Json for GameResult {
    fn read(json: &str) -> Option<GameResult> {
        let mut fields = Document::read(json)?;
        Some(GameResult {
            id: fields.take("id")?,
            rules: fields.take("rules")?,
            seeds: fields.take("seeds").filter(|seeds| (3..=6).contains(seeds))?,
            level: fields.take("level")?,
            outcome: fields.take("outcome")?,
            assisted: fields.take("assisted")?,
            unknown: fields,
        })
    }

    fn write(&self) -> String {
        Document::default()
            .with("id", &self.id)
            .with("rules", &self.rules)
            .with("seeds", &self.seeds)
            .with("level", &self.level)
            .with("outcome", &self.outcome)
            .with("assisted", &self.assisted)
            .and(&self.unknown)
            .write()
    }
}

/// The latest results that were all alike.
#[derive(Clone, Copy, PartialEq)]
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
