//! Questions about the value of one position or move.

use super::{PackedRules, Solver, plain::PlainSearch, row::Board, search::ParallelSearch};
use crate::{Game, IllegalMove, Outcome, Pit, Position, Rules, Side};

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

/// What is proved about the mover's final margin, and the search for more.
///
/// A question that is still open drops the unfinished search for a different one.
#[derive(Clone)]
pub struct Proof {
    prover: Prover,
    /// The moves that count, a bit each.
    pits: u16,
    /// The margin if the opponent gets every seed left. Each that the mover gets adds two.
    floor: i16,
    /// Bounds on the mover's share of those seeds.
    lower: u8,
    upper: u8,
    pit: Pit,
}

/// The position, and the search that is under way in it.
#[derive(Clone)]
enum Prover {
    Packed(PackedRules, Board, Option<ParallelSearch>),
    Plain(Game, Side, Option<PlainSearch>),
}

impl Proof {
    /// The nodes after which the command and the module give up, in the games where most
    /// positions would never be proved: a few seconds' work.
    pub const fn usual_limit(rules: Rules) -> Option<u64> {
        match rules {
            Rules::Kalah | Rules::EmptyCapture | Rules::Mangala => None,
            Rules::Oware | Rules::Togyzkumalak | Rules::Avalanche => Some(100_000_000),
        }
    }

    /// About the value of a position that has no history.
    pub fn new(rules: Rules, position: &Position) -> Result<Proof, IllegalMove> {
        Proof::in_game(&Game::new(rules, *position))
    }

    /// About the value of playing `pit` in such a position, for the side that plays it.
    pub fn of_move(rules: Rules, position: &Position, pit: Pit) -> Result<Proof, IllegalMove> {
        Proof::of_move_in(&Game::new(rules, *position), pit)
    }

    /// About the value of the position at a game's cursor, after the moves that led to it.
    pub fn in_game(game: &Game) -> Result<Proof, IllegalMove> {
        let (rules, position) = (game.rules(), game.position());
        rules.mover(&position)?;
        let pit = rules.moves(&position).next_back().ok_or(IllegalMove::GameOver)?;
        Ok(Proof { pits: (1 << rules.width().get()) - 1, ..Proof::of_move_in(game, pit)? })
    }

    /// About the value of playing `pit` there.
    pub fn of_move_in(game: &Game, pit: Pit) -> Result<Proof, IllegalMove> {
        let (rules, position) = (game.rules(), game.position());
        let side = rules.check_move(&position, pit)?;
        let prover = match PackedRules::of(rules).zip(Board::of(&position)) {
            Some((rules, board)) => Prover::Packed(rules, board, None),
            None => Prover::Plain(game.relevant_part(), side, None),
        };
        let floor = Bounds::of_stores(&position, side).lower;
        Ok(Proof {
            prover,
            pits: 1 << pit.index(),
            floor,
            lower: 0,
            upper: position.in_pits(),
            pit,
        })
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
        let likeliest = match &self.prover {
            Prover::Packed(rules, board, _) => solver
                .network(rules.plain())
                .map_or(board.seeds().div_ceil(2), |it| it.share(*board)),
            Prover::Plain(game, ..) => game.position().in_pits().div_ceil(2),
        };
        while self.lower < self.upper {
            self.secures(solver, likeliest.clamp(self.lower + 1, self.upper), nodes)?;
        }
        self.bounds().exact()
    }

    fn secures(&mut self, solver: &mut Solver, need: u8, nodes: &mut u64) -> Option<bool> {
        if self.lower < need && need <= self.upper {
            let (bounds, pit) = self.search(solver, need, nodes)?;
            self.narrow(bounds, pit);
        }
        Some(self.lower >= need)
    }

    /// Bounds on the share that leave `need` to one side, and a pit that secures the lower.
    fn search(
        &mut self,
        solver: &mut Solver,
        need: u8,
        nodes: &mut u64,
    ) -> Option<((u8, u8), Pit)> {
        match &mut self.prover {
            Prover::Packed(rules, board, open) => {
                open.take_if(|search| search.need() != need);
                let new = || ParallelSearch::new(*board, self.pits as u8, need);
                let answer = solver.run(*rules, open.get_or_insert_with(new), nodes)?;
                *open = None;
                Some((answer.bounds, Pit::at(answer.pit)))
            }
            Prover::Plain(game, side, open) => {
                let (margin, before) = (self.floor + 2 * i16::from(need), *nodes);
                open.take_if(|search| search.margin() != margin);
                let new = || PlainSearch::new(game, *side, self.pits, margin);
                let answer = open.get_or_insert_with(new).advance(nodes);
                solver.nodes += before - *nodes;
                let bounds = if answer? { (need, self.upper) } else { (0, need - 1) };
                Some((bounds, open.take()?.pit()))
            }
        }
    }

    fn consult_book(&mut self, solver: &Solver) {
        if let Prover::Packed(rules, board, _) = self.prover
            && let Some((pit, share)) = solver.look_up(rules, board)
        {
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
