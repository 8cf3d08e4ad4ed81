//! The search's sowing, a table-driven add on packed rows.
//!
//! It comes in two halves, one for each row, so that the endgame table can share the work on
//! one row among all the rows that it may face.

use std::{array, hint::select_unpredictable, sync::OnceLock};

use super::{
    PackedRules,
    relay::Relays,
    row::{Board, MAX_SEEDS, ONES, Row, WIDTH},
};
use crate::{Hole, Pit, Side};

/// What a sowing does beyond the mover's row. Masks cover one pit, or none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    /// The seeds that fall in the waiting row.
    spill: u64,
    /// The pit that faces a last seed which fell in an empty pit.
    facing: u64,
    /// The pit that is taken if the last seed makes it even.
    even: u64,
    /// The last seed falls in the store.
    pub again: bool,
}

impl Reach {
    /// Nothing is banked, unless by a capture.
    pub fn stays_home(&self) -> bool {
        self.spill == 0 && !self.again
    }
}

/// Where the seeds of one pit fall.
#[derive(Clone, Copy, Default)]
struct Path {
    /// The change to the mover's row, the lift included.
    change: u64,
    /// The mover's pit that gets the last seed.
    last: u64,
    reach: Reach,
}

impl Path {
    fn trace(rules: PackedRules, pit: Pit, seeds: u8) -> Path {
        let one = |pit: Pit| 1u64 << (8 * pit.index());
        let mut path =
            Path { change: (one(pit) * u64::from(seeds)).wrapping_neg(), ..Path::default() };
        let mut hole = Hole::Pit(Side::South, pit);
        for dropped in 0..seeds {
            if dropped > 0 || seeds == 1 || !rules.first_seed_stays() {
                hole = WIDTH.next_hole(hole, Side::South);
            }
            match hole {
                Hole::Pit(Side::South, pit) => path.change = path.change.wrapping_add(one(pit)),
                Hole::Pit(Side::North, pit) => path.reach.spill += one(pit),
                Hole::Store(_) => {}
            }
        }
        match hole {
            Hole::Pit(Side::South, pit) => {
                (path.last, path.reach.facing) = (0xff * one(pit), 0xff * one(WIDTH.facing(pit)));
            }
            Hole::Pit(_, pit) if rules.captures_even() => path.reach.even = 0xff * one(pit),
            Hole::Pit(..) => {}
            Hole::Store(_) => path.reach.again = true,
        }
        path
    }
}

/// The mover's half of a sowing.
pub struct Sown {
    /// The mover's row if the last seed stays.
    pub row: Row,
    /// The mover's row if the last seed captures.
    pub row_after_capture: Row,
    pub reach: Reach,
}

/// Sows under one rule set.
pub struct Sower {
    pub rules: PackedRules,
    /// By seeds, then by pit.
    paths: Box<[[Path; 6]; 128]>,
    relays: Option<Relays>,
}

impl Sower {
    pub fn of(rules: PackedRules) -> &'static Sower {
        static SOWERS: [OnceLock<Sower>; PackedRules::ALL.len()] = [const { OnceLock::new() }; _];
        SOWERS[rules as usize].get_or_init(|| Sower::new(rules))
    }

    fn new(rules: PackedRules) -> Sower {
        let mut paths = Box::new([[Path::default(); 6]; 128]);
        for (paths, seeds) in paths.iter_mut().zip(0..=MAX_SEEDS) {
            *paths = array::from_fn(|index| Path::trace(rules, Pit::at(index), seeds));
        }
        Sower { rules, paths, relays: rules.relays().then(Relays::new) }
    }

    /// The board after a move, seen by whoever is next, and whether that is the mover again.
    #[inline(always)]
    pub fn play(&self, board: Board, pit: usize) -> (Board, bool) {
        if let Some(relays) = &self.relays {
            return relays.play(board, pit);
        }
        let Sown { row, row_after_capture, reach } = self.sow(board.mover, pit);
        let (other, captures) = self.receive(board.waiting, &reach);
        let own = select_unpredictable(captures, row_after_capture, row);
        let mover = select_unpredictable(reach.again, own, other);
        let waiting = select_unpredictable(reach.again, other, own);
        (Board { mover, waiting }, reach.again)
    }

    #[inline(always)]
    pub fn sow(&self, row: Row, pit: usize) -> Sown {
        let Path { change, last, mut reach } = self.paths[usize::from(row.pit(pit) & 127)][pit];
        let row = row.0.wrapping_add(change);
        let alone = row & last & !ONES == 0;
        reach.facing = select_unpredictable(alone, reach.facing, 0);
        Sown { row: Row(row), row_after_capture: Row(row & !last), reach }
    }

    /// The waiting row after a sowing, and whether the last seed captures from the mover's row.
    #[inline(always)]
    pub fn receive(&self, waiting: Row, reach: &Reach) -> (Row, bool) {
        let mut row = waiting.0 + reach.spill;
        if self.rules.captures_even() {
            row &= select_unpredictable(row & reach.even & ONES == 0, !reach.even, !0);
        }
        let prey = if self.rules.captures_empty() { !0 } else { row };
        (Row(row & !reach.facing), prey & reach.facing != 0)
    }

    /// The mover's share of a board on which the game is over.
    #[inline(always)]
    pub fn sweep(&self, board: Board) -> u8 {
        if self.rules.empty_row_takes_rest() { board.waiting.seeds() } else { board.mover.seeds() }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, sample::select, test_runner::RngSeed};

    use super::*;
    use crate::{Position, Rules, Step};

    /// Up to 72 seeds, often with one heap that laps the board several times.
    fn any_position() -> impl Strategy<Value = Position> {
        let pits = prop::array::uniform12(prop_oneof![Just(0u8), 0..3u8, 0..9u8]);
        (pits, 0..12usize, prop_oneof![0..16u8, 0..72u8]).prop_filter_map("illegal", |it| {
            let (mut pits, heap, seeds) = it;
            pits[heap] = seeds;
            Rules::Kalah.position([&pits[..6], &pits[6..]], [0, 0], Some(Side::South)).ok()
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 20_000,
            max_local_rejects: u32::MAX,
            rng_seed: RngSeed::Fixed(48),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn sows_as_the_rules_do(rules in select(&PackedRules::ALL[..]), position in any_position()) {
            let (sower, board) = (Sower::of(rules), Board::of(&position).unwrap());
            for pit in rules.plain().moves(&position) {
                let mut extra_turn = false;
                let watch = |step| extra_turn |= matches!(step, Step::ExtraTurn(_));
                let expected = rules.plain().sow(&position, pit, watch).unwrap();
                let (next, again) = sower.play(board, pit.index());
                let mut store = board.seeds() - next.seeds();
                if next.is_over() {
                    let swept = sower.sweep(next);
                    store += if again { swept } else { next.seeds() - swept };
                    prop_assert_eq!(expected.turn(), None);
                } else {
                    prop_assert_eq!((Some(next), again), (Board::of(&expected), extra_turn));
                }
                prop_assert_eq!(store, expected.store(Side::South));
            }
        }

        /// Seeds never come back from a store and a rank cannot fall for ever, so no game cycles.
        #[test]
        fn a_move_banks_a_seed_or_lowers_its_own_rank(
            rules in select(&PackedRules::ALL[..]),
            position in any_position(),
        ) {
            let rank = |position: &Position| Row::new(position.row(Side::South)).rank();
            for (_, next) in rules.plain().successors(&position) {
                if next.in_pits() >= position.in_pits() {
                    prop_assert_eq!(next.in_pits(), position.in_pits());
                    prop_assert_eq!(next.row(Side::North), position.row(Side::North));
                    prop_assert!(rank(&next) < rank(&position));
                }
            }
        }
    }
}
