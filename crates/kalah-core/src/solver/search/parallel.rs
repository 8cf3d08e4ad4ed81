//! One question, shared among threads.
//!
//! Each thread searches the whole tree, and they meet in the transposition table. Once a board's
//! first move has failed, a thread puts off the moves that another has claimed, and so they part.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{Answer, Search, Tables};
use crate::solver::{row::Board, threads::Threads};

/// A question that takes fewer nodes is not worth starting a thread for.
const LONE_NODES: u64 = 20_000;

#[derive(Clone)]
pub struct ParallelSearch {
    /// One for each thread, and never none.
    searches: Vec<Search>,
}

impl ParallelSearch {
    /// Asks whether one of `pits` secures `need` seeds: at least one, and at most all.
    pub fn new(board: Board, pits: u8, need: u8) -> ParallelSearch {
        ParallelSearch { searches: vec![Search::new(board, pits, need)] }
    }

    pub fn need(&self) -> u8 {
        self.searches[0].need
    }

    /// Works for about `nodes` at most, and returns the cost.
    pub fn run(&mut self, tables: &Tables, threads: Threads, mut nodes: u64) -> u64 {
        let Search { board, pits, need, nodes: so_far, .. } = self.searches[0];
        if threads.count() > 1 && so_far < LONE_NODES {
            nodes = nodes.min(LONE_NODES);
        } else if threads.count() > 1 {
            self.searches.resize_with(threads.count(), || Search::new(board, pits, need));
        }
        threads.share(&mut self.searches, nodes, |search, nodes| {
            let before = search.nodes;
            if threads.count() > 1 {
                search.catch_up(tables);
            }
            search.run(tables, before.saturating_add(nodes));
            (search.nodes - before, search.answer.is_some())
        })
    }

    pub fn answer(&self) -> Option<Answer> {
        self.searches.iter().find_map(|search| search.answer)
    }
}

/// The boards that threads are working on. A wrong entry costs only time.
pub struct Claims(Box<[AtomicU64]>);

impl Claims {
    const BITS: u32 = 12;

    pub fn new() -> Claims {
        Claims((0..1 << Claims::BITS).map(|_| AtomicU64::new(0)).collect())
    }

    /// Claims a board, and says whether it was free.
    pub fn claim(&self, board: Board) -> bool {
        self.place(board).swap(board.key(), Relaxed) != board.key()
    }

    pub fn release(&self, board: Board) {
        self.place(board).compare_exchange(board.key(), 0, Relaxed, Relaxed).ok();
    }

    fn place(&self, board: Board) -> &AtomicU64 {
        &self.0[(board.key().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - Claims::BITS)) as usize]
    }
}
