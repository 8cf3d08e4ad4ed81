//! Questions about the value of one position or move.

use super::{PackedRules, Solver, row::Board, search::ParallelSearch};
use crate::{IllegalMove, Outcome, Pit, Position, Rules, Side};

/// Proved limits on a final margin, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The mover can secure this much.
    pub lower: i16,
    /// The opponent can hold the mover to this much.
    pub upper: i16,
}

impl Bounds {
    /// What the stores alone prove for a side, in any game: it gets none of the rest, or all.
    pub(crate) fn of_stores(position: &Position, side: Side) -> Bounds {
        let (margin, rest) = (position.margin(side), i16::from(position.in_pits()));
        Bounds { lower: margin - rest, upper: margin + rest }
    }

    /// The margin, if it is known.
    pub fn exact(self) -> Option<i16> {
        (self.lower == self.upper).then_some(self.lower)
    }

    /// The result, if it is known.
    pub fn outcome(self) -> Option<Outcome> {
        let worst = Outcome::of_margin(self.lower);
        (worst == Outcome::of_margin(self.upper)).then_some(worst)
    }
}

/// Why the solver cannot be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProofError {
    /// The rules allow no such move.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The solver does not [fit](Solver::fits) this game.
    #[error("the solver proves nothing under {0}")]
    Unsupported(Rules),
}

/// What is proved about the mover's final margin, and the search for more.
///
/// A question that is still open drops the unfinished search for a different one.
#[derive(Clone)]
pub struct Proof {
    rules: PackedRules,
    board: Board,
    /// The moves that count, a bit each.
    pits: u8,
    /// The margin if the opponent gets every seed left. Each that the mover gets adds two.
    floor: i16,
    /// Bounds on the mover's share of those seeds.
    lower: u8,
    upper: u8,
    pit: Pit,
    search: Option<ParallelSearch>,
}

impl Proof {
    /// About the position's value.
    pub fn new(rules: Rules, position: &Position) -> Result<Proof, ProofError> {
        rules.mover(position)?;
        let pit = rules.moves(position).next_back().ok_or(IllegalMove::GameOver)?;
        Ok(Proof { pits: 0b11_1111, ..Proof::of_move(rules, position, pit)? })
    }

    /// About the value of playing `pit`, for the side that plays it.
    pub fn of_move(rules: Rules, position: &Position, pit: Pit) -> Result<Proof, ProofError> {
        let side = rules.check_move(position, pit)?;
        let (rules, board) = PackedRules::of(rules)
            .zip(Board::of(position))
            .ok_or(ProofError::Unsupported(rules))?;
        let (pits, upper) = (1 << pit.index(), board.seeds());
        let floor = position.margin(side) - i16::from(upper);
        Ok(Proof { rules, board, pits, floor, lower: 0, upper, pit, search: None })
    }

    /// What is proved so far.
    pub fn bounds(&self) -> Bounds {
        let margin = |share: u8| self.floor + 2 * i16::from(share);
        Bounds { lower: margin(self.lower), upper: margin(self.upper) }
    }

    /// A pit that secures the lower bound, and so a best pit once the value is known.
    pub fn pit(&self) -> Pit {
        self.pit
    }

    /// Whether the value is `margin` or more.
    pub fn at_least(&mut self, solver: &mut Solver, margin: i16, nodes: &mut u64) -> Option<bool> {
        let need = (i32::from(margin) - i32::from(self.floor) + 1) / 2;
        self.consult_book(solver);
        self.secures(solver, need.clamp(0, u8::MAX.into()) as u8, nodes)
    }

    /// Win, draw or loss, which is far cheaper than the value.
    pub fn outcome(&mut self, solver: &mut Solver, nodes: &mut u64) -> Option<Outcome> {
        Some(match self.at_least(solver, 1, nodes)? {
            true => Outcome::Win,
            false if self.at_least(solver, 0, nodes)? => Outcome::Draw,
            false => Outcome::Loss,
        })
    }

    /// The final margin when both sides play best.
    pub fn value(&mut self, solver: &mut Solver, nodes: &mut u64) -> Option<i16> {
        self.consult_book(solver);
        let half = self.board.seeds().div_ceil(2);
        let likeliest = solver.network(self.rules).map_or(half, |it| it.share(self.board));
        while self.lower < self.upper {
            self.secures(solver, likeliest.clamp(self.lower + 1, self.upper), nodes)?;
        }
        self.bounds().exact()
    }

    fn secures(&mut self, solver: &mut Solver, need: u8, nodes: &mut u64) -> Option<bool> {
        if self.lower < need && need <= self.upper {
            self.search.take_if(|search| search.need() != need);
            let search =
                self.search.get_or_insert_with(|| ParallelSearch::new(self.board, self.pits, need));
            let answer = solver.run(self.rules, search, nodes)?;
            self.search = None;
            self.narrow(answer.bounds, Pit::at(answer.pit));
        }
        Some(self.lower >= need)
    }

    fn consult_book(&mut self, solver: &Solver) {
        if let Some((pit, share)) = solver.look_up(self.rules, self.board) {
            let counts = self.pits >> pit.index() & 1 == 1;
            self.narrow((if counts { share } else { 0 }, share), pit);
        }
    }

    fn narrow(&mut self, (lower, upper): (u8, u8), pit: Pit) {
        // The limits matter only if a book is wrong.
        if lower > self.lower {
            (self.lower, self.pit) = (lower.min(self.upper), pit);
        }
        self.upper = upper.max(self.lower).min(self.upper);
    }
}
