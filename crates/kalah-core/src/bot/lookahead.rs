//! Alpha-beta with iterative deepening, which can stop after any node and resume.

use super::evaluation::evaluate;
use crate::{
    IllegalMove, Pit, Position, Rules,
    solver::{Board, PackedRules, SEED, Sower},
};

const INFINITY: i32 = i32::MAX;
const TRIED: i32 = i32::MIN;

/// Where a lookahead stops. A node is one sowing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    /// Whole turns to look at, the mover's included. With 0 it sees a single sowing.
    pub turns: u8,
    pub nodes: u64,
}

impl Limits {
    /// As deep as that many nodes allow.
    pub const fn nodes(nodes: u64) -> Limits {
        Limits { turns: 64, nodes }
    }
}

/// Scores every move of a position, a turn deeper each round.
pub(super) struct Lookahead {
    sower: &'static Sower,
    /// The moves of the position, by pit.
    moves: Vec<Child>,
    limits: Limits,
    spent: u64,
    /// The depth of the round under way.
    turns: u8,
    /// Whether this round has cut a line short of the game's end.
    met_horizon: bool,
    /// The line being searched, in place of a call stack.
    line: Vec<Node>,
    /// The moves that this round has scored so far.
    round: Vec<(Pit, i32)>,
    /// The last whole round.
    scores: Vec<(Pit, i32)>,
}

/// What a move leads to. Its scores are for the side that made it.
#[derive(Clone, Copy)]
struct Child {
    board: Board,
    /// The same side is to move.
    again: bool,
    /// The margin in the stores.
    banked: i32,
    guess: i32,
}

/// A position on the line. Its scores are for its own mover.
struct Node {
    /// Its mover also made the move that led here.
    again: bool,
    turns: u8,
    /// The best score so far, or what the mover can get elsewhere if that is more.
    alpha: i32,
    beta: i32,
    /// By pit.
    children: [Child; 6],
    /// Each untried child's guess, with its pit in the low three bits.
    untried: [i32; 6],
}

impl Child {
    fn new(sower: &Sower, before: Board, banked: i32, pit: usize) -> Child {
        let (board, again) = sower.play(before, pit);
        let banked = banked + i32::from(before.seeds() - board.seeds()) * SEED;
        let to_come = match board.is_over() {
            true => board.margin(sower.sweep(board)),
            false => evaluate(sower.rules, board),
        };
        Child { board, again, banked, guess: banked + if again { to_come } else { -to_come } }
    }
}

impl Lookahead {
    pub fn new(rules: Rules, position: Position, limits: Limits) -> Result<Lookahead, IllegalMove> {
        let (side, board) =
            position.turn().zip(Board::of(&position)).ok_or(IllegalMove::GameOver)?;
        let legal = rules.moves(&position);
        let rules = PackedRules::of(rules).ok_or(IllegalMove::GameOver)?;
        let (sower, banked) = (Sower::of(rules), i32::from(position.margin(side)) * SEED);
        let (mut moves, mut scores) = (Vec::new(), Vec::new());
        for pit in legal {
            let child = Child::new(sower, board, banked, pit.index());
            moves.push(child);
            scores.push((pit, child.guess));
        }
        let (line, round) = Default::default();
        Ok(Lookahead {
            sower,
            moves,
            limits,
            spent: 0,
            turns: 1,
            met_horizon: false,
            line,
            round,
            scores,
        })
    }

    /// Spends from `nodes`. Once done, gives each legal pit with its score for the mover.
    pub fn advance(&mut self, nodes: &mut u64) -> Option<&[(Pit, i32)]> {
        while self.turns <= self.limits.turns && self.spent < self.limits.nodes {
            if *nodes == 0 {
                return None;
            }
            let sown = self.step();
            *nodes = nodes.saturating_sub(sown);
            self.spent += sown;
        }
        Some(&self.scores)
    }

    /// Goes one position down or up the line, and says how many sowings that took.
    fn step(&mut self) -> u64 {
        let Some(node) = self.line.last_mut() else { return self.next_root_move() };
        let next = node.untried.into_iter().fold(TRIED, i32::max);
        if next == TRIED || node.alpha >= node.beta {
            let score = if node.again { node.alpha } else { -node.alpha };
            self.line.pop();
            self.back_up(score);
            return 0;
        }
        let pit = next as usize & 7;
        node.untried[pit] = TRIED;
        let (child, turns, window) = (node.children[pit], node.turns, (node.alpha, node.beta));
        self.visit(child, turns, window)
    }

    /// Each move at the root gets a whole window, since noise and the coach need every score.
    fn next_root_move(&mut self) -> u64 {
        if let Some(&child) = self.moves.get(self.round.len()) {
            return 1 + self.visit(child, self.turns, (-INFINITY, INFINITY));
        }
        self.scores = std::mem::take(&mut self.round);
        // The next round would see nothing new, or would hardly finish.
        if !std::mem::take(&mut self.met_horizon) || self.spent > self.limits.nodes / 3 {
            self.limits.turns = self.turns;
        }
        self.turns += 1;
        0
    }

    /// Enters the position that a move has made. The window is for the side that made it.
    fn visit(&mut self, child: Child, turns: u8, (alpha, beta): (i32, i32)) -> u64 {
        let Child { board, again, banked, guess } = child;
        if board.is_over() || !again && turns == 1 {
            self.met_horizon |= !board.is_over();
            self.back_up(guess);
            return 0;
        }
        // An extra turn is the same turn: it neither costs depth nor turns the window round.
        let (turns, banked, alpha, beta) =
            if again { (turns, banked, alpha, beta) } else { (turns - 1, -banked, -beta, -alpha) };
        let (children, untried) = ([child; 6], [TRIED; 6]);
        let node = self.line.push_mut(Node { again, turns, alpha, beta, children, untried });
        let mut sown = 0;
        for pit in board.mover.occupied() {
            node.children[pit] = Child::new(self.sower, board, banked, pit);
            node.untried[pit] = node.children[pit].guess << 3 | pit as i32;
            sown += 1;
        }
        sown
    }

    /// Hands the score of a move to the position that it was made in.
    fn back_up(&mut self, score: i32) {
        match self.line.last_mut() {
            Some(node) => node.alpha = node.alpha.max(score),
            None => self.round.push((self.scores[self.round.len()].0, score)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Side;

    /// The score for `sower` with nothing pruned.
    fn minimax(rules: Rules, position: &Position, sower: Side, turns: u8) -> i32 {
        let best = |mover, turns| {
            let moves = rules.successors(position);
            moves.map(|(_, next)| minimax(rules, &next, mover, turns)).max().unwrap()
        };
        match position.turn() {
            Some(mover) if mover == sower => best(mover, turns),
            Some(mover) if turns > 1 => -best(mover, turns - 1),
            _ => {
                let to_come = Board::of(position)
                    .map_or(0, |board| evaluate(PackedRules::of(rules).unwrap(), board));
                i32::from(position.margin(sower)) * SEED - to_come
            }
        }
    }

    #[test]
    fn every_score_is_that_of_a_plain_minimax() {
        let mut random = oorandom::Rand32::new(1);
        for (rules, turns) in
            Rules::ALL.into_iter().flat_map(|rules| (1..5).map(move |n| (rules, n)))
        {
            let mut position = Position::START;
            while let Some(mover) = position.turn() {
                let limits = Limits { turns, nodes: u64::MAX };
                let moves: Vec<_> = rules.successors(&position).collect();
                let expected: Vec<_> = moves
                    .iter()
                    .map(|(pit, next)| (*pit, minimax(rules, next, mover, turns)))
                    .collect();
                let mut lookahead = Lookahead::new(rules, position, limits).unwrap();
                let mut nodes = u64::MAX;
                assert_eq!(
                    lookahead.advance(&mut nodes),
                    Some(&expected[..]),
                    "{rules} {position}"
                );
                position = moves[random.rand_u32() as usize % moves.len()].1;
            }
        }
    }
}
