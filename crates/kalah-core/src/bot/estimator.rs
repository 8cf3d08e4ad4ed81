//! The best estimates to be had: the network's if the solver has one, and else the lookahead's.

use super::{
    lookahead::{Limits, Lookahead},
    tree::{Packed, Plain},
};
use crate::{
    Game, IllegalMove, Pit, Position, Rules,
    solver::{Effort, NetworkSearch, Solver},
};

/// A sowing judged by the network is far slower than the lookahead's, so it gets fewer.
const NETWORK_COST: u64 = 3;

/// Scores the moves at a game's cursor. It does no work until it is advanced.
pub(crate) struct Estimator {
    rules: Rules,
    position: Position,
    /// The network's, while it may still take over.
    effort: Option<Effort>,
    search: Search,
}

enum Search {
    Packed(Lookahead<Packed>),
    Plain(Lookahead<Plain>),
    Network(NetworkSearch),
}

impl Estimator {
    /// `nodes` is the lookahead's budget. With a `slack`, a move that is so much worse than the
    /// best may get only an upper bound for a score.
    pub fn new(game: &Game, nodes: u64, slack: Option<i32>) -> Result<Estimator, IllegalMove> {
        let effort = Some(Effort { nodes: nodes / NETWORK_COST, slack });
        Ok(Estimator { effort, ..Estimator::without_network(game, Limits::nodes(nodes))? })
    }

    pub(super) fn without_network(game: &Game, limits: Limits) -> Result<Estimator, IllegalMove> {
        let (rules, position) = (game.rules(), game.position());
        let margin = position.margin(rules.mover(&position)?);
        let search = match Packed::new(game) {
            Some(root) => Search::Packed(Lookahead::new(root, margin, limits)),
            None => Search::Plain(Lookahead::new(Plain::new(game), margin, limits)),
        };
        Ok(Estimator { rules, position, effort: None, search })
    }

    /// Spends from `nodes`. Once done, gives each legal pit with its score for the mover.
    pub fn advance(&mut self, solver: &mut Solver, nodes: &mut u64) -> Option<&[(Pit, i32)]> {
        if let Some(effort) = self.effort
            && let Some(search) = NetworkSearch::new(solver, self.rules, &self.position, effort)
        {
            (self.search, self.effort) = (Search::Network(search), None);
        }
        match &mut self.search {
            Search::Packed(lookahead) => lookahead.advance(nodes),
            Search::Plain(lookahead) => lookahead.advance(nodes),
            Search::Network(search) => search.advance(solver, nodes),
        }
    }
}
