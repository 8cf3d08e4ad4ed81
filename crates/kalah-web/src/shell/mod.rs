//! What surrounds the scenes: sheets, notices, and the stack that Back pops.

pub mod keys;
pub mod notices;
pub mod shelf;
pub mod stack;
