//! `kalah hints`.

use std::io::{Write, stdout};

use anyhow::{Result, ensure};
use clap::value_parser;
use indicatif::ProgressIterator;
use kalah_core::{
    Game, Position, Rules,
    bot::Level,
    coach::{Claim, Hinter, Reason},
    solver::{Proof, Solver},
};
use oorandom::Rand64;

use crate::{
    data::SolverOptions,
    input::BadInput,
    playing::{Player, play_out},
    solving::{finish, memory},
};

const PLAYERS: [Player; 2] = [Player::Random, Player::Bot(Level::Medium)];
const CLAIMS: [(Claim, &str); 3] = [
    (Claim::Best, "best"),
    (Claim::KeepsResult, "keeps the result"),
    (Claim::Estimate, "estimate"),
];

#[derive(clap::Args)]
pub struct Arguments {
    /// How many games to take a position from, by turns random ones and those of `medium`
    #[arg(long, default_value_t = 700, value_parser = value_parser!(u16).range(1..))]
    games: u16,
    /// Take a position with at most this many seeds in the pits
    #[arg(long, default_value_t = 26, value_parser = value_parser!(u8).range(12..=48))]
    in_pits: u8,
    /// The same seed takes the same positions
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The most memory for solving them, such as 64M or 8G
    #[arg(long, default_value = "500M", value_parser = memory::parse)]
    memory: usize,
    #[command(flatten)]
    solver_options: SolverOptions,
}

/// A hint's claim, the value of its pit, and that of a best pit.
struct Checked {
    claim: Claim,
    hinted: i16,
    best: i16,
}

impl Arguments {
    pub fn run(self, rules: Rules) -> Result<()> {
        ensure!(
            Solver::fits(rules),
            BadInput(format!("too few positions of {rules} can be solved"))
        );
        let mut judge = SolverOptions::default().solver(self.memory)?;
        let mut random = Rand64::new(self.seed.into());
        let mut hints = Vec::new();
        for game in (0..usize::from(self.games)).progress() {
            let position = self.position(rules, PLAYERS[game % 2], &mut random)?;
            hints.push(self.check(rules, position, &mut judge)?);
        }
        writeln!(stdout(), "claim\thints\tbest pit\tresult kept")?;
        for (claim, name) in CLAIMS {
            let made = || hints.iter().filter(|it| it.claim == claim);
            let best = made().filter(|it| it.hinted == it.best).count();
            let kept = made().filter(|it| it.hinted.signum() == it.best.signum()).count();
            writeln!(stdout(), "{name}\t{}\t{best}\t{kept}", made().count())?;
        }
        Ok(())
    }

    /// Any position of a game that is small enough, and leaves a choice.
    fn position(&self, rules: Rules, player: Player, random: &mut Rand64) -> Result<Position> {
        loop {
            let mut game = Game::new(rules, rules.start());
            play_out(&mut game, [player; 2], &mut Solver::new(0), random.rand_u64())?;
            let fits = |it: &&Position| it.in_pits() <= self.in_pits && rules.moves(it).count() > 1;
            let positions = game.positions().iter().filter(fits);
            if let Some(&position) = positions.max_by_key(|_| random.rand_u64()) {
                return Ok(position);
            }
        }
    }

    /// Asks as a page that has just loaded would, and fails if the hint says anything false.
    fn check(&self, rules: Rules, position: Position, judge: &mut Solver) -> Result<Checked> {
        let mut solver = self.solver_options.solver(Solver::BROWSER_MEMORY)?;
        let mut hinter = Hinter::new(rules, position)?;
        let (hint, claim) = (finish(|nodes| hinter.advance(&mut solver, *nodes)), hinter.claim());
        let [hinted, best] =
            [Proof::of_move(rules, &position, hint.pit)?, Proof::new(rules, &position)?]
                .map(|mut proof| finish(|nodes| proof.value(judge, nodes)));
        let claim_holds = match claim {
            Claim::Best => hinted == best,
            Claim::KeepsResult => hinted > 0,
            Claim::Estimate => !hint.proved,
        };
        let score_holds = match hint.reason {
            Reason::Leads(score) => {
                (score.lower..=score.upper).contains(&hinted) && (score.upper >= 0 || best < 0)
            }
            _ => true,
        };
        ensure!(
            claim_holds && score_holds,
            "at {position}, {hint:?} claims {claim:?}, but leads to {hinted} where {best} is best"
        );
        Ok(Checked { claim, hinted, best })
    }
}
