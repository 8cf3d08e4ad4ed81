//! Finds the slow positions that the book's own moves lead to, and solves them.

use std::io::{Write, stdout};

use anyhow::Result;
use kalah_core::{
    Pit, Position, Rules,
    solver::{Book, Proof, Solver},
};

use super::{
    thread_pool::{ThreadPool, stage},
    walk::Walk,
};
use crate::solving::finish;

/// The positions between two saves.
const BATCH: usize = 500;

pub fn run(
    pool: &mut ThreadPool,
    mut book: Book,
    start: Position,
    slow: u64,
    save: impl Fn(&Book) -> Result<()>,
) -> Result<()> {
    let rules = pool.rules;
    let mut walk = Walk::new(rules, start);
    let mut off_book = Vec::new();
    while let Some(frontier) = walk.frontier() {
        let progress = stage(&format!("{} in the book, trying", book.len()), frontier.len());
        for batch in frontier.chunks(BATCH) {
            let entries = pool.answer(batch, &progress, |worker, position| {
                let wanted = book.covers(rules, position)
                    && book.get(position).is_none()
                    && is_slow(&mut worker.browser(), rules, position, slow);
                wanted.then(|| solve(worker.strong, rules, position)).flatten()
            });
            for (position, entry) in batch.iter().zip(entries) {
                entry.inspect(|&(pit, value)| book.insert(position, pit, value));
            }
            save(&book)?;
        }
        progress.finish_and_clear();
        // Earlier ones too: an entry serves its twelve pits whatever the stores hold.
        off_book.extend(frontier);
        off_book.retain(|position| {
            book.get(position).inspect(|&(pit, _)| walk.follow(position, pit)).is_none()
        });
    }
    Ok(writeln!(stdout(), "{} positions in the book, {} just off it", book.len(), off_book.len())?)
}

/// A win needs only proving. Anything less needs its exact value, because the opponent may yet
/// err and make the game level, which is when proofs are slowest.
fn is_slow(solver: &mut Solver, rules: Rules, position: &Position, mut nodes: u64) -> bool {
    Proof::new(rules, position).is_ok_and(|mut proof| {
        proof.at_least(solver, 1, &mut nodes) != Some(true)
            && proof.value(solver, &mut nodes).is_none()
    })
}

/// The value, and of the best pits the nearest the store, whatever the tables happened to hold.
fn solve(solver: &mut Solver, rules: Rules, position: &Position) -> Option<(Pit, i16)> {
    let mut proof = Proof::new(rules, position).ok()?;
    let value = finish(|nodes| proof.value(solver, nodes));
    let is_best = |&pit: &Pit| {
        Proof::of_move(rules, position, pit)
            .is_ok_and(|mut proof| finish(|nodes| proof.at_least(solver, value, nodes)))
    };
    Some((rules.moves(position).rev().find(is_best)?, value))
}
