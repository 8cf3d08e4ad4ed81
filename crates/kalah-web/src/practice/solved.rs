//! Solved puzzles, and the streak of days that they make.

use kalah_core::{Position, Rules};

use crate::plumbing::{
    clock::Clock,
    document::{Document, Json},
};

#[derive(Clone, Copy, Debug, PartialEq)]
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

/// A bare position is one of Kalah's, as the first release wrote it.
impl Json for Solved {
    fn read(json: &str) -> Option<Solved> {
        if let Some(position) = Position::read(json) {
            return Some(Solved { rules: Rules::Kalah, position, day: None, unchecked: None });
        }
        let fields = Document::read(json)?;
        let [day, unchecked] = ["day", "solved_on"]
            .map(|name| Some(Day { number: fields.get(name)?, offset: fields.get("offset")? }));
        // One whose day is damaged is kept aside as it is.
        if day.is_none() && fields.has("day") {
            return None;
        }
        Some(Solved {
            rules: fields.get("rules")?,
            position: fields.get("position")?,
            day,
            unchecked,
        })
    }

    fn write(&self) -> String {
        let fields =
            Document::default().with("rules", &self.rules).with("position", &self.position);
        let dated = |name, day: Day| {
            fields.clone().with(name, &day.number).with("offset", &day.offset).write()
        };
        match (self.day, self.unchecked) {
            (Some(day), _) => dated("day", day),
            (None, Some(day)) => dated("solved_on", day),
            (None, None) => match self.rules {
                Rules::Kalah => self.position.write(),
                Rules::EmptyCapture | Rules::Mangala => fields.write(),
            },
        }
    }
}
