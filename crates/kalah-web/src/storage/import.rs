//! What comes of importing a file.

use crate::settings::Setting;

#[derive(Debug, PartialEq)]
pub enum ImportError {
    Unreadable,
    TooBig,
    Encoding,
    NotJson {
        line: usize,
    },
    NotOurs,
    Newer,
    /// The field with this name is missing, or of the wrong kind.
    Damaged(&'static str),
    NoRoom,
}

/// What an import added.
#[derive(Default, PartialEq)]
pub struct Imported {
    pub games: usize,
    pub analyses: usize,
    pub results: usize,
    pub puzzles: usize,
    pub settings: Vec<Setting>,
    /// Some of the file is damaged or unknown to this build, and was kept as it is.
    pub in_part: bool,
    /// The games among that.
    pub damaged_games: usize,
}
