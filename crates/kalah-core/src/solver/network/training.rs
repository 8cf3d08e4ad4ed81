//! Learning by self-play.
//!
//! Each board of a game is taught the value of its best move, as the network itself judges the
//! moves. Seeds only ever leave the pits, so the truth spreads up from the ends of the games.

use oorandom::Rand32;

use super::{
    Network,
    inputs::{self, Inputs},
    learner::Learner,
};
use crate::{
    Game, Rules, Side,
    solver::{
        SEED,
        tree::{Move, Packed, Pits, Plain, Tree},
    },
};

/// The boards, at least, between two steps of learning.
const BATCH: usize = 1500;
/// The size of the first step. It falls evenly to nothing.
const RATE: f32 = 0.002;
/// How far the rest of a game counts, against the network's guess, after a best move.
const LAMBDA: f32 = 0.8;
/// In each game up to this many moves in a hundred are random, as a search meets bad moves too.
const MOST_RANDOM: u32 = 50;

/// A board of a game, and the margins to come by its moves, in seeds.
struct Sample {
    inputs: Inputs,
    best: f32,
    /// The move played, if it was the best: its gain, and whether the mover moves again.
    followed: Option<(f32, bool)>,
}

struct SelfPlay {
    network: Network,
    random: Rand32,
    /// Of the latest game.
    samples: Vec<Sample>,
}

impl Network {
    /// Learns from nothing, in that many `games`. A seed gives the same weights anywhere.
    /// `watch` is told now and then the games played, and the recent mean error in seeds.
    pub fn train(rules: Rules, games: u32, seed: u64, mut watch: impl FnMut(u32, f32)) -> Network {
        let mut random = Rand32::new(seed);
        let mut learner = Learner::new(inputs::count(rules), &mut random);
        let mut play = SelfPlay { network: Network::zeroed(rules), random, samples: Vec::new() };
        let (mut error, mut shown) = (0.0, 0);
        for played in 0..games {
            let game = play.deal();
            match Packed::new(&game) {
                Some(root) => play.game(root),
                None => play.game(Plain::new(&game)),
            }
            shown += play.samples.len();
            let mut later = 0.0;
            for Sample { inputs, best, followed } in play.samples.drain(..).rev() {
                let found = followed.map(|(gain, again)| gain + if again { later } else { -later });
                later = best + found.map_or(0.0, |found| LAMBDA * (found - best));
                error += (learner.show(&inputs, later).abs() - error) / 100_000.0;
            }
            if shown >= BATCH {
                learner.step(RATE * (1.0 - played as f32 / games as f32));
                learner.round(&mut play.network.layers);
                watch(played, error);
                shown = 0;
            }
        }
        play.network
    }
}

impl SelfPlay {
    fn game<T: Tree>(&mut self, (mut tree, mut board): (T, T::Board)) {
        let random_percent = self.random.rand_range(0..MOST_RANDOM);
        loop {
            let judge = |pit| (tree.play(&board, pit).score(|it| self.network.to_come(it)), pit);
            let (best, favourite) = tree.pits(&board).map(judge).max().unwrap_or_default();
            let mut pit = favourite;
            if self.random.rand_range(0..100) < random_percent {
                let choice = self.random.rand_range(0..tree.pits(&board).count() as u32);
                pit = tree.pits(&board).nth(choice as usize).unwrap_or(pit);
            }
            let Move { board: next, ends, again, gain } = tree.play(&board, pit);
            let [best, gain] = [best, gain].map(|margin| margin as f32 / SEED as f32);
            let followed = (pit == favourite && !ends).then_some((gain, again));
            let inputs = Inputs::of(&board, self.network.lap);
            self.samples.push(Sample { inputs, best, followed });
            if ends {
                return;
            }
            board = next.without_stores();
            tree.enter(&board);
        }
    }

    /// Mostly a usual start, and else seeds at random, as a player might set them up.
    fn deal(&mut self) -> Game {
        let rules = self.network.rules;
        let starts: &[u8] = match rules {
            Rules::Kalah | Rules::EmptyCapture => &[3, 4, 4, 4, 5, 5, 6, 6, 6],
            Rules::Mangala => &[4, 4, 4, 4, 4, 4, 4, 4, 6],
            Rules::Oware => &[4; 9],
            Rules::Togyzkumalak => &[9; 9],
            Rules::Avalanche => &[],
        };
        loop {
            let start = starts.get(self.random.rand_range(0..10) as usize).copied();
            let fullest = self.random.rand_range(2..2 * u32::from(rules.shape().start_seeds));
            let mut pit = |_| start.unwrap_or_else(|| self.random.rand_range(0..fullest + 1) as u8);
            let rows = Side::ALL.map(|_| Vec::from_iter(rules.width().pits().map(&mut pit)));
            if let Ok(position) = rules.position(rows, [0, 0], Some(Side::South)) {
                return Game::new(rules, position);
            }
        }
    }
}
