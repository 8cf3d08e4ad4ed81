//! Positions from an argument or from standard input.

mod lines;

use std::{
    fmt,
    io::{Write, stderr, stdin},
};

use anyhow::{Context, Result, ensure};
use kalah_core::{
    Game, NotationError, Rules,
    notation::{Entry, List, Row},
};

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

/// A position to answer, as the end of a game.
pub struct Question {
    pub game: Game,
    /// It is a line of a list, and named its rules itself.
    pub lists_its_rules: bool,
}

/// Reads a position or a link. The rules are those that it names, or else the `chosen` ones.
pub fn game(text: &str, chosen: Option<Rules>) -> Result<Game> {
    // Here a number is no list of moves: it is likelier to be an argument out of its place.
    let entry = text.parse::<Entry>().map_err(|error| match error {
        NotationError::Move { .. } if !text.contains('=') => NotationError::Nothing,
        _ => error,
    });
    game_of(text, entry, chosen)
}

fn game_of(text: &str, entry: Result<Entry, NotationError>, chosen: Option<Rules>) -> Result<Game> {
    let read = || {
        let entry = entry?;
        ensure!(entry.has_start, NotationError::Nothing);
        if let Some((named, chosen)) = entry.rules.zip(chosen) {
            ensure!(named == chosen, "its rules are {named}, but --rules is {chosen}");
        }
        Ok(entry.game(chosen.unwrap_or_default())?)
    };
    read().with_context(|| BadInput(format!("position \"{:.80}\"", text.trim())))
}

/// Answers the position in `argument`, or for `-` each line of standard input as it arrives.
/// A bad line is reported at once, and fails the command only after the rest are answered.
pub fn each_position(
    argument: &str,
    chosen: Option<Rules>,
    mut answer: impl FnMut(Question) -> Result<()>,
) -> Result<()> {
    if argument != "-" {
        return answer(Question { game: game(argument, chosen)?, lists_its_rules: false });
    }
    let (mut lines, mut list) = (Lines::new(stdin().lock()), List::default());
    let (mut rows, mut bad) = (0u64, 0u64);
    let mut answer_line = |number: u64, question: Result<Question>| {
        rows += 1;
        match question.and_then(&mut answer) {
            Err(error) if error.is::<BadInput>() => {
                bad += 1;
                writeln!(stderr(), "error: line {number}: {error:#}").ok();
                Ok(())
            }
            answered => answered,
        }
    };
    let question = |Row { text, entry, .. }: Row| {
        let lists_its_rules = entry.as_ref().is_ok_and(|entry| entry.rules.is_some());
        Ok(Question { game: game_of(&text, entry, chosen)?, lists_its_rules })
    };
    while let Some((number, line)) = lines.next().context(BadInput("standard input".into()))? {
        match line {
            Ok(line) => (list.read_line(number, &line).into_iter())
                .try_for_each(|row| answer_line(row.line, question(row)))?,
            Err(error) => answer_line(number, Err(error.into()))?,
        }
    }
    list.finish().into_iter().try_for_each(|row| answer_line(row.line, question(row)))?;
    ensure!(bad == 0, BadInput(format!("lines not answered: {bad} of {rows}")));
    Ok(())
}
