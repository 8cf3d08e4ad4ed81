//! Positions from an argument or from standard input.

use std::{fmt, io};

use anyhow::{Context, Result};
use kalah_core::Position;

/// Names the input that was wrong. As an error or its context, it makes the command exit with 2.
#[derive(Debug)]
pub struct BadInput(pub String);

impl fmt::Display for BadInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BadInput {}

pub fn position(text: &str) -> Result<Position> {
    text.parse().with_context(|| BadInput(format!("position \"{:.80}\"", text.trim())))
}

/// Answers the position in `argument`, or for `-` each line of standard input as it arrives.
pub fn each_position(argument: &str, mut answer: impl FnMut(Position) -> Result<()>) -> Result<()> {
    if argument != "-" {
        return answer(position(argument)?);
    }
    for (line, number) in io::stdin().lines().zip(1..) {
        let line = line.with_context(|| BadInput(format!("line {number}")))?;
        if !line.trim().is_empty() {
            position(&line).and_then(&mut answer).with_context(|| format!("line {number}"))?;
        }
    }
    Ok(())
}
