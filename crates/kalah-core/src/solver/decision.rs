//! The perfect level's move: the book, else the result by proof, and then the margin.

use super::{Proof, Solver, row::Board};
use crate::{IllegalMove, Outcome, Pit, Position, Rules};

/// The nodes for proving the result: under three seconds in a browser.
const RESULT_NODES: u64 = 40_000_000;
/// The nodes for a better margin, once the result is safe.
const MARGIN_NODES: u64 = 2_000_000;

/// The choice of a move that keeps the result, within a fixed budget of nodes.
#[derive(Clone)]
pub struct Decision {
    rules: Rules,
    board: Board,
    /// One for each legal pit, the most promising first.
    moves: Vec<Proof>,
    /// The move that is proved to keep the result, once there is one.
    chosen: Option<usize>,
    /// What is left for the result, or once a move is chosen for the margin.
    budget: u64,
}

impl Decision {
    /// `ranking` is a guess at the best pits, best first. It may leave pits out.
    /// A later pit is played only when something proved speaks for it.
    pub fn new(
        rules: Rules,
        position: &Position,
        ranking: &[Pit],
    ) -> Result<Decision, IllegalMove> {
        let board = Board::of(position).ok_or(IllegalMove::GameOver)?;
        let mut moves: Vec<Proof> = Vec::new();
        for pit in ranking.iter().copied().chain(position.moves().rev()) {
            if moves.iter().all(|proof| proof.pit() != pit) {
                moves.extend(Proof::of_move(rules, position, pit));
            }
        }
        let forced = moves.len() == 1;
        let (chosen, budget) = if forced { (Some(0), 0) } else { (None, RESULT_NODES) };
        Ok(Decision { rules, board, moves, chosen, budget })
    }

    /// One slice of work, and at the end the pit to play.
    pub fn advance(&mut self, solver: &mut Solver, nodes: &mut u64) -> Option<Pit> {
        let entry = solver.book.as_ref().and_then(|book| book.find(self.rules, self.board));
        if let Some((pit, _)) = entry {
            (self.chosen, self.budget) = (self.moves.iter().position(|m| m.pit() == pit), 0);
        }
        while self.budget > 0 {
            let granted = self.budget.min(*nodes);
            if granted == 0 {
                return None;
            }
            let mut left = granted;
            let next_budget = match self.chosen {
                None => self.keep_result(solver, &mut left).map(|()| MARGIN_NODES),
                Some(chosen) => self.widen_margin(chosen, solver, &mut left).map(|()| 0),
            };
            *nodes -= granted - left;
            self.budget = next_budget.unwrap_or(self.budget - (granted - left));
        }
        Some(self.moves[self.chosen.unwrap_or_else(|| self.best_guess())].pit())
    }

    /// Whether the pit is known to keep the result.
    pub fn is_proved(&self) -> bool {
        self.chosen.is_some()
    }

    /// Chooses the first move that wins, else the first that draws, else the first.
    fn keep_result(&mut self, solver: &mut Solver, nodes: &mut u64) -> Option<()> {
        for margin in [1, 0] {
            for (index, proof) in self.moves.iter_mut().enumerate() {
                if proof.at_least(solver, margin, nodes)? {
                    self.chosen = Some(index);
                    return Some(());
                }
            }
        }
        self.chosen = Some(0);
        Some(())
    }

    /// Moves on to any later move that is proved better than the chosen one.
    fn widen_margin(
        &mut self,
        mut chosen: usize,
        solver: &mut Solver,
        nodes: &mut u64,
    ) -> Option<()> {
        for rival in chosen + 1..self.moves.len() {
            let value = self.moves[chosen].value(solver, nodes)?;
            if self.moves[rival].at_least(solver, value + 1, nodes)? {
                (chosen, self.chosen) = (rival, Some(rival));
            }
        }
        Some(())
    }

    /// The first move that is not known to lose.
    fn best_guess(&self) -> usize {
        let hopeful = |proof: &Proof| proof.bounds().outcome() != Some(Outcome::Loss);
        self.moves.iter().position(hopeful).unwrap_or(0)
    }
}
