//! What any program needs.

pub mod clock;
pub mod json;
pub mod loading;
pub mod text_key;
