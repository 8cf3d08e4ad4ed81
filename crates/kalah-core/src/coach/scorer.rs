//! Estimating the moves of one position, and then proving as much as a goal needs.

use std::cmp::Reverse;

use super::{Appraisal, Score};
use crate::{
    Game, IllegalMove, Pit, Width,
    bot::Estimator,
    solver::{Bounds, Proof, SEED, Solver},
};

/// What to prove, roughly cheapest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// Nothing: the estimator's guesses will do.
    Estimates,
    /// Win, draw or loss.
    Outcome,
    /// The position's exact value, and so a best move.
    Value,
    EveryOutcome,
    EveryValue,
}

/// The moves of one position, and what is known of each.
pub(super) struct Scorer {
    width: Width,
    /// Until it has given its estimates.
    estimator: Option<Estimator>,
    /// The legal moves, the estimator's favourite first.
    candidates: Vec<Candidate>,
}

struct Candidate {
    pit: Pit,
    /// The estimator's score, which is finer than the estimate.
    guess: i32,
    score: Score,
    proof: Proof,
}

impl Candidate {
    fn new(game: &Game, pit: Pit) -> Result<Candidate, IllegalMove> {
        let proof = Proof::of_move_in(game, pit)?;
        let Bounds { lower, upper } = proof.bounds();
        Ok(Candidate { pit, guess: 0, score: Score { lower, upper, estimate: lower }, proof })
    }
}

impl Scorer {
    /// For the position at the game's cursor. `lookahead` is the nodes to spend on estimates.
    pub fn new(game: &Game, lookahead: u64) -> Result<Scorer, IllegalMove> {
        let (rules, position) = (game.rules(), game.position());
        let candidates = rules.moves(&position).map(|pit| Candidate::new(game, pit));
        Ok(Scorer {
            width: position.width(),
            estimator: Some(Estimator::new(game, lookahead, None)?),
            candidates: candidates.collect::<Result<_, _>>()?,
        })
    }

    /// Works until the goal is reached, or gives `None` when `nodes` run out first.
    pub fn pursue(&mut self, goal: Goal, solver: &mut Solver, nodes: &mut u64) -> Option<()> {
        self.estimate(solver, nodes)?;
        while let Some((index, margin)) = self.next_question(goal) {
            let Candidate { score, proof, .. } = &mut self.candidates[index];
            proof.at_least(solver, margin, nodes)?;
            *score = score.within(proof.bounds().lower, proof.bounds().upper);
        }
        Some(())
    }

    /// Takes in a score for `pit` that was found from the position that it leads to.
    pub fn learn(&mut self, pit: Pit, known: Score) {
        for candidate in self.candidates.iter_mut().filter(|candidate| candidate.pit == pit) {
            candidate.score = known.within(candidate.score.lower, candidate.score.upper);
        }
    }

    pub fn has_estimates(&self) -> bool {
        self.estimator.is_none()
    }

    pub fn appraisal(&self) -> Appraisal {
        let score = |pit| self.candidates.iter().find(|it| it.pit == pit).map(|it| it.score);
        let pits = self.width.pits().map(score).collect();
        let (best, _) = self.best_by(|score| (score.estimate, score.lower));
        Appraisal { pits, value: self.value(), best }
    }

    /// The move with the greatest key. The estimator settles ties.
    pub fn best_by<K: Ord>(&self, key: impl Fn(Score) -> K) -> (Pit, Score) {
        let best = self.candidates.iter().rev().max_by_key(|candidate| key(candidate.score));
        best.map(|best| (best.pit, best.score)).expect("an unfinished game has a move")
    }

    fn value(&self) -> Score {
        self.candidates.iter().fold(self.candidates[0].score, |value, next| value.or(next.score))
    }

    fn estimate(&mut self, solver: &mut Solver, nodes: &mut u64) -> Option<()> {
        let Some(estimator) = &mut self.estimator else { return Some(()) };
        for &(pit, guess) in estimator.advance(solver, nodes)? {
            for candidate in self.candidates.iter_mut().filter(|candidate| candidate.pit == pit) {
                candidate.guess = guess;
                candidate.score.estimate = nearest_margin(candidate.score, guess);
            }
        }
        self.candidates.sort_by_key(|candidate| Reverse(candidate.guess));
        self.estimator = None;
        Some(())
    }

    /// Which candidate to test next, and for reaching what margin. The question stays the same
    /// until it is answered, so a proof resumes where its last slice ended.
    fn next_question(&self, goal: Goal) -> Option<(usize, i16)> {
        let margin_to_test = match goal {
            Goal::Estimates => return None,
            Goal::Outcome | Goal::EveryOutcome => test_of_outcome,
            Goal::Value | Goal::EveryValue => test_of_value,
        };
        let scores = self.candidates.iter().map(|candidate| candidate.score).enumerate();
        if let Goal::EveryOutcome | Goal::EveryValue = goal {
            // Bad moves first: they are the quickest to settle.
            return scores.rev().find_map(|(index, score)| Some((index, margin_to_test(score)?)));
        }
        let margin = margin_to_test(self.value())?;
        let hopefuls = scores.filter(|(_, score)| score.upper >= margin);
        hopefuls.min_by_key(|(_, score)| Reverse(score.estimate)).map(|(index, _)| (index, margin))
    }
}

fn test_of_outcome(score: Score) -> Option<i16> {
    score.outcome().is_none().then_some(i16::from(score.estimate > 0 || score.lower == 0))
}

fn test_of_value(score: Score) -> Option<i16> {
    score.exact().is_none().then_some(score.estimate.max(score.lower + 1))
}

/// Rounds a guess to a margin that can happen: those within the bounds lie two apart.
fn nearest_margin(bounds: Score, guess: i32) -> i16 {
    let (lower, upper) = (i32::from(bounds.lower), i32::from(bounds.upper));
    let steps = (guess - lower * SEED + SEED) / (2 * SEED);
    (lower + 2 * steps).max(lower).min(upper) as i16
}

/// Runs `work` on as many of the slice's `nodes` as `budget` allows, and charges both.
/// Gives `None` if it was the slice that ran out, else whether the work was finished.
pub(super) fn on_budget(
    budget: &mut u64,
    nodes: &mut u64,
    work: impl FnOnce(&mut u64) -> Option<()>,
) -> Option<bool> {
    let granted = (*nodes).min(*budget);
    let mut left = granted;
    let finished = work(&mut left).is_some();
    *budget -= granted - left;
    *nodes -= granted - left;
    (finished || *budget == 0).then_some(finished)
}
