//! Commands that run the exact solver.

mod bench;
mod book;
#[cfg(target_os = "linux")]
mod huge_pages;
mod limit;
pub mod memory;
mod solve;

use anyhow::Result;
use clap::Subcommand;
use kalah_core::Rules;

#[derive(Subcommand)]
pub enum Command {
    /// Print a position, its value and a best pit
    Solve(solve::Arguments),
    /// Solve a fixed set, check the values, and print time, nodes and a node signature
    Bench(bench::Arguments),
    /// Generate or verify an opening book
    Book(book::Arguments),
}

impl Command {
    pub fn run(self, chosen: Option<Rules>) -> Result<()> {
        let rules = chosen.unwrap_or_default();
        match self {
            Command::Solve(arguments) => arguments.run(chosen),
            Command::Bench(arguments) => arguments.run(rules),
            Command::Book(arguments) => arguments.run(chosen),
        }
    }
}

/// Does sliced work in one go.
pub fn finish<T>(mut work: impl FnMut(&mut u64) -> Option<T>) -> T {
    loop {
        if let Some(answer) = work(&mut { u64::MAX }) {
            return answer;
        }
    }
}
