//! A guess at the final margin, from one look at the board.

use crate::{
    Position, Rules, Side,
    solver::{
        Board, MAX_SEEDS, PackedRules, Row, SEED,
        tree::{Packed, Plain, Tree},
    },
};

pub(super) trait Evaluate: Tree {
    /// What the mover can expect to gain on the opponent from the seeds in the pits, in [`SEED`]s.
    fn to_come(&self, board: &Self::Board) -> i32;
}

impl Evaluate for Packed<'_> {
    #[inline(always)]
    fn to_come(&self, &board: &Board) -> i32 {
        packed(self.sower.rules, board)
    }
}

impl Evaluate for Plain {
    fn to_come(&self, position: &Position) -> i32 {
        plain(self.rules, position)
    }
}

/// What being the one to move is worth.
const TEMPO: i32 = 165;

/// What each pit is worth to its owner, by its index and its seeds.
type Worth = [[i16; MAX_SEEDS as usize + 1]; 6];

/// What makes a pit worth having, mostly by where its last seed would fall.
struct Weights {
    occupied: i16,
    each_seed: i16,
    /// For each seed of a pit that would not leave its own row: these are moves in hand.
    stays_home: i16,
    /// For each such seed, and each pit between it and the store.
    still_to_walk: i16,
    reaches_store: i16,
    /// It comes round to its own row again, where it can capture.
    laps: i16,
}

/// The side that runs out of moves loses what is left, so slow seeds are worth most.
static KALAH: Worth = tabulate(
    Weights {
        occupied: 10,
        each_seed: 6,
        stays_home: 82,
        still_to_walk: -7,
        reaches_store: 145,
        laps: 290,
    },
    false,
);

/// The side that empties its row takes what is left, so each occupied pit is a burden.
static MANGALA: Worth = tabulate(
    Weights {
        occupied: -77,
        each_seed: 18,
        stays_home: 53,
        still_to_walk: -15,
        reaches_store: 120,
        laps: 0,
    },
    true,
);

const fn tabulate(weights: Weights, first_stays: bool) -> Worth {
    let mut worth = [[0; _]; _];
    let mut index = 0;
    while index < 6 {
        let to_store = 6 - index as i16;
        let mut seeds = 1;
        while seeds <= MAX_SEEDS as i16 {
            let reach = if first_stays && seeds > 1 { seeds - 1 } else { seeds };
            let landing = match reach - to_store {
                ..0 => seeds * (weights.stays_home + weights.still_to_walk * (to_store - 1)),
                0 => weights.reaches_store,
                1..=6 => 0,
                7.. => weights.laps,
            };
            worth[index][seeds as usize] = weights.occupied + seeds * weights.each_seed + landing;
            seeds += 1;
        }
        index += 1;
    }
    worth
}

#[inline(always)]
fn packed(rules: PackedRules, board: Board) -> i32 {
    let worth = match rules {
        PackedRules::Kalah | PackedRules::EmptyCapture => &KALAH,
        PackedRules::Mangala => &MANGALA,
        // Whoever is to move has the first pick of the chains.
        PackedRules::Avalanche => return i32::from(board.seeds()) * SEED / 4,
    };
    let row = |row: Row| -> i32 {
        (0..6).map(|pit| i32::from(worth[pit][usize::from(row.pit(pit))])).sum()
    };
    let at_stake = i32::from(board.seeds()) * SEED;
    (row(board.mover) - row(board.waiting) + TEMPO).max(-at_stake).min(at_stake)
}

/// With 0, a game is searched on the difference of its stores.
pub(super) fn plain(rules: Rules, position: &Position) -> i32 {
    match rules {
        Rules::Kalah | Rules::EmptyCapture | Rules::Mangala | Rules::Avalanche => {
            let board = PackedRules::of(rules).zip(Board::of(position));
            board.map_or(0, |(rules, board)| packed(rules, board))
        }
        Rules::Oware => by_rows(position, oware),
        Rules::Togyzkumalak => by_rows(position, togyzkumalak),
    }
}

/// What the mover's row is worth, less the other's.
fn by_rows(position: &Position, worth: fn(&Position, Side) -> i32) -> i32 {
    let at_stake = i32::from(position.in_pits()) * SEED;
    let lead = position.turn().map_or(0, |mover| worth(position, mover) - worth(position, !mover));
    lead.clamp(-at_stake, at_stake)
}

/// Seeds at home are moves in hand. A thin pit is a target, and one that laps the board a threat.
fn oware(position: &Position, side: Side) -> i32 {
    let pit = |&seeds: &u8| match seeds {
        0 => -SEED / 2,
        1 | 2 => -SEED / 3,
        3..12 => 0,
        12.. => SEED / 2,
    };
    position.row(side).iter().map(pit).sum::<i32>() + i32::from(position.in_row(side)) * SEED / 8
}

/// A tuzdyk takes its share of all that is still to be sown. The emptier the board, the likelier
/// a side is to keep its own row.
fn togyzkumalak(position: &Position, side: Side) -> i32 {
    let rest = i32::from(position.in_pits());
    let tuzdyk = position.mark(!side).map_or(0, |_| rest * SEED / 7);
    tuzdyk + i32::from(position.in_row(side)) * SEED * 16 / (32 + rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_that_is_nearly_empty_is_a_gain_only_in_mangala() {
        let board = Board::of(&"0,0,0,0,1,0/2,2,2,1,1,3/18,18/s".parse().unwrap()).unwrap();
        assert!(packed(PackedRules::Mangala, board) > TEMPO);
        assert!(packed(PackedRules::Kalah, board) < 0);
    }
}
