//! Fair starts for Kalah: deals that are proved drawn.

use std::{
    collections::HashSet,
    io::{Write, stdout},
};

use anyhow::{Result, bail};
use indicatif::ProgressBar;
use kalah_core::{
    Game, Outcome, Position, Rules, Side,
    solver::{Proof, Solver},
};
use oorandom::Rand32;

use crate::{data::SolverOptions, playing::estimate, solving::finish};

const RULES: Rules = Rules::Kalah;
const MOVED_SEEDS: usize = 3;
/// Enough to meet nearly every deal.
const SHUFFLES: usize = 200_000;

pub fn print(count: u16, seed: u64, seeds: u8, memory: usize) -> Result<()> {
    // The guesser has no tables, so that the deals do not depend on the memory.
    let mut guesser = SolverOptions::default().solver(0)?;
    let mut prover = SolverOptions::default().solver(memory)?;
    let mut random = Rand32::new(seed);
    let mut seen = HashSet::from([RULES.start_with(seeds, Side::South)?]);
    let progress = ProgressBar::new(count.into());
    writeln!(stdout(), "# From `kalah deals --count {count} --seed {seed} --seeds {seeds}`.")?;
    writeln!(stdout(), "# With best play each is a draw.")?;
    for _ in 0..SHUFFLES {
        let deal = shuffle(seeds, &mut random)?;
        if seen.insert(deal) && is_drawn(deal, &mut guesser, &mut prover)? {
            progress.suspend(|| writeln!(stdout(), "{deal}"))?;
            progress.inc(1);
        }
        if progress.position() == count.into() {
            progress.finish_and_clear();
            return Ok(());
        }
    }
    bail!("only {} deals were found", progress.position())
}

/// Seeds move within their own rows, so that both sides start with as many. No pit is emptied.
fn shuffle(seeds: u8, random: &mut Rand32) -> Result<Position> {
    let pits = RULES.width().get();
    let mut rows = [vec![seeds; pits], vec![seeds; pits]];
    for _ in 0..MOVED_SEEDS {
        let [row, from, to] =
            [2, pits, pits].map(|choices| random.rand_range(0..choices as u32) as usize);
        if rows[row][from] > 1 {
            rows[row][from] -= 1;
            rows[row][to] += 1;
        }
    }
    Ok(RULES.position(rows, [0, 0], Some(Side::South))?)
}

/// Only a deal that looks level is worth the proof.
fn is_drawn(deal: Position, guesser: &mut Solver, prover: &mut Solver) -> Result<bool> {
    let mut proof = Proof::new(RULES, &deal)?;
    Ok(estimate(guesser, &Game::new(RULES, deal))?.value().estimate == 0
        && finish(|nodes| proof.outcome(prover, nodes)) == Outcome::Draw)
}
