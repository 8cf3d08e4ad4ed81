//! One board in the search, and what is known so far about its moves.

use std::hint::select_unpredictable;

use super::{
    Tables,
    order::{Order, Queue},
    transpositions::Slot,
};
use crate::solver::{endgame::Place, memory::prefetch, row::Board};

/// What it takes to carry a share back over a move.
#[derive(Clone, Copy, Default)]
pub struct Edge {
    /// The seeds left in the pits.
    pub seeds: u8,
    /// The same side is to move.
    pub again: bool,
}

/// The question whether the mover can secure `need` of the seeds on a board.
#[derive(Clone, Default)]
pub struct Frame {
    pub board: Board,
    /// The move that led here.
    pub edge: Edge,
    pub need: u8,
    /// A lower bound on the share once it reaches `need`; else an upper bound on the moves tried.
    pub best: u8,
    pub queue: Queue,
    pub slot: Slot,
    /// What the transposition table said.
    pub recalled: (u8, u8),
    /// Moves into the endgame table whose entries are on their way from memory.
    leaves: [(Edge, Place); 6],
    leaf_count: usize,
    /// The nodes spent on this board and below it.
    pub nodes: u32,
}

impl Frame {
    /// A root, for which only `pits` count and so no table is of use.
    pub fn root(board: Board, pits: u8, need: u8, order: &Order) -> Frame {
        let edge = Edge { seeds: board.seeds(), again: false };
        let mut root = Frame { board, edge, need, ..Frame::default() };
        order.arrange(board, &mut root.queue);
        (0..6).filter(|pit| pits >> pit & 1 == 0).for_each(|pit| root.queue.remove(pit));
        root
    }

    /// Becomes the frame of a new board, and sends for all that the tables know about it.
    #[inline(always)]
    pub fn open(&mut self, tables: &Tables, board: Board, edge: Edge, need: u8) {
        self.slot = tables.transpositions.slot(board);
        prefetch(&tables.transpositions.bucket(self.slot)[0]);
        (self.board, self.edge, self.need) = (board, edge, need);
        (self.best, self.leaf_count, self.nodes) = (0, 0, 1);

        // The moves that should reach the endgame table, or the need, go ahead of their turn.
        let gains = tables.order.arrange(board, &mut self.queue);
        let to_table = edge.seeds.saturating_sub(tables.endgame.seeds).max(1);
        let mut quick = gains.at_least(to_table.min(need));
        while quick != 0 {
            let pit = quick.trailing_zeros() as usize / 8;
            quick &= quick - 1;
            self.nodes += 1;
            if self.play(tables, pit).is_none() {
                self.queue.remove(pit);
            }
        }
    }

    /// Plays a move. Returns the board that it leads to, if that needs a search.
    #[inline(always)]
    pub fn play(&mut self, tables: &Tables, pit: usize) -> Option<(Board, Edge)> {
        let (board, again) = tables.sower.play(self.board, pit);
        let edge = Edge { seeds: board.seeds(), again };
        let gain = self.edge.seeds - edge.seeds;
        if gain >= self.need {
            self.best = self.best.max(gain);
        } else if edge.seeds <= tables.endgame.seeds {
            let place = tables.endgame.place(board);
            prefetch(tables.endgame.share(place));
            self.leaves[self.leaf_count] = (edge, place);
            self.leaf_count += 1;
        } else if board.is_over() {
            self.absorb(edge, tables.sower.sweep(board));
        } else {
            return Some((board, edge));
        }
        None
    }

    /// Reads the tables. No branch depends on what they say, so several frames can wait at once.
    #[inline(always)]
    pub fn look_up(&mut self, tables: &Tables) {
        self.recalled = tables.transpositions.bounds(self.slot);
        self.read_leaves(tables);
    }

    #[inline(always)]
    pub fn read_leaves(&mut self, tables: &Tables) {
        for index in 0..std::mem::take(&mut self.leaf_count) {
            let (edge, place) = self.leaves[index];
            self.absorb(edge, *tables.endgame.share(place));
        }
    }

    /// Takes the transposition table's answer, if it had one.
    #[inline(always)]
    pub fn recall(&mut self) {
        let (lower, upper) = self.recalled;
        if lower >= self.need {
            self.best = self.best.max(lower);
        } else if upper < self.need {
            (self.best, self.queue) = (upper, Queue::default());
        }
    }

    /// What the side to move after `edge` must secure to decide this frame's question.
    #[inline(always)]
    pub fn need_after(&self, edge: Edge) -> u8 {
        let spare = self.edge.seeds - self.need;
        select_unpredictable(edge.again, edge.seeds - spare, spare + 1)
    }

    /// Takes in the share, or the deciding bound on it, of the side to move after `edge`.
    #[inline(always)]
    pub fn absorb(&mut self, edge: Edge, share: u8) {
        let conceded = select_unpredictable(edge.again, edge.seeds - share, share);
        self.best = self.best.max(self.edge.seeds - conceded);
    }

    #[inline(always)]
    pub fn is_secured(&self) -> bool {
        self.best >= self.need
    }

    /// The lower and upper bound on the share, once the question is answered.
    #[inline(always)]
    pub fn bounds(&self) -> (u8, u8) {
        select_unpredictable(self.is_secured(), (self.best, self.edge.seeds), (0, self.best))
    }

    #[inline(always)]
    pub fn record(&self, tables: &Tables) {
        tables.transpositions.record(self.slot, self.bounds(), self.nodes);
    }
}
