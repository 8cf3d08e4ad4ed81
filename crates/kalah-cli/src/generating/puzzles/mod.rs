//! `kalah puzzles`.

mod chains;
mod collection;
mod solved;
mod tactics;

use std::io::{Write, stdout};

use anyhow::Result;
use clap::{Args, value_parser};
use indicatif::ProgressBar;
use kalah_core::{Rules, coach::Puzzle, solver::Solver};
use oorandom::Rand64;

use collection::Collection;

#[derive(Args)]
pub struct Puzzles {
    /// How many to find
    #[arg(long, default_value_t = 400, value_parser = value_parser!(u16).range(1..))]
    count: u16,
    /// The same seed finds the same puzzles
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// One try at finding a puzzle.
type Pick = fn(&mut Collection, &mut Rand64) -> Option<Puzzle>;

impl Puzzles {
    pub fn run(self, rules: Rules) -> Result<()> {
        let Puzzles { count, seed } = self;
        let (pick, answer): (Pick, _) = match rules {
            Rules::Kalah | Rules::EmptyCapture => (solved::kalah, "wins"),
            Rules::Mangala => (solved::mangala, "wins"),
            Rules::Oware => (tactics::oware, "wins"),
            Rules::Togyzkumalak => (tactics::togyzkumalak, "wins"),
            Rules::Avalanche => (chains::pick, "begins the best chain"),
        };
        let solver = Solver::new(Solver::BROWSER_MEMORY);
        let mut puzzles = Collection { rules, wanted: count.into(), found: Vec::new(), solver };
        let mut random = Rand64::new(seed.into());
        let progress = ProgressBar::new(count.into());
        while puzzles.found.len() < puzzles.wanted {
            if let Some(puzzle) = pick(&mut puzzles, &mut random) {
                puzzles.found.push(puzzle);
                progress.inc(1);
            }
        }
        progress.finish_and_clear();
        puzzles.found.sort_by_key(|puzzle| (puzzle.level, puzzle.position.in_pits()));
        let options = format!("--rules {rules} --count {count} --seed {seed}");
        writeln!(stdout(), "# From `kalah puzzles {options}`, easiest first.")?;
        writeln!(stdout(), "# Position, the one pit that {answer}, level, theme.")?;
        for puzzle in puzzles.found {
            writeln!(stdout(), "{}", puzzle.line(rules))?;
        }
        Ok(())
    }
}
