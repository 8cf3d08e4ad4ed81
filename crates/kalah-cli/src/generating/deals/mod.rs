//! `kalah deals`.

mod close;
mod drawn;

use anyhow::{Result, bail};
use clap::value_parser;
use kalah_core::Rules;

use crate::{input::BadInput, solving::memory};

#[derive(clap::Args)]
pub struct Arguments {
    /// How many to find
    #[arg(long, default_value_t = 60, value_parser = value_parser!(u16).range(1..))]
    count: u16,
    /// The same seed finds the same deals
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Under kalah, the seeds in each pit of the usual start
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u8).range(2..=4))]
    seeds: u8,
    /// The most memory for the tables, such as 500M or 10G. More is faster
    #[arg(long, default_value = "2G", value_parser = memory::parse)]
    memory: usize,
}

impl Arguments {
    pub fn run(self, rules: Rules) -> Result<()> {
        let Arguments { count, seed, seeds, memory } = self;
        match rules {
            Rules::Kalah => drawn::print(count, seed, seeds, memory),
            Rules::Avalanche => close::print(rules, count, seed),
            Rules::EmptyCapture | Rules::Mangala | Rules::Oware | Rules::Togyzkumalak => {
                bail!(BadInput(format!("deals are for kalah and avalanche only, not {rules}")))
            }
        }
    }
}
