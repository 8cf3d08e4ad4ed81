//! `kalah book`.

mod crew;
mod generate;
mod verify;
mod walk;

use std::{
    fs,
    num::NonZero,
    path::{Path, PathBuf},
    thread,
};

use anyhow::{Context, Result, ensure};
use kalah_core::{Position, Rules, solver::Book};

use super::{embedded_book, memory};
use crate::input::{self, BadInput};
use crew::Crew;

#[derive(clap::Args)]
pub struct Arguments {
    /// The book to write, going on from what it holds. `--verify` defaults to the built-in one
    #[arg(required_unless_present = "verify")]
    file: Option<PathBuf>,
    /// A position goes in the book if the page's solver needs more nodes than this
    #[arg(long, default_value_t = 250_000, conflicts_with = "verify")]
    slow: u64,
    /// Prove the book again, and try the positions just off it within the page's budget
    #[arg(long)]
    verify: bool,
    /// How many of its own moves to follow the bot off the book
    #[arg(long, default_value_t = 1, requires = "verify")]
    depth: u8,
    /// Check only this many positions, of the book and at each depth
    #[arg(long, requires = "verify")]
    sample: Option<usize>,
    /// Chooses the sample
    #[arg(long, default_value_t = 0, requires = "sample")]
    seed: u64,
    /// Where the games begin
    #[arg(long, default_value = "start")]
    from: String,
    /// The most memory for the tables, such as 500M or 10G. More is faster
    #[arg(long, default_value = "2G", value_parser = memory::parse)]
    memory: usize,
    /// Defaults to the number of cores
    #[arg(long)]
    threads: Option<NonZero<u8>>,
}

impl Arguments {
    pub fn run(self, rules: Rules) -> Result<()> {
        let start = input::position(&self.from)?;
        ensure!(Book::serves(rules, &start), unserved(rules, &start));
        let book = match &self.file {
            None => embedded_book()?,
            Some(file) if self.verify || file.exists() => read(file)?,
            Some(_) => Book::default(),
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let threads = self.threads.map_or(cores, |threads| threads.get().into());
        let crew = || Crew::new(self.memory, threads);
        match self.file.as_ref().filter(|_| !self.verify) {
            Some(file) => {
                // A path that cannot be written should fail before the tables are built.
                write(file, &book)?;
                generate::run(&mut crew(), book, start, self.slow, |book| write(file, book))
            }
            None => {
                let sample = verify::Sample::new(self.sample, self.seed);
                verify::run(&mut crew(), &book, start, self.depth, sample)
            }
        }
    }
}

fn unserved(rules: Rules, start: &Position) -> BadInput {
    BadInput(format!("a book is for the opening of four-seed kalah, not {start} under {rules}"))
}

fn read(file: &Path) -> Result<Book> {
    let named = || BadInput(format!("book \"{}\"", file.display()));
    Book::from_bytes(&fs::read(file).with_context(named)?).with_context(named)
}

/// Replaces the file in one step, so that an interrupted run leaves a sound book to go on from.
fn write(file: &Path, book: &Book) -> Result<()> {
    let draft = file.with_added_extension("part");
    (fs::write(&draft, book.to_bytes()).and_then(|()| fs::rename(&draft, file)))
        .with_context(|| BadInput(format!("book \"{}\"", file.display())))
}
