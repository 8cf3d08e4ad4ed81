//! Null-window search: can the mover secure `need` of the seeds still in the pits?
//!
//! The stack is explicit, so that the search can stop after any node and go on later.

use std::hint::select_unpredictable;

use super::{
    endgame::Endgame,
    order::{Order, Queue},
    packed::Sower,
    row::Board,
    transpositions::{Slot, Transpositions},
};

/// A set of pits, a bit each.
pub const ALL_PITS: u8 = 0b11_1111;

/// What a search reads and writes.
pub struct Tables<'a> {
    pub sower: &'a Sower,
    pub order: &'a Order,
    pub endgame: &'a Endgame,
    pub transpositions: &'a mut Transpositions,
}

/// A board whose moves are being tried.
#[derive(Clone, Default)]
struct Frame {
    board: Board,
    queue: Queue,
    slot: Slot,
    nodes_before: u64,
    seeds: u8,
    need: u8,
    /// A lower bound on the share once it reaches `need`; else an upper bound on the moves tried.
    best: u8,
    /// The move that led here was an extra turn.
    again: bool,
    /// The move tried last.
    pit: u8,
}

impl Frame {
    /// Orders the moves, and first looks up together all that should reach the endgame table or
    /// the need, so that their waits for memory overlap. Returns how many those were.
    #[inline(always)]
    fn open(&mut self, tables: &Tables) -> u64 {
        let gains = tables.order.arrange(self.board, &mut self.queue);
        let to_table = self.seeds.saturating_sub(tables.endgame.seeds).max(1);
        let mut quick = gains.at_least(to_table.min(self.need));
        let (mut best, mut nodes) = (0, 0);
        while quick != 0 {
            let pit = quick.trailing_zeros() as usize / 8;
            quick &= quick - 1;
            nodes += 1;
            let (child, again) = tables.sower.play(self.board, pit);
            if let Some(share) = self.share_at_a_glance(tables, child, again) {
                best = share.max(best);
                self.queue.remove(pit);
            }
        }
        self.best = best;
        nodes
    }

    /// The share that a move leads to, or a lower bound that meets the need, if either is at hand.
    #[inline(always)]
    fn share_at_a_glance(&self, tables: &Tables, child: Board, again: bool) -> Option<u8> {
        let seeds = child.seeds();
        if seeds <= tables.endgame.seeds {
            Some(self.share(seeds, again, tables.endgame.share(child)))
        } else if child.is_over() {
            Some(self.share(seeds, again, tables.sower.sweep(child)))
        } else {
            Some(self.seeds - seeds).filter(|&gain| gain >= self.need)
        }
    }

    /// The mover's share, from that of whoever moves in a child with `seeds`.
    #[inline(always)]
    fn share(&self, seeds: u8, again: bool, next_share: u8) -> u8 {
        self.seeds - select_unpredictable(again, seeds - next_share, next_share)
    }

    /// The next move to try, unless the question is answered.
    #[inline(always)]
    fn next_pit(&mut self) -> Option<usize> {
        if self.best >= self.need { None } else { self.queue.pop() }
    }

    /// Plays a move into `next`, and returns whether that needs a search of its own.
    #[inline(always)]
    fn try_move(&mut self, tables: &Tables, pit: usize, next: &mut Frame) -> bool {
        self.pit = pit as u8;
        let (board, again) = tables.sower.play(self.board, pit);
        if let Some(share) = self.share_at_a_glance(tables, board, again) {
            self.best = self.best.max(share);
            return false;
        }
        let (seeds, slot) = (board.seeds(), tables.transpositions.slot(board));
        let spare = self.seeds - self.need;
        let need = select_unpredictable(again, seeds - spare, spare + 1);
        let (lower, upper) = tables.transpositions.bounds(slot);
        if lower >= need || upper < need {
            let bound = select_unpredictable(lower >= need, lower, upper);
            self.best = self.best.max(self.share(seeds, again, bound));
            return false;
        }
        (next.board, next.slot, next.seeds, next.need, next.again) =
            (board, slot, seeds, need, again);
        true
    }

    fn bounds(&self) -> (u8, u8) {
        let secured = self.best >= self.need;
        (
            select_unpredictable(secured, self.best, 0),
            select_unpredictable(secured, self.seeds, self.best),
        )
    }
}

/// What a finished search proved.
pub struct Answer {
    /// Bounds on the mover's share, one of which answers the question.
    pub bounds: (u8, u8),
    /// If the mover can secure the need, the index of a pit that does.
    pub pit: usize,
}

/// One question about one board.
#[derive(Clone)]
pub struct Search {
    pits: u8,
    pub need: u8,
    /// The frames beyond `depth` are spare. A new search has only the root.
    stack: Vec<Frame>,
    depth: usize,
    pub nodes: u64,
}

impl Search {
    /// Asks whether one of `pits` secures `need` seeds: at least one, and at most all.
    pub fn new(board: Board, pits: u8, need: u8) -> Search {
        let root = Frame { board, seeds: board.seeds(), need, ..Frame::default() };
        Search { pits, need, stack: vec![root], depth: 0, nodes: 0 }
    }

    /// Goes on until there is an answer, or `nodes` has reached `limit`.
    pub fn run(&mut self, tables: &mut Tables, limit: u64) -> Option<Answer> {
        if let [root] = &mut self.stack[..] {
            tables.order.arrange(root.board, &mut root.queue);
            (0..6).filter(|pit| self.pits >> pit & 1 == 0).for_each(|pit| root.queue.remove(pit));
        }
        let (mut depth, mut nodes) = (self.depth, self.nodes);
        let answer = loop {
            let Some([frame, next]) = self.stack.get_mut(depth..depth + 2) else {
                self.stack.push(Frame::default());
                continue;
            };
            if nodes >= limit {
                break None;
            }
            if let Some(pit) = frame.next_pit() {
                nodes += 1;
                if frame.try_move(tables, pit, next) {
                    next.nodes_before = nodes;
                    nodes += next.open(tables);
                    depth += 1;
                }
            } else if depth == 0 {
                break Some(Answer { bounds: frame.bounds(), pit: frame.pit.into() });
            } else {
                tables.transpositions.record(
                    frame.slot,
                    frame.bounds(),
                    nodes - frame.nodes_before,
                );
                let Frame { seeds, again, best, .. } = *frame;
                depth -= 1;
                let parent = &mut self.stack[depth];
                parent.best = parent.best.max(parent.share(seeds, again, best));
            }
        };
        (self.depth, self.nodes) = (depth, nodes);
        answer
    }
}
