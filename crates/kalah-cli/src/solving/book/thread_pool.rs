//! Threads that share out positions, and the solvers that they use.

use std::{sync::Mutex, thread};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use kalah_core::{Position, Rules, solver::Solver};

use crate::{data::SolverOptions, solving::finish};

/// The transposition table for trying one position as the page would: less than the page has.
const TRIAL_MEMORY: usize = 4 << 20;

/// What one thread works with.
pub struct Worker<'a> {
    /// As strong as the memory allows, and kept from one position to the next.
    pub strong: &'a mut Solver,
    browser: &'a Solver,
}

impl Worker<'_> {
    /// A solver like the page's that knows only its endgame table, so that its nodes repeat.
    /// It has no network, since a book must be enough without one.
    pub fn browser(&self) -> Solver {
        self.browser.fork(TRIAL_MEMORY)
    }
}

pub struct ThreadPool {
    pub rules: Rules,
    /// One for each thread, all with the same endgame table.
    strong: Vec<Solver>,
    browser: Solver,
}

impl ThreadPool {
    pub fn new(rules: Rules, memory: usize, threads: usize) -> Result<ThreadPool> {
        eprintln!("building the endgame tables");
        let large = SolverOptions::default().solver(memory / 8 * 7)?;
        let [large, browser] = [large, Solver::new(Solver::BROWSER_MEMORY)].map(|mut solver| {
            solver.set_threads(threads);
            finish(|nodes| solver.prepare(rules, nodes));
            solver
        });
        let strong = (0..threads).map(|_| large.fork(memory / 8 / threads)).collect();
        Ok(ThreadPool { rules, strong, browser })
    }

    /// The answer for each position, in order.
    pub fn answer<T: Send>(
        &mut self,
        positions: &[Position],
        progress: &ProgressBar,
        work: impl Fn(&mut Worker, &Position) -> T + Sync,
    ) -> Vec<T> {
        let mut answers: Vec<Option<T>> = positions.iter().map(|_| None).collect();
        let queue = Mutex::new(positions.iter().zip(&mut answers));
        let next = || queue.lock().ok()?.next();
        thread::scope(|scope| {
            for strong in &mut self.strong {
                scope.spawn(|| {
                    let mut worker = Worker { strong, browser: &self.browser };
                    while let Some((position, answer)) = next() {
                        *answer = Some(work(&mut worker, position));
                        progress.inc(1);
                    }
                });
            }
        });
        answers.into_iter().flatten().collect()
    }
}

/// Announces a stage on standard error, with a bar if that is a terminal.
pub fn stage(what: &str, positions: usize) -> ProgressBar {
    eprintln!("{what}: {positions} positions");
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}");
    ProgressBar::new(positions as u64).with_style(style.unwrap_or(ProgressStyle::default_bar()))
}
