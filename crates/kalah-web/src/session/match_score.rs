//! A Mangala match: a series of sets.

use kalah_core::{Outcome, Side, matches};
use serde::{Deserialize, Serialize};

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

    pub fn is_sound(&self) -> bool {
        matches::SETS.contains(&self.sets) && self.earlier.len() < self.sets.into()
    }

    /// South's and North's, such as `1½`.
    pub fn points(&self, current: Option<Outcome>) -> [String; 2] {
        let outcomes = self.earlier.iter().copied().chain(current);
        matches::half_points(outcomes).map(|halves| match (halves / 2, halves % 2) {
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
        matches::outcome(self.sets, self.earlier.iter().copied().chain([current]))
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
