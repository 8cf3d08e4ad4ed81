//! The exact solver.
//!
//! A [`Solver`] owns the tables. A [`Proof`] asks it about one position, and a [`Decision`] picks
//! the perfect level's move. Both work in slices: they subtract what they spend from `nodes`,
//! and return `None` when it runs out. Asking again goes on from there.
//!
//! ```
//! use kalah_core::{Rules, solver::{Proof, Solver}};
//!
//! let position = "0,1,2,0,2,1/4,0,3,2,1,0/18,14/s".parse()?;
//! let mut solver = Solver::new(1 << 20);
//! let mut proof = Proof::new(Rules::Kalah, &position)?;
//! while proof.value(&mut solver, &mut 1000).is_none() {}
//! assert_eq!((proof.bounds().exact(), proof.pit().number()), (Some(4), 6));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod book;
mod decision;
mod endgame;
mod packed;
mod proof;
mod row;
mod search;

use std::sync::Arc;

pub use book::{Book, BookError};
pub use decision::Decision;
pub use proof::{Bounds, Proof};

use crate::{Pit, Position, Rules};
use endgame::{Endgame, Filling};
use packed::Sower;
use row::Board;
use search::{Answer, Order, Search, Tables, Transpositions};

/// Filling this many endgame entries takes about as long as searching a node.
const ENTRIES_PER_NODE: u64 = 10;

/// The tables that proofs share. They survive between jobs, and start afresh when the rules change.
pub struct Solver {
    /// The most seeds that the endgame table may grow to.
    endgame_seeds: u8,
    transposition_bytes: usize,
    book: Option<Book>,
    knowledge: Option<Knowledge>,
    nodes: u64,
}

/// All that is known under one rule set.
struct Knowledge {
    sower: Sower,
    order: Order,
    endgame: Arc<Endgame>,
    filling: Filling,
    transpositions: Transpositions,
    /// The nodes searched under these rules, and how many must be before the next layer is built.
    searched: u64,
    next_layer_at: u64,
}

impl Solver {
    /// The memory of the page's bot.
    pub const BROWSER_MEMORY: usize = 68 << 20;

    /// A solver whose tables take at most about this much. It allocates nothing until first used.
    pub fn new(memory_bytes: usize) -> Solver {
        let endgame_seeds = Endgame::seeds_within(memory_bytes as u64 / 4 * 3);
        // An eighth is for the work of filling it.
        let rest = memory_bytes.saturating_sub(Endgame::size(endgame_seeds) as usize / 8 * 9);
        Solver { endgame_seeds, transposition_bytes: rest, book: None, knowledge: None, nodes: 0 }
    }

    /// Lets proofs and decisions use an opening book.
    pub fn set_book(&mut self, book: Book) {
        self.book = Some(book);
    }

    /// The nodes spent so far, table building included.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Builds the whole endgame table now, where proofs would let it grow with their needs.
    pub fn prepare(&mut self, rules: Rules, nodes: &mut u64) -> Option<()> {
        let known = Knowledge::of(&mut self.knowledge, rules, self.transposition_bytes);
        while known.endgame.seeds < self.endgame_seeds {
            let spent = (*nodes > 0).then(|| known.fill())?;
            self.nodes += spent;
            *nodes = nodes.saturating_sub(spent);
        }
        Some(())
    }

    /// A solver, for another thread perhaps, that shares the endgame table as it now stands and
    /// spends `memory_bytes` on a transposition table of its own. It has no book.
    pub fn fork(&self, memory_bytes: usize) -> Solver {
        let knowledge = self.knowledge.as_ref().map(|known| {
            Knowledge::new(known.sower.rules, Arc::clone(&known.endgame), memory_bytes)
        });
        Solver { transposition_bytes: memory_bytes, knowledge, ..Solver::new(0) }
    }

    /// The pit that the book plays, if it has the position.
    pub(crate) fn book_move(&self, rules: Rules, position: &Position) -> Option<Pit> {
        Some(self.look_up(rules, Board::of(position)?)?.0)
    }

    /// The book's pit and the mover's share.
    fn look_up(&self, rules: Rules, board: Board) -> Option<(Pit, u8)> {
        self.book.as_ref()?.find(rules, board)
    }

    /// Goes on with a search, and with the endgame table whenever the search has earned a layer.
    fn run(&mut self, rules: Rules, search: &mut Search, nodes: &mut u64) -> Option<Answer> {
        let known = Knowledge::of(&mut self.knowledge, rules, self.transposition_bytes);
        let mut answer = None;
        while answer.is_none() && *nodes > 0 {
            let may_grow = known.endgame.seeds < self.endgame_seeds;
            let spent = if may_grow && known.searched >= known.next_layer_at {
                known.fill()
            } else {
                let until_layer = if may_grow { known.next_layer_at - known.searched } else { !0 };
                let before = search.nodes;
                let Knowledge { sower, order, endgame, transpositions, .. } = known;
                let limit = before.saturating_add(until_layer.min(*nodes));
                answer = search.run(&mut Tables { sower, order, endgame, transpositions }, limit);
                known.searched += search.nodes - before;
                search.nodes - before
            };
            self.nodes += spent;
            *nodes = nodes.saturating_sub(spent);
        }
        answer
    }
}

impl Knowledge {
    /// What `kept` holds if it is about these rules, and else a fresh start.
    fn of(kept: &mut Option<Knowledge>, rules: Rules, transposition_bytes: usize) -> &mut Self {
        kept.take_if(|known| known.sower.rules != rules);
        kept.get_or_insert_with(|| {
            Knowledge::new(rules, Arc::new(Endgame::new()), transposition_bytes)
        })
    }

    fn new(rules: Rules, endgame: Arc<Endgame>, transposition_bytes: usize) -> Knowledge {
        Knowledge {
            sower: Sower::new(rules),
            order: Order::new(rules),
            endgame,
            filling: Filling::default(),
            transpositions: Transpositions::new(transposition_bytes),
            searched: 0,
            next_layer_at: 0,
        }
    }

    /// One step of work on the endgame table. Returns its cost in nodes.
    fn fill(&mut self) -> u64 {
        let endgame = Arc::make_mut(&mut self.endgame);
        let seeds = endgame.seeds;
        let entries = self.filling.step(&self.sower, endgame);
        if endgame.seeds > seeds {
            // A layer is earned once searches have cost half as much as it will.
            self.next_layer_at = Endgame::layer_size(endgame.seeds + 1) / ENTRIES_PER_NODE / 2;
        }
        (entries as u64).div_ceil(ENTRIES_PER_NODE)
    }
}
