//! The positions that teach: the lesson's steps, which are the guide's diagrams too,
//! and a position for each strategy tip.

use std::sync::LazyLock;

use kalah_core::{Game, Pit, Rules};

use super::Descriptor;
use crate::plumbing::text_key::Text;

/// A position, with the move that makes its point.
#[derive(Clone, Copy, Debug)]
pub struct Example {
    pub rules: Rules,
    position: &'static str,
    pit: Pit,
}

impl Example {
    pub fn game(self) -> Game {
        Game::new(
            self.rules,
            self.rules.parse_position(self.position).unwrap_or(self.rules.start()),
        )
    }

    pub fn pit(self) -> Pit {
        self.pit
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Sowing,
    Skipping,
    ExtraTurn,
    Capture,
    EmptyCapture,
    MakingEven,
    /// Oware's, of several pits.
    CaptureRun,
    GrandSlam,
    Feeding,
    Tuzdyk,
    /// A stone falls into a tuzdyk.
    Toll,
    Relay,
    Ending,
}

pub const fn example(rules: Rules, position: &'static str, pit: u8) -> Example {
    Example { rules, position, pit: Pit::new(pit).expect("checked as it is compiled") }
}

/// The steps of the game's usual rules, and any that these rules add.
pub fn lesson_steps(rules: Rules) -> Vec<(Topic, Example)> {
    let game = Descriptor::of(rules);
    let steps = game.lesson.iter().filter(|(_, it)| [game.rules, rules].contains(&it.rules));
    steps.map(|&(topic, example)| (topic, Example { rules, ..example })).collect()
}

/// Every game's, as the guide numbers them.
pub static TIPS: LazyLock<Vec<(Text, Example)>> =
    LazyLock::new(|| Descriptor::all().flat_map(|game| game.tips).copied().collect());
