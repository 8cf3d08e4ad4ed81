//! Alpha-beta with iterative deepening, which can stop after any node and resume.

use super::evaluation::Evaluate;
use crate::{
    Pit,
    solver::{
        SEED,
        tree::{Move, Tree},
    },
};

const INFINITY: i32 = i32::MAX;

/// Where a lookahead stops. A node is one sowing of packed rows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Limits {
    /// Whole turns to look at, the mover's included. With 0 it sees a single sowing.
    pub turns: u8,
    /// The most sowings that it sees of any one turn.
    pub chain: u8,
    pub nodes: u64,
}

impl Limits {
    /// As deep as that many nodes allow.
    pub const fn nodes(nodes: u64) -> Limits {
        Limits { turns: 64, chain: u8::MAX, nodes }
    }
}

/// Scores every move of a position, a turn deeper each round.
pub(super) struct Lookahead<T: Tree> {
    tree: T,
    /// The moves of the position, by pit.
    moves: Vec<Child<T::Board>>,
    limits: Limits,
    spent: u64,
    /// The depth of the round under way.
    turns: u8,
    /// Whether this round has cut a line short of the game's end.
    met_horizon: bool,
    /// The line being searched, in place of a call stack.
    line: Vec<Node>,
    /// The moves that each node of the line has still to try, the last node's last.
    untried: Vec<Child<T::Board>>,
    /// The moves that this round has scored so far.
    round: Vec<(Pit, i32)>,
    /// The last whole round.
    scores: Vec<(Pit, i32)>,
}

/// What a move leads to. Its scores are for the side that made it.
#[derive(Clone, Copy)]
struct Child<Board> {
    pit: Pit,
    board: Board,
    ends: bool,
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
    /// The sowings that its mover has made in this turn.
    sown: u8,
    /// The best score so far, or what the mover can get elsewhere if that is more.
    alpha: i32,
    beta: i32,
    /// Where its own untried moves begin.
    first: usize,
}

/// Adds a board's moves. `banked` is its mover's lead in the stores.
#[inline(always)]
fn expand<T: Evaluate>(tree: &T, board: &T::Board, banked: i32, moves: &mut Vec<Child<T::Board>>) {
    for pit in tree.pits(board) {
        let played @ Move { board, ends, again, gain } = tree.play(board, pit);
        let guess = banked + played.score(|next| tree.to_come(next));
        moves.push(Child { pit: Pit::at(pit), board, ends, again, banked: banked + gain, guess });
    }
}

impl<T: Evaluate> Lookahead<T> {
    /// `margin` is the mover's lead in the stores.
    pub fn new((tree, root): (T, T::Board), margin: i16, limits: Limits) -> Self {
        let mut moves = Vec::new();
        expand(&tree, &root, i32::from(margin) * SEED, &mut moves);
        Lookahead {
            scores: moves.iter().map(|child| (child.pit, child.guess)).collect(),
            tree,
            moves,
            limits,
            spent: 0,
            turns: 1,
            met_horizon: false,
            line: Vec::new(),
            untried: Vec::new(),
            round: Vec::new(),
        }
    }

    /// Spends from `nodes`. Once done, gives each legal pit with its score for the mover.
    pub fn advance(&mut self, nodes: &mut u64) -> Option<&[(Pit, i32)]> {
        while self.turns <= self.limits.turns && self.spent < self.limits.nodes {
            if *nodes == 0 {
                return None;
            }
            let sown = self.step() * T::COST;
            *nodes = nodes.saturating_sub(sown);
            self.spent += sown;
        }
        Some(&self.scores)
    }

    /// Goes one position down or up the line, and says how many sowings that took.
    fn step(&mut self) -> u64 {
        let Some(&Node { again, turns, alpha, beta, first, .. }) = self.line.last() else {
            return self.next_root_move();
        };
        if alpha < beta
            && let Some(child) = self.take_likeliest(first)
        {
            return self.visit(child, turns, (alpha, beta));
        }
        self.line.pop();
        self.untried.truncate(first);
        self.tree.leave();
        self.back_up(if again { alpha } else { -alpha });
        0
    }

    /// Takes out the best-looking untried move from `first` on: of equals, that nearest the store.
    fn take_likeliest(&mut self, first: usize) -> Option<Child<T::Board>> {
        // One number holds the guess, the pit and the place, so that no branch is needed.
        let key = |(child, place): (&Child<_>, i32)| {
            child.guess << 8 | i32::from(child.pit.number()) << 4 | place
        };
        let best = self.untried[first..].iter().zip(0..).map(key).reduce(i32::max)?;
        Some(self.untried.swap_remove(first + (best as usize & 15)))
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
    fn visit(&mut self, child: Child<T::Board>, turns: u8, (alpha, beta): (i32, i32)) -> u64 {
        let Child { board, ends, again, banked, guess, .. } = child;
        let sown = if again { self.line.last().map_or(0, |node| node.sown) + 1 } else { 0 };
        if ends || !again && turns == 1 || sown == self.limits.chain {
            self.met_horizon |= !ends;
            self.back_up(guess);
            return 0;
        }
        // An extra turn is the same turn: it neither costs depth nor turns the window round.
        let (turns, banked, alpha, beta) =
            if again { (turns, banked, alpha, beta) } else { (turns - 1, -banked, -beta, -alpha) };
        let first = self.untried.len();
        self.line.push(Node { again, turns, sown, alpha, beta, first });
        self.tree.enter(&board);
        expand(&self.tree, &board, banked, &mut self.untried);
        (self.untried.len() - first) as u64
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
    use crate::{
        Game, Rules, Side,
        bot::evaluation,
        solver::tree::{Packed, Plain},
    };

    /// The score for `sower` with nothing pruned.
    fn minimax(game: &mut Game, pit: Pit, sower: Side, turns: u8) -> i32 {
        game.play(pit).unwrap();
        let (rules, position) = (game.rules(), game.position());
        let mut best = |mover, turns| {
            rules.moves(&position).map(|pit| minimax(game, pit, mover, turns)).max().unwrap()
        };
        let score = match position.turn() {
            Some(mover) if mover == sower => best(mover, turns),
            Some(mover) if turns > 1 => -best(mover, turns - 1),
            _ => i32::from(position.margin(sower)) * SEED - evaluation::plain(rules, &position),
        };
        game.seek(game.cursor() - 1);
        score
    }

    /// The scores, and the sowings that they took.
    fn search<T: Evaluate>(root: (T, T::Board), margin: i16, turns: u8) -> (Vec<(Pit, i32)>, u64) {
        let mut lookahead =
            Lookahead::new(root, margin, Limits { turns, ..Limits::nodes(u64::MAX) });
        (lookahead.advance(&mut { u64::MAX }).unwrap().to_vec(), lookahead.spent / T::COST)
    }

    #[test]
    fn both_trees_give_the_scores_of_a_plain_minimax() {
        let mut random = oorandom::Rand32::new(1);
        for (rules, turns) in
            Rules::ALL.into_iter().flat_map(|rules| (1..5).map(move |n| (rules, n)))
        {
            // Avalanche's turns are too long to follow with nothing pruned.
            let relays = crate::solver::PackedRules::of(rules).is_some_and(|it| it.relays());
            let seeds = if relays { 1 } else { rules.shape().start_seeds };
            let mut game = Game::new(rules, rules.start_with(seeds, Side::South).unwrap());
            while let Some(mover) = game.position().turn() {
                let (position, margin) = (game.position(), game.position().margin(mover));
                let score = |pit| (pit, minimax(&mut game, pit, mover, turns));
                let expected: Vec<_> = rules.moves(&position).map(score).collect();
                let plain = search(Plain::new(&game), margin, turns);
                assert_eq!(plain.0, expected, "{rules} {position}");
                if let Some(packed) = Packed::new(&game) {
                    assert_eq!(search(packed, margin, turns), plain, "{rules} {position}");
                }
                game.play(expected[random.rand_u32() as usize % expected.len()].0).unwrap();
            }
        }
    }
}
