//! A line as the cells of a table. A position or a link may hold the table's own separator with
//! no quotes round it, so those are set apart before the CSV reader sees the line.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::{
    NotationError,
    position::{self, NumberBefore},
};

/// The likeliest first, where a line has several.
pub(super) const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];

/// A space that parts counts, and never cells.
const GAP: &str = "\u{a0}";

/// The same line, with no separator left inside a position or inside `&amp;`.
pub(super) fn with_positions_whole(line: &str, before: NumberBefore) -> String {
    let mut line = line.replace("&amp;", "&");
    for span in position::find_all(&line, before).into_iter().rev() {
        let counts = position::words(&line[span.clone()]).collect::<Vec<_>>().join(GAP);
        line.replace_range(span, &counts);
    }
    line
}

/// The same for a link's moves. Also says whether their last group could be a column instead,
/// as in `#moves=36,4`.
pub(super) fn with_moves_whole(line: &str) -> (String, bool) {
    let Some(key) = line.to_ascii_lowercase().find("moves=") else { return (line.into(), false) };
    let (head, rest) = line.split_at(key + "moves=".len());
    let after = rest.trim_start_matches(|it: char| it.is_ascii_digit() || ",; ".contains(it));
    let moves = rest[..rest.len() - after.len()].trim_end_matches([',', ';', ' ']);
    let mut groups = moves.split([',', ';']);
    let is_last = !after.starts_with(['&', '"']);
    let doubtful = is_last && groups.clone().count() > 1 && groups.any(|it| it.trim().len() > 1);
    ([head, &moves.replace([',', ';'], "-"), &rest[moves.len()..]].concat(), doubtful)
}

/// The first separator that makes several cells of a line.
pub(super) fn separator(line: &str) -> char {
    let parts = |&separator: &char| split(line, separator).is_ok_and(|cells| cells.len() > 1);
    SEPARATORS.into_iter().find(parts).unwrap_or(SEPARATORS[0])
}

/// One record's cells. It fails if the text ends inside quotes.
pub(super) fn split(record: &str, separator: char) -> Result<Vec<String>, NotationError> {
    let mut reader = ReaderBuilder::new().delimiter(separator as u8).build();
    let input = format!("{record}\n");
    let (mut rest, mut cell, mut cells) = (input.as_bytes(), vec![0; input.len()], Vec::new());
    loop {
        let (result, read, written) = reader.read_field(rest, &mut cell);
        rest = &rest[read..];
        match result {
            ReadFieldResult::Field { record_end } => {
                cells.push(String::from_utf8_lossy(&cell[..written]).trim().to_owned());
                if record_end {
                    return Ok(cells);
                }
            }
            _ if written > 0 => return Err(NotationError::OpenQuote),
            _ => return Ok(cells),
        }
    }
}
