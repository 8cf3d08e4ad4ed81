//! What things are called.

use super::text::{Phrase, Text};
use crate::model::clock::Clock;

pub fn date(clock: Clock, time: i64) -> Phrase {
    let (year, month, day) = clock.date_of(time);
    let two_digits = |number| format!("{number:02}");
    Text::Date.with("year", year).with("month", two_digits(month)).with("day", two_digits(day))
}
