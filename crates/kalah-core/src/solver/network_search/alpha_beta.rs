//! Principal-variation search, which first follows a move less far, the worse it looks.
//!
//! A score is what the mover gains on the opponent from the seeds in the pits, in [`SEED`]s.

use std::cmp::Reverse;

use crate::{
    Rules, Width,
    solver::{
        Network, SEED, memory,
        row::Board,
        tree::{Move, Pits, Tree},
    },
};

/// The depth that a sowing uses up, and that one which earns an extra turn does.
pub const SOWING: i32 = 4;
const EXTRA_TURN: i32 = 1;
const INFINITY: i32 = 200 * SEED;
/// The depth of a score that rests on no guess.
const TO_THE_END: i32 = i16::MAX as i32;
const FEWEST_ENTRIES: usize = 1 << 10;
const MOST_ENTRIES: u64 = 1 << 17;

/// What outlasts a restart.
pub struct Cache {
    /// A key, and then the lower bound, upper bound, depth and best pit in 16 bits each.
    searched: Vec<[u64; 2]>,
    /// A key, and the network's guess in the low bits.
    guessed: Vec<u64>,
    /// How often a line was cut short of the game's end.
    pub guesses: u32,
}

impl Cache {
    pub fn new(nodes: u64) -> Cache {
        let entries = (nodes / 2).min(MOST_ENTRIES) as usize;
        let searched = memory::zeroed_up_to(entries, FEWEST_ENTRIES);
        Cache { searched, guessed: memory::zeroed_up_to(entries, FEWEST_ENTRIES), guesses: 0 }
    }
}

fn index(key: u64, entries: usize) -> usize {
    (((key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) * entries as u64) >> 32) as usize
}

/// A move, and its score at a glance for the side that makes it.
#[derive(Clone, Copy)]
struct Child<Board> {
    pit: usize,
    played: Move<Board>,
    guess: i32,
}

/// The depth that a move loses for each seed by which it seems to fall short.
fn cut_per_seed(rules: Rules) -> i32 {
    match rules {
        // Its games turn on a seed or two.
        Rules::Oware => SOWING * 9 / 4,
        Rules::Kalah
        | Rules::EmptyCapture
        | Rules::Mangala
        | Rules::Togyzkumalak
        | Rules::Avalanche => SOWING,
    }
}

pub struct AlphaBeta<'a, T> {
    pub tree: &'a mut T,
    pub network: &'a Network,
    pub cache: &'a mut Cache,
    pub nodes: u64,
    pub limit: u64,
}

impl<T: Tree> AlphaBeta<'_, T> {
    /// A move's score, or an upper bound if it is not above `floor`. `None` if the nodes run out.
    pub fn score(
        &mut self,
        board: &T::Board,
        pit: usize,
        depth: i32,
        floor: Option<i32>,
    ) -> Option<i32> {
        let child = self.play(board, pit);
        match floor {
            Some(floor) => self.challenge(&child, depth, 0, floor, INFINITY),
            None => self.follow(&child, depth, -INFINITY, INFINITY),
        }
    }

    /// Tests, less deep by `cut`, whether a move beats `alpha`, and searches it in full if it does.
    fn challenge(
        &mut self,
        child: &Child<T::Board>,
        depth: i32,
        cut: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let score = self.follow(child, depth - cut, alpha, alpha + 1)?;
        let settled = score <= alpha || cut == 0 && score >= beta;
        if settled { Some(score) } else { self.follow(child, depth, alpha, beta) }
    }

    #[inline(always)]
    fn follow(
        &mut self,
        child: &Child<T::Board>,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let Move { ref board, ends, again, gain } = child.played;
        if ends || depth <= 0 {
            self.cache.guesses += u32::from(!ends);
            Some(child.guess)
        } else if again {
            Some(gain + self.search(board, depth - EXTRA_TURN, alpha - gain, beta - gain)?)
        } else {
            Some(gain - self.search(board, depth - SOWING, gain - beta, gain - alpha)?)
        }
    }

    fn search(&mut self, board: &T::Board, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let at_stake = i32::from(board.seeds()) * SEED;
        if at_stake <= alpha || -at_stake >= beta {
            return Some(alpha.clamp(-at_stake, at_stake));
        }
        let (key, guesses) = (board.key(), self.cache.guesses);
        let place = index(key, self.cache.searched.len());
        let mut favourite = None;
        if let [stored, entry] = self.cache.searched[place]
            && stored == key
        {
            let [lower, upper, reach, pit] =
                [0, 16, 32, 48].map(|at| i32::from((entry >> at) as i16));
            if reach >= depth && (lower >= beta || upper <= alpha || lower == upper) {
                self.cache.guesses += u32::from(reach < TO_THE_END);
                return Some(if lower >= beta { lower } else { upper });
            }
            favourite = self.tree.pits(board).find(|&legal| legal as i32 == pit);
        }
        if self.nodes >= self.limit {
            return None;
        }
        self.tree.enter(board);
        let found = self.best_move(board, favourite, depth, alpha, beta);
        self.tree.leave();
        let (best, pit) = found?;
        let lower = if best > alpha { best } else { -INFINITY };
        let upper = if best < beta { best } else { INFINITY };
        let reach = if self.cache.guesses == guesses { TO_THE_END } else { depth };
        let pack = |entry, field: i32| entry << 16 | u64::from(field as u16);
        self.cache.searched[place] =
            [key, [pit as i32, reach, upper, lower].into_iter().fold(0, pack)];
        Some(best)
    }

    /// The best score, and its pit. The others are not even played if the favourite is enough.
    #[inline(always)]
    fn best_move(
        &mut self,
        board: &T::Board,
        favourite: Option<usize>,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<(i32, usize)> {
        let mut best = None;
        if let Some(pit) = favourite {
            let child = self.play(board, pit);
            best = Some((self.follow(&child, depth, alpha, beta)?, pit));
            if best >= Some((beta, 0)) {
                return best;
            }
        }
        let mut children = [None; Width::MAX.get()];
        let mut count = 0;
        for pit in self.tree.pits(board).filter(|&pit| Some(pit) != favourite) {
            let child = self.play(board, pit);
            // At the end of a line a guess is the score, so the first that is enough will do.
            if child.guess >= beta && (depth <= 0 || child.played.ends) {
                self.cache.guesses += u32::from(!child.played.ends);
                return Some((child.guess, pit));
            }
            (children[count], count) = (Some(child), count + 1);
        }
        children[..count].sort_by_key(|it| it.map(|child| Reverse(child.guess)));
        for child in children[..count].iter().flatten() {
            let score = match best {
                None => self.follow(child, depth, alpha, beta)?,
                Some((best, _)) if best >= beta => break,
                Some((best, _)) => {
                    let alpha = alpha.max(best);
                    let short = (alpha - child.guess).max(0);
                    let cut = SOWING / 2 + short * cut_per_seed(self.network.rules()) / SEED;
                    self.challenge(child, depth, cut, alpha, beta)?
                }
            };
            if best.is_none_or(|(best, _)| score > best) {
                best = Some((score, child.pit));
            }
        }
        best
    }

    #[inline(always)]
    fn play(&mut self, board: &T::Board, pit: usize) -> Child<T::Board> {
        self.nodes += 1;
        let played = self.tree.play(board, pit);
        Child { pit, played, guess: played.score(|next| self.glance(next)) }
    }

    fn glance(&mut self, board: &T::Board) -> i32 {
        const GUESS_BITS: u32 = 64 - Board::KEY_BITS;
        let (key, entries) = (board.key(), self.cache.guessed.len());
        let entry = &mut self.cache.guessed[index(key, entries)];
        if *entry >> GUESS_BITS != key {
            *entry = key << GUESS_BITS | (self.network.to_come(board) + INFINITY) as u64;
        }
        (*entry % (1 << GUESS_BITS)) as i32 - INFINITY
    }
}
