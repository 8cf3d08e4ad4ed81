//! One position, list of moves or link, among whatever else a message or a row holds.

use std::str::FromStr;

use super::{
    Fragment, List, MAX_TEXT_BYTES, NotationError, bare_name, cells,
    fragment::decoded,
    header::{Header, MOVES},
    moves::parse_any,
    position::{self, NumberBefore},
    shapes, unwrapped,
};
use crate::{Game, Pit, Position, Rules};

/// What a text says of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// The rules, if it names them.
    pub rules: Option<Rules>,
    /// Whether it says where the moves begin. Only a bare list of moves leaves that open.
    pub has_start: bool,
    /// Where they begin, unless that is the usual start of the rules in force.
    pub start: Option<Position>,
    /// They have yet to be checked against the rules.
    pub moves: Vec<Pit>,
    /// Their text, if they are numbered. Some rules read that otherwise: see [`Game::play_written`].
    pub numbered: Option<String>,
}

impl FromStr for Entry {
    type Err = NotationError;

    /// Reads a position, moves, a link, a row of a table, or a table with one row.
    fn from_str(text: &str) -> Result<Entry, NotationError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(NotationError::TooLong(MAX_TEXT_BYTES));
        }
        let lines: Vec<&str> = text.trim().split(['\n', '\r']).collect();
        let is_header = |line: &&str| Header::read(line).is_some_and(|it| it.is_useful());
        if lines[..lines.len() - 1].iter().any(|line| is_header(line) && !line.contains(':')) {
            return match &List::read_all(text)[..] {
                [] => Err(NotationError::Nothing),
                [only] => only.entry.clone(),
                _ => Err(NotationError::Several),
            };
        }
        let whole = cells::with_positions_whole(text, NumberBefore::Doubtful);
        let cells: Vec<String> = whole.split(['\n', '\r']).flat_map(cells_of_line).collect();
        match Entry::of_cells(&cells) {
            Err(NotationError::Nothing) => Entry::of_moves(text),
            found => found,
        }
    }
}

/// With no header to go by, any separator may be the table's.
fn cells_of_line(line: &str) -> Vec<String> {
    let line = match line.contains('=') {
        true => line.to_owned(),
        false => decoded(&decoded(line)),
    };
    let line = line.split_once(" # ").map_or(&*line, |(row, _comment)| row);
    let (line, _) =
        cells::with_moves_whole(&cells::with_positions_whole(line, NumberBefore::Doubtful));
    // A position that is mistyped stays in one piece, to be named in the error.
    if position::is_attempted(&line) && position::find_all(&line, NumberBefore::Doubtful).is_empty()
    {
        return vec![line];
    }
    cells::split(&line, cells::separator(&line)).unwrap_or_else(|_| vec![line])
}

impl Entry {
    /// The game at the end of its moves, under its own rules or else these.
    pub fn game(&self, rules: Rules) -> Result<Game, NotationError> {
        let rules = self.rules.unwrap_or(rules);
        let start = self.start.unwrap_or(rules.start());
        rules.check(&start)?;
        let mut game = Game::new(rules, start);
        match &self.numbered {
            Some(text) => game.play_written(text)?,
            None => game.play_all(&self.moves)?,
        }
        Ok(game)
    }

    /// A line of a list with no header.
    pub(super) fn of_line(line: &str) -> Result<Entry, NotationError> {
        if cells::with_moves_whole(line).1 {
            return Err(NotationError::MovesOrColumns);
        }
        Entry::of_cells(&cells_of_line(line)).map_err(|error| match error {
            NotationError::Nothing => why_nothing(line).unwrap_or(error),
            _ => error,
        })
    }

    /// Finds the one cell with a position or a link, and any that names the rules.
    pub(super) fn of_cells(cells: &[String]) -> Result<Entry, NotationError> {
        let (mut entry, mut means_start, mut doubt) = (Entry::default(), false, None);
        for cell in cells {
            let spans = position::find_all(cell, NumberBefore::Doubtful);
            // A position before a link is not part of it.
            let own = spans.iter().filter(|span| !cell[..span.start].contains('='));
            let mut rest = cell.as_str();
            if let Some(span) = own.clone().next() {
                for span in own {
                    entry.set_game(Some(cell[span.clone()].parse()?), Vec::new())?;
                }
                rest = &cell[span.end..];
                entry
                    .take_label(cell[..span.start].split(':').rfind(|it| !it.trim().is_empty()))?;
                entry.take_label(rest.split('#').next())?;
            } else if is_start(cell, &mut entry)? {
                means_start = true;
            }
            match Fragment::find(rest) {
                Ok(Some(link)) => {
                    let Entry { rules, start, moves, numbered, .. } = link.entry()?;
                    entry.numbered = numbered.or(entry.numbered);
                    rules.map_or(Ok(()), |rules| entry.set_rules(rules))?;
                    match link.has_game() {
                        true => entry.set_game(start, moves)?,
                        false => means_start = true,
                    }
                    entry.take_label(rest.split_once(": ").map(|(label, _)| label))?;
                }
                Ok(None) if position::is_attempted(rest) && spans.is_empty() => {
                    return Err(position::flaw(rest));
                }
                Ok(None) => entry.take_rules_from(rest)?,
                // In a column of its own it may be any other site's address.
                Err(error @ NotationError::UnknownKey(_)) => doubt = Some(error),
                Err(error) => return Err(error),
            }
        }
        for label in cells.iter().filter_map(|cell| labelled_moves(cell)) {
            if entry.moves.is_empty() && (means_start || entry.has_start) {
                (entry.moves, entry.numbered) = parse_any(label)?;
            }
        }
        match (entry.has_start, doubt) {
            (true, _) => Ok(entry),
            (false, None) if means_start => Ok(Entry { has_start: true, ..entry }),
            (false, doubt) => Err(doubt.unwrap_or(NotationError::Nothing)),
        }
    }

    /// Moves alone, perhaps after a label such as `Mangala:`.
    fn of_moves(text: &str) -> Result<Entry, NotationError> {
        let (mut entry, mut text) = (Entry::default(), unwrapped(text));
        if text.is_empty() || text.contains("://") {
            return Err(NotationError::Nothing);
        }
        while let Some((label, rest)) = text.split_once(':')
            && !label.contains(|it: char| it.is_ascii_digit())
        {
            entry.take_rules_from(label)?;
            text = rest;
        }
        let counts = why_nothing(text);
        (entry.moves, entry.numbered) =
            parse_any(text).map_err(|error| counts.clone().unwrap_or(error))?;
        // A board's small counts read as moves too, but seldom as ones that can be played.
        let is_playable = |rules| entry.game(rules).is_ok();
        match counts {
            Some(error) if !Rules::ALL.into_iter().any(is_playable) => Err(error),
            _ if entry.moves.is_empty() => Err(NotationError::Nothing),
            _ => Ok(entry),
        }
    }

    fn set_game(&mut self, start: Option<Position>, moves: Vec<Pit>) -> Result<(), NotationError> {
        let usual = self.rules.unwrap_or_default().start();
        let is_same = self.start.unwrap_or(usual) == start.unwrap_or(usual) && self.moves == moves;
        if self.has_start && !is_same {
            return Err(NotationError::Several);
        }
        (self.has_start, self.start, self.moves) = (true, start.or(self.start), moves);
        Ok(())
    }

    pub(super) fn set_rules(&mut self, rules: Rules) -> Result<(), NotationError> {
        match self.rules.replace(rules) {
            Some(other) if other != rules => Err(NotationError::TwoRules(other, rules)),
            _ => Ok(()),
        }
    }

    /// A cell that is exactly a rule set's name gives the rules, and so does a link's key.
    pub(super) fn take_rules_from(&mut self, cell: &str) -> Result<(), NotationError> {
        let name = match cell.split_once(':') {
            Some((title, name)) if ["rules", "kurallar"].contains(&&*bare_name(title)) => {
                return self.set_rules(name.parse()?);
            }
            _ => cell.parse().ok(),
        };
        let linked = || Fragment::find(cell).ok()??.entry().ok()?.rules;
        name.or_else(linked).map_or(Ok(()), |rules| self.set_rules(rules))
    }

    /// What stands beside a position in its own cell. Numbers there are columns that have lost
    /// their tabs, as when a line of `solve` is copied from a terminal.
    fn take_label(&mut self, label: Option<&str>) -> Result<(), NotationError> {
        let name = label.unwrap_or_default().trim_matches(|letter: char| !letter.is_alphabetic());
        self.take_rules_from(name)
    }
}

/// Whether a cell is the word `start`, with at most the rules, a label or moves beside it.
fn is_start(cell: &str, entry: &mut Entry) -> Result<bool, NotationError> {
    let Some(at) = cell.to_ascii_lowercase().find("start") else { return Ok(false) };
    let (before, after) = (&cell[..at], &cell[at + "start".len()..]);
    let is_plain = |text: &str| unwrapped(text).is_empty() || text.parse::<Rules>().is_ok();
    let fits = (is_plain(before) || before.trim_end().ends_with(':'))
        && (is_plain(after) || labelled_moves(after).is_some());
    if fits {
        entry.take_label(Some(before))?;
        entry.take_label(Some(after))?;
    }
    Ok(fits)
}

/// The moves that a cell calls so, as in `moves: 36`.
fn labelled_moves(cell: &str) -> Option<&str> {
    let (label, moves) = cell.rsplit_once(':')?;
    MOVES.contains(&&*bare_name(label.split_whitespace().last()?)).then_some(moves)
}

/// What is wrong with a text that seems meant for a position, if it does.
fn why_nothing(text: &str) -> Option<NotationError> {
    let numbers = position::words(unwrapped(text)).filter(|word| position::is_number(word));
    let has_digits = |part: &str| part.contains(|it: char| it.is_ascii_digit());
    if text.contains('/') && !text.contains("://") && has_digits(text) {
        Some(position::flaw(text))
    } else {
        let numbers = numbers.count();
        shapes().any(|it| it.width.holes().count() == numbers).then_some(NotationError::NoSlashes)
    }
}
