//! Null-window search: can the mover secure `need` of the seeds still in the pits?
//!
//! The stack is explicit, so that the search can stop after any node and go on later.

use std::hint::select_unpredictable;

use super::{
    endgame::Endgame,
    packed::Sower,
    row::Board,
    transpositions::{Slot, Transpositions},
};

/// A set of pits, a bit each.
pub const ALL_PITS: u8 = 0b11_1111;

/// What a search reads and writes.
pub struct Tables<'a> {
    pub sower: &'a Sower,
    pub endgame: &'a Endgame,
    pub transpositions: &'a mut Transpositions,
}

/// The board after a move.
#[derive(Clone, Copy, Default)]
struct Child {
    board: Board,
    slot: Slot,
    seeds: u8,
    again: bool,
}

/// A board whose moves are being tried.
#[derive(Clone, Default)]
struct Frame {
    /// By pit.
    children: [Child; 6],
    /// By pit: how soon to try it, or zero if there is no need. The low bits name the pit.
    urgency: [u16; 6],
    slot: Slot,
    nodes_before: u64,
    seeds: u8,
    need: u8,
    /// A lower bound on the share once it reaches `need`; else an upper bound on the moves tried.
    best: u8,
    /// The move tried last.
    pit: u8,
}

impl Frame {
    /// Generates the moves and looks them all up at once, so that the waits for memory overlap.
    /// Returns how many there were.
    #[inline(always)]
    fn open(&mut self, tables: &Tables, board: Board, pits: u8) -> u64 {
        (self.best, self.urgency) = (0, [0; 6]);
        let mut shares = [&0; 6];
        let (mut in_endgame, mut in_transpositions, mut nodes) = (0u8, 0u8, 0);
        for pit in each(pits & board.mover.occupied()) {
            nodes += 1;
            let (board, again) = tables.sower.play(board, pit);
            let child = &mut self.children[pit];
            (child.board, child.again, child.seeds) = (board, again, board.seeds());
            let seeds = child.seeds;
            if board.is_over() {
                let share = tables.sower.sweep(board);
                self.settle(pit, (share, share));
            } else if self.seeds - seeds >= self.need {
                self.settle(pit, (0, seeds));
            } else if seeds <= tables.endgame.seeds {
                shares[pit] = tables.endgame.share(board);
                prefetch(shares[pit]);
                in_endgame |= 1 << pit;
            } else {
                child.slot = tables.transpositions.slot(board);
                prefetch(&tables.transpositions.bucket(child.slot)[0]);
                in_transpositions |= 1 << pit;
            }
            if self.best >= self.need {
                return nodes;
            }
        }
        for pit in each(in_endgame) {
            self.settle(pit, (*shares[pit], *shares[pit]));
            if self.best >= self.need {
                return nodes;
            }
        }
        for pit in each(in_transpositions) {
            let child = &self.children[pit];
            let urgency = urgency(child, self.seeds - child.seeds, pit);
            let settled = self.settle(pit, tables.transpositions.bounds(child.slot));
            if self.best >= self.need {
                return nodes;
            }
            self.urgency[pit] = select_unpredictable(settled, 0, urgency);
        }
        nodes
    }

    /// Takes in bounds on a child's share, if they answer the question for that move.
    #[inline(always)]
    fn settle(&mut self, pit: usize, (lower, upper): (u8, u8)) -> bool {
        let child = &self.children[pit];
        let (gain, upper) = (self.seeds - child.seeds, upper.min(child.seeds));
        let at_least = select_unpredictable(child.again, gain + lower, self.seeds - upper);
        let at_most = select_unpredictable(child.again, gain + upper, self.seeds - lower);
        self.pit = pit as u8;
        if at_least >= self.need {
            self.best = at_least;
            return true;
        }
        let fails = at_most < self.need;
        self.best = self.best.max(select_unpredictable(fails, at_most, 0));
        fails
    }

    /// The next move to try, unless the question is answered.
    #[inline(always)]
    fn next_pit(&mut self) -> Option<usize> {
        let urgency = self.urgency.into_iter().fold(0, u16::max);
        if self.best >= self.need || urgency == 0 {
            return None;
        }
        let pit = usize::from(urgency & 7);
        self.urgency[pit] = 0;
        Some(pit)
    }

    fn bounds(&self) -> (u8, u8) {
        if self.best >= self.need { (self.best, self.seeds) } else { (0, self.best) }
    }
}

/// Extra turns first, then by seeds gained, then nearest the store.
#[inline(always)]
fn urgency(child: &Child, gain: u8, pit: usize) -> u16 {
    select_unpredictable(child.again, 128, u16::from(gain) + 1) << 3 | pit as u16
}

#[inline(always)]
fn each(mut pits: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let pit = pits.checked_ilog2()?;
        pits ^= 1 << pit;
        Some(pit as usize)
    })
}

#[inline(always)]
fn prefetch<T>(_place: &T) {
    #[cfg(target_arch = "x86_64")]
    #[allow(unsafe_code)]
    // SAFETY: a prefetch changes nothing that a program can see, and every x86-64 has SSE.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_place).cast());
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
    board: Board,
    pits: u8,
    pub need: u8,
    /// The frames from `depth` on are spare.
    stack: Vec<Frame>,
    depth: usize,
    pub nodes: u64,
}

impl Search {
    /// Asks whether one of `pits` secures `need` seeds, which is at least one.
    pub fn new(board: Board, pits: u8, need: u8) -> Search {
        Search { board, pits, need, stack: Vec::new(), depth: 0, nodes: 0 }
    }

    /// Goes on until there is an answer, or `nodes` has reached `limit`.
    pub fn run(&mut self, tables: &mut Tables, limit: u64) -> Option<Answer> {
        if self.stack.is_empty() {
            let mut root = Frame { seeds: self.board.seeds(), need: self.need, ..Frame::default() };
            self.nodes += root.open(tables, self.board, self.pits);
            self.stack.push(root);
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
                let child = frame.children[pit];
                // A sibling's search may have met this board.
                if frame.settle(pit, tables.transpositions.bounds(child.slot)) {
                    continue;
                }
                let if_again = frame.need - (frame.seeds - child.seeds);
                next.need =
                    select_unpredictable(child.again, if_again, frame.seeds - frame.need + 1);
                (next.slot, next.seeds, next.nodes_before) = (child.slot, child.seeds, nodes);
                nodes += next.open(tables, child.board, ALL_PITS);
                depth += 1;
            } else if depth == 0 {
                break Some(Answer { bounds: frame.bounds(), pit: frame.pit.into() });
            } else {
                let bounds = frame.bounds();
                tables.transpositions.record(frame.slot, bounds, nodes - frame.nodes_before);
                depth -= 1;
                let parent = &mut self.stack[depth];
                parent.settle(parent.pit.into(), bounds);
            }
        };
        (self.depth, self.nodes) = (depth, nodes);
        answer
    }
}
