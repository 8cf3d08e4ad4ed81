//! Proofs in the games that the tables do not fit, played out by their rules.
//!
//! It keeps no table, since where a position can come back its value holds only for the moves
//! that led to it. Each side in turn tries to force its answer within some turns, and then more.

use super::Bounds;
use crate::{Game, Pit, Position, Rules, Side};

/// The nodes that one sowing by the rules counts as, since it takes as long as that many packed ones.
pub const PLAIN_COST: u64 = 3;

/// Whether the mover can finish some margin ahead with one of some pits.
#[derive(Clone)]
pub struct PlainSearch {
    rules: Rules,
    /// Whose margin it is.
    side: Side,
    margin: i16,
    /// The moves that count, a bit each.
    pits: u16,
    root: Position,
    /// The game's positions before the root, and then those of the line being searched.
    history: Vec<Position>,
    /// Of the side that says no, and of the one that says yes.
    attempts: [Attempt; 2],
    /// What the attempt under way is to prove. A line that it cuts short counts against it.
    goal: bool,
    met_horizon: bool,
    line: Vec<Node>,
    /// The moves that each node of the line has still to try, the next last.
    untried: Vec<(Pit, Position)>,
    /// The move at the root that is being tried.
    pit: Pit,
}

#[derive(Clone, Copy)]
struct Attempt {
    turns: u16,
    spent: u64,
}

#[derive(Clone, Copy)]
struct Node {
    mover: Side,
    turns: u16,
    /// Where its own untried moves begin.
    first: usize,
}

impl PlainSearch {
    /// For `side`, who is to move at the game's cursor.
    pub fn new(game: &Game, side: Side, pits: u16, margin: i16) -> PlainSearch {
        PlainSearch {
            rules: game.rules(),
            side,
            margin,
            pits,
            root: game.position(),
            history: game.positions()[..game.cursor()].to_vec(),
            attempts: [Attempt { turns: 0, spent: 0 }; 2],
            goal: true,
            met_horizon: false,
            line: Vec::new(),
            untried: Vec::new(),
            pit: Pit::at(0),
        }
    }

    pub fn margin(&self) -> i16 {
        self.margin
    }

    /// Once the answer is yes, a pit that secures the margin.
    pub fn pit(&self) -> Pit {
        self.pit
    }

    /// Spends from `nodes`, and gives the answer once it has one.
    pub fn advance(&mut self, nodes: &mut u64) -> Option<bool> {
        while *nodes > 0 {
            let Some(&Node { mover, turns, first }) = self.line.last() else {
                self.begin_attempt(nodes);
                continue;
            };
            let answer = match self.untried.len() > first {
                true => self.visit_next(mover, turns, nodes).and_then(|it| self.back_up(it)),
                // No move gave its mover what it wants.
                false => {
                    self.leave();
                    self.back_up(mover != self.side)
                }
            };
            // An attempt that fails with no line cut short has proved the opposite.
            if answer.is_some_and(|answer| answer == self.goal || !self.met_horizon) {
                return answer;
            }
        }
        None
    }

    /// The side that has spent less looks further.
    fn begin_attempt(&mut self, nodes: &mut u64) {
        let [no, yes] = self.attempts;
        (self.goal, self.met_horizon) = (yes.spent <= no.spent, false);
        let attempt = &mut self.attempts[usize::from(self.goal)];
        attempt.turns = attempt.turns.saturating_add(1 + attempt.turns / 8);
        let turns = attempt.turns;
        self.enter(self.root, self.side, turns, nodes);
        self.untried.retain(|(pit, _)| self.pits >> pit.index() & 1 == 1);
    }

    /// Gives the answer after the next move, or else goes down to its position.
    fn visit_next(&mut self, mover: Side, turns: u16, nodes: &mut u64) -> Option<bool> {
        let (pit, position) = self.untried.pop()?;
        if self.line.len() == 1 {
            self.pit = pit;
        }
        let Bounds { lower, upper } = Bounds::of_stores(&position, self.side);
        let Some(next) = position.turn().filter(|_| lower < self.margin && self.margin <= upper)
        else {
            return Some(lower >= self.margin);
        };
        let turns = turns - u16::from(next != mover);
        if turns == 0 {
            self.met_horizon = true;
            return Some(!self.goal);
        }
        self.enter(position, next, turns, nodes);
        None
    }

    fn enter(&mut self, position: Position, mover: Side, turns: u16, nodes: &mut u64) {
        let first = self.untried.len();
        self.line.push(Node { mover, turns, first });
        self.history.push(position);
        self.untried.extend(self.rules.successors_after(&self.history, position));
        // First the most banked, then another move, and then the most kept at home.
        self.untried[first..].sort_unstable_by_key(|(pit, next)| {
            (next.margin(mover), next.turn() == Some(mover), next.in_row(mover), *pit)
        });
        let spent = (self.untried.len() - first) as u64 * PLAIN_COST;
        self.attempts[usize::from(self.goal)].spent += spent;
        *nodes = nodes.saturating_sub(spent);
    }

    fn leave(&mut self) {
        self.untried.truncate(self.line.pop().map_or(0, |node| node.first));
        self.history.pop();
    }

    /// Leaves each position whose mover is content with this answer. Gives it if that was the root.
    fn back_up(&mut self, answer: bool) -> Option<bool> {
        while self.line.last().is_some_and(|node| (node.mover == self.side) == answer) {
            self.leave();
        }
        self.line.is_empty().then_some(answer)
    }
}
