//! Solved puzzles, and the streak of days that they make.

use kalah_core::{Position, Rules};
use serde::{Deserialize, Serialize};

use crate::plumbing::clock::Clock;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Solved {
    pub rules: Rules,
    pub position: Position,
    /// The day whose puzzle it was.
    pub day: Option<Day>,
    /// When it was solved, if the collection was not there to say whether it was that day's.
    pub unchecked: Option<Day>,
}

/// A date where the player was.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Day {
    /// Local days since 1970.
    pub number: i64,
    /// How far that place is ahead of UTC, in minutes.
    offset: i64,
}

impl Day {
    pub fn of(clock: Clock) -> Day {
        Day { number: clock.day_of(clock.now), offset: clock.offset_minutes.into() }
    }

    pub fn before(self) -> Day {
        Day { number: self.number - 1, ..self }
    }

    /// Travel east shortens a day or skips it, so then one may be missing.
    fn carries_on_from(self, earlier: Day) -> bool {
        self.number.saturating_sub(earlier.number) <= 1 + i64::from(self.offset > earlier.offset)
    }
}

/// The days in a row whose puzzle is solved, up to today or yesterday.
pub fn streak(solved: &[Solved], today: Day) -> usize {
    let latest_before = |limit: i64| {
        let days = solved.iter().filter_map(|solved| solved.day);
        days.filter(|day| day.number < limit).max_by_key(|day| day.number)
    };
    // After travel west, tomorrow's may be solved already.
    let (mut later, mut limit, mut length) = (today, today.number + 2, 0);
    while let Some(day) = latest_before(limit).filter(|&day| later.carries_on_from(day)) {
        (later, limit, length) = (day, day.number, length + 1);
    }
    length
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    /// One of Kalah's that was no day's.
    Bare(Position),
    Whole {
        rules: Rules,
        position: Position,
        #[serde(skip_serializing_if = "Option::is_none")]
        day: Option<i64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        solved_on: Option<i64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        offset: Option<i64>,
    },
}

impl From<Solved> for Stored {
    fn from(Solved { rules, position, day, unchecked }: Solved) -> Stored {
        let offset = day.or(unchecked).map(|it| it.offset);
        if rules == Rules::default() && offset.is_none() {
            return Stored::Bare(position);
        }
        let solved_on = unchecked.filter(|_| day.is_none()).map(|it| it.number);
        Stored::Whole { rules, position, day: day.map(|it| it.number), solved_on, offset }
    }
}

impl TryFrom<Stored> for Solved {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Solved, &'static str> {
        Ok(match stored {
            Stored::Bare(position) => {
                Solved { rules: Rules::default(), position, day: None, unchecked: None }
            }
            Stored::Whole { day: Some(_), offset: None, .. } => return Err("a day has an offset"),
            Stored::Whole { rules, position, day, solved_on, offset } => {
                let date = |number: Option<i64>| Some(Day { number: number?, offset: offset? });
                Solved { rules, position, day: date(day), unchecked: date(solved_on) }
            }
        })
    }
}
