//! The score of each move of a position, and what playing one of them costs.

use tinyvec::ArrayVec;

use super::{Claim, Score};
use crate::{Outcome, Pit, Width};

/// The [`Score`] of each legal pit of one unfinished position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Appraisal {
    /// One for each pit of the row.
    pub(super) pits: ArrayVec<[Option<Score>; Width::MAX.get()]>,
    pub(super) value: Score,
    pub(super) best: Pit,
}

/// A judgement of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    /// What the move cost.
    pub verdict: Verdict,
    /// Whether the bounds leave no other verdict. If not, it rests on estimates.
    pub proved: bool,
}

/// What a move costs against a best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Nothing: no move is better.
    Best,
    /// This much of the final margin, with the same result.
    LostSeeds(u16),
    /// A win became a draw or a loss.
    GaveAwayWin,
    /// A draw became a loss.
    GaveAwayDraw,
}

impl Appraisal {
    /// What a pit leads to, or `None` if it cannot be played.
    pub fn pit(&self, pit: Pit) -> Option<Score> {
        *self.pits.get(pit.index())?
    }

    /// Each legal pit in sowing order, with what it leads to.
    pub fn pits(&self) -> impl Iterator<Item = (Pit, Score)> {
        Width::MAX.pits().filter_map(|pit| Some((pit, self.pit(pit)?)))
    }

    /// What the position is worth.
    pub fn value(&self) -> Score {
        self.value
    }

    /// A pit with the highest estimate. Once the value is exact, it is proved to reach it.
    pub fn best(&self) -> Pit {
        self.best
    }

    /// Judges a move, or gives `None` if the pit cannot be played.
    pub fn grade(&self, played: Pit) -> Option<Grade> {
        let (score, value) = (self.pit(played)?, self.value);
        let both_exact = value.exact().and(score.exact()).is_some();
        let (verdict, proved) = match Outcome::of_margin(value.estimate) {
            _ if score.estimate == value.estimate => (Verdict::Best, self.is_proved_best(played)),
            Outcome::Win if score.estimate <= 0 => {
                (Verdict::GaveAwayWin, value.lower > 0 && score.upper <= 0)
            }
            Outcome::Draw => (Verdict::GaveAwayDraw, value.exact().is_some() && score.upper < 0),
            _ => (Verdict::LostSeeds(value.estimate.abs_diff(score.estimate)), both_exact),
        };
        Some(Grade { verdict, proved })
    }

    /// The pit to suggest, as a hint would choose it, and how much is known of it.
    pub fn advice(&self) -> (Pit, Claim) {
        let merit = |&(pit, score): &(Pit, Score)| (score.merit(), pit == self.best);
        let pit = self.pits().max_by_key(merit).map_or(self.best, |(pit, _)| pit);
        (pit, self.claim(pit))
    }

    pub(super) fn claim(&self, pit: Pit) -> Claim {
        match self.pit(pit) {
            _ if self.is_proved_best(pit) => Claim::Best,
            Some(score) if score.lower > 0 => Claim::KeepsResult,
            _ => Claim::Estimate,
        }
    }

    fn is_proved_best(&self, pit: Pit) -> bool {
        let others = self.pits().filter(|&(other, _)| other != pit);
        let rival = others.map(|(_, score)| score.upper).max();
        self.pit(pit).is_some_and(|score| rival <= Some(score.lower))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of the first two pits, each as its lower bound, estimate and upper bound.
    fn advice(scores: [[i16; 3]; 2]) -> (u8, Claim) {
        let [one, two] = scores.map(|[lower, estimate, upper]| Score { lower, upper, estimate });
        let pits = [Some(one), Some(two)].into_iter().collect();
        let (pit, claim) = Appraisal { pits, value: one.or(two), best: Pit::at(0) }.advice();
        (pit.number(), claim)
    }

    #[test]
    fn advice_prefers_what_is_proved_and_claims_no_more() {
        assert_eq!(advice([[-8, 6, 10], [2, 2, 4]]), (2, Claim::KeepsResult));
        assert_eq!(advice([[-2, -2, -2], [-8, -4, 2]]), (2, Claim::Estimate));
        assert_eq!(advice([[0, 0, 0], [-8, -4, 0]]), (1, Claim::Best));
    }
}
