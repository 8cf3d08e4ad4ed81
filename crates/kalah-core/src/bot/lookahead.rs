//! Alpha-beta with iterative deepening, which can stop after any node and resume.

use super::evaluation::evaluate;
use crate::{IllegalMove, Pit, Position, Rules, Side};

const INFINITY: i32 = i32::MAX;

/// Where a lookahead stops. A node is one sowing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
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
#[derive(Clone, Debug)]
pub(crate) struct Lookahead {
    rules: Rules,
    position: Position,
    mover: Side,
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

/// A position on the line. Its scores are for its own mover.
#[derive(Clone, Debug)]
struct Node {
    mover: Side,
    turns: u8,
    /// The best score so far, or what the mover can get elsewhere if that is more.
    alpha: i32,
    beta: i32,
    /// The first `untried` are still to be searched, the most promising last.
    children: [(i32, Position); 6],
    untried: usize,
}

impl Lookahead {
    pub fn new(rules: Rules, position: Position, limits: Limits) -> Result<Lookahead, IllegalMove> {
        let mover = position.turn().ok_or(IllegalMove::GameOver)?;
        let glance = |(pit, next)| (pit, evaluate(rules, &next, mover));
        Ok(Lookahead {
            rules,
            position,
            mover,
            limits,
            spent: 0,
            turns: 1,
            met_horizon: false,
            line: Vec::new(),
            round: Vec::new(),
            scores: rules.successors(&position).map(glance).collect(),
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
        if node.untried == 0 || node.alpha >= node.beta {
            let (mover, score) = (node.mover, node.alpha);
            self.line.pop();
            self.back_up(mover, score);
            return 0;
        }
        node.untried -= 1;
        let (mover, turns, window) = (node.mover, node.turns, (node.alpha, node.beta));
        let (guess, child) = node.children[node.untried];
        self.visit(child, guess, mover, turns, window)
    }

    /// Each move at the root gets a whole window, since noise and the coach need every score.
    fn next_root_move(&mut self) -> u64 {
        if let Some((_, child)) = self.rules.successors(&self.position).nth(self.round.len()) {
            let guess = evaluate(self.rules, &child, self.mover);
            return 1 + self.visit(child, guess, self.mover, self.turns, (-INFINITY, INFINITY));
        }
        self.scores = std::mem::take(&mut self.round);
        // The next round would see nothing new, or would hardly finish.
        if !std::mem::take(&mut self.met_horizon) || self.spent > self.limits.nodes / 3 {
            self.limits.turns = self.turns;
        }
        self.turns += 1;
        0
    }

    /// Enters the position that `sower` has just made. `guess` and the window are the sower's.
    fn visit(
        &mut self,
        position: Position,
        guess: i32,
        sower: Side,
        turns: u8,
        (alpha, beta): (i32, i32),
    ) -> u64 {
        // An extra turn is the same turn: it neither costs depth nor turns the window round.
        let (mover, turns, alpha, beta) = match position.turn() {
            Some(mover) if mover == sower => (mover, turns, alpha, beta),
            Some(mover) if turns > 1 => (mover, turns - 1, -beta, -alpha),
            turn => {
                self.met_horizon |= turn.is_some();
                self.back_up(sower, guess);
                return 0;
            }
        };
        let mut children = [(0, position); 6];
        let mut untried = 0;
        for (_, child) in self.rules.successors(&position) {
            children[untried] = (evaluate(self.rules, &child, mover), child);
            untried += 1;
        }
        sort_moves(&mut children[..untried], |&(guess, _)| guess);
        self.line.push(Node { mover, turns, alpha, beta, children, untried });
        untried as u64
    }

    /// Hands a score for `side` to the position above it.
    fn back_up(&mut self, side: Side, score: i32) {
        let seen_by = |viewer| if viewer == side { score } else { -score };
        match self.line.last_mut() {
            Some(node) => node.alpha = node.alpha.max(seen_by(node.mover)),
            None => self.round.push((self.scores[self.round.len()].0, seen_by(self.mover))),
        }
    }
}

/// A stable sort for six items at most. The standard one would add kilobytes to the download.
pub(crate) fn sort_moves<T, K: Ord>(moves: &mut [T], key: impl Fn(&T) -> K) {
    for end in 1..moves.len() {
        let mut at = end;
        while at > 0 && key(&moves[at - 1]) > key(&moves[at]) {
            moves.swap(at - 1, at);
            at -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The score for `sower` with nothing pruned.
    fn minimax(rules: Rules, position: &Position, sower: Side, turns: u8) -> i32 {
        let best = |mover, turns| {
            let moves = rules.successors(position);
            moves.map(|(_, next)| minimax(rules, &next, mover, turns)).max().unwrap()
        };
        match position.turn() {
            Some(mover) if mover == sower => best(mover, turns),
            Some(mover) if turns > 1 => -best(mover, turns - 1),
            _ => evaluate(rules, position, sower),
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
