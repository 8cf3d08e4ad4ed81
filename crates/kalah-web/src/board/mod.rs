//! What the board shows, which can be thrown away at any instant.

pub mod packing;
pub mod table;
