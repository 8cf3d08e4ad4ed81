#![doc = include_str!("../README.md")]
#![deny(missing_docs)]

pub mod bot;
pub mod coach;
pub mod matches;
pub mod notation;
pub mod solver;

mod board;
mod deals;
mod game;
mod position;
mod rules;
#[cfg(feature = "serde")]
mod serialize;

pub use board::{Hole, Pit, Side, Width};
pub use deals::{Deals, DealsError};
pub use game::{Game, Ply, ReplayError};
pub use notation::{NotationError, format_moves, parse_moves};
pub use position::{Outcome, Position};
pub use rules::{End, IllegalMove, PositionError, Rules, Shape, Step};
