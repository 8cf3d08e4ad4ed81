//! Mining puzzles from the bot's own games.

use std::io::{Write, stdout};

use anyhow::Result;
use clap::{Args, value_parser};
use indicatif::ProgressBar;
use kalah_core::{
    Game, Pit, Position, Rules, Side, Step,
    bot::Level,
    coach::{Appraiser, Hint, Hinter, Puzzle, Reason, Theme},
    solver::{Proof, Solver},
};
use oorandom::Rand64;

use crate::{
    input::BadInput,
    playing::{Player, SLICE, bot_move, in_slices, play_out},
};

/// Close games with mistakes in them.
const PLAYERS: [Player; 2] = [Player::Bot(Level::Medium); 2];

/// At least half of the puzzles have this many seeds in the pits.
const FULL_BOARD: u8 = 20;
const FEWEST_SEEDS: u8 = 8;

/// What the page's appraisal of a puzzle may cost, with cold tables: well within its budget.
const APPRAISAL_NODES: u64 = 4_000_000;

/// A level finds a move if it misses it under at most two of ten seeds.
const TRIES: u64 = 10;
const MISSES_ALLOWED: usize = 2;

/// What differs between the games.
#[derive(Clone, Copy)]
struct Criteria {
    /// What a position may cost to look into, with warm tables.
    proof_nodes: u64,
    /// Within how many of its turns South must end the game, for that to be the theme.
    last_turns: usize,
    /// Ending the game is a theme only if South sweeps what is left.
    must_sweep: bool,
    /// Only a capture that makes a pit even is a theme.
    must_make_even: bool,
    /// The most that one theme may make up, in percent.
    theme_share: usize,
    /// The same for each level.
    level_shares: [usize; Level::ALL.len()],
}

impl Criteria {
    /// A puzzle is proved, so a game that the solver does not fit has none.
    fn of(rules: Rules) -> Option<Criteria> {
        match rules {
            Rules::Kalah | Rules::EmptyCapture => Some(Criteria {
                proof_nodes: 500_000,
                last_turns: 2,
                must_sweep: false,
                must_make_even: false,
                theme_share: 24,
                level_shares: [12, 30, 30, 30, 12],
            }),
            // It has no hoarding and few easy puzzles, and three pits take longer to empty.
            Rules::Mangala => Some(Criteria {
                proof_nodes: 100_000,
                last_turns: 4,
                must_sweep: true,
                must_make_even: true,
                theme_share: 30,
                level_shares: [12, 30, 30, 45, 15],
            }),
            Rules::Oware | Rules::Togyzkumalak | Rules::Avalanche => None,
        }
    }

    /// Whether a move makes a capture that counts as the theme.
    fn is_capture(self, rules: Rules, position: Position, pit: Pit) -> bool {
        let mut fits = false;
        let watch = |step| {
            if let Step::Capture { facing, .. } = step {
                fits = !self.must_make_even || facing.is_none();
            }
        };
        rules.sow(&position, pit, watch).is_ok() && fits
    }
}

#[derive(Args)]
pub struct Puzzles {
    /// How many to find
    #[arg(long, default_value_t = 400, value_parser = value_parser!(u16).range(1..))]
    count: u16,
    /// The same seed finds the same puzzles
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Puzzles {
    pub fn run(self, rules: Rules) -> Result<()> {
        let Puzzles { count, seed } = self;
        let criteria =
            Criteria::of(rules).ok_or_else(|| BadInput(format!("{rules} has no puzzles")))?;
        let solver = Solver::new(Solver::BROWSER_MEMORY);
        let mut miner = Miner { rules, criteria, wanted: count.into(), found: Vec::new(), solver };
        let mut random = Rand64::new(seed.into());
        let progress = ProgressBar::new(count.into());
        while miner.found.len() < miner.wanted {
            let mut game = Game::new(rules, rules.start());
            play_out(&mut game, PLAYERS, &mut miner.solver, random.rand_u64())?;
            if let Some(puzzle) = miner.pick_from(&game) {
                miner.found.push(puzzle);
                progress.inc(1);
            }
        }
        progress.finish_and_clear();

        miner.found.sort_by_key(|puzzle| (puzzle.level, puzzle.position.in_pits()));
        let options = format!("--rules {rules} --count {count} --seed {seed}");
        writeln!(stdout(), "# From `kalah puzzles {options}`, easiest first.")?;
        writeln!(stdout(), "# Position, the one pit that wins, level, theme.")?;
        for puzzle in miner.found {
            writeln!(stdout(), "{}", puzzle.line(rules))?;
        }
        Ok(())
    }
}

struct Miner {
    rules: Rules,
    criteria: Criteria,
    wanted: usize,
    found: Vec<Puzzle>,
    solver: Solver,
}

impl Miner {
    /// At most one puzzle a game, so that no two are alike. The earliest is the richest.
    fn pick_from(&mut self, game: &Game) -> Option<Puzzle> {
        let mut candidates = Vec::new();
        for position in game.positions().iter().rev().filter_map(as_south) {
            if self.rules.moves(&position).count() >= 3 && position.in_pits() >= FEWEST_SEEDS {
                let Some(winners) = self.two_winners(&position) else { break };
                if let [pit] = winners[..] {
                    candidates.push((position, pit));
                }
            }
        }
        candidates.sort_by_key(|&(position, pit)| self.makes_even(position, pit));
        candidates.into_iter().rev().find_map(|(position, pit)| self.puzzle(position, pit))
    }

    /// The pits that win, but no more than two. `None` if that is too hard to prove.
    fn two_winners(&mut self, position: &Position) -> Option<Vec<Pit>> {
        let (mut winners, mut nodes) = (Vec::new(), self.criteria.proof_nodes);
        for pit in self.rules.moves(position).rev() {
            let mut proof = Proof::of_move(self.rules, position, pit).ok()?;
            if winners.len() < 2 && proof.at_least(&mut self.solver, 1, &mut nodes)? {
                winners.push(pit);
            }
        }
        Some(winners)
    }

    /// The puzzle, if it is a good one and the collection has room for its kind.
    fn puzzle(&mut self, position: Position, pit: Pit) -> Option<Puzzle> {
        let is_small = |position: Position| position.in_pits() < FULL_BOARD;
        let fits = !is_small(position) || self.has_room(50, |other| is_small(other.position));
        if !fits || self.found.iter().any(|other| same_pits(&other.position, &position)) {
            return None;
        }
        let highest =
            if is_greediest(self.rules, &position, pit) { Level::Beginner } else { Level::Perfect };
        let mut levels = Level::ALL.into_iter().take_while(|&level| level <= highest);
        let level = levels.find(|&level| self.finds(level, position, pit))?;
        if !self.has_room(self.criteria.level_shares[level as usize], |other| other.level == level)
        {
            return None;
        }
        let theme = self.theme(position, pit)?;
        let fits = self.has_room(self.criteria.theme_share, |other| other.theme == theme);
        (fits && is_quick_to_appraise(self.rules, position)).then_some(Puzzle {
            position,
            pit,
            level,
            theme,
        })
    }

    fn has_room(&self, percent: usize, alike: impl Fn(&&Puzzle) -> bool) -> bool {
        self.found.iter().filter(alike).count() * 100 < self.wanted * percent
    }

    fn finds(&mut self, level: Level, position: Position, pit: Pit) -> bool {
        let game = Game::new(self.rules, position);
        let misses = |&seed: &u64| bot_move(&mut self.solver, &game, level, seed) != Ok(pit);
        level == Level::Perfect || (0..TRIES).filter(misses).nth(MISSES_ALLOWED).is_none()
    }

    /// `None` for a move with no simple idea behind it.
    fn theme(&mut self, position: Position, pit: Pit) -> Option<Theme> {
        if self.makes_even(position, pit) {
            return Some(Theme::Capture);
        }
        if self.ends_soon(position)? {
            return Some(Theme::ForcingTheEnd);
        }
        let (rules, criteria) = (self.rules, self.criteria);
        let capture =
            |position, pit| criteria.is_capture(rules, position, pit).then_some(Theme::Capture);
        match self.hint(position)?.reason {
            Reason::Chain(_) => Some(Theme::Chain),
            Reason::Captures(_) => capture(position, pit),
            Reason::SavesPit(_) => Some(Theme::Defence),
            Reason::KeepsSeeds => Some(Theme::Hoarding),
            Reason::ExtraTurn => {
                let next = rules.play(&position, pit).ok()?;
                capture(next, self.hint(next)?.pit)
            }
            _ => None,
        }
    }

    /// Such a puzzle is rare, since the move must not be the greediest, so it is taken first.
    fn makes_even(&self, position: Position, pit: Pit) -> bool {
        self.criteria.must_make_even && self.criteria.is_capture(self.rules, position, pit)
    }

    fn hint(&mut self, position: Position) -> Option<Hint> {
        let mut hinter = Hinter::new(self.rules, position).ok()?;
        Some(in_slices(|nodes| hinter.advance(&mut self.solver, nodes))).filter(|hint| hint.proved)
    }

    /// Whether South ends the game within its last turns, when both play best. In Mangala it
    /// must do so by emptying its own row, and so take what is left.
    fn ends_soon(&mut self, mut position: Position) -> Option<bool> {
        let (mut nodes, mut takes_the_rest) = (4 * self.criteria.proof_nodes, false);
        for side in Side::ALL.into_iter().cycle().take(2 * self.criteria.last_turns - 1) {
            while position.turn() == Some(side) {
                let mut proof = Proof::new(self.rules, &position).ok()?;
                proof.value(&mut self.solver, &mut nodes)?;
                let watch =
                    |step| takes_the_rest |= matches!(step, Step::Sweep { to: Side::South, .. });
                position = self.rules.sow(&position, proof.pit(), watch).ok()?;
            }
            if position.turn().is_none() {
                return Some(side == Side::South && (takes_the_rest || !self.criteria.must_sweep));
            }
        }
        Some(false)
    }
}

/// The position as its mover sees it, or `None` once the game is over.
fn as_south(position: &Position) -> Option<Position> {
    Some(match position.turn()? {
        Side::South => *position,
        Side::North => position.mirrored(),
    })
}

fn same_pits(one: &Position, other: &Position) -> bool {
    Side::ALL.into_iter().all(|side| one.row(side) == other.row(side))
}

/// Whether no other sowing banks more at once.
fn is_greediest(rules: Rules, position: &Position, pit: Pit) -> bool {
    let banked = |pit| rules.play(position, pit).map(|next| next.store(Side::South)).ok();
    rules.moves(position).all(|other| banked(other) <= banked(pit))
}

/// Whether a page that has just loaded soon knows the exact value of every pit.
fn is_quick_to_appraise(rules: Rules, position: Position) -> bool {
    let Ok(mut appraiser) = Appraiser::new(rules, position) else { return false };
    let mut solver = Solver::new(Solver::BROWSER_MEMORY);
    (0..APPRAISAL_NODES / SLICE).any(|_| appraiser.advance(&mut solver, SLICE).is_some())
}
