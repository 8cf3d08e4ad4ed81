//! The best estimates to be had: the network's if the solver has one, and else the lookahead's.

use super::lookahead::{Limits, Lookahead};
use crate::{
    IllegalMove, Pit, Position, Rules,
    solver::{Effort, NetworkSearch, Solver},
};

/// A sowing judged by the network is far slower than the lookahead's, so it gets fewer.
const NETWORK_COST: u64 = 3;

/// It does no work, and takes little memory, until it is advanced.
pub(crate) struct Estimator {
    rules: Rules,
    position: Position,
    /// The network's, if it may be used.
    effort: Option<Effort>,
    lookahead: Lookahead,
    network_search: Option<NetworkSearch>,
}

impl Estimator {
    /// `nodes` is the lookahead's budget. With a `slack`, a move that is so much worse than the
    /// best may get only an upper bound for a score.
    pub fn new(
        rules: Rules,
        position: Position,
        nodes: u64,
        slack: Option<i32>,
    ) -> Result<Estimator, IllegalMove> {
        let effort = Some(Effort { nodes: nodes / NETWORK_COST, slack });
        Ok(Estimator { effort, ..Estimator::plain(rules, position, Limits::nodes(nodes))? })
    }

    /// The lookahead alone, whatever the solver has.
    pub(super) fn plain(
        rules: Rules,
        position: Position,
        limits: Limits,
    ) -> Result<Estimator, IllegalMove> {
        let lookahead = Lookahead::new(rules, position, limits)?;
        Ok(Estimator { rules, position, effort: None, lookahead, network_search: None })
    }

    /// Spends from `nodes`. Once done, gives each legal pit with its score for the mover.
    pub fn advance(&mut self, solver: &mut Solver, nodes: &mut u64) -> Option<&[(Pit, i32)]> {
        if let (Some(effort), None) = (self.effort, &self.network_search) {
            self.network_search = NetworkSearch::new(solver, self.rules, &self.position, effort);
        }
        match &mut self.network_search {
            Some(network_search) => network_search.advance(solver, nodes),
            None => self.lookahead.advance(nodes),
        }
    }
}
