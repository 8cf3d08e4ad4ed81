//! Commands that run the exact solver.

mod bench;
mod book;
#[cfg(target_os = "linux")]
mod huge_pages;
mod memory;
mod solve;

use anyhow::{Context, Result};
use clap::Subcommand;
use kalah_core::{Rules, solver::Book};

#[derive(Subcommand)]
pub enum Command {
    /// Print a position, its value and a best pit
    Solve(solve::Arguments),
    /// Solve a fixed set, check the values, and print time, nodes and a node signature
    Bench(bench::Arguments),
    /// Generate or verify the opening book
    Book(book::Arguments),
}

impl Command {
    pub fn run(self, rules: Rules) -> Result<()> {
        match self {
            Command::Solve(arguments) => arguments.run(rules),
            Command::Bench(arguments) => arguments.run(rules),
            Command::Book(arguments) => arguments.run(rules),
        }
    }
}

/// The opening book that the command was built with.
pub fn embedded_book() -> Result<Book> {
    Book::from_bytes(include_bytes!("../../data/book.bin")).context("the built-in book")
}

/// Does sliced work in one go.
fn finish<T>(mut work: impl FnMut(&mut u64) -> Option<T>) -> T {
    loop {
        if let Some(answer) = work(&mut { u64::MAX }) {
            return answer;
        }
    }
}
