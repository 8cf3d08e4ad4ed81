//! A Mangala match: a series of sets.

use kalah_core::{Game, Outcome, Position, Side};
use serde::{Deserialize, Serialize};

use crate::settings::GameOptions;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct MatchScore {
    pub sets: u8,
    /// South's outcome in each set before this one.
    pub earlier: Vec<Outcome>,
    /// The match has gone on in another game.
    pub continued: bool,
}

crate::plumbing::json::checked_as_read!(MatchScore);

impl MatchScore {
    pub fn new(sets: u8) -> MatchScore {
        MatchScore { sets, earlier: Vec::new(), continued: false }
    }

    /// A set's start. The first move alternates.
    pub fn next_start(previous: &Game) -> Position {
        let first = previous.start().turn().map_or(Side::South, |side| !side);
        GameOptions { rules: previous.rules(), ..GameOptions::default() }.start(first)
    }

    pub fn is_sound(&self) -> bool {
        GameOptions::SETS.contains(&self.sets) && self.earlier.len() < self.sets.into()
    }

    /// South's and North's half points, with this set's outcome if it is over.
    fn half_points(&self, current: Option<Outcome>) -> [u8; 2] {
        let outcomes = self.earlier.iter().copied().chain(current);
        outcomes.fold([0, 0], |[south, north], outcome| match outcome {
            Outcome::Win => [south + 2, north],
            Outcome::Draw => [south + 1, north + 1],
            Outcome::Loss => [south, north + 2],
        })
    }

    /// South's and North's, such as `1½`.
    pub fn points(&self, current: Option<Outcome>) -> [String; 2] {
        self.half_points(current).map(|halves| match (halves / 2, halves % 2) {
            (0, 1) => "½".to_owned(),
            (whole, 1) => format!("{whole}½"),
            (whole, _) => whole.to_string(),
        })
    }

    /// Such as `1½–½`, with the points of `first` first.
    pub fn score(&self, current: Option<Outcome>, first: Side) -> String {
        let mut points = self.points(current);
        points.swap(0, first as usize);
        points.join("–")
    }

    /// South's outcome of the match, once no set is left or the lead cannot be caught.
    pub fn outcome(&self, current: Outcome) -> Option<Outcome> {
        let [south, north] = self.half_points(Some(current));
        let to_play_for = 2 * self.sets - south - north;
        let decided = to_play_for == 0 || south.abs_diff(north) > to_play_for;
        decided.then(|| Outcome::of_margin(south as i16 - north as i16))
    }
}

#[cfg(test)]
mod tests {
    use Outcome::*;

    use super::*;

    #[test]
    fn a_match_stops_once_the_lead_cannot_be_caught() {
        let after = |sets, earlier: &[Outcome], current| {
            let series = MatchScore { sets, earlier: earlier.to_vec(), continued: false };
            (series.outcome(current), series.score(Some(current), Side::South))
        };
        assert_eq!(after(1, &[], Draw), (Some(Draw), "½–½".into()));
        assert_eq!(after(3, &[Win], Draw), (None, "1½–½".into()));
        assert_eq!(after(3, &[Win], Win), (Some(Win), "2–0".into()));
        assert_eq!(after(3, &[Win, Draw], Loss), (Some(Draw), "1½–1½".into()));
        assert_eq!(after(5, &[Loss, Draw, Draw], Loss), (Some(Loss), "1–3".into()));
    }
}
