//! What the board shows, which can be thrown away at any instant.

pub mod guard;
pub mod packing;
pub mod pointer;
pub mod stage;
pub mod table;
