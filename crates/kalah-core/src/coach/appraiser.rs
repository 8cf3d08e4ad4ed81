//! Appraising one position while the player waits.

use super::{
    Appraisal,
    scorer::{Goal, Scorer, on_budget},
};
use crate::{Game, IllegalMove, Position, Rules, solver::Solver};

/// The nodes that a player waits for: about a second in a browser, with cold tables.
const PATIENCE: u64 = 6_000_000;

/// The nodes for a position's estimates: as many as `hard` has.
pub(super) const LOOKAHEAD: u64 = 400_000;

/// The nodes for estimates that must come at once.
const GLANCE: u64 = 20_000;

/// How far an [`Appraiser`] goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Rough estimates, some twenty times as quick as the usual ones.
    Glance,
    /// Estimates, with no proof tried.
    Estimates,
    /// Estimates, and then proofs.
    Proofs,
}

/// Scores every move of one position, proving outcomes first and then margins.
pub struct Appraiser {
    scorer: Scorer,
    goals: &'static [Goal],
    budget: u64,
}

impl Appraiser {
    /// Starts on the position at a game's cursor. Fails if the game is over there.
    pub fn in_game(game: &Game, depth: Depth) -> Result<Appraiser, IllegalMove> {
        const PROOFS: &[Goal] = &[Goal::Outcome, Goal::EveryOutcome, Goal::Value, Goal::EveryValue];
        let (lookahead, goals): (_, &[Goal]) = match depth {
            Depth::Glance => (GLANCE, &[Goal::Estimates]),
            Depth::Estimates => (LOOKAHEAD, &[Goal::Estimates]),
            Depth::Proofs => (LOOKAHEAD, PROOFS),
        };
        Ok(Appraiser { scorer: Scorer::new(game, lookahead)?, goals, budget: PATIENCE })
    }

    /// [`Depth::Proofs`] of a position that has no history.
    pub fn new(rules: Rules, position: Position) -> Result<Appraiser, IllegalMove> {
        Appraiser::in_game(&Game::new(rules, position), Depth::Proofs)
    }

    /// [`Depth::Estimates`] of a position that has no history.
    pub fn estimating(rules: Rules, position: Position) -> Result<Appraiser, IllegalMove> {
        Appraiser::in_game(&Game::new(rules, position), Depth::Estimates)
    }

    /// A [`Depth::Glance`] at a position that has no history.
    pub fn glancing(rules: Rules, position: Position) -> Result<Appraiser, IllegalMove> {
        Appraiser::in_game(&Game::new(rules, position), Depth::Glance)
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
