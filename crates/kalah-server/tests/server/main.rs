//! The real program, on loopback.

mod files;
mod keeping;
mod limits;
mod playing;
mod support;
