//! Six pits in one word, and the numbering of rows and boards.

use super::SEED;
use crate::{Position, Width};

/// The board that fits in two words and the key of a table.
pub const WIDTH: Width = Width::new(6);
pub const MAX_SEEDS: u8 = 72;

/// One in each of the six pits.
pub const ONES: u64 = 0x0101_0101_0101;

/// `SPREADS[p][s]`: the ways to put fewer than `s` seeds into `p + 1` pits.
/// It is as wide as a byte, to spare the bounds checks.
static SPREADS: [[u64; 256]; 12] = {
    let mut spreads = [[0; 256]; 12];
    let mut sum = 1;
    while sum <= MAX_SEEDS as usize + 1 {
        let (mut pit, mut ways) = (0, 1);
        while pit < 12 {
            ways += spreads[pit][sum - 1];
            spreads[pit][sum] = ways;
            pit += 1;
        }
        sum += 1;
    }
    spreads
};

/// A side's pits, a byte each, pit 1 lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Row(pub u64);

impl Row {
    pub fn new(pits: &[u8]) -> Row {
        Row(pits.iter().rev().fold(0, |row, &seeds| row << 8 | u64::from(seeds)))
    }

    /// How many rows hold exactly `seeds`.
    pub fn count(seeds: u8) -> usize {
        SPREADS[4][usize::from(seeds + 1)] as usize
    }

    /// Every row that holds exactly `seeds`, by rank.
    pub fn all(seeds: u8) -> Vec<Row> {
        fn spread(row: u64, pit: u32, seeds: u64, rows: &mut Vec<Row>) {
            if pit == 0 {
                return rows.push(Row(row | seeds));
            }
            for before in 0..=seeds {
                spread(row | (seeds - before) << (8 * pit), pit - 1, before, rows);
            }
        }
        let mut rows = Vec::with_capacity(Row::count(seeds));
        spread(0, 5, seeds.into(), &mut rows);
        rows
    }

    #[inline(always)]
    pub fn pit(self, index: usize) -> u8 {
        (self.0 >> (8 * index)) as u8
    }

    #[inline(always)]
    pub fn seeds(self) -> u8 {
        self.running_sums().pit(5)
    }

    /// The indices of the pits that hold seeds.
    #[inline(always)]
    pub fn occupied(self) -> impl Iterator<Item = usize> {
        let mut left = self.at_least(1);
        std::iter::from_fn(move || {
            let pit = (left > 0).then_some(left.trailing_zeros() as usize / 8)?;
            left &= left - 1;
            Some(pit)
        })
    }

    /// One in each pit that holds `seeds` or more, and zero in the others.
    #[inline(always)]
    pub fn at_least(self, seeds: u8) -> u64 {
        (self.0 + u64::from(0x80 - seeds) * ONES) >> 7 & ONES
    }

    /// Its place among the rows with as many seeds. Shifting a seed towards the store lowers it.
    #[inline(always)]
    pub fn rank(self) -> usize {
        let sums = self.running_sums();
        let rest: u64 = (1..5).map(|pit| SPREADS[pit][usize::from(sums.pit(pit))]).sum();
        usize::from(self.pit(0)) + rest as usize
    }

    #[inline(always)]
    fn running_sums(self) -> Row {
        Row(self.0.wrapping_mul(ONES))
    }
}

/// The twelve pits. A position's future does not depend on its stores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub mover: Row,
    pub waiting: Row,
}

impl Board {
    /// The width of [`Board::key`].
    pub const KEY_BITS: u32 = 49;

    /// `None` once the game is over, or if the position does not fit.
    pub fn of(position: &Position) -> Option<Board> {
        let fits = position.width() == WIDTH && position.total() <= MAX_SEEDS;
        let side = position.turn().filter(|_| fits)?;
        Some(Board { mover: Row::new(position.row(side)), waiting: Row::new(position.row(!side)) })
    }

    #[inline(always)]
    pub fn seeds(self) -> u8 {
        Row(self.mover.0 + self.waiting.0).seeds()
    }

    #[inline(always)]
    pub fn is_over(self) -> bool {
        self.mover.0 == 0 || self.waiting.0 == 0
    }

    /// What the mover gains on the opponent by getting `share` of the seeds, in [`SEED`]s.
    #[inline(always)]
    pub fn margin(self, share: u8) -> i32 {
        (2 * i32::from(share) - i32::from(self.seeds())) * SEED
    }

    /// A number that no other board has: four bits a pit, or if a pit is too full its rank.
    #[inline(always)]
    pub fn key(self) -> u64 {
        if (self.mover.0 | self.waiting.0) & (0xf0 * ONES) == 0 {
            self.mover.0 | self.waiting.0 << 4
        } else {
            1 << (Board::KEY_BITS - 1) | self.rank()
        }
    }

    /// Its place among all boards, which is below 2⁴⁷.
    #[inline(never)]
    fn rank(self) -> u64 {
        let mover = self.mover.running_sums();
        let waiting = Row(self.waiting.0 + u64::from(mover.pit(5))).running_sums();
        let term = |pit: usize, sum: u8| SPREADS[pit][usize::from(sum)];
        (0..6).map(|pit| term(pit, mover.pit(pit)) + term(pit + 6, waiting.pit(pit))).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_number_the_rows_from_zero() {
        for seeds in [0, 1, 7, 31] {
            let rows = Row::all(seeds);
            assert!(rows.iter().all(|row| row.seeds() == seeds));
            assert!(rows.iter().map(|row| row.rank()).eq(0..Row::count(seeds)));
        }
    }

    #[test]
    fn ranks_number_the_boards_from_zero() {
        let rows: Vec<Row> = (0..=6).flat_map(Row::all).collect();
        let boards = rows
            .iter()
            .flat_map(|&mover| rows.iter().map(move |&waiting| Board { mover, waiting }));
        let mut ranks: Vec<u64> = boards.filter(|it| it.seeds() <= 6).map(Board::rank).collect();
        ranks.sort_unstable();
        assert!(ranks.into_iter().eq(0..18_564));
    }

    #[test]
    fn the_last_board_has_a_key_that_fits() {
        let last = Board { mover: Row(MAX_SEEDS.into()), waiting: Row(0) };
        // C(84, 12) boards hold 72 seeds or fewer.
        assert_eq!(last.rank() + 1, 112_992_892_764_570);
        assert_eq!(last.key() >> (Board::KEY_BITS - 1), 1);
    }
}
