//! The page and the bot's worker.
//!
//! [`app`] is the interface as a state machine and [`engine`] is the worker's. Neither knows
//! the browser, and [`protocol`] is all that they share. `browser` wires both to the web.
//! The exports to JavaScript, in `api/`, are a program of their own.

pub mod app;
#[cfg(target_arch = "wasm32")]
pub mod browser;
pub mod engine;
pub mod protocol;

mod board;
mod jobs;
mod library;
mod model;
mod scenes;
mod shell;
mod storage;
mod view;
mod words;
