//! What any program needs.

pub mod clock;
pub mod json;
pub mod loading;
