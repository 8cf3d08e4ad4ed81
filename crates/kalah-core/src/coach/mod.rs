//! Hints, reviews and puzzles.
//!
//! Each job is advanced in slices of nodes on the caller's [`Solver`](crate::solver::Solver),
//! ends within a budget of its own, and may be dropped at any point.

mod appraisal;
mod appraiser;
mod chain;
mod hint;
mod puzzle;
mod reason;
mod review;
mod score;
mod scorer;
mod summary;

pub use appraisal::{Appraisal, Grade, Verdict};
pub use appraiser::{Appraiser, Depth};
pub use chain::{Chain, ChainFinder};
pub use hint::{Claim, Hint, Hinter};
pub use puzzle::{Puzzle, PuzzleError, Theme};
pub use reason::Reason;
pub use review::Reviewer;
pub use score::Score;
pub use summary::{Costliest, Summary};
