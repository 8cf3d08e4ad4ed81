//! What things are called.

use kalah_core::{Rules, Side, bot::Level};

use super::{
    narration,
    text::{Phrase, Text},
};
use crate::{
    games::Family,
    plumbing::clock::Clock,
    session::{Session, result::GameResult},
};

pub fn date(clock: Clock, time: i64) -> Phrase {
    let (year, month, day) = clock.date_of(time);
    let two_digits = |number| format!("{number:02}");
    Text::Date.with("year", year).with("month", two_digits(month)).with("day", two_digits(day))
}

pub fn rules_name(rules: Rules) -> Text {
    match Family::of(rules) {
        Family::Kalah => Text::Kalah,
        Family::Mangala => Text::Mangala,
    }
}

/// The top level is called perfect only where it can prove its moves.
pub fn level_name(level: Level, provable: bool) -> Text {
    match level {
        Level::Beginner => Text::Beginner,
        Level::Easy => Text::Easy,
        Level::Medium => Text::Medium,
        Level::Hard => Text::Hard,
        Level::Perfect if provable => Text::Perfect,
        Level::Perfect => Text::Strongest,
    }
}

pub fn opponent_name(session: &Session) -> Phrase {
    let seats = session.seats();
    let name = |side| narration::name(seats, side);
    match seats.you() {
        _ if seats.has_bot() => level_name(session.level(), session.is_provable()).into(),
        Some(own) => name(!own),
        None if Side::ALL.iter().all(|&side| seats.name(side).is_none()) => Text::TwoPlayers.into(),
        None => Text::Versus.nest("south", name(Side::South)).nest("north", name(Side::North)),
    }
}

/// The rules' name, with any house rules.
pub fn variant_name(rules: Rules, seeds: u8) -> Phrase {
    let mut name = Phrase::from(rules_name(rules));
    if seeds != 4 {
        // The words are those of the game named, which need not be the one on the board.
        let text = match Family::of(rules) {
            Family::Kalah => Text::WithSeeds,
            Family::Mangala => Text::WithStones,
        };
        name = text.nest("rules", name).with("n", seeds);
    }
    match rules {
        Rules::Kalah | Rules::Mangala => name,
        Rules::EmptyCapture => Text::WithEmptyCapture.nest("rules", name),
    }
}

/// What a result was played against.
pub fn opponent_of(result: &GameResult) -> Phrase {
    let name = level_name(result.level, result.is_against_perfect());
    if result.assisted { Text::Apart.nest("level", name) } else { name.into() }
}
