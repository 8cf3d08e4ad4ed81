//! `kalah book`.

mod generate;
mod thread_pool;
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

use super::memory;
use crate::{
    data, files,
    input::{self, BadInput},
};
use thread_pool::ThreadPool;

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
    pub fn run(self, chosen: Option<Rules>) -> Result<()> {
        let from = input::game(&self.from, chosen)?;
        let (rules, start) = (from.rules(), from.position());
        let empty = Book::for_position(rules, &start).ok_or_else(|| unserved(rules, &start))?;
        let book = match &self.file {
            None => data::books()?.into_iter().find(|book| book.covers(rules, &start)),
            Some(file) if self.verify || file.exists() => Some(read(file, rules, &start)?),
            Some(_) => None,
        };
        let book = book.unwrap_or(empty);
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let threads = self.threads.map_or(cores, |threads| threads.get().into());
        let pool = || ThreadPool::new(rules, self.memory, threads);
        match self.file.as_ref().filter(|_| !self.verify) {
            Some(file) => {
                // A path that cannot be written should fail before the tables are built.
                write(file, &book)?;
                generate::run(&mut pool()?, book, start, self.slow, |book| write(file, book))
            }
            None => {
                let sample = verify::Sample::new(self.sample, self.seed);
                verify::run(&mut pool()?, &book, start, self.depth, sample)
            }
        }
    }
}

fn unserved(rules: Rules, start: &Position) -> BadInput {
    BadInput(format!(
        "a book is for an opening of kalah or empty-capture with three or four seeds, \
         not {start} under {rules}"
    ))
}

fn read(file: &Path, rules: Rules, start: &Position) -> Result<Book> {
    let named = || BadInput(format!("book \"{}\"", file.display()));
    let book = Book::from_bytes(&fs::read(file).with_context(named)?).with_context(named)?;
    let other_game = || BadInput(format!("{} is not for {start} under {rules}", named()));
    ensure!(book.covers(rules, start), other_game());
    Ok(book)
}

fn write(file: &Path, book: &Book) -> Result<()> {
    files::replace("book", file, &book.to_bytes())
}
