//! A position as text, and where one stands among other text.

use std::{fmt, ops::Range, str::FromStr};

use super::{NotationError, excerpt, unwrapped};
use crate::{Position, Side};

const PITS: usize = 6;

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

fn parse_counts<const N: usize>(text: &str) -> Result<[u8; N], NotationError> {
    let count = |word: &str| {
        let count = word.parse().ok().filter(|_| is_number(word));
        count.ok_or_else(|| NotationError::Count(excerpt(word)))
    };
    let counts = words(text).map(count).collect::<Result<Vec<u8>, _>>()?;
    counts.try_into().map_err(|_| NotationError::Counts { expected: N, text: excerpt(text) })
}

impl FromStr for Position {
    type Err = NotationError;

    /// Reads notation, or the word `start`.
    fn from_str(text: &str) -> Result<Position, NotationError> {
        let text = unwrapped(text);
        if text.eq_ignore_ascii_case("start") {
            return Ok(Position::START);
        }
        let parts: Vec<&str> = text.split('/').map(str::trim).collect();
        let [south, north, stores, turn] = parts[..] else {
            return Err(NotationError::Parts(parts.len()));
        };
        let rows = [parse_counts(south)?, parse_counts(north)?];
        let stores = parse_counts(stores)?;
        let turn = match turn {
            "s" | "S" => Some(Side::South),
            "n" | "N" => Some(Side::North),
            "-" => None,
            _ => return Err(NotationError::Turn(excerpt(turn))),
        };
        Ok(Position::new(rows, stores, turn)?)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for side in Side::ALL {
            let counts: Vec<String> = self.row(side).iter().map(u8::to_string).collect();
            write!(f, "{}/", counts.join(","))?;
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
    let has_counts = |part: &str, n| words(part).count() == n && words(part).all(is_number);
    let slashes: Vec<usize> = text.match_indices('/').map(|(at, _)| at).collect();
    let span = |&[first, second, third]: &[usize; 3]| {
        let (north, stores) = (&text[first + 1..second], &text[second + 1..third]);
        if !has_counts(north, PITS) || !has_counts(stores, 2) {
            return None;
        }
        let rest = text[third + 1..].trim_start().strip_prefix(['s', 'S', 'n', 'N', '-'])?;
        let end = (!rest.starts_with(char::is_alphanumeric)).then_some(text.len() - rest.len())?;
        Some(start_of_row(&text[..first], before)?..end)
    };
    slashes.array_windows().filter_map(span).collect()
}

/// The numbers that end a text. Digits that belong to a word, a date or a sign are none.
fn last_numbers(text: &str) -> Vec<Range<usize>> {
    let head = text.trim_end_matches(|letter: char| is_gap(letter) || letter.is_ascii_digit());
    let is_joined = head.ends_with(|it: char| it.is_alphanumeric() || "-−+./#".contains(it));
    let place = |word: &str| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        start..start + word.len()
    };
    words(&text[head.len()..]).map(place).filter(|it| !is_joined || it.start > head.len()).collect()
}

fn start_of_row(head: &str, before: NumberBefore) -> Option<usize> {
    let numbers = last_numbers(head);
    let first = numbers.len().checked_sub(PITS)?;
    let gap = |index: usize| &head[numbers[index - 1].end..numbers[index].start];
    let is_doubtful = first > 0 && (first + 1..numbers.len()).any(|inner| gap(inner) == gap(first));
    (!is_doubtful || before == NumberBefore::AnotherColumn).then_some(numbers[first].start)
}

/// Whether a text was surely meant to hold a position, as a date or an address is not.
pub(super) fn is_attempted(text: &str) -> bool {
    let is_row = |part| words(part).filter(|word| is_number(word)).count() >= PITS - 1;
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
