//! Proved bounds on the mover's share of boards met before.

use std::{
    array,
    hint::select_unpredictable,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use crate::solver::{memory, row::Board};

const WAYS: usize = 4;
/// Being odd, it permutes the keys.
const MIXER: u64 = 0x1_3c6e_f372_fe95;
const TAG_BITS: u32 = 42;
/// With this many buckets, the hashes of one bucket all differ within the tag.
const FEWEST_BUCKETS: usize = 1 << (Board::KEY_BITS - TAG_BITS);

/// From the top: tag, effort (8 bits), lower bound (7), and 127 less the upper bound (7).
/// So zero is an entry that claims nothing.
type Entry = u64;

/// Where a board belongs. Bucket and tag together are its whole key, so boards cannot collide.
#[derive(Clone, Copy, Default)]
pub struct Slot {
    start: usize,
    tag: u64,
}

/// Threads share it without a lock: an entry is one word, and is true whoever wrote it last.
pub struct Transpositions {
    entries: Vec<AtomicU64>,
    /// The first entry that begins a cache line.
    first: usize,
    buckets: u64,
}

impl Transpositions {
    pub fn new(bytes: usize) -> Transpositions {
        let wanted = (bytes / size_of::<[Entry; WAYS]>()).min(u32::MAX as usize);
        // Plain words, unlike an aligned type, can be zeroed without being touched.
        let entries: Vec<AtomicU64> =
            memory::zeroed_up_to((wanted + 1) * WAYS, (FEWEST_BUCKETS + 1) * WAYS);
        let buckets = entries.len() / WAYS - 1;
        let first = entries.as_ptr().align_offset(size_of::<[Entry; WAYS]>()).min(WAYS);
        Transpositions { entries, first, buckets: buckets as u64 }
    }

    #[inline(always)]
    pub fn slot(&self, board: Board) -> Slot {
        let hash = board.key().wrapping_mul(MIXER << (64 - Board::KEY_BITS));
        let bucket = ((hash >> 32) * self.buckets) >> 32;
        Slot {
            start: self.first + bucket as usize * WAYS,
            tag: hash << (Board::KEY_BITS - TAG_BITS),
        }
    }

    #[inline(always)]
    pub fn bucket(&self, slot: Slot) -> &[AtomicU64] {
        &self.entries[slot.start..slot.start + WAYS]
    }

    #[inline(always)]
    fn read(&self, slot: Slot) -> [Entry; WAYS] {
        let bucket = self.bucket(slot);
        array::from_fn(|way| bucket[way].load(Relaxed))
    }

    /// The lower and upper bound: 0 and 127 for an unknown board.
    #[inline(always)]
    pub fn bounds(&self, slot: Slot) -> (u8, u8) {
        let pick = |found, &entry| select_unpredictable(holds(entry, slot), entry, found);
        unpack(self.read(slot).iter().rev().fold(0, pick))
    }

    /// Adds to what is known of a board, in place of the entry that took the least effort.
    #[inline(always)]
    pub fn record(&self, slot: Slot, (lower, upper): (u8, u8), nodes: u32) {
        let bucket = self.read(slot);
        let worth = |way: usize| {
            let entry = bucket[way];
            select_unpredictable(holds(entry, slot), 0, effort(entry) + 1) << 8 | way as u64
        };
        let way = (0..WAYS).map(worth).fold(u64::MAX, u64::min) as usize % WAYS;
        let old = select_unpredictable(holds(bucket[way], slot), bucket[way], 0);
        let (old_lower, old_upper) = unpack(old);
        let entry = slot.tag
            | effort(old).max(u64::from((nodes | 1).ilog2()) + 1) << 14
            | u64::from(lower.max(old_lower)) << 7
            | u64::from(127 - upper.min(old_upper));
        self.bucket(slot)[way].store(entry, Relaxed);
    }
}

fn holds(entry: Entry, slot: Slot) -> bool {
    (entry ^ slot.tag) >> (64 - TAG_BITS) == 0
}

fn effort(entry: Entry) -> u64 {
    entry >> 14 & 0xff
}

fn unpack(entry: Entry) -> (u8, u8) {
    ((entry >> 7) as u8 & 127, !entry as u8 & 127)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::row::Row;

    /// The inverse of the multiplier finds the boards whose hashes differ in a single bit.
    #[test]
    fn every_bit_of_the_hash_tells_boards_apart() {
        let inverse =
            (0..6).fold(1u64, |x, _| x.wrapping_mul(2u64.wrapping_sub(MIXER.wrapping_mul(x))));
        let board =
            |key: u64| Board { mover: Row(key & NIBBLES), waiting: Row(key >> 4 & NIBBLES) };
        const NIBBLES: u64 = 0x0f0f_0f0f_0f0f;
        let mut compared = 0;
        for bytes in [0, 5000, 1 << 20] {
            for key in (1..200u64).map(|seed| seed.wrapping_mul(MIXER) % (1 << 48)) {
                let table = Transpositions::new(bytes);
                table.record(table.slot(board(key)), (3, 5), 1);
                assert_eq!(table.bounds(table.slot(board(key))), (3, 5));
                for bit in 0..Board::KEY_BITS {
                    let hash = key.wrapping_mul(MIXER) ^ 1 << bit;
                    let other = hash.wrapping_mul(inverse) % (1 << Board::KEY_BITS);
                    if other < 1 << 48 {
                        assert_eq!(table.bounds(table.slot(board(other))), (0, 127));
                        compared += 1;
                    }
                }
            }
        }
        assert!(compared > 10_000);
    }
}
