//! Positions from an argument or from standard input.

mod lines;
mod link;
mod row;

use std::{
    fmt,
    io::{Write, stderr, stdin},
};

use anyhow::{Context, Result, ensure};
use kalah_core::{Game, Position, Rules, parse_moves};

use lines::Lines;

/// Names the input that was wrong. As an error or its context, it makes the command exit with 2.
#[derive(Debug)]
pub struct BadInput(pub String);

impl fmt::Display for BadInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BadInput {}

/// What a link or a row says, in notation.
struct Entry {
    rules: Option<Rules>,
    start: String,
    moves: String,
}

/// Reads a position or a link. The rules are those that it names, or else the `chosen` ones.
pub fn position(text: &str, chosen: Option<Rules>) -> Result<(Rules, Position)> {
    let read = || {
        let Entry { rules, start, moves } = link::read(text).unwrap_or_else(|| row::read(text))?;
        if let Some((named, chosen)) = rules.zip(chosen) {
            ensure!(named == chosen, "its rules are {named}, but --rules is {chosen}");
        }
        let rules = rules.or(chosen).unwrap_or_default();
        Ok((rules, Game::with_moves(rules, start.parse()?, &parse_moves(&moves)?)?.position()))
    };
    read().with_context(|| BadInput(format!("position \"{:.80}\"", text.trim())))
}

/// Answers the position in `argument`, or for `-` each line of standard input as it arrives.
/// A bad line is reported at once, and fails the command only after the rest are answered.
pub fn each_position(
    argument: &str,
    chosen: Option<Rules>,
    mut answer: impl FnMut(Rules, Position) -> Result<()>,
) -> Result<()> {
    let mut answer = |text: &str| position(text, chosen).and_then(|(rules, it)| answer(rules, it));
    if argument != "-" {
        return answer(argument);
    }
    let (mut lines, mut entries, mut bad) = (Lines::new(stdin().lock()), 0u64, 0u64);
    while let Some((number, line)) = lines.next().context(BadInput("standard input".into()))? {
        if line.as_ref().is_ok_and(|line| holds_no_position(line, entries == bad)) {
            continue;
        }
        entries += 1;
        match line.map_err(Into::into).and_then(|line| answer(&line)) {
            Err(error) if error.is::<BadInput>() => {
                bad += 1;
                writeln!(stderr(), "error: line {number}: {error:#}").ok();
            }
            answered => answered?,
        }
    }
    ensure!(bad == 0, BadInput(format!("lines not answered: {bad} of {entries}")));
    Ok(())
}

fn holds_no_position(line: &str, none_answered: bool) -> bool {
    link::read(line).is_none() && (row::is_remark(line) || none_answered && row::is_header(line))
}
