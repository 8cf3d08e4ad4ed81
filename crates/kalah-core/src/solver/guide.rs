//! What a solver asks of its network.
//!
//! Only [`Solver::set_network`] makes a guide, so a program that never calls it is linked without
//! the network, the advice and the foresight.

use std::{
    panic::{RefUnwindSafe, UnwindSafe},
    sync::Arc,
};

use super::{
    Board, Network, Solver,
    foresight::Foresight,
    search::{Frame, Tables, advice},
};
use crate::{Pit, Position, bot::SEED};

pub trait Guide: Send + Sync + RefUnwindSafe {
    /// The share that the mover is likeliest to get.
    fn share(&self, board: Board) -> u8;

    /// Reorders a frame's moves, and returns the cost in nodes.
    fn advise(&self, frame: &mut Frame, tables: &Tables) -> u32;

    /// Starts to score the moves of a position, or gives `None` if the game is over.
    fn forecast(self: Arc<Self>, position: &Position, effort: Effort) -> Option<Box<dyn Forecast>>;
}

/// How hard a forecast tries.
#[derive(Clone, Copy)]
pub struct Effort {
    pub nodes: u64,
    /// A move that is this much worse than the best needs only an upper bound for a score.
    pub slack: Option<i32>,
}

pub trait Forecast: Send + Sync + RefUnwindSafe + UnwindSafe {
    /// Spends from `nodes`. Once done, gives each legal pit with the mover's final margin.
    fn advance(&mut self, solver: &mut Solver, nodes: &mut u64) -> Option<&[(Pit, i32)]>;
}

impl Guide for Network {
    fn share(&self, board: Board) -> u8 {
        ((self.to_come(board) + (i32::from(board.seeds()) + 1) * SEED) / (2 * SEED)) as u8
    }

    fn advise(&self, frame: &mut Frame, tables: &Tables) -> u32 {
        advice::give(frame, tables, self)
    }

    fn forecast(self: Arc<Self>, position: &Position, effort: Effort) -> Option<Box<dyn Forecast>> {
        Some(Box::new(Foresight::new(self, position, effort)?))
    }
}
