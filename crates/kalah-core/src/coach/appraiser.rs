//! Appraising one position while the player waits.

use super::{
    Appraisal,
    scorer::{Goal, Scorer, on_budget},
};
use crate::{IllegalMove, Position, Rules, solver::Solver};

/// The nodes that a player waits for: about a second in a browser, with cold tables.
const PATIENCE: u64 = 6_000_000;

/// The nodes for a position's estimates: as many as `hard` has.
pub(super) const LOOKAHEAD: u64 = 400_000;

/// The nodes for estimates that must come at once.
const GLANCE: u64 = 20_000;

/// Scores every move of one position, proving outcomes first and then margins.
pub struct Appraiser {
    scorer: Scorer,
    goals: &'static [Goal],
    budget: u64,
}

impl Appraiser {
    /// Starts on a position. Fails if the game is over.
    pub fn new(rules: Rules, position: Position) -> Result<Appraiser, IllegalMove> {
        let goals = &[Goal::Outcome, Goal::EveryOutcome, Goal::Value, Goal::EveryValue];
        Ok(Appraiser { scorer: Scorer::new(rules, position, LOOKAHEAD)?, goals, budget: PATIENCE })
    }

    /// Like [`Appraiser::new`], but it answers with its estimates and tries no proof.
    pub fn estimating(rules: Rules, position: Position) -> Result<Appraiser, IllegalMove> {
        Ok(Appraiser { goals: &[Goal::Estimates], ..Appraiser::new(rules, position)? })
    }

    /// Like [`Appraiser::estimating`], but rougher and some twenty times as quick.
    pub fn glancing(rules: Rules, position: Position) -> Result<Appraiser, IllegalMove> {
        let scorer = Scorer::new(rules, position, GLANCE)?;
        Ok(Appraiser { scorer, goals: &[Goal::Estimates], budget: PATIENCE })
    }

    /// Works for about `nodes` nodes. Answers once all is proved or its budget is spent.
    pub fn advance(&mut self, solver: &mut Solver, mut nodes: u64) -> Option<Appraisal> {
        on_budget(&mut self.budget, &mut nodes, |nodes| {
            self.goals.iter().try_for_each(|&goal| self.scorer.pursue(goal, solver, nodes))
        })?;
        Some(self.scorer.appraisal())
    }

    /// What is known between two slices, once there are estimates.
    pub fn so_far(&self) -> Option<Appraisal> {
        self.scorer.has_estimates().then(|| self.scorer.appraisal())
    }

    /// Replaces what is left of the budget. After an answer, [`Appraiser::advance`] then goes on
    /// from where it stopped.
    pub fn allow(&mut self, nodes: u64) {
        self.budget = nodes;
    }
}
