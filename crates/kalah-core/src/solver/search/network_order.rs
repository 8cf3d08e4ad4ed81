//! The order of the moves where much lies below them, and so a closer look pays.
//!
//! The best move is seldom the one to try: any move that secures the need will do, and the one
//! that banks the most leaves the smallest proof.

use super::{
    Tables,
    frame::{Edge, Frame},
    order::Queue,
};
use crate::solver::{Network, SEED, memory::prefetch, row::Board};

/// The network orders boards this many seeds beyond the endgame table, on which each side still needs
/// this many seeds to have its way.
const FAR_SEEDS: u8 = 8;
const OPEN_SEEDS: u8 = 8;

/// The urgency of a move that is known to fail, above one that waits for another thread.
const REFUTED: u16 = 2;

#[inline(always)]
pub fn is_wanted(frame: &Frame, tables: &Tables) -> bool {
    let (seeds, need) = (frame.edge.seeds, frame.need);
    seeds >= tables.endgame.seeds + FAR_SEEDS
        && need.min(seeds + 1 - need) >= OPEN_SEEDS
        && !frame.is_secured()
}

/// Reorders the frame's moves, and returns the cost in nodes.
#[inline(never)]
pub fn reorder(frame: &mut Frame, tables: &Tables, network: &Network) -> u32 {
    let mut moves = [Default::default(); 6];
    let mut count = 0;
    for pit in (0..6).filter(|&pit| frame.queue.urgency(pit) > 0) {
        let (board, again) = tables.sower.play(frame.board, pit);
        let slot = tables.transpositions.slot(board);
        prefetch(&tables.transpositions.bucket(slot)[0]);
        moves[count] = (pit, board, Edge { seeds: board.seeds(), again }, slot);
        count += 1;
    }
    if count < 2 {
        return 0;
    }
    let mut guesses = 0;
    for &(pit, board, edge, slot) in &moves[..count] {
        let urgency = match secures(frame, edge, tables.transpositions.bounds(slot)) {
            Some(true) => Queue::MOST_URGENT,
            Some(false) => REFUTED,
            None => {
                guesses += 1;
                urgency(frame, pit, board, edge, network.to_come(&board))
            }
        };
        frame.queue.set(pit, urgency);
        if urgency == Queue::MOST_URGENT {
            break;
        }
    }
    guesses
}

/// Whether a move secures the need, if its gain or the bounds on the next board tell.
fn secures(frame: &Frame, edge: Edge, (lower, upper): (u8, u8)) -> Option<bool> {
    if frame.edge.seeds - edge.seeds >= frame.need {
        return Some(true);
    }
    let need = frame.need_after(edge);
    (lower >= need || upper < need).then_some((lower >= need) == edge.again)
}

/// The weights, in [`SEED`]s of margin, are those that searched the fewest nodes.
fn urgency(frame: &Frame, pit: usize, next: Board, edge: Edge, to_come: i32) -> u16 {
    let gain = i32::from(frame.edge.seeds - edge.seeds);
    let (own, to_come, again) = match edge.again {
        true => (next.mover, to_come, 400 + 80 * pit as i32),
        false => (next.waiting, -to_come, 0),
    };
    let slack = gain * SEED + to_come - frame.board.margin(frame.need);
    let choices = own.at_least(1).count_ones() as i32;
    let hunch = i32::from(frame.queue.urgency(pit).min(100));
    let score = slack.min(23 * SEED) + 200 * gain + again + 50 * choices + 4 * hunch;
    let most = i32::from(Queue::MOST_URGENT);
    (most / 2 + score / 4).clamp(REFUTED.into(), most - 1) as u16
}
