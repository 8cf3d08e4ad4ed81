//! Dealing boards for Avalanche, whose usual start is won in the first turn.

use std::{
    collections::HashSet,
    io::{Write, stdout},
};

use anyhow::Result;
use indicatif::ProgressBar;
use kalah_core::{Game, Outcome, Position, Rules, Side, bot::Level, solver::Solver};
use oorandom::Rand32;

use crate::{
    data::SolverOptions,
    playing::{Player, estimate, play_out},
};

/// The most by which either side may win when the top level plays itself.
const CLOSE: i16 = 4;

pub fn print(rules: Rules, count: u16, seed: u64) -> Result<()> {
    let (mut random, mut seen) = (Rand32::new(seed), HashSet::new());
    let progress = ProgressBar::new(count.into());
    writeln!(stdout(), "# From `kalah deals --rules {rules} --count {count} --seed {seed}`.")?;
    writeln!(
        stdout(),
        "# No first turn wins, and the top level's game with itself ends within {CLOSE}."
    )?;
    while progress.position() < count.into() {
        let deal = shuffle(rules, &mut random)?;
        if seen.insert(deal) && !can_win_at_once(rules, &deal) && is_close(rules, deal)? {
            progress.suspend(|| writeln!(stdout(), "{deal}"))?;
            progress.inc(1);
        }
    }
    progress.finish_and_clear();
    Ok(())
}

/// Each side has its usual number of seeds, and one at least in every pit.
fn shuffle(rules: Rules, random: &mut Rand32) -> Result<Position> {
    let pits = rules.width().get();
    let rows = Side::ALL.map(|_| {
        let mut row = vec![1; pits];
        for _ in pits..pits * usize::from(rules.shape().start_seeds) {
            row[random.rand_range(0..pits as u32) as usize] += 1;
        }
        row
    });
    Ok(rules.position(rows, [0, 0], Some(Side::South))?)
}

fn can_win_at_once(rules: Rules, position: &Position) -> bool {
    rules.successors(position).any(|(_, next)| {
        next.outcome(Side::South) == Some(Outcome::Win)
            || next.turn() == Some(Side::South) && can_win_at_once(rules, &next)
    })
}

/// Only a deal that looks level is worth the game.
fn is_close(rules: Rules, deal: Position) -> Result<bool> {
    let (mut game, mut solver) =
        (Game::new(rules, deal), SolverOptions::default().solver(Solver::BROWSER_MEMORY)?);
    if estimate(&mut solver, &game)?.value().estimate.abs() > CLOSE / 2 {
        return Ok(false);
    }
    play_out(&mut game, [Player::Bot(Level::Perfect); 2], &mut solver, 0)?;
    Ok(game.position().margin(Side::South).abs() <= CLOSE)
}
