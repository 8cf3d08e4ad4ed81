//! What is known of a final margin.

use std::ops::Neg;

use super::Appraisal;
use crate::{Outcome, Position, Side, solver::Bounds};

/// The final margin for the side to move: proved bounds, and a guess within them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Score {
    /// The margin is proved to be at least this.
    pub lower: i16,
    /// The margin is proved to be at most this.
    pub upper: i16,
    /// The likeliest margin.
    pub estimate: i16,
}

impl Score {
    /// A side's, whoever is to move. A finished game needs no appraisal.
    pub fn for_side(
        side: Side,
        position: &Position,
        appraisal: Option<Appraisal>,
    ) -> Option<Score> {
        let margin = position.margin(side);
        match position.turn() {
            None => Some(Score { lower: margin, upper: margin, estimate: margin }),
            Some(mover) if mover == side => Some(appraisal?.value()),
            Some(_) => Some(-appraisal?.value()),
        }
    }

    /// The margin, if it is proved.
    pub fn exact(self) -> Option<i16> {
        self.bounds().exact()
    }

    /// Win, draw or loss, if that is proved.
    pub fn outcome(self) -> Option<Outcome> {
        self.bounds().outcome()
    }

    /// A proved win comes before the hope of a larger one, and any hope before a proved loss.
    pub(super) fn merit(self) -> impl Ord {
        (self.lower > 0, self.upper >= 0, self.estimate, self.lower)
    }

    fn bounds(self) -> Bounds {
        Bounds { lower: self.lower, upper: self.upper }
    }

    /// With further proved bounds taken in.
    pub(super) fn within(self, lower: i16, upper: i16) -> Score {
        let (lower, upper) = (self.lower.max(lower), self.upper.min(upper));
        Score { lower, upper, estimate: self.estimate.max(lower).min(upper) }
    }

    /// The score of having the choice between two moves.
    pub(super) fn or(self, other: Score) -> Score {
        Score {
            lower: self.lower.max(other.lower),
            upper: self.upper.max(other.upper),
            estimate: self.estimate.max(other.estimate),
        }
    }
}

/// The same margin, for the other side.
impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        Score { lower: -self.upper, upper: -self.lower, estimate: -self.estimate }
    }
}
