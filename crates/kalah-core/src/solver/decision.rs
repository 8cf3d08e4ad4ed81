//! The perfect level's move: the book, else the result by proof, and then the margin.
//!
//! A move near the edge of winning can take a thousand times longer to prove than a clear win.
//! So the moves race: they take turns at the same question, and the first "yes" is chosen.

use super::{Proof, Solver, row::Board};
use crate::{IllegalMove, Outcome, Pit, Position, Rules};

/// The nodes for proving the result: about two seconds in a browser.
const RESULT_NODES: u64 = 16_000_000;
/// The same on a crowded board, where only a lopsided result is in reach.
const CROWDED_RESULT_NODES: u64 = 2_000_000;
/// The nodes for a better margin, once the result is safe.
const MARGIN_NODES: u64 = 1_500_000;
/// The nodes of one turn in a race.
const TURN_NODES: u64 = 10_000;

/// A legal move, and the nodes that it has had in the current race.
#[derive(Clone)]
struct Candidate {
    proof: Proof,
    spent: u64,
}

/// The choice of a move that keeps the result, within a fixed budget of nodes.
#[derive(Clone)]
pub struct Decision {
    rules: Rules,
    board: Board,
    /// The most promising first.
    candidates: Vec<Candidate>,
    /// The candidate that is proved to keep the result, once there is one.
    chosen: Option<usize>,
    /// The margin that the candidates are racing to prove.
    goal: i8,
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
        let mut candidates: Vec<Candidate> = Vec::new();
        for pit in ranking.iter().copied().chain(position.moves().rev()) {
            if candidates.iter().all(|candidate| candidate.proof.pit() != pit) {
                let proof = Proof::of_move(rules, position, pit);
                candidates.extend(proof.map(|proof| Candidate { proof, spent: 0 }));
            }
        }
        let crowded = if rules == Rules::Mangala { 32 } else { 48 };
        let (chosen, budget) = match candidates.len() {
            1 => (Some(0), 0),
            _ if board.seeds() > crowded => (None, CROWDED_RESULT_NODES),
            _ => (None, RESULT_NODES),
        };
        Ok(Decision { rules, board, candidates, chosen, goal: 1, budget })
    }

    /// One slice of work, and at the end the pit to play.
    pub fn advance(&mut self, solver: &mut Solver, nodes: &mut u64) -> Option<Pit> {
        if let Some((pit, _)) = solver.look_up(self.rules, self.board) {
            self.chosen = self.candidates.iter().position(|candidate| candidate.proof.pit() == pit);
            self.budget = 0;
        }
        while self.budget > 0 {
            match self.next_runner() {
                Some(_) if *nodes == 0 => return None,
                Some(index) => self.take_turn(index, solver, nodes),
                None if self.chosen.is_some() => self.budget = 0,
                None if self.goal == 1 => self.start_race(0),
                None => self.choose(0),
            }
        }
        Some(self.candidates[self.chosen.unwrap_or_else(|| self.best_guess())].proof.pit())
    }

    /// Whether the pit is known to keep the result.
    pub fn is_proved(&self) -> bool {
        self.chosen.is_some()
    }

    /// Of those that may still reach the goal, each gets half the turns of the one before.
    fn next_runner(&self) -> Option<usize> {
        let runners = self.candidates.iter().enumerate();
        let open = runners.filter(|(_, candidate)| candidate.proof.bounds().upper >= self.goal);
        let due = |(index, candidate): &(usize, &Candidate)| {
            (candidate.spent / TURN_NODES + 1) << (*index).min(3)
        };
        open.min_by_key(due).map(|(index, _)| index)
    }

    fn take_turn(&mut self, index: usize, solver: &mut Solver, nodes: &mut u64) {
        let Candidate { proof, spent } = &mut self.candidates[index];
        let mut turn = (TURN_NODES - *spent % TURN_NODES).min(self.budget).min(*nodes);
        let before = solver.nodes();
        let reached = proof.at_least(solver, self.goal, &mut turn);
        let cost = solver.nodes() - before;
        *spent += cost;
        *nodes = nodes.saturating_sub(cost);
        self.budget = self.budget.saturating_sub(cost);
        if reached == Some(true) {
            self.choose(index);
        }
    }

    fn choose(&mut self, index: usize) {
        if self.chosen.replace(index).is_none() {
            self.budget = MARGIN_NODES;
        }
        self.start_race(self.candidates[index].proof.bounds().lower + 1);
    }

    fn start_race(&mut self, goal: i8) {
        self.goal = goal;
        self.candidates.iter_mut().for_each(|candidate| candidate.spent = 0);
    }

    /// The first move that is not known to lose.
    fn best_guess(&self) -> usize {
        let hopeful = |it: &Candidate| it.proof.bounds().outcome() != Some(Outcome::Loss);
        self.candidates.iter().position(hopeful).unwrap_or(0)
    }
}
