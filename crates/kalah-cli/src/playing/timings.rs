//! How long a player waits for the bot and the coach, over games between `easy` and `medium`.

use std::{
    io::{Write, stdout},
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressIterator};
use kalah_core::{
    Game, Position, Rules, Side,
    bot::Level,
    coach::{Appraisal, Hinter, Reviewer},
};

use super::player::{Player, SLICE, bot_move, in_slices, page_solver, play_out};

/// About ten seconds of a browser's work.
const REVIEW_NODES: u64 = 120_000_000;

/// Hints are slow with cold tables, so only one position in this many gets one.
const HINT_EVERY: usize = 8;

#[derive(Args)]
pub struct Timings {
    /// How many games
    #[arg(long, default_value_t = 50, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// Seeds in each pit at the start
    #[arg(long, default_value_t = 4, value_parser = value_parser!(u8).range(3..=6))]
    seeds: u8,
}

/// A sample for each job that was run, or each position that was judged.
#[derive(Default)]
struct Samples {
    replies: Vec<Duration>,
    hints: Vec<Duration>,
    first_results: Vec<Duration>,
    reviews: Vec<Duration>,
    hints_proved: Vec<bool>,
    outcomes_proved: Vec<bool>,
    grades_proved: Vec<bool>,
}

impl Timings {
    pub fn run(self, rules: Rules) -> Result<()> {
        let mut samples = Samples::default();
        let mut players = [Level::Easy, Level::Medium].map(Player::Bot);
        for seed in (0..self.games).progress_with(ProgressBar::new(self.games)) {
            let mut game = Game::new(rules, Position::start(self.seeds, Side::South)?);
            play_out(&mut game, players, &mut page_solver()?, seed)?;
            players.reverse();
            samples.time_replies(&game)?;
            samples.time_hints(&game, seed as usize % HINT_EVERY)?;
            samples.time_review(&game)?;
        }
        samples.print()
    }
}

impl Samples {
    fn time_replies(&mut self, game: &Game) -> Result<()> {
        let mut solver = page_solver()?;
        for ply in game.plies() {
            let start = Instant::now();
            bot_move(&mut solver, game.rules(), ply.before, Level::Hard, 0)?;
            self.replies.push(start.elapsed());
        }
        Ok(())
    }

    fn time_hints(&mut self, game: &Game, first: usize) -> Result<()> {
        for ply in game.plies().skip(first).step_by(HINT_EVERY) {
            let (mut solver, start) = (page_solver()?, Instant::now());
            let mut hinter = Hinter::new(game.rules(), ply.before)?;
            self.hints_proved.push(in_slices(|nodes| hinter.advance(&mut solver, nodes)).proved);
            self.hints.push(start.elapsed());
        }
        Ok(())
    }

    fn time_review(&mut self, game: &Game) -> Result<()> {
        let (mut solver, start) = (page_solver()?, Instant::now());
        let mut reviewer = Reviewer::new(game);
        let mut appraisals: Vec<Option<Appraisal>> = vec![None; game.moves().len()];
        for _ in 0..REVIEW_NODES / SLICE {
            for (index, appraisal) in reviewer.advance(&mut solver, SLICE) {
                if appraisals.iter().all(Option::is_none) {
                    self.first_results.push(start.elapsed());
                }
                appraisals[index] = Some(appraisal);
            }
        }
        self.reviews.push(start.elapsed());
        for (appraisal, &pit) in appraisals.iter().zip(game.moves()) {
            self.outcomes_proved.push(appraisal.and_then(|a| a.value().outcome()).is_some());
            self.grades_proved.push(appraisal.and_then(|a| a.grade(pit)).is_some_and(|g| g.proved));
        }
        Ok(())
    }

    fn print(self) -> Result<()> {
        writeln!(stdout(), "wait in ms\tsamples\tmedian\t99th percentile\tlongest")?;
        for (name, mut waits) in [
            ("hard's reply", self.replies),
            ("hint, cold", self.hints),
            ("review, first result", self.first_results),
            ("review, 120M nodes", self.reviews),
        ] {
            waits.sort();
            let at = |percent: usize| waits[(waits.len() * percent).div_ceil(100) - 1].as_millis();
            writeln!(stdout(), "{name}\t{}\t{}\t{}\t{}", waits.len(), at(50), at(99), at(100))?;
        }
        writeln!(stdout(), "\nproved\tsamples\tshare")?;
        for (name, proved) in [
            ("hints", self.hints_proved),
            ("review's outcomes", self.outcomes_proved),
            ("review's grades", self.grades_proved),
        ] {
            let share =
                proved.iter().filter(|&&proved| proved).count() as f64 / proved.len() as f64;
            writeln!(stdout(), "{name}\t{}\t{:.1}%", proved.len(), share * 100.0)?;
        }
        Ok(())
    }
}
