//! Past games: their list, and moving them between devices.

use super::App;
use crate::{
    messages::{Action, Effect, Sheet},
    scenes::review::Review,
    session::{Record, id::GameId},
    shell::notices::Notice,
    storage::import::ImportError,
    words::text::Text,
};

impl App {
    pub(super) fn stock_shelf(&mut self) {
        if let Some(sheet @ (Sheet::History | Sheet::Level)) = self.stack.sheet() {
            self.archive.gather_strays();
            let games = if sheet == Sheet::History { self.archive.games() } else { Vec::new() };
            let analyses =
                if sheet == Sheet::History { self.archive.analyses() } else { Vec::new() };
            self.shelf.stock(games, analyses, self.archive.results());
        }
    }

    pub(super) fn replay(&mut self, id: &GameId) {
        match self.archive.game(id) {
            Some(mut record) => {
                // Whose game it was is told from its end.
                record.game.seek(usize::MAX);
                self.enter(&Review::route_to(&record, 0));
            }
            None => self.notify(Notice::passing(Text::GameGone)),
        }
    }

    /// Its result stays in the totals.
    pub(super) fn discard(&mut self, id: &GameId) {
        let Some(record) = self.archive.game(id) else { return self.stock_shelf() };
        self.archive.discard(id);
        let on_board = *id == self.play.record().id;
        self.shelf.bin(record, on_board);
        if on_board {
            let record = self.record_after(None);
            self.put_in_place(record);
        } else if self.play.record().replaced.as_ref() == Some(id) {
            self.play.filed_as(Record { replaced: None, ..self.play.record().clone() });
        }
        self.stock_shelf();
        self.notify(Notice::new(Text::Discarded).offering(Text::Undo, Action::Restore));
    }

    pub(super) fn delete_analysis(&mut self, id: &str) {
        self.archive.analysis(id).into_iter().for_each(|it| self.shelf.bin_analysis(it));
        self.archive.delete_analysis(id);
        self.stock_shelf();
        self.notify(Notice::new(Text::AnalysisDeleted).offering(Text::Undo, Action::Restore));
    }

    pub(super) fn restore(&mut self) {
        for analysis in self.shelf.take_binned_analyses() {
            self.archive.keep_analysis(analysis);
        }
        for (record, on_board) in self.shelf.empty_bin() {
            let (id, _) = self.archive.merge(record);
            if let Some(record) = self.archive.game(&id).filter(|_| on_board) {
                self.put_in_place(record);
            }
        }
        self.notices.clear_notice();
        self.stock_shelf();
    }

    pub(super) fn export(&mut self) {
        let json = self.archive.export();
        self.effects.push(Effect::Download { name: "kalah.json", json });
        // A chat app's browser ignores a download, and tells nobody.
        if !self.is_in_history() {
            self.notify(
                Notice::passing(Text::NoFile).offering(Text::History, Action::Open(Sheet::History)),
            );
        }
    }

    pub(super) fn is_in_history(&self) -> bool {
        self.stack.sheet() == Some(Sheet::History)
    }

    /// For the player to copy, where the clipboard is closed to the page.
    pub(super) fn show_export(&mut self, json: String) {
        self.shelf.show_export(json);
        self.notify(Notice::new(Text::CopyExportByHand));
    }

    pub(super) fn import(&mut self, bytes: Option<Vec<u8>>) {
        match bytes.ok_or(ImportError::Unreadable).and_then(|bytes| self.archive.import(&bytes)) {
            Ok(imported) => {
                self.prefs.choose(&imported.settings);
                self.fetch_language();
                self.catch_up(true);
                self.stock_shelf();
                self.notify(Notice::new(imported.phrase()));
                self.effects.push(Effect::Persist);
            }
            Err(error) => self.notify(Notice::new(error.phrase())),
        }
    }
}
