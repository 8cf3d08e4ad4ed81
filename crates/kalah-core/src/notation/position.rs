//! A position as text, and where one stands among other text.

use std::{fmt, ops::Range, str::FromStr};

use super::{NotationError, excerpt, shapes, unwrapped};
use crate::{Pit, Position, Rules, Side};

/// Stands for the count of a marked pit.
const MARKS: [char; 2] = ['x', 'X'];

/// What may part two counts. A spreadsheet that has split a position adds its own.
fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || [',', ';', '|', '"'].contains(&letter)
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_gap).filter(|word| !word.is_empty())
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_mark(word: &str) -> bool {
    word.strip_prefix(MARKS) == Some("")
}

fn is_start(text: &str) -> bool {
    unwrapped(text).eq_ignore_ascii_case("start")
}

impl Rules {
    /// Reads a position of this game, or the word `start`.
    pub fn parse_position(self, text: &str) -> Result<Position, NotationError> {
        if is_start(text) {
            return Ok(self.start());
        }
        let parts: Vec<&str> = unwrapped(text).split('/').map(str::trim).collect();
        let [south, north, stores, turn] = parts[..] else {
            return Err(NotationError::Parts(parts.len()));
        };
        let (shape, pits) = (self.shape(), self.width().get());
        let marks =
            [south, north].map(|row| words(row).position(|it| shape.has_marks && is_mark(it)));
        let rows =
            [self.parse_counts(south, pits, marks[0])?, self.parse_counts(north, pits, marks[1])?];
        let stores = self.parse_counts(stores, 2, None)?;
        let turn = match turn {
            "s" | "S" => Some(Side::South),
            "n" | "N" => Some(Side::North),
            "-" => None,
            _ => return Err(NotationError::Turn(excerpt(turn))),
        };
        let mut position = self.position(rows, [stores[0], stores[1]], turn)?;
        for side in Side::ALL {
            if let Some(index) = marks[side as usize] {
                position = self.with_mark(position, side, Pit::at(index))?;
            }
        }
        Ok(position)
    }

    /// The word with the index `mark` counts as none.
    fn parse_counts(
        self,
        text: &str,
        expected: usize,
        mark: Option<usize>,
    ) -> Result<Vec<u8>, NotationError> {
        let most = self.shape().most_seeds;
        let count = |(index, word): (usize, &str)| match word.parse() {
            _ if mark == Some(index) => Ok(0),
            Ok(count) if is_number(word) => Ok(count),
            _ => Err(NotationError::Count { found: excerpt(word), most }),
        };
        let counts = words(text).enumerate().map(count).collect::<Result<Vec<u8>, _>>()?;
        let whole = Some(counts).filter(|counts| counts.len() == expected);
        whole.ok_or_else(|| NotationError::Counts { expected, text: excerpt(text) })
    }
}

/// A position whose rules are not known yet. `None` stands for their usual start.
pub(super) fn parse_start(text: &str) -> Result<Option<Position>, NotationError> {
    (!is_start(text)).then(|| text.parse()).transpose()
}

impl FromStr for Position {
    type Err = NotationError;

    /// Reads a position of any game, or `start` for Kalah's. The error is that of the first game
    /// whose rows are nearest in width.
    fn from_str(text: &str) -> Result<Position, NotationError> {
        if let Some(position) = Rules::ALL.iter().find_map(|it| it.parse_position(text).ok()) {
            return Ok(position);
        }
        let pits = text.split('/').map(|part| words(part).count()).max().unwrap_or(0);
        let nearest = Rules::ALL.into_iter().min_by_key(|it| it.width().get().abs_diff(pits));
        nearest.unwrap_or_default().parse_position(text)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for side in Side::ALL {
            for (pit, seeds) in self.width().pits().zip(self.row(side)) {
                let count: &dyn fmt::Display =
                    if self.mark(side) == Some(pit) { &MARKS[0] } else { seeds };
                let end = if pit.index() + 1 < self.width().get() { ',' } else { '/' };
                write!(f, "{count}{end}")?;
            }
        }
        let turn = match self.turn() {
            Some(Side::South) => 's',
            Some(Side::North) => 'n',
            None => '-',
        };
        write!(f, "{},{}/{turn}", self.store(Side::South), self.store(Side::North))
    }
}

/// What a number is that stands before a row, and is parted from it as the counts are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum NumberBefore {
    /// It may be one count too many.
    Doubtful,
    /// A header will tell.
    AnotherColumn,
}

/// Where something with the shape of a position stands in a text.
pub(super) fn find_all(text: &str, before: NumberBefore) -> Vec<Range<usize>> {
    let slashes: Vec<usize> = text.match_indices('/').map(|(at, _)| at).collect();
    let span = |&[first, second, third]: &[usize; 3]| {
        let (north, stores) = (&text[first + 1..second], &text[second + 1..third]);
        let pits = words(north).count();
        let shapes = shapes().filter(|shape| shape.width.get() == pits);
        let has_marks = shapes.map(|shape| shape.has_marks).max()?;
        let is_row = words(north).all(|word| is_number(word) || has_marks && is_mark(word));
        if !is_row || words(stores).count() != 2 || !words(stores).all(is_number) {
            return None;
        }
        let rest = text[third + 1..].trim_start().strip_prefix(['s', 'S', 'n', 'N', '-'])?;
        let end = (!rest.starts_with(char::is_alphanumeric)).then_some(text.len() - rest.len())?;
        Some(start_of_row(&text[..first], pits, has_marks, before)?..end)
    };
    slashes.array_windows().filter_map(span).collect()
}

/// The numbers that end a text. Digits that belong to a word, a date or a sign are none.
fn last_numbers(text: &str, has_marks: bool) -> Vec<Range<usize>> {
    let is_count = |letter: char| letter.is_ascii_digit() || has_marks && MARKS.contains(&letter);
    let head = text.trim_end_matches(|letter| is_gap(letter) || is_count(letter));
    let is_joined = head.ends_with(|it: char| it.is_alphanumeric() || "-−+./#".contains(it));
    let place = |word: &str| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        start..start + word.len()
    };
    words(&text[head.len()..]).map(place).filter(|it| !is_joined || it.start > head.len()).collect()
}

fn start_of_row(head: &str, pits: usize, has_marks: bool, before: NumberBefore) -> Option<usize> {
    let numbers = last_numbers(head, has_marks);
    let first = numbers.len().checked_sub(pits)?;
    let gap = |index: usize| &head[numbers[index - 1].end..numbers[index].start];
    let is_doubtful = first > 0 && (first + 1..numbers.len()).any(|inner| gap(inner) == gap(first));
    (!is_doubtful || before == NumberBefore::AnotherColumn).then_some(numbers[first].start)
}

/// Whether a text was surely meant to hold a position, as a date or an address is not.
pub(super) fn is_attempted(text: &str) -> bool {
    let is_row = |part| {
        let numbers = words(part).filter(|word| is_number(word)).count();
        shapes().any(|shape| numbers + 1 >= shape.width.get())
    };
    text.split('/').filter(|part| is_row(part)).count() > 1
}

/// What is wrong with a text that has a position's slashes, but not its shape.
pub(super) fn flaw(text: &str) -> NotationError {
    let parts: Vec<&str> = text.split('/').collect();
    let first = parts.iter().position(|part| words(part).count() > 2).unwrap_or(0);
    let mut parts = parts[first..].to_vec();
    parts[0] = unwrapped(parts[0]).rsplit([':', '=', '\t', '"']).next().unwrap_or_default();
    if let Some(turn) = parts.get_mut(3) {
        *turn = words(turn).next().unwrap_or_default();
    }
    parts.join("/").parse::<Position>().err().unwrap_or(NotationError::Nothing)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Width;

    #[test]
    fn a_mark_is_written_in_the_row_where_it_lies() {
        let mut position = Position::even(Width::MAX, 0, None);
        position.set_mark(Side::North, Pit::at(1));
        assert_eq!(position.to_string(), "0,0,0,0,0,0,0,0,0/0,x,0,0,0,0,0,0,0/0,0/-");
        assert_eq!(position.mirrored().to_string(), "0,x,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0/0,0/-");
    }
}
