//! The books, networks and deals that the command was built with.

use anyhow::{Context, Result};
use kalah_core::{
    Deals, Rules,
    solver::{Book, Network, Solver},
};

const BOOKS: [&[u8]; 4] = [
    include_bytes!("../../../data/book.bin"),
    include_bytes!("../../../data/book-kalah-3.bin"),
    include_bytes!("../../../data/book-empty-capture-3.bin"),
    include_bytes!("../../../data/book-empty-capture-4.bin"),
];

pub fn books() -> Result<Vec<Book>> {
    BOOKS.iter().map(|bytes| Book::from_bytes(bytes).context("a built-in book")).collect()
}

fn network(rules: Rules) -> &'static [u8] {
    match rules {
        Rules::Kalah => include_bytes!("../../../data/network-kalah.bin"),
        Rules::EmptyCapture => include_bytes!("../../../data/network-empty-capture.bin"),
        Rules::Mangala => include_bytes!("../../../data/network-mangala.bin"),
        Rules::Oware => include_bytes!("../../../data/network-oware.bin"),
        Rules::Togyzkumalak => include_bytes!("../../../data/network-togyzkumalak.bin"),
        Rules::Avalanche => include_bytes!("../../../data/network-avalanche.bin"),
    }
}

/// The boards that a game is played on, if its usual start is not fair.
pub fn deals(rules: Rules) -> Option<Result<Deals>> {
    let text = match rules {
        Rules::Avalanche => include_str!("../../../data/deals-avalanche.txt"),
        Rules::Kalah
        | Rules::EmptyCapture
        | Rules::Mangala
        | Rules::Oware
        | Rules::Togyzkumalak => return None,
    };
    Some(Deals::parse(text).context("the built-in deals"))
}

/// The options of every command that makes a solver.
#[derive(clap::Args, Clone, Copy, Default)]
pub struct SolverOptions {
    /// Do without the neural network that orders the moves and makes the estimates
    #[arg(long)]
    no_network: bool,
}

impl SolverOptions {
    /// A solver with no book.
    pub fn solver(self, memory: usize) -> Result<Solver> {
        let mut solver = Solver::new(memory);
        for bytes in Rules::ALL.into_iter().filter(|_| !self.no_network).map(network) {
            solver.set_network(Network::from_bytes(bytes).context("a built-in network")?);
        }
        Ok(solver)
    }

    /// A solver with the page's memory, and every book.
    pub fn page_solver(self) -> Result<Solver> {
        let mut solver = self.solver(Solver::BROWSER_MEMORY)?;
        books()?.into_iter().for_each(|book| solver.set_book(book));
        Ok(solver)
    }
}
