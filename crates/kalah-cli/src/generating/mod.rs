//! Commands that make the puzzles and the deals.

mod deals;
mod puzzles;

use anyhow::Result;
use clap::Subcommand;
use kalah_core::Rules;

#[derive(Subcommand)]
pub enum Command {
    /// Find puzzles, and print them as the page reads them
    Puzzles(puzzles::Puzzles),
    /// Find fair starts: for kalah deals that are proved drawn, for avalanche close ones
    Deals(deals::Arguments),
}

impl Command {
    pub fn run(self, rules: Rules) -> Result<()> {
        match self {
            Command::Puzzles(arguments) => arguments.run(rules),
            Command::Deals(arguments) => arguments.run(rules),
        }
    }
}
