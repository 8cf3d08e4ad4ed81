//! `kalah train`.

use std::{
    fs::File,
    io::{Write, stderr},
    path::PathBuf,
};

use anyhow::{Context, Result};
use clap::value_parser;
use kalah_core::{Rules, solver::Network};

use crate::{files, input::BadInput};

const REPORTS: u64 = 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// The network to write
    file: PathBuf,
    /// How many games to learn from
    #[arg(long, default_value_t = 3_000_000, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The same seed gives the same bytes
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Arguments {
    pub fn run(self, rules: Rules) -> Result<()> {
        let Arguments { file, games, seed } = self;
        // A path that cannot be written should fail before the work.
        let opened = File::options().append(true).create(true).open(&file);
        opened.with_context(|| BadInput(format!("network \"{}\"", file.display())))?;
        let mut reported = 0;
        let network = Network::train(rules, games, seed, |played, error| {
            let due = u64::from(played) * REPORTS / u64::from(games);
            if due > reported {
                reported = due;
                writeln!(stderr(), "{played} of {games} games, out by {error:.2} seeds").ok();
            }
        });
        files::replace("network", &file, &network.to_bytes())
    }
}
