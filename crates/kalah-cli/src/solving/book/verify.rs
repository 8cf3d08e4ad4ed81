//! Proves a book's entries again, and tries the bot on the positions beyond them.

use std::io::{Write, stdout};

use anyhow::{Result, bail, ensure};
use kalah_core::{
    Pit, Position, Rules,
    solver::{Book, Decision, Proof, Solver},
};
use oorandom::Rand32;

use super::{
    thread_pool::{ThreadPool, stage},
    walk::Walk,
};
use crate::solving::finish;

/// The precision of the node counts reported.
const SLICE: u64 = 10_000;

/// Picks which positions to check.
pub struct Sample {
    size: Option<usize>,
    random: Rand32,
}

impl Sample {
    pub fn new(size: Option<usize>, seed: u64) -> Sample {
        Sample { size, random: Rand32::new(seed) }
    }

    fn of(&mut self, mut positions: Vec<Position>) -> Vec<Position> {
        if let Some(size) = self.size {
            positions.sort_by_cached_key(|_| self.random.rand_u32());
            positions.truncate(size);
        }
        positions
    }
}

pub fn run(
    pool: &mut ThreadPool,
    book: &Book,
    start: Position,
    depth: u8,
    mut sample: Sample,
) -> Result<()> {
    let rules = pool.rules;
    let mut walk = Walk::new(rules, start);
    let (entries, mut off_book) = leave_book(&mut walk, book);
    let reached = entries.len();
    let proved = prove_entries(pool, book, &sample.of(entries))?;
    writeln!(stdout(), "{proved} of the {reached} book positions reached are proved again")?;
    for level in 1..=depth {
        let reached = off_book.len();
        let positions = sample.of(off_book);
        let progress = stage(&format!("depth {level}"), positions.len());
        let trials = pool.answer(&positions, &progress, |worker, position| {
            try_bot(&mut worker.browser(), rules, position, level < depth)
        });
        progress.finish_and_clear();
        let mut costs = Vec::new();
        for (position, trial) in positions.iter().zip(trials) {
            let Some(Trial { nodes, pit }) = trial else {
                bail!("the bot cannot prove a move in {position} within its budget");
            };
            pit.inspect(|&pit| walk.follow(position, pit));
            costs.push((nodes, position));
        }
        report(level, reached, costs)?;
        off_book = leave_book(&mut walk, book).1;
    }
    Ok(())
}

/// Follows the book as far as it goes. Returns the positions in it, and the first ones beyond.
fn leave_book(walk: &mut Walk, book: &Book) -> (Vec<Position>, Vec<Position>) {
    let (mut entries, mut off_book) = (Vec::new(), Vec::new());
    while let Some(frontier) = walk.frontier() {
        for position in frontier {
            let entry = book.get(&position).inspect(|&(pit, _)| walk.follow(&position, pit));
            if entry.is_some() { &mut entries } else { &mut off_book }.push(position);
        }
    }
    (entries, off_book)
}

/// Checks that each entry's pit reaches its value, and that no pit does better.
fn prove_entries(pool: &mut ThreadPool, book: &Book, positions: &[Position]) -> Result<usize> {
    let (rules, progress) = (pool.rules, stage("the book", positions.len()));
    let verdicts = pool.answer(positions, &progress, |worker, position| {
        let (pit, value) = book.get(position)?;
        let mut played = Proof::of_move(rules, position, pit).ok()?;
        let mut any = Proof::new(rules, position).ok()?;
        let reached = finish(|nodes| played.at_least(worker.strong, value, nodes));
        Some(reached && !finish(|nodes| any.at_least(worker.strong, value + 1, nodes)))
    });
    progress.finish_and_clear();
    for (position, verdict) in positions.iter().zip(verdicts) {
        ensure!(verdict == Some(true), "the book is wrong about {position}");
    }
    Ok(positions.len())
}

/// A move that the bot proved.
struct Trial {
    /// What proving the result took.
    nodes: u64,
    pit: Option<Pit>,
}

/// Decides with no ranking to help. Waits for the pit only if it is wanted.
fn try_bot(
    solver: &mut Solver,
    rules: Rules,
    position: &Position,
    want_pit: bool,
) -> Option<Trial> {
    let mut decision = Decision::new(rules, position, &[]).ok()?;
    while decision.advance(solver, &mut { SLICE }).is_none() && !decision.is_proved() {}
    let nodes = solver.nodes();
    let pit = want_pit.then(|| finish(|nodes| decision.advance(solver, nodes)));
    decision.is_proved().then_some(Trial { nodes, pit })
}

fn report(level: u8, reached: usize, mut costs: Vec<(u64, &Position)>) -> Result<()> {
    costs.sort_by_key(|&(nodes, _)| nodes);
    let Some((worst, position)) = costs.last() else { return Ok(()) };
    let [median, high] = [50, 99].map(|percent| costs[costs.len() * percent / 100].0);
    Ok(writeln!(
        stdout(),
        "depth {level}: {} of {reached} positions tried, all proved; nodes: median {median}, \
         99th percentile {high}, worst {worst} in {position}",
        costs.len()
    )?)
}
