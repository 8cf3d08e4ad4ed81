//! Solved puzzles, and the streak of days that they make.

use std::iter::successors;

use kalah_core::{Position, Rules};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::plumbing::{
    clock::Clock,
    json::{from_json, to_json},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "Value")]
pub struct Solved {
    pub rules: Rules,
    pub position: Position,
    /// The day whose puzzle it was.
    pub day: Option<Day>,
    /// When it was solved, if the collection was not there to say whether it was that day's.
    pub unchecked: Option<Day>,
}

/// A date where the player was.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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

    /// After travel west, tomorrow's puzzle may be solved already. A later one had a wrong clock.
    fn is_beyond(self, today: Day) -> bool {
        self.number > today.number + 1
    }

    /// Travel east shortens a day or skips it, so then one may be missing.
    pub(super) fn carries_on_from(self, earlier: Day) -> bool {
        self.number.saturating_sub(earlier.number) <= 1 + i64::from(self.offset > earlier.offset)
    }
}

/// The latest day whose puzzle is solved, and the days in a row up to it, unless those have lapsed.
pub fn last_daily(solved: &[Solved], today: Day) -> Option<(Day, usize)> {
    let latest_before = |limit: i64| {
        let days = solved.iter().filter_map(|solved| solved.day);
        days.filter(|day| day.number < limit && !day.is_beyond(today)).max_by_key(|day| day.number)
    };
    let last = latest_before(i64::MAX)?;
    let earlier = |later: &Day| latest_before(later.number).filter(|&it| later.carries_on_from(it));
    Some((last, successors(today.carries_on_from(last).then_some(last), earlier).count()))
}

#[derive(Serialize, Deserialize)]
struct Stored {
    rules: Rules,
    position: Position,
    #[serde(skip_serializing_if = "Option::is_none")]
    day: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solved_on: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    offset: Option<i64>,
}

/// One of Kalah's that was no day's is a bare position.
impl From<Solved> for Value {
    fn from(Solved { rules, position, day, unchecked }: Solved) -> Value {
        let offset = day.or(unchecked).map(|it| it.offset);
        if rules == Rules::default() && offset.is_none() {
            return to_json(&position);
        }
        let solved_on = unchecked.filter(|_| day.is_none()).map(|it| it.number);
        to_json(&Stored { rules, position, day: day.map(|it| it.number), solved_on, offset })
    }
}

impl TryFrom<Value> for Solved {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Solved, &'static str> {
        if let Some(position) = from_json(&value) {
            return Ok(Solved { rules: Rules::default(), position, day: None, unchecked: None });
        }
        let stored =
            from_json(&value).filter(|it: &Stored| it.day.is_none() || it.offset.is_some());
        let Stored { rules, position, day, solved_on, offset } = stored.ok_or("no puzzle")?;
        let date = |number: Option<i64>| Some(Day { number: number?, offset: offset? });
        Ok(Solved { rules, position, day: date(day), unchecked: date(solved_on) })
    }
}
