//! The perfect level's move: the book, else the result by proof, and then the margin.
//!
//! A move near the edge of winning can take a thousand times longer to prove than a clear win.
//! So the moves race: they take turns at the same question, and the first "yes" is chosen.

use super::{PackedRules, Proof, Solver};
use crate::{IllegalMove, Pit, Position, Rules};

/// The nodes that a decision may spend.
#[derive(Clone, Copy)]
struct Budget {
    /// On proving the result.
    result: u64,
    /// On the result and a better margin together, so that a hard proof is not followed by more.
    margin: u64,
}

impl Budget {
    /// With a network a node proves twice as much, and an unproved move is a good one too. So
    /// only the games that can be played perfectly are then worth seconds of waiting.
    fn new(rules: Rules, position: &Position, has_network: bool) -> Budget {
        // Beyond this only a lopsided result is in reach.
        let (crowded, solved) = match PackedRules::of(rules) {
            Some(PackedRules::Kalah | PackedRules::EmptyCapture) => (48, position.total() <= 48),
            Some(PackedRules::Mangala | PackedRules::Avalanche) | None => (32, false),
        };
        let result = match (position.in_pits() > crowded, has_network) {
            (true, true) => 200_000,
            (true, false) => 2_000_000,
            (false, true) if !solved => 2_000_000,
            (false, _) => 16_000_000,
        };
        Budget { result, margin: if has_network { 600_000 } else { 1_500_000 } }
    }
}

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
    position: Position,
    /// The most promising first.
    candidates: Vec<Candidate>,
    /// The candidate that is proved to keep the result, once there is one.
    chosen: Option<usize>,
    /// The margin that the candidates are racing to prove.
    goal: i16,
    spent: u64,
}

impl Decision {
    /// `ranking` is a guess at the best pits, best first. It may leave pits out.
    /// A later pit is played only when something proved speaks for it.
    pub fn new(
        rules: Rules,
        position: &Position,
        ranking: &[Pit],
    ) -> Result<Decision, IllegalMove> {
        rules.mover(position)?;
        let mut candidates: Vec<Candidate> = Vec::new();
        for pit in ranking.iter().copied().chain(rules.moves(position).rev()) {
            if candidates.iter().all(|candidate| candidate.proof.pit() != pit) {
                let proof = Proof::of_move(rules, position, pit);
                candidates.extend(proof.map(|proof| Candidate { proof, spent: 0 }));
            }
        }
        let (chosen, spent) = if candidates.len() == 1 { (Some(0), u64::MAX) } else { (None, 0) };
        Ok(Decision { rules, position: *position, candidates, chosen, goal: 1, spent })
    }

    /// One slice of work, and at the end the pit to play.
    pub fn advance(&mut self, solver: &mut Solver, nodes: &mut u64) -> Option<Pit> {
        if let Some(pit) = solver.book_move(self.rules, &self.position) {
            self.chosen = self.candidates.iter().position(|candidate| candidate.proof.pit() == pit);
            return Some(pit);
        }
        let budget = Budget::new(self.rules, &self.position, solver.network(self.rules).is_some());
        while let left @ 1.. = self.left_of(budget) {
            match self.next_runner() {
                Some(_) if *nodes == 0 => return None,
                Some(index) => self.take_turn(index, solver, left, nodes),
                None if self.chosen.is_some() => break,
                None if self.goal == 1 => self.start_race(0),
                None => self.choose(0),
            }
        }
        let hopeful = || self.candidates.iter().position(|it| self.has_hope(it.proof.pit()));
        Some(self.candidates[self.chosen.or_else(hopeful).unwrap_or(0)].proof.pit())
    }

    /// Whether the pit is known to keep the result.
    pub fn is_proved(&self) -> bool {
        self.chosen.is_some()
    }

    /// Whether a pit is legal and not known to lose.
    pub(crate) fn has_hope(&self, pit: Pit) -> bool {
        self.candidates.iter().any(|it| it.proof.pit() == pit && it.proof.bounds().upper >= 0)
    }

    fn left_of(&self, budget: Budget) -> u64 {
        if self.is_proved() { budget.margin } else { budget.result }.saturating_sub(self.spent)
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

    fn take_turn(&mut self, index: usize, solver: &mut Solver, left: u64, nodes: &mut u64) {
        let Candidate { proof, spent } = &mut self.candidates[index];
        let mut turn = (TURN_NODES - *spent % TURN_NODES).min(left).min(*nodes);
        let before = solver.nodes();
        let reached = proof.at_least(solver, self.goal, &mut turn);
        let cost = solver.nodes() - before;
        *spent += cost;
        *nodes = nodes.saturating_sub(cost);
        self.spent += cost;
        if reached == Some(true) {
            self.choose(index);
        }
    }

    fn choose(&mut self, index: usize) {
        self.chosen = Some(index);
        self.start_race(self.candidates[index].proof.bounds().lower + 1);
    }

    fn start_race(&mut self, goal: i16) {
        self.goal = goal;
        self.candidates.iter_mut().for_each(|candidate| candidate.spent = 0);
    }
}
