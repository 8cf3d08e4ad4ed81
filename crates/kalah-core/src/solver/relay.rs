//! Avalanche's sowing on packed rows: a table-driven add for each time that a pit is lifted.

use super::row::{Board, MAX_SEEDS, Row, WIDTH};
use crate::{Hole, Side};

/// Both rows in one number, a byte a hole: the mover's pits from 0, its store, and the others from 8.
type Holes = u128;
const STORE: usize = 6;

fn place(hole: Hole) -> usize {
    match hole {
        Hole::Pit(side, pit) => 8 * side as usize + pit.index(),
        Hole::Store(_) => STORE,
    }
}

pub struct Relays {
    /// By seeds, then by the place lifted: the change, the lift included, and where the last falls.
    paths: Box<[[(Holes, usize); 16]; 128]>,
}

impl Relays {
    pub fn new() -> Relays {
        let mut paths = Box::new([[(0, STORE); 16]; 128]);
        for from in WIDTH.holes().filter(|hole| matches!(hole, Hole::Pit(..))) {
            let one = |hole| Holes::from(place(hole) != STORE) << (8 * place(hole));
            let (mut last, mut change) = (from, 0 as Holes);
            for paths in &mut paths[1..=MAX_SEEDS.into()] {
                last = WIDTH.next_hole(last, Side::South);
                change = change.wrapping_add(one(last)).wrapping_sub(one(from));
                paths[place(from)] = (change, place(last));
            }
        }
        Relays { paths }
    }

    /// The board after a move, seen by whoever is next, and whether that is the mover again.
    #[inline(never)]
    pub fn play(&self, board: Board, mut place: usize) -> (Board, bool) {
        let mut holes = Holes::from(board.mover.0) | Holes::from(board.waiting.0) << 64;
        let mut seeds = board.mover.pit(place);
        loop {
            let (change, last) = self.paths[usize::from(seeds & 127)][place & 15];
            (holes, place) = (holes.wrapping_add(change), last);
            seeds = (holes >> (8 * place)) as u8;
            // The store is kept empty.
            if seeds <= 1 {
                let (own, other, again) =
                    (Row(holes as u64), Row((holes >> 64) as u64), seeds == 0);
                let (mover, waiting) = if again { (own, other) } else { (other, own) };
                return (Board { mover, waiting }, again);
            }
        }
    }
}
