//! Everything that the page stores. `docs/formats.md` describes the keys.

mod transfer;
mod vault;

use kalah_core::Position;
pub use transfer::MAX_IMPORT_BYTES;
pub(crate) use vault::Trouble;
use vault::Vault;
pub use vault::{Refused, Storage};

use crate::model::{
    record::{GameId, Record},
    settings::Settings,
    tally::Tally,
};

/// The game that this tab is playing. The browser keeps this one key for each tab.
pub const TAB_KEY: &str = "kalah.tab";
const LATEST: &str = "kalah.latest";
const SETTINGS: &str = "kalah.settings";
const RESULTS: &str = "kalah.results";
const PUZZLES: &str = "kalah.puzzles";
const GAME: &str = "kalah.game.";

const FINISHED_GAMES_KEPT: usize = 500;

pub(crate) struct Archive {
    vault: Vault,
    /// The current game as this tab last read or wrote it.
    seen: Option<String>,
    troubles_told: usize,
}

fn game_key(id: &GameId) -> String {
    format!("{GAME}{}", id.0)
}

impl Archive {
    pub fn new(storage: Box<dyn Storage>) -> Archive {
        Archive { vault: Vault::new(storage), seen: None, troubles_told: 0 }
    }

    /// A kind of trouble that the player has not been told of yet.
    pub fn new_trouble(&mut self) -> Option<Trouble> {
        let trouble = *self.vault.troubles.get(self.troubles_told)?;
        self.troubles_told += 1;
        Some(trouble)
    }

    pub fn is_reliable(&self) -> bool {
        !self.vault.troubles.contains(&Trouble::Refused)
    }

    pub fn settings(&mut self) -> Option<Settings> {
        self.vault.load(SETTINGS, Settings::is_sound)
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        self.vault.save(SETTINGS, settings);
    }

    fn game_at(&mut self, key: &str) -> Option<Record> {
        self.vault.load(key, |record: &Record| record.is_sound() && game_key(&record.id) == key)
    }

    pub fn game(&mut self, id: &GameId) -> Option<Record> {
        self.game_at(&game_key(id))
    }

    /// This tab's game, or in a new tab the one last played in any.
    pub fn game_to_resume(&mut self) -> Option<Record> {
        [TAB_KEY, LATEST].into_iter().find_map(|pointer| {
            let id = GameId(self.vault.get(pointer)?);
            self.game(&id)
        })
    }

    /// Every game, the most recently played first.
    pub fn games(&mut self) -> Vec<Record> {
        let mut games: Vec<Record> = Vec::new();
        for key in self.vault.keys(GAME) {
            if let Some(record) = self.game_at(&key) {
                // Keys come nearly in order of play, so this all but appends.
                games.insert(games.partition_point(|other| other.played <= record.played), record);
            }
        }
        games.reverse();
        games
    }

    /// Makes a game this tab's own, as it is stored now.
    pub fn adopt(&mut self, id: &GameId) {
        self.seen = self.vault.get(&game_key(id));
        self.vault.put(TAB_KEY, Some(&id.0));
    }

    /// Whether another tab, or an import, has changed this tab's game.
    pub fn changed_elsewhere(&mut self, id: &GameId) -> bool {
        self.vault.get(&game_key(id)).is_some_and(|stored| Some(stored) != self.seen)
    }

    pub fn save_current(&mut self, record: &Record) {
        self.vault.save(&game_key(&record.id), record);
        self.mark_latest(&record.id);
        self.adopt(&record.id);
    }

    /// Marks a set's match as gone on in another game, so that it is listed only once.
    pub fn close_set(&mut self, id: &GameId) {
        if let Some(mut record) = self.game(id)
            && let Some(series) = &mut record.series
        {
            series.continued = true;
            self.vault.save(&game_key(id), &record);
        }
    }

    pub fn mark_latest(&mut self, id: &GameId) {
        self.vault.put(LATEST, Some(&id.0));
    }

    pub fn discard(&mut self, id: &GameId) {
        self.vault.put(&game_key(id), None);
    }

    /// Drops the oldest finished games beyond those kept. Unfinished games all stay.
    pub fn trim(&mut self) {
        if self.vault.keys(GAME).len() > FINISHED_GAMES_KEPT {
            let finished = self.games().into_iter().filter(|record| !record.is_open());
            finished.skip(FINISHED_GAMES_KEPT).for_each(|record| self.discard(&record.id));
        }
    }

    /// Every result, by the age of its game.
    pub fn results(&mut self) -> Vec<Tally> {
        self.vault.load_list(RESULTS)
    }

    /// Adds the results of games that have none yet, and says how many those were.
    pub fn add_results(&mut self, tallies: Vec<Tally>) -> usize {
        let mut results = self.results();
        let before = results.len();
        for tally in tallies {
            if let Err(place) = results.binary_search_by(|other| other.id.cmp(&tally.id)) {
                results.insert(place, tally);
            }
        }
        let added = results.len() - before;
        if added > 0 {
            self.vault.save_list(RESULTS, &results);
        }
        added
    }

    pub fn solved_puzzles(&mut self) -> Vec<Position> {
        self.vault.load_list(PUZZLES)
    }

    /// Marks puzzles as solved, and says how many were not yet.
    pub fn add_solved_puzzles(&mut self, positions: &[Position]) -> usize {
        let mut solved = self.solved_puzzles();
        let before = solved.len();
        for position in positions {
            if !solved.contains(position) {
                solved.push(*position);
            }
        }
        let added = solved.len() - before;
        if added > 0 {
            self.vault.save_list(PUZZLES, &solved);
        }
        added
    }
}
