//! Commands that make the networks, and measure the coach.

mod accuracy;
mod hints;
mod train;

use anyhow::Result;
use clap::Subcommand;
use kalah_core::Rules;

#[derive(Subcommand)]
pub enum Command {
    /// Train a network by self-play
    Train(train::Arguments),
    /// Compare the coach's estimates with solved values, with the network and without
    Accuracy(accuracy::Arguments),
    /// Check the coach's hints against solved values, and count those that are best
    Hints(hints::Arguments),
}

impl Command {
    pub fn run(self, rules: Rules) -> Result<()> {
        match self {
            Command::Train(arguments) => arguments.run(rules),
            Command::Accuracy(arguments) => arguments.run(rules),
            Command::Hints(arguments) => arguments.run(rules),
        }
    }
}
