//! `kalah solve`.

use std::{
    io::{IsTerminal, Write, stderr, stdout},
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use indicatif::{HumanCount, ProgressBar};
use kalah_core::{
    Pit, Position, Rules,
    solver::{Bounds, Proof, Solver},
};

use super::{embedded_book, memory};
use crate::input::{self, BadInput};

/// About a tenth of a second.
const SLICE: u64 = 4_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// A position, `start`, or `-` for a position on each line of standard input
    position: String,
    /// Print the value of each pit in place of a best pit
    #[arg(long)]
    all: bool,
    /// Search even where the opening book has the answer
    #[arg(long)]
    no_book: bool,
    /// The most memory for the tables, such as 64M or 8G
    #[arg(long, default_value = "500M", value_parser = memory::parse)]
    memory: usize,
}

impl Arguments {
    pub fn run(self, rules: Rules) -> Result<()> {
        let mut solver = Solver::new(self.memory);
        if !self.no_book {
            solver.set_book(embedded_book()?);
        }
        input::each_position(&self.position, |position| {
            let mut proof = Proof::new(rules, &position)
                .with_context(|| BadInput(format!("position \"{position}\"")))?;
            let value = prove(&mut solver, &mut proof, "value");
            let pits = match self.all {
                true => pit_values(&mut solver, rules, &position),
                false => proof.pit().to_string(),
            };
            Ok(writeln!(stdout(), "{position}\t{value}\t{pits}")?)
        })
    }
}

fn pit_values(solver: &mut Solver, rules: Rules, position: &Position) -> String {
    let value = |pit| match Proof::of_move(rules, position, pit) {
        Ok(mut proof) => prove(solver, &mut proof, &format!("pit {pit}")).to_string(),
        Err(_) => "-".into(),
    };
    Pit::ALL.map(value).join(",")
}

/// Finds a value. Progress is a spinner on a terminal, and elsewhere a line now and then.
fn prove(solver: &mut Solver, proof: &mut Proof, subject: &str) -> i8 {
    let (started, nodes_before) = (Instant::now(), solver.nodes());
    let spinner = ProgressBar::new_spinner();
    let mut next_line = Duration::from_secs(5);
    loop {
        if let Some(value) = proof.value(solver, &mut { SLICE }) {
            spinner.finish_and_clear();
            return value;
        }
        let Bounds { lower, upper } = proof.bounds();
        let (nodes, time) = (HumanCount(solver.nodes() - nodes_before), started.elapsed());
        let progress = format!("{subject}: {lower} to {upper} after {nodes} nodes, {time:.0?}");
        if stderr().is_terminal() {
            spinner.set_message(progress);
            spinner.tick();
        } else if time >= next_line {
            next_line += time.min(Duration::from_secs(60));
            writeln!(stderr(), "{progress}").ok();
        }
    }
}
