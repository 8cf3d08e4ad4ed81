//! Past games: their list, and moving them between devices.

use super::App;
use crate::{
    model::{
        message::{Action, Effect, Sheet},
        record::GameId,
    },
    scenes::review::Review,
    shell::notices::Notice,
    words::text::Text,
};

impl App {
    pub(super) fn stock_shelf(&mut self) {
        if self.stack.sheet() == Some(Sheet::History) {
            let mut games = self.archive.games();
            games.retain(|record| !record.is_blank());
            self.shelf.stock(games, self.archive.results());
        }
    }

    pub(super) fn replay(&mut self, id: &GameId) {
        match self.archive.game(id) {
            Some(record) => self.enter(&Review::route_to(&record, 0)),
            None => self.notify(Notice::passing(Text::GameGone)),
        }
    }

    pub(super) fn discard(&mut self, id: &GameId) {
        let Some(record) = self.archive.game(id).filter(|_| *id != self.play.record().id) else {
            return;
        };
        self.archive.discard(id);
        self.shelf.bin(record);
        self.stock_shelf();
        self.notify(Notice::new(Text::Discarded).offering(Text::Undo, Action::Restore));
    }

    pub(super) fn restore(&mut self) {
        for record in self.shelf.empty_bin() {
            self.archive.merge(record);
        }
        self.notices.clear_notice();
        self.stock_shelf();
    }

    pub(super) fn export(&mut self) {
        let json = self.archive.export();
        self.effects.push(Effect::Download { name: "kalah.json", json });
    }

    pub(super) fn import(&mut self, bytes: Option<Vec<u8>>) {
        let Some(bytes) = bytes else {
            return self.notify(Notice::new(Text::BadFile.nest("cause", Text::FileUnreadable)));
        };
        let imported = match self.archive.import(&bytes) {
            Ok(imported) => imported,
            Err(error) => return self.notify(Notice::new(error.phrase())),
        };
        if let Some(settings) = imported.settings {
            self.prefs.reload(settings);
        }
        self.stock_shelf();
        self.notify(Notice::passing(match (imported.games, imported.results, imported.puzzles) {
            (0, 0, 0) if imported.settings.is_some() => Text::ImportedSettings.into(),
            (0, 0, 0) => Text::ImportedNothing.into(),
            (games, results, puzzles) => {
                Text::Imported.with("games", games).with("results", results).with("n", puzzles)
            }
        }));
    }
}
