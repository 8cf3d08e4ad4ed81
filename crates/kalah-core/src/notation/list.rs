//! A list of positions: one on each line, or a table with a header.

use std::mem;

use super::{
    Entry, Fragment, MAX_TEXT_BYTES, NotationError,
    header::Header,
    position::{self, NumberBefore},
};

/// A row of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The number of its first line.
    pub line: u64,
    /// As it was written.
    pub text: String,
    /// What it holds.
    pub entry: Result<Entry, NotationError>,
}

/// Reads a list a line at a time, so that each row can be answered before the next has come.
#[derive(Default)]
pub struct List {
    header: Option<Header>,
    /// The beginning of a row whose quoted cell goes on in the next line.
    open: Option<Row>,
    /// The first lines that hold nothing. They are a table's title if a header follows.
    titles: Vec<Row>,
    has_rows: bool,
}

/// How many lines may stand above a header.
const MOST_TITLES: usize = 5;

impl List {
    /// Every row of a whole text.
    pub fn read_all(text: &str) -> Vec<Row> {
        let (mut list, mut rows) = (List::default(), Vec::new());
        for (line, number) in text.replace("\r\n", "\n").split(['\n', '\r']).zip(1..) {
            rows.extend(list.read_line(number, line));
        }
        rows.extend(list.finish());
        rows
    }

    /// The rows that this line completes.
    pub fn read_line(&mut self, number: u64, line: &str) -> Vec<Row> {
        let line = line.trim_start_matches('\u{feff}');
        if let Some(start) = self.open.take() {
            return self.read_row(start.line, &format!("{} {line}", start.text));
        }
        let is_blank = !line.contains(char::is_alphanumeric);
        if is_blank || ["```", "sep=", "\"sep="].iter().any(|it| line.starts_with(it)) {
            return Vec::new();
        }
        let is_comment = line.trim_start_matches([' ', '"']).starts_with('#') && !self.is_row(line);
        match Header::read(line) {
            Some(header) if self.takes(&header, is_comment, line) => {
                self.titles.clear();
                self.header = Some(header).filter(Header::is_useful);
                Vec::new()
            }
            _ if is_comment => Vec::new(),
            _ => self.read_row(number, line),
        }
    }

    /// What is left when the text ends.
    pub fn finish(mut self) -> Vec<Row> {
        self.titles.extend(self.open);
        self.titles
    }

    /// A header may be written as a comment, and may come again where files were joined.
    fn takes(&self, header: &Header, is_comment: bool, line: &str) -> bool {
        match (is_comment, self.has_rows) {
            (true, _) => header.named() > 1 && !line.contains(", "),
            (false, true) => header.named() > 0 && header.is_useful(),
            (false, false) => true,
        }
    }

    /// Whether a line that begins with `#` is no comment: it is a link, begins with a spreadsheet's
    /// error such as `#N/A`, or has a first column such as `#1`.
    fn is_row(&self, line: &str) -> bool {
        let word = position::words(line).next().unwrap_or_default();
        let has_failed =
            word == "#N/A" || word == word.to_uppercase() && word.ends_with(['!', '?']);
        let is_link = word.split_once('=').is_some_and(|(key, _)| !key[1..].contains(['#', '/']))
            || word.contains('%') && matches!(Fragment::find(word), Ok(Some(_)));
        let is_id = match &self.header {
            Some(header) => word.len() > 1 && header.begins_with_other_column(),
            None => position::is_number(&word[1..]),
        };
        let has_entry = !position::find_all(line, NumberBefore::AnotherColumn).is_empty()
            || line.contains('=')
            || line.to_ascii_lowercase().contains("start");
        has_failed || is_link || is_id && has_entry
    }

    fn read_row(&mut self, line: u64, text: &str) -> Vec<Row> {
        let entry = match &self.header {
            _ if text.len() > MAX_TEXT_BYTES => Err(NotationError::TooLong(MAX_TEXT_BYTES)),
            Some(header) => header.read_row(text),
            None => Entry::of_line(text),
        };
        let is_early = !self.has_rows && self.header.is_none() && self.titles.len() < MOST_TITLES;
        let may_be_title = is_early && !position::is_attempted(text) && !text.contains(['=', '#']);
        let row = Row { line, text: text.to_owned(), entry };
        match row.entry {
            Err(NotationError::OpenQuote) => self.open = Some(row),
            Err(_) if may_be_title => self.titles.push(row),
            _ => {
                self.has_rows = true;
                self.titles.push(row);
                return mem::take(&mut self.titles);
            }
        }
        Vec::new()
    }
}
