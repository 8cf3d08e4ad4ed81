//! The tables of one rule set, and when to add to the endgame table.

use std::sync::Arc;

use super::{
    Network, PackedRules,
    endgame::{Endgame, Filling},
    packed::Sower,
    row::Board,
    search::{Claims, Order, ParallelSearch, Tables, Transpositions},
    threads::Threads,
};

/// The nodes that a board of a game with relays counts as, since all its moves are played to order them.
const RELAY_COST: u64 = 3;

/// A layer of the endgame table that costs more nodes than this is put off until searches have
/// cost `PATIENCE` times as much.
const CHEAP_LAYER: u64 = 2_500_000;
const PATIENCE: u64 = 8;

/// How large the tables may be.
#[derive(Clone, Copy)]
pub struct TableSizes {
    pub endgame_seeds: u8,
    pub transposition_bytes: usize,
}

pub struct TableStore {
    pub sower: &'static Sower,
    order: Order,
    endgame: Arc<Endgame>,
    /// The most seeds that the endgame table may grow to.
    endgame_seeds: u8,
    filling: Filling,
    transpositions: Transpositions,
    claims: Option<Claims>,
    /// The nodes searched under these rules.
    searched: u64,
}

impl TableStore {
    /// What `kept` holds if it is about these rules, and else a fresh start.
    pub fn of(
        kept: &mut Option<TableStore>,
        rules: PackedRules,
        sizes: TableSizes,
    ) -> &mut TableStore {
        kept.take_if(|tables| tables.sower.rules != rules);
        kept.get_or_insert_with(|| TableStore::new(rules, Arc::new(Endgame::new()), sizes))
    }

    /// With the same endgame table, and nothing else.
    pub fn fork(&self, sizes: TableSizes) -> TableStore {
        TableStore::new(self.sower.rules, Arc::clone(&self.endgame), sizes)
    }

    fn new(rules: PackedRules, endgame: Arc<Endgame>, sizes: TableSizes) -> TableStore {
        TableStore {
            sower: Sower::of(rules),
            order: Order::new(rules),
            endgame,
            endgame_seeds: sizes.endgame_seeds,
            filling: Filling::default(),
            transpositions: Transpositions::new(sizes.transposition_bytes),
            claims: None,
            searched: 0,
        }
    }

    /// The mover's share, if the endgame table has it.
    #[inline(always)]
    pub fn share(&self, board: Board) -> Option<u8> {
        let endgame = &self.endgame;
        (board.seeds() <= endgame.seeds).then(|| *endgame.share(endgame.place(board)))
    }

    pub fn may_grow(&self) -> bool {
        self.endgame.seeds < self.endgame_seeds
    }

    /// The nodes of search that earn it. A layer spares about a quarter of the search that is
    /// left, which is likely to be many times what has been spent only while that is little.
    fn price_of_next_layer(&self) -> u64 {
        let cost = Filling::cost(self.sower.rules, Endgame::layer_size(self.endgame.seeds + 1));
        if cost <= CHEAP_LAYER { cost } else { PATIENCE * cost }
    }

    /// Goes on with a question, or with the endgame table if searches have earned its next layer.
    /// Returns the cost, which is about `nodes` at most.
    pub fn work(
        &mut self,
        search: &mut ParallelSearch,
        network: Option<&Network>,
        threads: Threads,
        mut nodes: u64,
    ) -> u64 {
        if self.may_grow() {
            match self.price_of_next_layer().saturating_sub(self.searched) {
                0 => return self.fill(threads, nodes),
                unpaid => nodes = nodes.min(unpaid),
            }
        }
        let TableStore { sower, order, endgame, transpositions, claims, .. } = self;
        let claims = (threads.count() > 1).then(|| &*claims.get_or_insert_with(Claims::new));
        let tables = Tables { sower, order, endgame, transpositions, network, claims };
        let cost = if sower.rules.relays() { RELAY_COST } else { 1 };
        let spent = cost * search.run(&tables, threads, nodes.div_ceil(cost));
        self.searched += spent;
        spent
    }

    /// Works on the endgame table, which stops growing for good if its memory is refused.
    pub fn fill(&mut self, threads: Threads, nodes: u64) -> u64 {
        let endgame = Arc::make_mut(&mut self.endgame);
        let spent = self.filling.advance(self.sower, endgame, threads, nodes);
        if spent.is_none() {
            self.endgame_seeds = endgame.seeds;
        }
        if !self.may_grow() {
            self.filling = Filling::default();
        }
        spent.unwrap_or(0)
    }
}
