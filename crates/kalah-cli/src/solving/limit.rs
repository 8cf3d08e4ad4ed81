//! The `--time` and `--nodes` options, and the running of a proof within them.

use std::{
    io::{IsTerminal, Write, stderr},
    time::{Duration, Instant},
};

use indicatif::{HumanCount, ProgressBar};
use kalah_core::{
    Rules,
    solver::{Bounds, Proof, Solver},
};

/// The nodes between two looks at the clock: a few tenths of a second, or with `--time` hundredths.
const SLICE: u64 = 4_000_000;
const TIMED_SLICE: u64 = 250_000;

/// How far from its estimate a limited proof tries for bounds, before the value itself.
const DISTANCES: [i16; 7] = [40, 32, 24, 18, 14, 10, 6];

/// What may still be spent.
#[derive(clap::Args, Clone, Copy)]
pub struct Limit {
    /// Give each position at most this long. An unproved value is printed as LOW..HIGH
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// Give each position about this many nodes at most, likewise. With neither limit, it is
    /// 100,000,000 under oware, togyzkumalak and avalanche
    #[arg(long)]
    nodes: Option<u64>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.trim().parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    time.ok_or("expected seconds, such as 10 or 0.5")
}

impl Limit {
    pub fn or_usual(self, rules: Rules) -> Limit {
        if self.is_set() { self } else { Limit { nodes: Proof::usual_limit(rules), ..self } }
    }

    pub fn is_set(self) -> bool {
        self.time.is_some() || self.nodes.is_some()
    }

    /// Works towards a value with one of `parts` equal parts of what is left. With an `estimate`
    /// it closes in from both sides, which costs more but leaves useful bounds if it is cut short.
    pub fn prove(
        &mut self,
        parts: u32,
        solver: &mut Solver,
        proof: &mut Proof,
        estimate: Option<i16>,
        subject: &str,
    ) -> Bounds {
        let time = self.time.map_or(Duration::MAX, |time| time / parts);
        let nodes = self.nodes.map_or(u64::MAX, |nodes| nodes / u64::from(parts));
        let (started, before) = (Instant::now(), solver.nodes());
        let slice = if self.time.is_some() { TIMED_SLICE } else { SLICE };
        let mut progress = Progress::new(subject);
        loop {
            let mut slice = slice.min(nodes.saturating_sub(solver.nodes() - before));
            let value = close_in(solver, proof, estimate, &mut slice);
            let (elapsed, spent) = (started.elapsed(), solver.nodes() - before);
            if value.is_some() || elapsed >= time || spent >= nodes {
                progress.spinner.finish_and_clear();
                self.time = self.time.map(|time| time.saturating_sub(elapsed));
                self.nodes = self.nodes.map(|nodes| nodes.saturating_sub(spent));
                return proof.bounds();
            }
            progress.show(proof.bounds(), spent, elapsed);
        }
    }
}

fn close_in(
    solver: &mut Solver,
    proof: &mut Proof,
    estimate: Option<i16>,
    nodes: &mut u64,
) -> Option<i16> {
    if let Some(estimate) = estimate {
        for distance in DISTANCES {
            proof.at_least(solver, estimate - distance, nodes)?;
            proof.at_least(solver, estimate + distance + 1, nodes)?;
        }
    }
    proof.value(solver, nodes)
}

/// A spinner on a terminal, and elsewhere a line now and then.
struct Progress<'a> {
    subject: &'a str,
    spinner: ProgressBar,
    next_line: Duration,
}

impl Progress<'_> {
    fn new(subject: &str) -> Progress<'_> {
        Progress { subject, spinner: ProgressBar::new_spinner(), next_line: Duration::from_secs(5) }
    }

    fn show(&mut self, Bounds { lower, upper }: Bounds, nodes: u64, time: Duration) {
        let (subject, nodes) = (self.subject, HumanCount(nodes));
        let line = format!("{subject}: {lower} to {upper} after {nodes} nodes, {time:.0?}");
        if stderr().is_terminal() {
            self.spinner.set_message(line);
            self.spinner.tick();
        } else if time >= self.next_line {
            self.next_line += time.min(Duration::from_secs(60));
            writeln!(stderr(), "{line}").ok();
        }
    }
}
