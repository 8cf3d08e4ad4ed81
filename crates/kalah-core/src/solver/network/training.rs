//! Learning by self-play.
//!
//! Each board of a game is taught the value of its best move, as the network itself judges the
//! moves. Seeds only ever leave the pits, so the truth spreads up from the ends of the games.

use oorandom::Rand32;

use super::{Network, layers::Layers, learner::Learner};
use crate::{
    Rules,
    solver::{
        PackedRules, SEED,
        packed::Sower,
        row::{Board, Row},
    },
};

/// The games between two steps of learning.
const BATCH: u32 = 32;
/// The size of the first step. It falls evenly to nothing.
const RATE: f32 = 0.003;
/// How far the rest of a game counts, against the network's guess, after a best move.
const LAMBDA: f32 = 0.8;
/// In each game up to this many moves in a hundred are random, as a search meets bad moves too.
const MOST_RANDOM: u32 = 50;

/// A board of a game, and the margins to come by its moves, in seeds.
struct Sample {
    board: Board,
    best: f32,
    /// The move played, if it was the best: its gain, and whether the mover moves again.
    followed: Option<(f32, bool)>,
}

struct SelfPlay {
    sower: &'static Sower,
    network: Network,
    random: Rand32,
}

impl Network {
    /// Learns from nothing, in about that many `games`. A seed gives the same weights anywhere.
    /// `watch` is told now and then the games played, and the recent mean error in seeds.
    /// `None` unless the solver [fits](crate::solver::Solver::fits) the rules.
    pub fn train(
        rules: Rules,
        games: u32,
        seed: u64,
        mut watch: impl FnMut(u32, f32),
    ) -> Option<Network> {
        let rules = PackedRules::of(rules)?;
        let mut random = Rand32::new(seed);
        let mut learner = Learner::new(&mut random);
        let network = Network { rules, layers: Layers::zeroed() };
        let mut play = SelfPlay { sower: Sower::of(rules), network, random };
        let mut error = 0.0;
        for played in (0..games).step_by(BATCH as usize) {
            for _ in 0..BATCH {
                let mut later = 0.0;
                for Sample { board, best, followed } in play.game().into_iter().rev() {
                    let found =
                        followed.map(|(gain, again)| gain + if again { later } else { -later });
                    later = best + found.map_or(0.0, |found| LAMBDA * (found - best));
                    error += (learner.show(board, later).abs() - error) / 100_000.0;
                }
            }
            learner.step(RATE * (1.0 - played as f32 / games as f32));
            learner.round(&mut play.network.layers);
            watch(played, error);
        }
        Some(play.network)
    }
}

impl SelfPlay {
    fn game(&mut self) -> Vec<Sample> {
        let mut samples = Vec::with_capacity(128);
        let mut board = self.deal();
        let random_percent = self.random.rand_range(0..MOST_RANDOM);
        while !board.is_over() {
            let (best, favourite) = self.best_move(board);
            let mut pit = favourite;
            if self.random.rand_range(0..100) < random_percent {
                let choice = self.random.rand_range(0..board.mover.occupied().count() as u32);
                pit = board.mover.occupied().nth(choice as usize).unwrap_or(pit);
            }
            let (next, again) = self.sower.play(board, pit);
            let gain = f32::from(board.seeds() - next.seeds());
            let followed = (pit == favourite && !next.is_over()).then_some((gain, again));
            samples.push(Sample { board, best: best as f32 / SEED as f32, followed });
            board = next;
        }
        samples
    }

    /// Mostly a usual start, and sometimes seeds at random, as a player might set them up.
    fn deal(&mut self) -> Board {
        let starts = match self.sower.rules {
            PackedRules::Kalah | PackedRules::EmptyCapture => [3, 4, 4, 4, 5, 5, 6, 6, 6],
            PackedRules::Mangala => [4, 4, 4, 4, 4, 4, 4, 4, 6],
        };
        let start = starts.get(self.random.rand_range(0..10) as usize);
        let fullest = self.random.rand_range(2..7);
        let mut pit =
            || start.copied().unwrap_or_else(|| self.random.rand_range(0..fullest + 1) as u8);
        let [mover, waiting] = [(); 2].map(|()| Row::new(&[(); 6].map(|()| pit())));
        Board { mover, waiting }
    }

    /// The margin to come by the best move, and its pit.
    fn best_move(&self, board: Board) -> (i32, usize) {
        let judge = |pit| {
            let (next, again) = self.sower.play(board, pit);
            let rest = match next.is_over() {
                true => next.margin(self.sower.sweep(next)),
                false => self.network.to_come(next),
            };
            (i32::from(board.seeds() - next.seeds()) * SEED + if again { rest } else { -rest }, pit)
        };
        board.mover.occupied().map(judge).max().unwrap_or_default()
    }
}
