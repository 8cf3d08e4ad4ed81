//! Results against the bot.

use kalah_core::{Outcome, Rules, bot::Level};

use super::{
    document::{Document, Json},
    game_id::GameId,
};

/// This many wins or losses in a row suggest another level.
const RUN: u8 = 3;

/// A result. It outlives its game, and a game has at most one for each outcome.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub id: GameId,
    pub rules: Rules,
    pub seeds: u8,
    pub level: Level,
    pub outcome: Outcome,
    pub assisted: bool,
    /// The fields of a later build.
    pub unknown: Document,
}

impl Tally {
    /// Two results with one name are the same result.
    pub fn name(&self) -> String {
        Tally::name_of(&self.id, self.outcome)
    }

    pub fn name_of(id: &GameId, outcome: Outcome) -> String {
        format!("{}.{}", id.as_str(), ["loss", "draw", "win"][outcome as usize])
    }
}

impl Json for Tally {
    fn read(json: &str) -> Option<Tally> {
        let mut fields = Document::read(json)?;
        Some(Tally {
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
    /// A win with help starts the count again.
    pub fn after(
        earlier: Option<Streak>,
        &Tally { level, outcome, assisted, .. }: &Tally,
    ) -> Streak {
        let same = earlier.filter(|streak| (streak.level, streak.outcome) == (level, outcome));
        let length = same.map_or(0, |streak| streak.length).saturating_add(1);
        Streak {
            level,
            outcome,
            length: if assisted && outcome == Outcome::Win { 0 } else { length },
        }
    }

    /// The level to offer next.
    pub fn suggestion(self) -> Option<Level> {
        let mut levels = Level::ALL.into_iter().filter(|_| self.length >= RUN);
        match self.outcome {
            Outcome::Win => levels.find(|&level| level > self.level),
            Outcome::Draw => None,
            Outcome::Loss => levels.rfind(|&level| level < self.level),
        }
    }
}
