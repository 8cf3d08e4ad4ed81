//! `kalah accuracy`.

use std::io::{Write, stdout};

use anyhow::Result;
use clap::value_parser;
use indicatif::ProgressIterator;
use kalah_core::{
    Game, Rules,
    bot::Level,
    coach::Appraisal,
    solver::{Proof, Solver},
};
use oorandom::Rand64;

use crate::{
    data::SolverOptions,
    playing::{Player, estimate, play_out},
    solving::memory,
};

/// What one pit's value may cost in a game that the solver does not fit.
const PLAIN_NODES: u64 = 3_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// How many games of `medium` to take a position from
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u16).range(1..))]
    games: u16,
    /// Take the first position with at most this many seeds in the pits. In oware and togyzkumalak,
    /// take the first of those from which all can be solved
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u8).range(12..=48))]
    in_pits: u8,
    /// The same seed takes the same positions
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The most memory for solving them, such as 64M or 8G
    #[arg(long, default_value = "500M", value_parser = memory::parse)]
    memory: usize,
}

impl Arguments {
    pub fn run(self, rules: Rules) -> Result<()> {
        let mut judge = SolverOptions::default().solver(self.memory)?;
        // With no memory there is no endgame table to make a guess exact.
        let mut guessers = [
            ("lookahead", Solver::new(0), Errors::default()),
            ("network", SolverOptions::default().solver(0)?, Errors::default()),
        ];
        let mut random = Rand64::new(self.seed.into());
        for _ in (0..self.games).progress() {
            let (game, values) = self.solved(rules, &mut judge, &mut random)?;
            for (_, solver, errors) in &mut guessers {
                errors.add(&estimate(solver, &game)?, &values);
            }
        }
        writeln!(stdout(), "estimates\tpits\tmean error\texact\tright result\tbest pit")?;
        for (name, _, Errors { pits, seeds, exact, results, best }) in guessers {
            let mean = f64::from(seeds) / f64::from(pits);
            let [exact, results, best] =
                [(exact, pits), (results, pits), (best, self.games.into())]
                    .map(|(part, whole)| 100.0 * f64::from(part) / f64::from(whole));
            writeln!(
                stdout(),
                "{name}\t{pits}\t{mean:.2}\t{exact:.0}%\t{results:.0}%\t{best:.0}%"
            )?;
        }
        Ok(())
    }

    /// A game at the chosen position, and the values of its legal pits.
    fn solved(
        &self,
        rules: Rules,
        judge: &mut Solver,
        random: &mut Rand64,
    ) -> Result<(Game, Vec<i16>)> {
        loop {
            let mut game = Game::new(rules, rules.start());
            play_out(&mut game, [Player::Bot(Level::Medium); 2], judge, random.rand_u64())?;
            let is_late = |&cursor: &usize| game.positions()[cursor].in_pits() <= self.in_pits;
            let late = (0..game.cursor()).filter(is_late);
            let (cursors, nodes): (Vec<_>, _) = match Solver::fits(rules) {
                true => (late.take(1).collect(), u64::MAX),
                false => (late.rev().collect(), PLAIN_NODES),
            };
            let solved = cursors.into_iter().map_while(|cursor| {
                game.seek(cursor);
                let value = |pit| Proof::of_move_in(&game, pit).ok()?.value(judge, &mut { nodes });
                Some((cursor, rules.moves(&game.position()).map(value).collect::<Option<_>>()?))
            });
            if let Some((cursor, values)) = solved.last() {
                game.seek(cursor);
                return Ok((game, values));
            }
        }
    }
}

#[derive(Default)]
struct Errors {
    pits: u32,
    /// The sum of the errors.
    seeds: u32,
    exact: u32,
    /// The pits whose win, draw or loss was foreseen.
    results: u32,
    /// The positions in which the favourite was a best pit.
    best: u32,
}

impl Errors {
    /// `values` are those of the legal pits, in order.
    fn add(&mut self, appraisal: &Appraisal, values: &[i16]) {
        for ((pit, score), &value) in appraisal.pits().zip(values) {
            self.pits += 1;
            self.seeds += u32::from(score.estimate.abs_diff(value));
            self.exact += u32::from(score.estimate == value);
            self.results += u32::from(score.estimate.signum() == value.signum());
            self.best += u32::from(pit == appraisal.best() && values.iter().all(|&it| it <= value));
        }
    }
}
