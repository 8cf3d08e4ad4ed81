//! What the network is told of a board.

use crate::{
    Rules, Width,
    solver::tree::{MARKED, Pits},
};

/// A pit has an input for each count below this. A fuller one counts as having whole laps fewer,
/// so that its last seed falls in the same hole.
const COUNTS: u8 = 26;
/// On once for each lap that was left out.
const LAP: u8 = COUNTS;
const MARK: u8 = COUNTS + 1;
const EACH_PIT: usize = COUNTS as usize + 2;

pub const MOST_INPUTS: usize = 2 * Width::MAX.get() * EACH_PIT;

/// How many inputs a game has.
pub fn count(rules: Rules) -> usize {
    2 * rules.width().get() * EACH_PIT
}

/// The seeds that go once round the board.
pub fn lap(rules: Rules) -> u8 {
    match rules {
        Rules::Kalah | Rules::EmptyCapture | Rules::Mangala | Rules::Avalanche => 13,
        Rules::Oware => 11,
        Rules::Togyzkumalak => 18,
    }
}

/// The inputs that are on.
pub struct Inputs {
    /// There is room for every pit, and for the laps of every seed.
    on: [u16; 32],
    count: usize,
}

impl Inputs {
    #[inline(always)]
    pub fn of(board: &impl Pits, lap: u8) -> Inputs {
        let (mut inputs, mut first) = (Inputs { on: [0; _], count: 0 }, 0);
        board.each_pit(
            #[inline(always)]
            |mut seeds| {
                while seeds >= COUNTS {
                    if seeds == MARKED {
                        seeds = MARK;
                        break;
                    }
                    inputs.push(first + u16::from(LAP));
                    seeds -= lap;
                }
                inputs.push(first + u16::from(seeds));
                first += EACH_PIT as u16;
            },
        );
        inputs
    }

    #[inline(always)]
    fn push(&mut self, input: u16) {
        self.on[self.count % self.on.len()] = input;
        self.count += 1;
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.on.iter().take(self.count).map(|&input| input.into())
    }
}
