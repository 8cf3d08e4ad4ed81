//! `kalah solve`.

use std::{
    io::{Write, stdout},
    thread,
};

use anyhow::{Context, Result};
use kalah_core::{
    Game, Rules,
    coach::Appraisal,
    solver::{Bounds, Proof, Solver},
};

use super::{limit::Limit, memory};
use crate::{
    data::{self, SolverOptions},
    input::{self, BadInput, Question},
    playing::estimate,
};

/// One part in this many of a limit goes straight for the value, since many proofs take less time
/// than an estimate.
const FIRST_TRY: u32 = 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// A position, a link, `start`, a file of positions or game records, or `-` for standard input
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
    /// Share each proof among this many threads; 0 is one for each core
    #[arg(long, default_value_t = 1)]
    threads: u8,
    #[command(flatten)]
    limit: Limit,
    #[command(flatten)]
    solver_options: SolverOptions,
}

impl Arguments {
    pub fn run(self, chosen: Option<Rules>) -> Result<()> {
        let mut solver = self.solver_options.solver(self.memory)?;
        solver.set_threads(match self.threads {
            0 => thread::available_parallelism().map_or(1, usize::from),
            threads => threads.into(),
        });
        if !self.no_book {
            data::books()?.into_iter().for_each(|book| solver.set_book(book));
        }
        input::each_position(&self.position, chosen, |question| self.answer(&mut solver, question))
    }

    fn answer(&self, solver: &mut Solver, question: Question) -> Result<()> {
        let game = &question.game;
        let (rules, position) = (game.rules(), game.position());
        if question.is_record && position.turn().is_none() {
            return Ok(writeln!(stdout(), "{position}\t-\t-\t{rules}")?);
        }
        let mut proof =
            Proof::in_game(game).with_context(|| BadInput(format!("position \"{position}\"")))?;
        let mut limit = self.limit.or_usual(rules);
        let needs_guess = limit.is_set()
            && (self.all
                || limit.prove(FIRST_TRY, solver, &mut proof, None, "value").exact().is_none());
        let guess = needs_guess.then(|| estimate(solver, game)).transpose()?;
        let likely = guess.map(|guess| guess.value().estimate);
        let value = limit.prove(if self.all { 2 } else { 1 }, solver, &mut proof, likely, "value");
        let pits = match guess {
            _ if self.all => pit_values(solver, game, limit, guess, value),
            Some(guess) if value.exact().is_none() && likely > Some(value.lower) => {
                guess.best().to_string()
            }
            _ => proof.pit().to_string(),
        };
        // Without them, the line would be read back under the default rules.
        let names_rules = question.lists_its_rules && rules != Rules::default();
        let rules = if names_rules { format!("\t{rules}") } else { String::new() };
        Ok(writeln!(stdout(), "{position}\t{}\t{pits}{rules}", written(value))?)
    }
}

fn pit_values(
    solver: &mut Solver,
    game: &Game,
    mut limit: Limit,
    guess: Option<Appraisal>,
    best: Bounds,
) -> String {
    let (rules, position) = (game.rules(), &game.position());
    let value = |pit| {
        let Ok(mut proof) = Proof::of_move_in(game, pit) else { return "-".into() };
        let left = rules.moves(position).filter(|&other| other >= pit).count() as u32;
        let likely = guess.and_then(|guess| guess.pit(pit)).map(|score| score.estimate);
        let bounds = limit.prove(left, solver, &mut proof, likely, &format!("pit {pit}"));
        written(Bounds { upper: bounds.upper.min(best.upper), ..bounds })
    };
    position.width().pits().map(value).collect::<Vec<_>>().join(",")
}

fn written(bounds: Bounds) -> String {
    bounds.exact().map_or(format!("{}..{}", bounds.lower, bounds.upper), |value| value.to_string())
}
