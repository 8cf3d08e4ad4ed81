//! A table's header, which says where its rows have the position, the moves and the rules.

use super::{
    Entry, Fragment, NotationError, bare_name,
    cells::{self, SEPARATORS},
    folded,
    moves::parse_any,
    position::{self, NumberBefore},
};
use crate::Rules;

/// The titles of each column that is read, in English and Turkish, as bare names.
const POSITION: [&str; 7] = ["position", "pos", "board", "start", "konum", "pozisyon", "tahta"];
pub(super) const MOVES: [&str; 6] =
    ["moves", "movelist", "movesplayed", "hamleler", "hamlelistesi", "oynananhamleler"];
/// How a word begins in a title of the rules.
const RULES: [&str; 4] = ["rule", "variant", "kural", "varyant"];
/// The same in any other title that makes a line a header. Its rows are searched for the position.
const OTHERS: [&str; 9] =
    ["pos", "board", "link", "south", "pit", "konum", "pozisyon", "tahta", "bağlanti"];

pub(super) struct Header {
    separator: char,
    width: usize,
    position: Option<usize>,
    moves: Option<usize>,
    rules: Option<usize>,
}

fn has_word(title: &str, starts: &[&str]) -> bool {
    let title = folded(title);
    let mut words = title.split(|letter: char| !letter.is_alphanumeric());
    words.any(|word| starts.iter().any(|start| word.starts_with(start)))
}

impl Header {
    /// A header has to name a column, so that a mistyped position is never passed over as one.
    pub fn read(line: &str) -> Option<Header> {
        if line.contains('=') || position::is_attempted(line) {
            return None;
        }
        let spaced = line.split_whitespace().collect::<Vec<_>>().join(" ");
        let by_spaces =
            Header::parted_by(&spaced, ' ').filter(|it| it.position.and(it.moves).is_some());
        let by_mark = SEPARATORS.into_iter().filter_map(|it| Header::parted_by(line, it));
        // Of two that name as many columns, the earlier.
        by_mark
            .rev()
            .max_by_key(|it| (it.named(), it.width > 1))
            .filter(|it| it.width > 1)
            .or(by_spaces)
            .or_else(|| Header::parted_by(line, SEPARATORS[0]))
    }

    fn parted_by(line: &str, separator: char) -> Option<Header> {
        let titles = cells::split(line, separator).ok()?;
        let titled = |names: &[&str]| titles.iter().position(|it| names.contains(&&*bare_name(it)));
        let header = Header {
            separator,
            width: titles.len(),
            // The rest are tried only if there is no `position`, which may stand beside `start`.
            position: titled(&["start"])
                .filter(|_| titled(&MOVES).is_some())
                .or(titled(&POSITION[..1]))
                .or(titled(&POSITION)),
            moves: titled(&MOVES),
            rules: titles
                .iter()
                .position(|it| has_word(it, &RULES) && it.split_whitespace().count() < 3),
        };
        // Alone, `start` is the position of that name.
        let is_row = titled(&["start"]).is_some() && header.moves.or(header.rules).is_none();
        let is_titled = header.moves.is_some() || titles.iter().any(|it| has_word(it, &OTHERS));
        let is_titled = is_titled || header.position.and(header.rules).is_some();
        let has_data =
            titles.iter().any(|it| position::is_number(it) || it.parse::<Rules>().is_ok());
        (is_titled && !is_row && !has_data).then_some(header)
    }

    /// How many of the columns that are read it names.
    pub fn named(&self) -> usize {
        [self.position, self.moves, self.rules].into_iter().flatten().count()
    }

    /// Whether it tells more than its rows would by themselves.
    pub fn is_useful(&self) -> bool {
        self.width > 1 || self.moves.is_some()
    }

    /// Whether the first column is one that is passed over, so that a row may begin with `#`.
    pub fn begins_with_other_column(&self) -> bool {
        ![self.position, self.moves, self.rules].contains(&Some(0))
    }

    pub fn read_row(&self, row: &str) -> Result<Entry, NotationError> {
        let before = match self.position {
            Some(0) => NumberBefore::Doubtful,
            _ => NumberBefore::AnotherColumn,
        };
        let mut row = cells::with_positions_whole(row, before);
        if self.separator == ' ' {
            row = row.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        }
        let mut cells = cells::split(&row, self.separator)?;
        if cells.len() == 1 && self.width > 1 && self.moves != Some(0) {
            return Entry::of_line(&row);
        }
        // Cells past the header's last are more of that column.
        let mut surplus = cells.split_off(cells.len().min(self.width - 1));
        surplus.retain(|cell| !cell.is_empty());
        cells.push(surplus.join(&self.separator.to_string()));
        let last_holds_moves = self.moves == Some(self.width - 1)
            || cells.last().is_some_and(|cell| matches!(Fragment::find(cell), Ok(Some(_))));
        let entry = self.read_cells(cells).map_err(|error| match error {
            NotationError::Nothing if position::is_attempted(&row) => position::flaw(&row),
            _ => error,
        })?;
        if surplus.len() > 1 && !entry.moves.is_empty() && !last_holds_moves {
            return Err(NotationError::MovesOrColumns);
        }
        Ok(entry)
    }

    fn read_cells(&self, mut cells: Vec<String>) -> Result<Entry, NotationError> {
        let mut take = |column: Option<usize>| {
            Some(std::mem::take(cells.get_mut(column?)?)).filter(|cell| !cell.is_empty())
        };
        let (position, moves, rules) = (take(self.position), take(self.moves), take(self.rules));
        if self.rules.is_some() {
            cells.retain(|cell| cell.parse::<Rules>().is_err());
        }
        let mut entry = match position {
            Some(position) => {
                let mut entry = Entry::of_cells(&[position])?;
                cells.iter().try_for_each(|cell| entry.take_rules_from(cell))?;
                entry
            }
            // With no column for it, a game begins at the usual start.
            None if self.position.is_none() && moves.is_some() => match Entry::of_cells(&cells) {
                Err(NotationError::Nothing) => {
                    cells.push("start".to_owned());
                    Entry::of_cells(&cells)?
                }
                found => found?,
            },
            None => Entry::of_cells(&cells)?,
        };
        if let Some(rules) = rules {
            entry.set_rules(rules.parse()?)?;
        }
        let (moves, numbered) = parse_any(&moves.unwrap_or_default())
            .map_err(|it| it.under(entry.rules.unwrap_or_default()))?;
        // Beside a link, the column may only repeat its moves.
        if !moves.is_empty() && !entry.moves.is_empty() && moves != entry.moves {
            return Err(NotationError::Several);
        } else if entry.moves.is_empty() {
            (entry.moves, entry.numbered) = (moves, numbered);
        }
        Ok(entry)
    }
}
