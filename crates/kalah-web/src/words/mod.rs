//! What the page says, and in which words.

pub mod coaching;
mod errors;
pub mod names;
pub mod narration;
pub mod text;
