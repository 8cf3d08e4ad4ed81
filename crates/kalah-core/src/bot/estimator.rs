//! The best estimates to be had: the network's if the solver has one, and else the lookahead's.

use super::lookahead::{Limits, Lookahead};
use crate::{
    Game, IllegalMove, Pit,
    solver::{
        Effort, NetworkSearch, Solver,
        tree::{Packed, Plain},
    },
};

/// A sowing judged by the network is far slower than the lookahead's, so it gets fewer.
const NETWORK_COST: u64 = 3;

/// Scores the moves at a game's cursor. It does no work until it is advanced.
pub(crate) struct Estimator {
    /// What the network would search and how hard, while it may still take over.
    pending: Option<(Game, Effort)>,
    search: Search,
}

enum Search {
    Packed(Lookahead<Packed<'static>>),
    Plain(Lookahead<Plain>),
    Network(NetworkSearch),
}

impl Estimator {
    /// `nodes` is the lookahead's budget. With a `slack`, a move that is so much worse than the
    /// best may get only an upper bound for a score.
    pub fn new(game: &Game, nodes: u64, slack: Option<i32>) -> Result<Estimator, IllegalMove> {
        let pending = Some((game.relevant_part(), Effort { nodes: nodes / NETWORK_COST, slack }));
        Ok(Estimator { pending, ..Estimator::without_network(game, Limits::nodes(nodes))? })
    }

    pub(super) fn without_network(game: &Game, limits: Limits) -> Result<Estimator, IllegalMove> {
        let (rules, position) = (game.rules(), game.position());
        let margin = position.margin(rules.mover(&position)?);
        let search = match Packed::new(game) {
            Some(root) => Search::Packed(Lookahead::new(root, margin, limits)),
            None => Search::Plain(Lookahead::new(Plain::new(game), margin, limits)),
        };
        Ok(Estimator { pending: None, search })
    }

    /// Spends from `nodes`. Once done, gives each legal pit with its score for the mover.
    pub fn advance(&mut self, solver: &mut Solver, nodes: &mut u64) -> Option<&[(Pit, i32)]> {
        if let Some((game, effort)) = &self.pending
            && let Some(search) = NetworkSearch::new(solver, game, *effort)
        {
            (self.search, self.pending) = (Search::Network(search), None);
        }
        match &mut self.search {
            Search::Packed(lookahead) => lookahead.advance(nodes),
            Search::Plain(lookahead) => lookahead.advance(nodes),
            Search::Network(search) => search.advance(solver, nodes),
        }
    }
}
