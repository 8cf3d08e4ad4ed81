//! Scores the moves of a position by a selective search on the network's guesses.

mod alpha_beta;

use std::{cmp::Reverse, sync::Arc};

use super::{
    Board, Network, PackedRules, SEED, Solver,
    table_store::TableStore,
    tree::{Packed, Plain, Tree},
};
use crate::{Game, Pit, Position};
use alpha_beta::{AlphaBeta, Cache};

/// The search is recursive, so it starts again from the root after this many nodes, and finds its
/// way back by its cache. Being fixed, they keep the scores independent of the caller's slices.
const RESTART_NODES: u64 = 20_000;

/// How hard the search tries.
#[derive(Clone, Copy)]
pub struct Effort {
    pub nodes: u64,
    /// If it is only to pick a move: one that is this much worse than the best needs only an
    /// upper bound for a score, and a win counts for more than its margin.
    pub slack: Option<i32>,
}

/// Deepens round by round, and can stop between any two restarts.
pub struct NetworkSearch {
    root: Root,
    rounds: Rounds,
}

enum Root {
    Packed(PackedRules, Board),
    Plain(Plain, Position),
}

struct Rounds {
    network: Arc<Network>,
    /// The margin already in the stores.
    banked: i32,
    effort: Effort,
    spent: u64,
    depth: i32,
    cache: Cache,
    /// The moves that this round has scored so far.
    round: Vec<(Pit, i32)>,
    /// The last whole round, best first.
    scores: Vec<(Pit, i32)>,
}

impl NetworkSearch {
    /// `None` if the solver has no network for these rules, or the game is over.
    pub fn new(solver: &Solver, game: &Game, effort: Effort) -> Option<NetworkSearch> {
        let (rules, position) = (game.rules(), game.position());
        let rounds = Rounds {
            network: Arc::clone(solver.network(rules)?),
            banked: i32::from(position.margin(position.turn()?)) * SEED,
            effort,
            spent: 0,
            depth: 0,
            cache: Cache::new(effort.nodes),
            round: Vec::new(),
            scores: rules.moves(&position).map(|pit| (pit, 0)).collect(),
        };
        let root = match PackedRules::of(rules).zip(Board::of(&position)) {
            Some((rules, board)) => Root::Packed(rules, board),
            None => {
                let (mut tree, position) = Plain::new(game);
                tree.winner_takes_all = effort.slack.is_some();
                Root::Plain(tree, position)
            }
        };
        Some(NetworkSearch { root, rounds })
    }

    /// Spends from `nodes`. Once done, gives each legal pit with the mover's final margin.
    pub fn advance(&mut self, solver: &mut Solver, nodes: &mut u64) -> Option<&[(Pit, i32)]> {
        let NetworkSearch { root, rounds } = self;
        while rounds.spent < rounds.effort.nodes {
            let spent = (*nodes > 0).then(|| match root {
                Root::Packed(rules, board) => {
                    let tables = &*TableStore::of(&mut solver.tables, *rules, solver.sizes);
                    rounds.step(&mut Packed { sower: tables.sower, tables: Some(tables) }, board)
                }
                Root::Plain(tree, position) => rounds.step(tree, position),
            })?;
            *nodes = nodes.saturating_sub(spent);
        }
        Some(&rounds.scores)
    }
}

impl Rounds {
    /// Searches, up to the next restart, the round's next move. Returns its cost.
    fn step<T: Tree>(&mut self, tree: &mut T, board: &T::Board) -> u64 {
        let (pit, _) = self.scores[self.round.len()];
        let best = self.round.iter().map(|&(_, score)| score - self.banked).max();
        let (network, cache) = (&*self.network, &mut self.cache);
        let mut search = AlphaBeta { tree, network, cache, nodes: 0, limit: RESTART_NODES };
        let floor = best.zip(self.effort.slack).map(|(best, slack)| best - slack);
        let score = search.score(board, pit.index(), self.depth, floor);
        let spent = search.nodes * T::COST;
        self.spent += spent;
        self.round.extend(score.map(|score| (pit, self.banked + score)));
        if self.round.len() == self.scores.len() {
            self.finish_round();
        }
        spent
    }

    fn finish_round(&mut self) {
        self.scores = std::mem::take(&mut self.round);
        self.scores.sort_by_key(|&(_, score)| Reverse(score));
        self.depth += alpha_beta::SOWING;
        // The next round would see nothing new, or would hardly finish.
        if std::mem::take(&mut self.cache.guesses) == 0 || self.spent > self.effort.nodes * 3 / 5 {
            self.effort.nodes = 0;
        }
    }
}
