//! The log, on standard error. No line of it names an address, a game or a player.

use std::{
    fmt::Display,
    io::{Write, stderr},
};

/// Unlike `eprintln`, it does not panic when the log's disk is full or its reader has gone.
pub fn log(line: impl Display) {
    _ = stderr().write_all(format!("{line}\n").as_bytes());
}
