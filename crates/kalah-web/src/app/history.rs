//! Past games: their list, and moving them between devices.

use super::App;
use crate::{
    messages::{Action, Effect, Sheet},
    scenes::review::Review,
    session::{Session, id::GameId},
    shell::notices::Notice,
    storage::import::ImportError,
    words::text::Text,
};

impl App {
    pub(super) fn load_history(&mut self) {
        if let Some(sheet @ (Sheet::History | Sheet::Level)) = self.stack.sheet() {
            self.archive.recover();
            let games = if sheet == Sheet::History { self.archive.games() } else { Vec::new() };
            let analyses =
                if sheet == Sheet::History { self.archive.analyses() } else { Vec::new() };
            self.history.stock(games, analyses, self.archive.results());
        }
    }

    pub(super) fn replay(&mut self, id: &GameId) {
        match self.archive.game(id) {
            Some(mut session) => {
                // Whose game it was is told from its end.
                session.game.seek(usize::MAX);
                self.enter(&Review::route_to(&session, 0));
            }
            None => self.notify(Notice::passing(Text::GameGone)),
        }
    }

    /// Its result stays in the totals.
    pub(super) fn discard(&mut self, id: &GameId) {
        let Some(session) = self.archive.game(id) else { return self.load_history() };
        self.archive.discard(id);
        let on_board = *id == self.play.session().id;
        self.history.bin(session, on_board);
        if on_board {
            let session = self.record_after(None);
            self.put_in_place(session);
        } else if self.play.session().replaced.as_ref() == Some(id) {
            self.play.filed_as(Session { replaced: None, ..self.play.session().clone() });
        }
        self.load_history();
        self.notify(Notice::new(Text::Discarded).offering(Text::Undo, Action::Restore));
    }

    pub(super) fn delete_analysis(&mut self, id: &str) {
        self.archive.analysis(id).into_iter().for_each(|it| self.history.bin_analysis(it));
        self.archive.delete_analysis(id);
        self.load_history();
        self.notify(Notice::new(Text::AnalysisDeleted).offering(Text::Undo, Action::Restore));
    }

    pub(super) fn restore(&mut self) {
        for analysis in self.history.take_binned_analyses() {
            self.archive.keep_analysis(analysis);
        }
        for (session, on_board) in self.history.empty_bin() {
            let (id, _) = self.archive.merge(session);
            if let Some(session) = self.archive.game(&id).filter(|_| on_board) {
                self.put_in_place(session);
            }
        }
        self.notices.clear_notice();
        self.load_history();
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
        self.history.show_export(json);
        self.notify(Notice::new(Text::CopyExportByHand));
    }

    pub(super) fn import(&mut self, bytes: Option<Vec<u8>>) {
        match bytes.ok_or(ImportError::Unreadable).and_then(|bytes| self.archive.import(&bytes)) {
            Ok(imported) => {
                self.prefs.choose(&imported.settings);
                self.fetch_language();
                self.catch_up(true);
                self.load_history();
                self.notify(Notice::new(imported.phrase()));
                self.effects.push(Effect::Persist);
            }
            Err(error) => self.notify(Notice::new(error.phrase())),
        }
    }
}
