//! A move to play, and why.

use super::{
    Reason, Score, reason,
    scorer::{Goal, Scorer, on_budget},
};
use crate::{Game, IllegalMove, Pit, Position, Rules, solver::Solver};

/// A hint must come within a second in a browser, with cold tables too.
const PATIENCE: u64 = 3_000_000;

/// More than `hard` has, so that even a guess is worth taking.
const LOOKAHEAD: u64 = 1_000_000;

/// Further down the line the solver's table knows the way, so a glance will do.
const LOOKAHEAD_ON_THE_LINE: u64 = 10_000;

/// A suggested move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hint {
    /// The pit to sow.
    pub pit: Pit,
    /// Something true of the move, whether or not it is proved best.
    pub reason: Reason,
    /// Whether the pit is known to be a best one, or at least to keep a win.
    /// [`Hinter::claim`] says which.
    pub proved: bool,
}

/// The most that may be said for a hinted pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Claim {
    /// No pit is better.
    Best,
    /// It wins, and another pit may win by more.
    KeepsResult,
    /// It looks best, and is not a proved loss unless every pit is.
    Estimate,
}

/// Finds a best move, then follows the best line as far as its reason needs.
pub struct Hinter {
    scorer: Scorer,
    /// The game, and then moves that are proved best.
    line: Game,
    /// The index of the first of those.
    from: usize,
    /// Of the end of the line, while that is being followed.
    sequel: Option<Scorer>,
    budget: u64,
}

impl Hinter {
    /// Starts on a position that has no history. Fails if the game is over.
    pub fn new(rules: Rules, position: Position) -> Result<Hinter, IllegalMove> {
        Hinter::in_game(&Game::new(rules, position))
    }

    /// Starts on the position at a game's cursor. Fails if the game is over there.
    pub fn in_game(game: &Game) -> Result<Hinter, IllegalMove> {
        let (scorer, mut line) = (Scorer::new(game, LOOKAHEAD)?, game.clone());
        line.truncate();
        Ok(Hinter { scorer, line, from: game.cursor(), sequel: None, budget: PATIENCE })
    }

    /// Works for about `nodes` nodes, and gives the hint once it is ready.
    pub fn advance(&mut self, solver: &mut Solver, mut nodes: u64) -> Option<Hint> {
        let mut budget = self.budget;
        let ended = on_budget(&mut budget, &mut nodes, |nodes| self.follow_line(solver, nodes));
        self.budget = budget;
        ended.map(|_| self.hint())
    }

    /// What is proved of the hint that [`Hinter::advance`] has given.
    pub fn claim(&self) -> Claim {
        self.scorer.appraisal().claim(self.choice().0)
    }

    fn follow_line(&mut self, solver: &mut Solver, nodes: &mut u64) -> Option<()> {
        self.scorer.pursue(Goal::Outcome, solver, nodes)?;
        while reason::needs_more_of(&self.line, self.from) {
            let scorer = self.sequel.as_mut().unwrap_or(&mut self.scorer);
            scorer.pursue(Goal::Value, solver, nodes)?;
            let appraisal = scorer.appraisal();
            if appraisal.value().exact().is_none() || self.line.play(appraisal.best()).is_err() {
                break;
            }
            self.sequel = Scorer::new(&self.line, LOOKAHEAD_ON_THE_LINE).ok();
        }
        Some(())
    }

    fn hint(&self) -> Hint {
        let (pit, score) = self.choice();
        let reason = reason::explain(pit, &self.line, self.from).unwrap_or(Reason::Leads(score));
        Hint { pit, reason, proved: self.claim() != Claim::Estimate }
    }

    fn choice(&self) -> (Pit, Score) {
        self.scorer.best_by(Score::merit)
    }
}
