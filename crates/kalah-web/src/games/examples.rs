//! The positions that teach: the lesson's steps, which are the guide's diagrams too,
//! and a position for each strategy tip.

use kalah_core::{Game, Pit, Position, Rules};

use super::Family;

/// A position, with the move that makes its point.
#[derive(Clone, Copy, Debug)]
pub struct Example {
    pub rules: Rules,
    position: &'static str,
    pit: usize,
}

impl Example {
    pub fn game(self) -> Game {
        Game::new(self.rules, self.position.parse().unwrap_or(Position::START))
    }

    pub fn pit(self) -> Pit {
        Pit::ALL[self.pit - 1]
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
    Ending,
}

impl Topic {
    /// The lesson under these rules.
    pub fn lesson(rules: Rules) -> &'static [Topic] {
        use Topic::*;
        match rules {
            Rules::Kalah => &[Sowing, Skipping, ExtraTurn, Capture, Ending],
            Rules::EmptyCapture => &[Sowing, Skipping, ExtraTurn, Capture, EmptyCapture, Ending],
            Rules::Mangala => &[Sowing, Skipping, ExtraTurn, MakingEven, Capture, Ending],
        }
    }

    pub fn example(self, rules: Rules) -> Example {
        let either = |kalah, mangala| match Family::of(rules) {
            Family::Kalah => kalah,
            Family::Mangala => mangala,
        };
        let (position, pit) = match self {
            Topic::Sowing => ("start", 2),
            Topic::Skipping => ("2,2,1,0,0,9/2,2,2,2,2,2/11,11/s", 6),
            Topic::ExtraTurn => either(("start", 3), ("start", 4)),
            Topic::Capture => either(
                ("2,1,0,3,0,2/2,3,1,7,2,1/12,12/s", 1),
                ("3,1,0,2,0,2/2,3,1,7,2,1/12,12/s", 1),
            ),
            Topic::EmptyCapture => ("2,1,0,3,0,2/2,3,8,0,2,1/12,12/s", 1),
            Topic::MakingEven => ("2,1,0,2,0,3/5,3,1,4,2,1/12,12/s", 6),
            Topic::Ending => ("0,0,0,0,0,1/1,2,0,1,0,0/24,19/s", 6),
        };
        Example { rules, position, pit }
    }
}

const fn tip(rules: Rules, position: &'static str, pit: usize) -> Example {
    Example { rules, position, pit }
}

/// In the order of the guide's tips. In each, the tip's move is the only one that wins.
pub const TIPS: [Example; 10] = [
    tip(Rules::Kalah, "1,0,4,0,2,1/3,0,0,0,2,1/14,20/s", 6),
    tip(Rules::Kalah, "2,4,1,0,1,0/5,1,0,0,1,1/13,19/s", 2),
    tip(Rules::Kalah, "0,1,5,4,1,0/0,2,0,0,0,6/17,12/s", 3),
    tip(Rules::Kalah, "0,1,0,2,4,2/2,3,1,0,1,0/18,14/s", 6),
    tip(Rules::Kalah, "0,2,2,2,0,3/1,0,0,1,0,0/17,20/s", 4),
    tip(Rules::Kalah, "0,0,0,3,1,0/1,1,0,1,0,1/22,18/s", 4),
    tip(Rules::Kalah, "2,3,0,0,1,0/0,3,0,3,0,3/17,16/s", 2),
    tip(Rules::Mangala, "0,0,1,0,3,2/0,0,3,0,1,1/16,21/s", 6),
    tip(Rules::Mangala, "4,0,1,0,6,0/1,0,3,0,0,0/14,19/s", 5),
    tip(Rules::Mangala, "0,1,0,1,0,6/4,1,0,0,0,0/12,23/s", 4),
];
