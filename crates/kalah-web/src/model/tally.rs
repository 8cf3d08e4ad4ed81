//! Results against the bot.

use kalah_core::{Outcome, Rules, bot::Level};
use serde::{Deserialize, Serialize};

use super::record::GameId;

/// A game's first result against the bot. It outlives the game, and its id lets two
/// devices' totals be merged without counting a game twice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub id: GameId,
    pub rules: Rules,
    pub seeds: u8,
    pub level: Level,
    pub outcome: Outcome,
    pub assisted: bool,
}
