//! What any program needs.

pub mod clock;
pub mod document;
pub mod json;
pub mod loading;
