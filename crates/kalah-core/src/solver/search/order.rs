//! The order in which moves are tried. It only guesses what they gain, without playing them.

use crate::solver::{
    PackedRules, Sower,
    row::{Board, MAX_SEEDS, ONES, Row},
};

/// The places of a last seed: the mover's pits from 0, the store, and the waiting pits from 8.
const STORE: u8 = 6;
const WAITING_ROW: u8 = 8;

/// What each captured seed adds to a move's urgency.
const CAPTURED_SEED: u16 = 48 << 3;

/// What can be said of a move from its pit and seeds alone.
#[derive(Clone, Copy)]
struct MoveGuess {
    /// Before any capture. The low three bits are the pit's index, and zero is no move.
    urgency: u16,
    last: u8,
    banks: u8,
}

impl MoveGuess {
    const NONE: MoveGuess = MoveGuess { urgency: 0, last: STORE, banks: 0 };

    /// Extra turns come first, nearest the store. Other moves go by their gain, and then by
    /// how few seeds they give away. Kalah spares lone seeds, and Mangala hurries them on.
    /// The weights are those that searched the fewest nodes.
    fn new(rules: PackedRules, pit: u8, seeds: u8) -> MoveGuess {
        let reach = pit + seeds - u8::from(rules.first_seed_stays() && seeds > 1);
        let (last, banks) = (reach % 13, (reach + 7) / 13);
        let given = reach.saturating_sub(STORE).min(6);
        let [index, lifted, gain, given] = [pit, seeds.min(13), banks, given].map(u16::from);
        let (lone, usual) = (u16::from(seeds == 1), 32 + 32 * gain + 5 * index - 5 * given);
        let score = match rules {
            _ if last == STORE => 432 + 32 * index,
            PackedRules::Mangala => usual + 64 * lone - 2 * lifted,
            PackedRules::Kalah | PackedRules::EmptyCapture | PackedRules::Avalanche => {
                usual + 2 * lifted - 16 * lone
            }
        };
        let urgency = score << 3 | index;
        MoveGuess { urgency, last: if last > STORE { last + 1 } else { last }, banks }
    }
}

/// The moves of a board that are still to be tried.
#[derive(Clone, Copy, Default)]
pub struct Queue([u16; 8]);

impl Queue {
    pub const MOST_URGENT: u16 = u16::MAX >> 3;

    #[inline(always)]
    pub fn remove(&mut self, pit: usize) {
        self.0[pit] = 0;
    }

    /// A move's urgency, or zero if it is not waiting.
    #[inline(always)]
    pub fn urgency(&self, pit: usize) -> u16 {
        self.0[pit] >> 3
    }

    /// Makes a move wait, with an urgency from 1 to [`Queue::MOST_URGENT`].
    #[inline(always)]
    pub fn set(&mut self, pit: usize, urgency: u16) {
        self.0[pit] = urgency << 3 | pit as u16;
    }

    /// Takes out the most urgent pit.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        let urgency = self.0[..6].iter().fold(0, |most, &urgency| u32::from(urgency).max(most));
        let pit = urgency as usize & 7;
        self.remove(pit);
        (urgency > 0).then_some(pit)
    }
}

pub struct Order {
    rules: PackedRules,
    /// By seeds, then by pit.
    guesses: Box<[[MoveGuess; 8]; 256]>,
}

impl Order {
    pub fn new(rules: PackedRules) -> Order {
        let mut guesses = Box::new([[MoveGuess::NONE; 8]; 256]);
        for seeds in 1..=MAX_SEEDS {
            for pit in 0..6 {
                guesses[usize::from(seeds)][usize::from(pit)] = MoveGuess::new(rules, pit, seeds);
            }
        }
        Order { rules, guesses }
    }

    /// Fills the queue, and returns the likely gain of each pit.
    #[inline(always)]
    pub fn arrange(&self, board: Board, queue: &mut Queue) -> Row {
        if self.rules.relays() {
            return self.arrange_relays(board, queue);
        }
        let prizes = self.prizes(board);
        let mut gains = 0;
        for pit in 0..6 {
            let guess = self.guesses[usize::from(board.mover.pit(pit))][pit];
            let prize = prizes[usize::from(guess.last & 15)];
            queue.0[pit] = guess.urgency + u16::from(prize) * CAPTURED_SEED;
            gains |= u64::from(guess.banks + prize) << (8 * pit);
        }
        Row(gains)
    }

    /// No guess follows a relay, so its moves are played. Extra turns come first, and then gains.
    #[inline(never)]
    fn arrange_relays(&self, board: Board, queue: &mut Queue) -> Row {
        let (sower, mut gains) = (Sower::of(self.rules), 0);
        *queue = Queue::default();
        for pit in board.mover.occupied() {
            let (next, again) = sower.play(board, pit);
            let gain = board.seeds() - next.seeds();
            queue.set(pit, 8 + 24 * u16::from(again) + 4 * u16::from(gain));
            gains |= u64::from(gain) << (8 * pit);
        }
        Row(gains)
    }

    /// What a last seed would capture in each place, laps aside.
    #[inline(always)]
    fn prizes(&self, Board { mover, waiting }: Board) -> [u8; 16] {
        let facing = Row(waiting.0.swap_bytes() >> 16);
        let prey = if self.rules.captures_empty() { ONES } else { facing.at_least(1) };
        let at_home = (facing.0 + ONES) & ((prey & !mover.at_least(1)) * 0xff);
        let odd = if self.rules.captures_even() { waiting.0 & ONES } else { 0 };
        let away = (waiting.0 + ONES) & (odd * 0xff);
        (u128::from(at_home) | u128::from(away) << (8 * WAITING_ROW)).to_le_bytes()
    }
}
