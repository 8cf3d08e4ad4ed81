//! Past games: their results, their list, and moving them between devices.

use kalah_core::{Outcome, Rules, bot::Level};

use super::{
    Action, App, Effect, Players, Sheet,
    notices::{Banner, Stay},
    record::{GameId, Record},
    storage::Tally,
    text::Text,
};

/// This many wins or losses in a row suggest another level.
const RUN: usize = 3;

/// What the history sheet shows. It is read when the sheet opens, so that the page
/// starts as fast with many games as with few.
#[derive(Default)]
pub struct Shelf {
    pub(super) games: Vec<Record>,
    pub(super) results: Vec<Tally>,
    /// How many times the player has asked for more of the list.
    pub pages: usize,
}

impl Shelf {
    /// The rules and seeds a pit that have been played.
    pub fn variants(&self) -> Vec<(Rules, u8)> {
        let all = Rules::ALL.into_iter().flat_map(|rules| [4, 3, 5, 6].map(|seeds| (rules, seeds)));
        all.filter(|&key| self.results.iter().any(|tally| (tally.rules, tally.seeds) == key))
            .collect()
    }

    /// Wins, draws and losses.
    pub fn totals(&self, variant: (Rules, u8), level: Level, assisted: bool) -> [usize; 3] {
        [Outcome::Win, Outcome::Draw, Outcome::Loss].map(|outcome| {
            let key = (variant, level, assisted, outcome);
            let counts = |t: &&Tally| ((t.rules, t.seeds), t.level, t.assisted, t.outcome) == key;
            self.results.iter().filter(counts).count()
        })
    }
}

/// The level to offer after the latest result, if it ends a run.
fn suggestion(results: &[Tally]) -> Option<Level> {
    let run @ [.., latest] = results.last_chunk::<RUN>()?;
    let all = |outcome| run.iter().all(|t| (t.level, t.outcome) == (latest.level, outcome));
    let mut levels = Level::ALL.into_iter();
    if all(Outcome::Win) && run.iter().all(|tally| !tally.assisted) {
        levels.find(|&level| level > latest.level)
    } else {
        levels.rfind(|&level| level < latest.level && all(Outcome::Loss))
    }
}

impl App {
    /// Counts the game in progress, the first time that its winner is settled.
    pub(super) fn count(&mut self, outcome: Outcome) {
        self.record.counted = true;
        self.save();
        self.stop_offering_lesson();
        let Record { id, game, level, assisted, players: Players::One, .. } = self.record.clone()
        else {
            return;
        };
        let seeds = self.record.seeds();
        let tally = Tally { id, rules: game.rules(), seeds, level, outcome, assisted };
        self.archive.add_results(vec![tally.clone()]);
        let results = self.archive.results();
        self.suggested_level = suggestion(&results).filter(|_| results.last() == Some(&tally));
    }

    pub(super) fn refresh_shelf(&mut self) {
        if self.sheet != Some(Sheet::History) {
            return;
        }
        self.shelf.games = self.archive.games();
        self.shelf.games.retain(|record| !record.is_blank());
        self.shelf.results = self.archive.results();
    }

    pub(super) fn discard(&mut self, id: &GameId) {
        let Some(record) = self.archive.game(id).filter(|_| *id != self.record.id) else { return };
        self.archive.discard(&record.id);
        if !self.banners.iter().any(|banner| banner.phrase.text == Text::Discarded) {
            self.discarded.clear();
        }
        self.discarded.push(record);
        self.refresh_shelf();
        self.notify(Banner::passing(Text::Discarded).offering(Text::Undo, Action::Restore));
    }

    pub(super) fn restore(&mut self) {
        while let Some(record) = self.discarded.pop() {
            self.archive.merge(record);
        }
        self.clear_banners(Stay::Briefly);
        self.refresh_shelf();
    }

    pub(super) fn export(&mut self) {
        let json = self.archive.export();
        self.effects.push(Effect::Download { name: "kalah.json", json });
    }

    pub(super) fn import(&mut self, bytes: Option<Vec<u8>>) {
        let Some(bytes) = bytes else {
            return self.notify(Banner::new(Text::BadFile.nest("cause", Text::FileUnreadable)));
        };
        let imported = match self.archive.import(&bytes) {
            Ok(imported) => imported,
            Err(error) => return self.notify(Banner::new(error.phrase())),
        };
        if let Some(settings) = imported.settings {
            self.settings = settings;
            self.language = settings.language.unwrap_or(self.language);
        }
        self.refresh_shelf();
        self.notify(Banner::passing(match (imported.games, imported.results, imported.puzzles) {
            (0, 0, 0) if imported.settings.is_some() => Text::ImportedSettings.into(),
            (0, 0, 0) => Text::ImportedNothing.into(),
            (games, results, puzzles) => {
                Text::Imported.with("games", games).with("results", results).with("n", puzzles)
            }
        }));
    }
}
