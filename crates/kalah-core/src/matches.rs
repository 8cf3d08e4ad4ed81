//! A match: a series of sets. Outcomes are South's.

use crate::{Game, Outcome, Side};

/// The lengths that a match may have.
pub const SETS: [u8; 3] = [1, 3, 5];

/// South's and North's: two for a set won, and one for a set drawn.
pub fn half_points(outcomes: impl IntoIterator<Item = Outcome>) -> [u8; 2] {
    outcomes.into_iter().fold([0, 0], |[south, north], outcome| match outcome {
        Outcome::Win => [south.saturating_add(2), north],
        Outcome::Draw => [south.saturating_add(1), north.saturating_add(1)],
        Outcome::Loss => [south, north.saturating_add(2)],
    })
}

/// The outcome of a match of this length, once no set is left or the lead cannot be caught.
pub fn outcome(sets: u8, outcomes: impl IntoIterator<Item = Outcome>) -> Option<Outcome> {
    let [south, north] = half_points(outcomes).map(i16::from);
    let to_play_for = 2 * i16::from(sets) - south - north;
    (to_play_for == 0 || (south - north).abs() > to_play_for)
        .then(|| Outcome::of_margin(south - north))
}

/// The set after this one. The first move alternates.
pub fn next_set(previous: &Game) -> Game {
    let (rules, south_began) = (previous.rules(), previous.start().turn() == Some(Side::South));
    Game::new(rules, if south_began { rules.start().mirrored() } else { rules.start() })
}
