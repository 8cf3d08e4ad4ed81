//! Each try at a puzzle or at a mistake of one's own, and the solver's rating that they make.

use std::collections::HashMap;

use kalah_core::{Outcome, Position, Rules};
use serde::{Deserialize, Serialize};

use crate::{games::Descriptor, plumbing::clock::Clock, session::rating::Estimate};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Missed,
    /// It was given a hint, the answer or the analysis board.
    Helped,
    Solved,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Try {
    pub rules: Rules,
    pub position: Position,
    /// In milliseconds since 1970.
    pub time: i64,
    pub ending: Ending,
    /// The puzzle's, if it is of a collection and had not been solved before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<u16>,
}

/// Each list is in the order of time.
#[derive(Default)]
pub struct Tries {
    by_task: HashMap<(Rules, Position), Vec<Try>>,
    firsts: Vec<Try>,
}

impl Tries {
    pub fn new(mut all: Vec<Try>) -> Tries {
        all.sort_by_key(|it| it.time);
        let mut tries = Tries::default();
        for it in all {
            let earlier = tries.by_task.entry((it.rules, it.position)).or_default();
            tries.firsts.extend(earlier.is_empty().then_some(it));
            earlier.push(it);
        }
        tries
    }

    pub fn at(&self, rules: Rules, position: Position) -> &[Try] {
        self.by_task.get(&(rules, position)).map_or(&[], Vec::as_slice)
    }

    /// Only the first try at each puzzle counts.
    pub fn rating(&self, game: &Descriptor) -> i32 {
        let firsts = self.firsts.iter().filter(|it| game.has(it.rules) && it.rating.is_some());
        let after = |own: Estimate, it: &Try| {
            let outcome = if it.ending == Ending::Solved { Outcome::Win } else { Outcome::Loss };
            own.after(it.rating.unwrap_or_default().into(), outcome)
        };
        firsts.fold(Estimate::first(game), after).points()
    }

    /// How a daily puzzle went, up to its solution. It may have been begun before midnight.
    pub fn of_daily(&self, rules: Rules, position: Position, clock: Clock) -> Vec<Ending> {
        let is_recent = |it: &&Try| clock.day_of(it.time) + 1 >= clock.day_of(clock.now);
        let endings = self.at(rules, position).iter().filter(is_recent).map(|it| it.ending);
        endings.take_while(|&it| it != Ending::Solved).chain([Ending::Solved]).collect()
    }
}
