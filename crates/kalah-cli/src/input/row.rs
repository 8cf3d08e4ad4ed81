//! A position as a spreadsheet or a person writes it, perhaps among other columns.

use anyhow::{Result, ensure};

use super::Entry;

/// What stands between a position and a column before it.
const COLUMN_ENDS: [char; 5] = ['\t', ';', '"', ':', '|'];

/// How the name of a column of positions begins, in English and Turkish.
const TITLES: [&str; 9] =
    ["pos", "board", "link", "south", "pit", "konum", "pozisyon", "tahta", "bağlantı"];

fn words(text: &str) -> impl Iterator<Item = &str> {
    let separates = |c: char| c.is_whitespace() || ",;\"|\u{feff}".contains(c);
    text.split(separates).filter(|word| !word.is_empty())
}

/// Whether a line is blank, a row of empty cells, a `#` comment, or framing.
pub fn is_remark(line: &str) -> bool {
    words(line).next().is_none_or(|word| {
        let is_failed_cell =
            word == "#N/A" || word == word.to_uppercase() && word.ends_with(['!', '?']);
        !is_failed_cell && ["#", "```", "sep="].iter().any(|mark| word.starts_with(mark))
    })
}

/// A header has to name its column, so that a mistyped position is never passed over as one.
pub fn is_header(line: &str) -> bool {
    let line = line.to_lowercase();
    words(&line).any(|word| TITLES.iter().any(|title| word.starts_with(title)))
        && !words(&line).any(|word| word == "start" || word.starts_with(char::is_numeric))
}

/// Other columns are passed over, except one that names the rules.
pub fn read(line: &str) -> Result<Entry> {
    let line = line.split_once('#').map_or(line, |(row, _)| row);
    let counts = |part| words(part).collect::<Vec<_>>().join(",");
    let start = match line.splitn(4, '/').collect::<Vec<_>>()[..] {
        [south, north, stores, rest] => {
            ensure!(rest.matches('/').count() < 3, "expected one position on a line");
            let last_column = south.rsplit(COLUMN_ENDS).next().filter(|it| words(it).count() == 6);
            let [south, north, stores] = [last_column.unwrap_or(south), north, stores].map(counts);
            format!("{south}/{north}/{stores}/{}", words(rest).next().unwrap_or(""))
        }
        _ => {
            let is_start = |cell: &&str| cell.trim().eq_ignore_ascii_case("start");
            line.split(COLUMN_ENDS)
                .flat_map(|it| it.split(','))
                .find(is_start)
                .unwrap_or(line)
                .into()
        }
    };
    Ok(Entry { rules: words(line).find_map(|word| word.parse().ok()), start, moves: String::new() })
}
