//! Matches between players, to settle which is stronger.

use std::{
    fmt,
    io::{Write, stderr, stdout},
    str::FromStr,
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::{Args, value_parser};
use indicatif::ProgressIterator;
use kalah_core::{Game, Outcome, Rules, Side, bot::Level, solver::Solver};
use oorandom::{Rand32, Rand64};

use super::{openings::Openings, player::Player, program::Program};
use crate::data::SolverOptions;

/// Each level against the one below, and `hard` against the minimax.
const LADDER: [[Player; 2]; 5] = [
    [Player::Bot(Level::Beginner), Player::Random],
    [Player::Bot(Level::Easy), Player::Bot(Level::Beginner)],
    [Player::Bot(Level::Medium), Player::Bot(Level::Easy)],
    [Player::Bot(Level::Hard), Player::Bot(Level::Medium)],
    [Player::Bot(Level::Hard), Player::Minimax],
];

#[derive(Args)]
pub struct Arena {
    /// A level, `random`, `minimax`, or `run:COMMAND` for a program that answers each link with a
    /// pit. Without one, each level up to hard plays the one below
    #[arg(requires = "opponent")]
    player: Option<Entrant>,
    /// Whom it plays
    opponent: Option<Entrant>,
    /// Games a match, in pairs with the seats swapped, spread evenly over the openings
    #[arg(long, default_value_t = 400, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    #[command(flatten)]
    openings: Openings,
    /// The same seed repeats the same games
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    solver_options: SolverOptions,
}

#[derive(Clone)]
enum Entrant {
    Own(Player),
    Outside(String),
}

impl FromStr for Entrant {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Entrant> {
        match text.trim().strip_prefix("run:") {
            Some(command) => Ok(Entrant::Outside(command.to_owned())),
            None => text.parse().map(Entrant::Own),
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Entrant::Own(player) => player.fmt(f),
            Entrant::Outside(command) => write!(f, "run:{command}"),
        }
    }
}

/// An entrant at the board, and the time that it has taken.
struct Seated {
    mind: Mind,
    moves: u32,
    time: Duration,
}

enum Mind {
    Own(Player, Box<Solver>),
    Outside(Program),
}

impl Seated {
    fn new(entrant: &Entrant, options: SolverOptions) -> Result<Seated> {
        let mind = match entrant {
            Entrant::Own(player) => Mind::Own(*player, Box::new(options.page_solver()?)),
            Entrant::Outside(command) => Mind::Outside(Program::start(command)?),
        };
        Ok(Seated { mind, moves: 0, time: Duration::ZERO })
    }

    fn play(&mut self, game: &mut Game, seed: u64, random: &mut Rand32) -> Result<()> {
        let began = Instant::now();
        let pit = match &mut self.mind {
            Mind::Own(player, solver) => player.choose(game, solver, seed, random)?,
            Mind::Outside(program) => program.choose(game)?,
        };
        (self.moves, self.time) = (self.moves + 1, self.time + began.elapsed());
        Ok(game.play(pit)?)
    }
}

impl Arena {
    pub fn run(self, rules: Rules) -> Result<()> {
        let openings = self.openings.draw(rules, self.games.div_ceil(2) as usize, self.seed)?;
        let matches = match (&self.player, &self.opponent) {
            (Some(player), Some(opponent)) => vec![[player.clone(), opponent.clone()]],
            _ => LADDER.map(|pair| pair.map(Entrant::Own)).to_vec(),
        };
        let seat = |entrant| Seated::new(entrant, self.solver_options);
        let seated = matches.iter().map(|[one, other]| Ok([seat(one)?, seat(other)?]));
        let seated = seated.collect::<Result<Vec<_>>>()?;
        writeln!(stdout(), "player\topponent\tgames\twins\tdraws\tlosses\tscore\t95% interval")?;
        for ([player, opponent], mut seated) in matches.iter().zip(seated) {
            let tally = self.play_match(&openings, &mut seated)?;
            let (Tally { wins, draws, losses }, games) = (tally, tally.games());
            let (score, (low, high)) = (tally.score(), tally.interval());
            let [score, low, high] = [score, low, high].map(|share| share * 100.0);
            writeln!(
                stdout(),
                "{player}\t{opponent}\t{games}\t{wins}\t{draws}\t{losses}\t\
                 {score:.1}%\t{low:.1}-{high:.1}%"
            )?;
            if [player, opponent].iter().any(|it| matches!(it, Entrant::Outside(_))) {
                let [own, other] = seated.map(|it| it.time / it.moves.max(1));
                writeln!(stderr(), "mean time a move: {own:.1?} against {other:.1?}")?;
            }
        }
        Ok(())
    }

    fn play_match(&self, openings: &[Game], seated: &mut [Seated; 2]) -> Result<Tally> {
        let (mut seeds, mut tally) = (Rand64::new(self.seed.into()), Tally::default());
        for opening in openings.iter().progress() {
            for seat in Side::ALL {
                let (mut game, seed) = (opening.clone(), seeds.rand_u64());
                let mut random = Rand32::new(seed);
                while let Some(mover) = game.position().turn() {
                    seated[usize::from(mover != seat)].play(&mut game, seed, &mut random)?;
                }
                tally.add(Outcome::of_margin(game.position().margin(seat)));
            }
        }
        Ok(tally)
    }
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
