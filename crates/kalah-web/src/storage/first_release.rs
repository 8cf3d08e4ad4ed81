//! The keys of format 1.

pub const GAME: &str = "kalah.game.";
pub const RESULTS: &str = "kalah.results";
pub const PUZZLES: &str = "kalah.puzzles";
pub const SETTINGS: &str = "kalah.settings";
pub const LATEST: &str = "kalah.latest";

pub fn owns(key: &str) -> bool {
    key.starts_with(GAME) || [RESULTS, PUZZLES, SETTINGS].contains(&key)
}
