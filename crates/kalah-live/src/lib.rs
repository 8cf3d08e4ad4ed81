//! Play against a clock, or at a distance.

pub mod pace;
