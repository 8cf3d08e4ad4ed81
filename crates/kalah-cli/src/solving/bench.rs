//! `kalah bench`.

use std::{
    io::{Write, stdout},
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use kalah_core::{Position, Rules, solver::Proof};

use super::{finish, memory};
use crate::data::SolverOptions;

/// Rules, position and value on each line.
const SET: &str = include_str!("../../data/bench.tsv");

#[derive(clap::Args)]
pub struct Arguments {
    /// The most memory for the tables, such as 64M or 8G
    #[arg(long, default_value = "500M", value_parser = memory::parse)]
    memory: usize,
    #[command(flatten)]
    solver_options: SolverOptions,
}

impl Arguments {
    /// Solves each position of the set that has these rules, from nothing.
    pub fn run(self, rules: Rules) -> Result<()> {
        let (mut total_nodes, mut total_seconds, mut signature) = (0, 0.0, 0u32);
        writeln!(stdout(), "{:<40}{:>6}{:>12}{:>9}", "position", "value", "nodes", "seconds")?;
        for case in SET.lines().filter_map(|line| line.strip_prefix(rules.name())) {
            let (position, expected) = case.trim().split_once('\t').context("the bench set")?;
            let (position, expected): (Position, i16) = (position.parse()?, expected.parse()?);
            let started = Instant::now();
            let mut solver = self.solver_options.solver(self.memory)?;
            let mut proof = Proof::new(rules, &position)?;
            let value = finish(|nodes| proof.value(&mut solver, nodes));
            let (nodes, seconds) = (solver.nodes(), started.elapsed().as_secs_f64());
            ensure!(value == expected, "{position} came out as {value}, not {expected}");
            writeln!(stdout(), "{:<40}{value:>6}{nodes:>12}{seconds:>9.3}", position.to_string())?;
            total_nodes += nodes;
            total_seconds += seconds;
            signature = signature.wrapping_mul(1_000_003) ^ nodes as u32;
        }
        writeln!(stdout(), "{:<46}{total_nodes:>12}{total_seconds:>9.3}", "total")?;
        Ok(writeln!(stdout(), "signature {signature:08x}")?)
    }
}
