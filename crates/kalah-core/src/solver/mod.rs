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
mod data_file;
mod decision;
mod endgame;
mod memory;
mod network;
mod network_search;
mod packed;
mod packed_rules;
mod plain;
mod proof;
mod relay;
mod row;
mod search;
mod table_store;
mod threads;
pub(crate) mod tree;

use std::sync::Arc;

pub use book::{Book, BookError};
pub use decision::Decision;
pub use network::{Network, NetworkError};
pub(crate) use network_search::{Effort, NetworkSearch};
pub(crate) use packed::Sower;
pub(crate) use packed_rules::PackedRules;
pub(crate) use plain::PLAIN_COST;
pub use proof::{Bounds, Proof};
pub(crate) use row::{Board, MAX_SEEDS, Row};

use crate::{Pit, Position, Rules};
use endgame::Endgame;
use search::{Answer, ParallelSearch};
use table_store::{TableSizes, TableStore};
use threads::Threads;

/// Estimates count in fractions of a seed, so that they need no floats.
pub(crate) const SEED: i32 = 64;

/// The tables that proofs share. They survive between jobs, and start afresh when the rules change.
pub struct Solver {
    sizes: TableSizes,
    threads: Threads,
    books: Vec<Book>,
    /// By their rules.
    networks: [Option<Arc<Network>>; Rules::ALL.len()],
    tables: Option<TableStore>,
    nodes: u64,
}

impl Solver {
    /// The memory of the page's bot.
    pub const BROWSER_MEMORY: usize = 68 << 20;

    /// Whether its tables serve these rules. In any other game a [`Proof`]
    /// plays by the rules, and reaches only what is decided within a few moves.
    pub const fn fits(rules: Rules) -> bool {
        PackedRules::of(rules).is_some()
    }

    /// A solver whose tables take at most about this much. It allocates nothing until first used,
    /// and makes do with smaller tables if the memory is refused.
    pub fn new(memory_bytes: usize) -> Solver {
        let endgame_seeds = Endgame::seeds_within(memory_bytes as u64 / 4 * 3);
        // An eighth is for the work of filling it.
        let rest = memory_bytes.saturating_sub(Endgame::size(endgame_seeds) as usize / 8 * 9);
        Solver {
            sizes: TableSizes { endgame_seeds, transposition_bytes: rest },
            threads: Threads::new(1),
            books: Vec::new(),
            networks: Default::default(),
            tables: None,
            nodes: 0,
        }
    }

    /// Lets proofs and decisions use an opening book. The solver keeps one for each game.
    pub fn set_book(&mut self, book: Book) {
        self.books.retain(|kept| !kept.is_for_the_game_of(&book));
        self.books.push(book);
    }

    /// Lets a network speed the proofs under its rules, and make the estimates of the perfect
    /// level and the coach. The solver keeps one for each rule set. No proved value depends on it.
    pub fn set_network(&mut self, network: Network) {
        let rules = network.rules();
        self.networks[rules as usize] = Some(Arc::new(network));
    }

    /// Shares each proof among this many threads, except in WebAssembly. With more than one the
    /// values stay the same, but the nodes, and the choice among equally good pits, vary by run.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = Threads::new(threads);
    }

    /// The nodes spent so far, table building included.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Builds the whole endgame table now, where proofs would let it grow with their needs.
    pub fn prepare(&mut self, rules: Rules, nodes: &mut u64) -> Option<()> {
        let Some(rules) = PackedRules::of(rules) else { return Some(()) };
        let tables = TableStore::of(&mut self.tables, rules, self.sizes);
        while tables.may_grow() {
            let spent = (*nodes > 0).then(|| tables.fill(self.threads, *nodes))?;
            self.nodes += spent;
            *nodes = nodes.saturating_sub(spent);
        }
        Some(())
    }

    /// A solver, for another thread perhaps, that shares the endgame table as it now stands and
    /// spends `memory_bytes` on a transposition table of its own. It has the networks, but no book.
    pub fn fork(&self, memory_bytes: usize) -> Solver {
        let sizes = TableSizes { endgame_seeds: 0, transposition_bytes: memory_bytes };
        let tables = self.tables.as_ref().map(|tables| tables.fork(sizes));
        Solver { sizes, networks: self.networks.clone(), tables, ..Solver::new(0) }
    }

    /// The pit that the book plays, if it has the position.
    pub(crate) fn book_move(&self, rules: Rules, position: &Position) -> Option<Pit> {
        Some(self.look_up(PackedRules::of(rules)?, Board::of(position)?)?.0)
    }

    /// The book's pit and the mover's share.
    fn look_up(&self, rules: PackedRules, board: Board) -> Option<(Pit, u8)> {
        self.books.iter().find_map(|book| book.find(rules, board))
    }

    fn network(&self, rules: Rules) -> Option<&Arc<Network>> {
        self.networks[rules as usize].as_ref()
    }

    /// Goes on with a question until it is answered or `nodes` run out.
    fn run(
        &mut self,
        rules: PackedRules,
        search: &mut ParallelSearch,
        nodes: &mut u64,
    ) -> Option<Answer> {
        let tables = TableStore::of(&mut self.tables, rules, self.sizes);
        let network = self.networks[rules.plain() as usize].as_deref();
        while search.answer().is_none() && *nodes > 0 {
            let spent = tables.work(search, network, self.threads, *nodes);
            self.nodes += spent;
            *nodes = nodes.saturating_sub(spent);
        }
        search.answer()
    }
}
