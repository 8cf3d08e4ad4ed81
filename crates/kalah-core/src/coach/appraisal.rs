//! The score of each move of a position, and what playing one of them costs.

use tinyvec::ArrayVec;

use super::{Claim, Score};
use crate::{Outcome, Pit, Width};

/// In seeds. A swing rests on two estimates, and each errs by over two where that can be measured.
const LEAST_SWING: u16 = 6;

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

impl Grade {
    /// Whether the move changed the result.
    pub fn is_mistake(self) -> bool {
        matches!(self.verdict, Verdict::GaveAwayWin | Verdict::GaveAwayDraw)
    }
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

    /// The same, unless it blames the move for a swing that may be the estimates' own error.
    pub fn firm_grade(&self, played: Pit) -> Option<Grade> {
        let swing = self.cost(played)?.estimate.unsigned_abs();
        let is_firm = |it: &Grade| it.proved || it.verdict == Verdict::Best || swing >= LEAST_SWING;
        self.grade(played).filter(is_firm)
    }

    /// How much less of the final margin a move leads to than a best one.
    pub fn cost(&self, played: Pit) -> Option<Score> {
        let score = self.pit(played)?;
        let rivals = self.pits().filter(|&(pit, _)| pit != played).map(|(_, it)| it.upper);
        Some(Score {
            lower: (self.value.lower - score.upper).max(0),
            upper: rivals.max().map_or(0, |rival| (rival - score.lower).max(0)),
            estimate: self.value.estimate - score.estimate,
        })
    }

    /// A pit than which none is better, if that is proved.
    pub fn proved_best(&self) -> Option<Pit> {
        let (pit, claim) = self.advice();
        (claim == Claim::Best).then_some(pit)
    }

    /// How many margins the bounds leave open, over all the pits. At 0 everything is proved.
    pub fn doubt(&self) -> usize {
        self.pits().map(|(_, score)| usize::from(score.upper.abs_diff(score.lower))).sum()
    }

    /// How many pits are proved to win.
    pub fn winners(&self) -> usize {
        self.pits().filter(|(_, score)| score.lower > 0).count()
    }

    /// Whether exactly one pit wins, once that is proved or disproved.
    pub fn is_puzzle(&self) -> Option<bool> {
        match self.winners() {
            _ if self.value.upper <= 0 => Some(false),
            2.. => Some(false),
            winners => self.pits().all(|(_, it)| it.outcome().is_some()).then_some(winners == 1),
        }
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
