//! What the first screen shows of all results and puzzles, so that a start need not read them.

use kalah_core::Rules;
use serde::{Deserialize, Serialize};

use super::solved::{Day, Solved, last_daily};
use crate::session::{rating::Ratings, result::GameResult};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub ratings: Ratings,
    /// The latest day whose puzzle is solved, and the streak up to it.
    last_daily: Option<(Day, usize)>,
    /// The rules under which that day's is.
    solved_under: Vec<Rules>,
}

impl Progress {
    pub fn new(results: &[GameResult], solved: &[Solved], today: Day) -> Progress {
        let last_daily = last_daily(solved, today);
        let is_last =
            |it: &&Solved| it.day.zip(last_daily).is_some_and(|(a, (b, _))| a.number == b.number);
        Progress {
            ratings: Ratings::from_results(results),
            last_daily,
            solved_under: solved.iter().filter(is_last).map(|it| it.rules).collect(),
        }
    }

    pub fn streak(&self, today: Day) -> usize {
        self.last_daily.filter(|&(day, _)| today.carries_on_from(day)).map_or(0, |it| it.1)
    }

    pub fn has_solved_daily(&self, rules: Rules, today: Day) -> bool {
        self.last_daily.is_some_and(|(day, _)| day.number == today.number)
            && self.solved_under.contains(&rules)
    }
}
