//! What the page says, and in which words.

mod errors;
pub mod names;
pub mod narration;
pub mod text;
