//! Commands that run the exact solver.

use anyhow::Result;
use clap::Subcommand;
use kalah_core::Rules;

#[derive(Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _rules: Rules) -> Result<()> {
        match self {}
    }
}
