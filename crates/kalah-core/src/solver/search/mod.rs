//! Null-window search: can the mover secure `need` of the seeds still in the pits?
//!
//! Nearly every board waits for memory, so a few lines are searched at once, in turns. Once a
//! move has failed, the rest will most likely fail too, and they start side by side. The search
//! is thus a small tree of tasks and not a stack, and it can stop after any task and go on later.

mod frame;
mod network_order;
mod order;
mod parallel;
mod transpositions;

use std::collections::VecDeque;

pub use order::Order;
pub use parallel::{Claims, ParallelSearch};
pub use transpositions::Transpositions;

use super::{Network, endgame::Endgame, packed::Sower, row::Board};
use frame::{Edge, Frame};

/// The most lines in progress.
const LINES: usize = 8;
/// The tasks whose lookups are made together.
const BATCH: usize = 4;
/// Lines part only within this many seeds of the endgame table, where a wrong guess costs little.
const PARTING_SEEDS: u8 = 9;

/// Threads claim only the boards that are this many seeds beyond the endgame table.
const CLAIMED_SEEDS: u8 = 6;

const ROOT: usize = 0;

/// What a search reads and writes.
pub struct Tables<'a> {
    pub sower: &'a Sower,
    pub order: &'a Order,
    pub endgame: &'a Endgame,
    pub transpositions: &'a Transpositions,
    pub network: Option<&'a Network>,
    /// If there are other threads.
    pub claims: Option<&'a Claims>,
}

impl Tables<'_> {
    #[inline(always)]
    fn claims_at(&self, edge: Edge) -> Option<&Claims> {
        self.claims.filter(|_| edge.seeds >= self.endgame.seeds + CLAIMED_SEEDS)
    }
}

#[derive(Clone, Default)]
struct Task {
    frame: Frame,
    parent: usize,
    /// Those in progress.
    children: u8,
    /// It may start a child while it has others.
    may_part: bool,
    looked_up: bool,
    /// One of its moves has failed.
    has_failed: bool,
    /// The moves that it has put off for another thread, a bit each.
    yielded: u8,
}

/// What a finished search proved.
#[derive(Clone, Copy)]
pub struct Answer {
    /// Bounds on the mover's share, one of which answers the question.
    pub bounds: (u8, u8),
    /// If the mover can secure the need, the index of a pit that does.
    pub pit: usize,
}

/// One thread's work on one question. It has cache lines of its own.
#[derive(Clone)]
#[repr(align(128))]
struct Search {
    board: Board,
    /// The moves that count, a bit each.
    pits: u8,
    need: u8,
    nodes: u64,
    answer: Option<Answer>,
    tasks: Vec<Task>,
    /// The tasks that can be reused.
    free: Vec<usize>,
    /// The tip of each line, oldest first.
    waiting: VecDeque<usize>,
    /// The root's latest move.
    pit: usize,
}

impl Search {
    fn new(board: Board, pits: u8, need: u8) -> Search {
        let (tasks, free, waiting) = Default::default();
        Search { board, pits, need, nodes: 0, answer: None, tasks, free, waiting, pit: 0 }
    }

    /// Goes on until there is an answer, or `nodes` has reached `limit`.
    fn run(&mut self, tables: &Tables, limit: u64) {
        while self.nodes < limit {
            let id = self.next_task(tables);
            let frame = &mut self.tasks[id].frame;
            if let Some(network) = tables.network
                && network_order::is_wanted(frame, tables)
            {
                self.nodes += u64::from(network_order::reorder(frame, tables, network));
            }
            self.advance(tables, id);
            if self.waiting.is_empty() {
                self.answer =
                    Some(Answer { bounds: self.tasks[ROOT].frame.bounds(), pit: self.pit });
                return;
            }
        }
        // By the next slice the table may have been rebuilt, and be smaller.
        for &id in &self.waiting {
            self.tasks[id].frame.read_leaves(tables);
        }
    }

    /// Goes back to the highest board of the line that another thread has answered meanwhile.
    fn catch_up(&mut self, tables: &Tables) {
        let (mut id, mut answered) = (self.waiting.front().map_or(ROOT, |&id| id), None);
        while id != ROOT {
            let Task { ref frame, parent, children, .. } = self.tasks[id];
            let (lower, upper) = tables.transpositions.bounds(frame.slot);
            if children > 0 && (lower >= frame.need || upper < frame.need) {
                answered = Some((id, (lower, upper)));
            }
            id = parent;
        }
        if let Some((id, bounds)) = answered {
            self.cancel_below(id);
            self.tasks[id].frame.recalled = bounds;
            self.tasks[id].looked_up = true;
            self.waiting.push_front(id);
        }
    }

    #[inline(always)]
    fn next_task(&mut self, tables: &Tables) -> usize {
        let Some(id) = self.waiting.pop_front() else { return self.start(tables.order) };
        if !self.tasks[id].looked_up {
            self.tasks[id].frame.look_up(tables);
            for &later in self.waiting.iter().take(BATCH - 1) {
                self.tasks[later].frame.look_up(tables);
                self.tasks[later].looked_up = true;
            }
        }
        self.tasks[id].frame.recall();
        id
    }

    #[cold]
    fn start(&mut self, order: &Order) -> usize {
        let frame = Frame::root(self.board, self.pits, self.need, order);
        self.tasks = vec![Task { frame, ..Task::default() }];
        ROOT
    }

    /// Works on a task, and on each ancestor that this answers, until all that is left is to wait.
    #[inline(always)]
    fn advance(&mut self, tables: &Tables, mut id: usize) {
        loop {
            let task = &mut self.tasks[id];
            if !task.frame.is_secured() {
                if task.children > 0 && !(task.may_part && self.waiting.len() < LINES) {
                    return;
                } else if let Some(pit) = task.frame.queue.pop() {
                    self.try_move(tables, id, pit);
                    continue;
                } else if task.children > 0 {
                    return;
                }
            }
            if id == ROOT {
                return;
            }
            id = self.finish(tables, id);
        }
    }

    #[inline(always)]
    fn try_move(&mut self, tables: &Tables, id: usize, pit: usize) {
        if id == ROOT {
            self.pit = pit;
        }
        let task = &mut self.tasks[id];
        match task.frame.play(tables, pit) {
            Some((board, edge)) => {
                let taken = tables.claims_at(edge).is_some_and(|claims| !claims.claim(board));
                if taken && task.has_failed && task.yielded >> pit & 1 == 0 {
                    task.yielded |= 1 << pit;
                    task.frame.queue.set(pit, 1);
                } else {
                    self.spawn(tables, id, board, edge);
                }
            }
            None => {
                task.frame.read_leaves(tables);
                self.nodes += 1;
            }
        }
    }

    #[inline(always)]
    fn spawn(&mut self, tables: &Tables, parent: usize, board: Board, edge: Edge) {
        self.tasks[parent].children += 1;
        let need = self.tasks[parent].frame.need_after(edge);
        let id = self.free.pop().unwrap_or_else(|| {
            self.tasks.push(Task::default());
            self.tasks.len() - 1
        });
        let task = &mut self.tasks[id];
        (task.parent, task.children, task.may_part, task.looked_up) = (parent, 0, false, false);
        (task.has_failed, task.yielded) = (false, 0);
        task.frame.open(tables, board, edge, need);
        self.nodes += u64::from(task.frame.nodes);
        self.waiting.push_back(id);
    }

    /// Hands a task's answer to the table and to its parent, which it returns.
    #[inline(always)]
    fn finish(&mut self, tables: &Tables, id: usize) -> usize {
        let Task { ref frame, parent, children, .. } = self.tasks[id];
        let (edge, best, nodes) = (frame.edge, frame.best, frame.nodes);
        frame.record(tables);
        tables.claims_at(edge).inspect(|claims| claims.release(frame.board));
        if children > 0 {
            self.cancel_below(id);
        }
        self.free.push(id);

        let task = &mut self.tasks[parent];
        task.frame.absorb(edge, best);
        task.frame.nodes = task.frame.nodes.saturating_add(nodes);
        (task.children, task.has_failed) = (task.children - 1, true);
        let near_table = task.frame.edge.seeds <= tables.endgame.seeds + PARTING_SEEDS;
        task.may_part = near_table && parent != ROOT;
        parent
    }

    /// Drops the lines that an answer to `top` has made pointless.
    fn cancel_below(&mut self, top: usize) {
        let seeds = self.tasks[top].frame.edge.seeds;
        self.waiting.retain(|&tip| {
            let mut id = tip;
            while id != top && id != ROOT && self.tasks[id].frame.edge.seeds <= seeds {
                id = self.tasks[id].parent;
            }
            if id != top {
                return true;
            }
            id = tip;
            while id != top && self.tasks[id].children == 0 {
                self.free.push(id);
                id = self.tasks[id].parent;
                self.tasks[id].children -= 1;
            }
            false
        });
    }
}
