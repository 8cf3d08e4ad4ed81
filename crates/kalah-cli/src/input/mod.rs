//! Positions from an argument, a file or standard input.

mod lines;
mod records;

use std::{
    fmt,
    fs::File,
    io::{Read, Write, stderr, stdin},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use kalah_core::{
    Game, NotationError, Rules,
    notation::{Entry, List, Record, Row},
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
    /// It is a game of a record, and so gets a line even if it is over.
    pub is_record: bool,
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
        let entry = entry.map_err(|error| chosen.into_iter().fold(error, NotationError::under))?;
        ensure!(entry.has_start, NotationError::Nothing);
        check_rules(entry.rules, chosen)?;
        Ok::<_, anyhow::Error>(entry.game(chosen.unwrap_or_default())?)
    };
    read().with_context(|| BadInput(format!("position \"{:.80}\"", text.trim())))
}

fn check_rules(named: Option<Rules>, chosen: Option<Rules>) -> Result<()> {
    if let Some((named, chosen)) = named.zip(chosen) {
        ensure!(named == chosen, "its rules are {named}, but --rules is {chosen}");
    }
    Ok(())
}

/// Answers the position in `argument`, or each that a file or, for `-`, standard input holds: a
/// list's lines as they arrive, or a record's games. A bad one is reported at once, and fails the
/// command only after the rest are answered.
pub fn each_position(
    argument: &str,
    chosen: Option<Rules>,
    mut answer: impl FnMut(Question) -> Result<()>,
) -> Result<()> {
    let (path, mut tally) = (Path::new(argument), Tally::default());
    let mut answer_one =
        |place, question: Result<Question>| tally.add(place, question.and_then(&mut answer));
    let file = || BadInput(format!("file \"{argument:.80}\""));
    let unit = match game(argument, chosen) {
        _ if argument == "-" => read(stdin().lock(), chosen, &mut answer_one, "standard input")?,
        Ok(game) => return answer(Question { game, lists_its_rules: false, is_record: false }),
        Err(_) if Record::is_in(argument) => records::each(argument, chosen, &mut answer_one)?,
        Err(_) if path.exists() || path.extension().is_some_and(is_extension) => {
            read(File::open(path).with_context(file)?, chosen, &mut answer_one, &file().0)?
        }
        Err(error) => return Err(error),
    };
    let Tally { all, bad } = tally;
    ensure!(bad == 0, BadInput(format!("{unit} not answered: {bad} of {all}")));
    Ok(())
}

fn is_extension(text: &std::ffi::OsStr) -> bool {
    ["ogn", "pgn", "txt", "csv", "tsv"].iter().any(|it| text.eq_ignore_ascii_case(it))
}

/// Takes a question, or why there is none, after the words that say where it stands.
type Answer<'a> = &'a mut dyn FnMut(String, Result<Question>) -> Result<()>;

#[derive(Default)]
struct Tally {
    all: u64,
    bad: u64,
}

impl Tally {
    fn add(&mut self, place: String, answered: Result<()>) -> Result<()> {
        self.all += 1;
        match answered {
            Err(error) if error.is::<BadInput>() => {
                self.bad += 1;
                writeln!(stderr(), "error: {place}{error:#}").ok();
                Ok(())
            }
            answered => answered,
        }
    }
}

/// Says whether it has read lines or games.
fn read(
    stream: impl Read,
    chosen: Option<Rules>,
    answer: Answer,
    name: &str,
) -> Result<&'static str> {
    let (mut lines, mut list) = (Lines::new(stream), List::default());
    let named = || BadInput(name.to_owned());
    let question = |Row { text, entry, .. }: Row| {
        let lists_its_rules = entry.as_ref().is_ok_and(|entry| entry.rules.is_some());
        Ok(Question { game: game_of(&text, entry, chosen)?, lists_its_rules, is_record: false })
    };
    let place = |number| format!("line {number}: ");
    let mut has_rows = false;
    while let Some((number, line)) = lines.next().with_context(named)? {
        match line {
            Ok(line) if !has_rows && Record::begins(&line) => {
                let text = line + "\n" + &lines.rest(records::LIMIT).with_context(named)?;
                return records::each(&text, chosen, answer);
            }
            Ok(line) => {
                for row in list.read_line(number, &line) {
                    has_rows |= row.entry.is_ok();
                    answer(place(row.line), question(row))?;
                }
            }
            Err(error) => answer(place(number), Err(error.into()))?,
        }
    }
    list.finish().into_iter().try_for_each(|row| answer(place(row.line), question(row)))?;
    Ok("lines")
}
