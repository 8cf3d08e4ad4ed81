//! Matches between players, to settle which is stronger.

use std::io::{Write, stdout};

use anyhow::Result;
use clap::{Args, value_parser};
use indicatif::ProgressBar;
use kalah_core::{Game, Outcome, Position, Rules, Side, bot::Level};
use oorandom::Rand64;

use super::player::{Player, play_out};
use crate::data::{self, SolverOptions};

/// Each level against the one below, and `hard` against the minimax.
const LADDER: [(Player, Player); 5] = [
    (Player::Bot(Level::Beginner), Player::Random),
    (Player::Bot(Level::Easy), Player::Bot(Level::Beginner)),
    (Player::Bot(Level::Medium), Player::Bot(Level::Easy)),
    (Player::Bot(Level::Hard), Player::Bot(Level::Medium)),
    (Player::Bot(Level::Hard), Player::Minimax),
];

#[derive(Args)]
pub struct Arena {
    /// A level, `random` or `minimax`. Without one, each level up to hard plays the one below
    #[arg(requires = "opponent")]
    player: Option<Player>,
    /// Whom it plays
    opponent: Option<Player>,
    /// Games a match, in pairs with the seats swapped, spread evenly over the openings
    #[arg(long, default_value_t = 400, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Seeds in each pit at the start. The default is the usual number, or avalanche's deals
    #[arg(long, value_parser = value_parser!(u8).range(3..=6))]
    seeds: Option<u8>,
    /// The same seed repeats the same games
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    solver_options: SolverOptions,
}

impl Arena {
    pub fn run(self, rules: Rules) -> Result<()> {
        let seeds = self.seeds.unwrap_or(rules.shape().start_seeds);
        let openings = match data::deals(rules).filter(|_| self.seeds.is_none()) {
            Some(deals) => deals?.all().to_vec(),
            None => openings(rules, rules.start_with(seeds, Side::South)?),
        };
        let matches = self.player.zip(self.opponent).map_or(LADDER.to_vec(), |pair| vec![pair]);
        writeln!(stdout(), "player\topponent\tgames\twins\tdraws\tlosses\tscore\t95% interval")?;
        for (player, opponent) in matches {
            let tally = self.play_match(rules, &openings, player, opponent)?;
            let (Tally { wins, draws, losses }, games) = (tally, tally.games());
            let (score, (low, high)) = (tally.score(), tally.interval());
            let [score, low, high] = [score, low, high].map(|share| share * 100.0);
            writeln!(
                stdout(),
                "{player}\t{opponent}\t{games}\t{wins}\t{draws}\t{losses}\t\
                 {score:.1}%\t{low:.1}-{high:.1}%"
            )?;
        }
        Ok(())
    }

    fn play_match(
        &self,
        rules: Rules,
        openings: &[Position],
        player: Player,
        opponent: Player,
    ) -> Result<Tally> {
        let pairs = (self.games as usize).div_ceil(2);
        let progress = ProgressBar::new(pairs as u64);
        let mut random = Rand64::new(self.seed.into());
        let mut solver = self.solver_options.page_solver()?;
        let mut tally = Tally::default();
        for pair in 0..pairs {
            let opening = openings[pair * openings.len() / pairs];
            for (seat, players) in
                [(Side::South, [player, opponent]), (Side::North, [opponent, player])]
            {
                let mut game = Game::new(rules, opening);
                play_out(&mut game, players, &mut solver, random.rand_u64())?;
                tally.add(Outcome::of_margin(game.position().margin(seat)));
            }
            progress.inc(1);
        }
        progress.finish_and_clear();
        Ok(tally)
    }
}

/// The position after every sequence of two sowings.
fn openings(rules: Rules, start: Position) -> Vec<Position> {
    let sow = |position| rules.successors(&position).map(|(_, next)| next);
    sow(start).flat_map(sow).collect()
}

#[derive(Clone, Copy, Default)]
struct Tally {
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Tally {
    fn add(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Win => self.wins += 1,
            Outcome::Draw => self.draws += 1,
            Outcome::Loss => self.losses += 1,
        }
    }

    fn games(self) -> f64 {
        f64::from(self.wins + self.draws + self.losses)
    }

    /// The share of the points, a draw counting half.
    fn score(self) -> f64 {
        (f64::from(self.wins) + f64::from(self.draws) / 2.0) / self.games()
    }

    /// Wilson's 95% interval, which stays sound near 0 and 1. Draws make it a little too wide.
    fn interval(self) -> (f64, f64) {
        let (score, spread) = (self.score(), 1.96 * 1.96 / self.games());
        let centre = score + spread / 2.0;
        let reach = (spread * score * (1.0 - score) + spread * spread / 4.0).sqrt();
        ((centre - reach).max(0.0) / (1.0 + spread), (centre + reach) / (1.0 + spread))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let (low, high) = Tally { wins: 75, draws: 10, losses: 15 }.interval();
        assert_eq!(format!("{low:.4} {high:.4}"), "0.7112 0.8666");
    }
}
