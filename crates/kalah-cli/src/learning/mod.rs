//! Commands that make and measure the networks.

mod accuracy;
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
}

impl Command {
    pub fn run(self, rules: Rules) -> Result<()> {
        match self {
            Command::Train(arguments) => arguments.run(rules),
            Command::Accuracy(arguments) => arguments.run(rules),
        }
    }
}
