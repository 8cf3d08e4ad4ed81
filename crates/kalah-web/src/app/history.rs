//! Past games: their list, and moving them between devices.

use super::App;
use crate::{
    messages::{
        Copying, Effect, ImportError, Sheet,
        action::{Action, HistoryAction},
    },
    scenes::review::Review,
    session::{filing::GameStore, id::GameId},
    shell::notices::Notice,
    words::text::Text,
};

impl App {
    pub(super) fn act_on_history(&mut self, action: HistoryAction) {
        match action {
            HistoryAction::Export => self.export(),
            HistoryAction::CopyExport => {
                self.effects.push(Effect::Copy(Copying::Export, self.archive.export()))
            }
            HistoryAction::Import => self.effects.push(Effect::ChooseFile),
            HistoryAction::ShowMoreGames => self.history.show_more(),
            HistoryAction::Replay(id) => self.replay(&id),
            HistoryAction::Discard(id) => self.discard(&id),
            HistoryAction::Restore => self.restore(),
            HistoryAction::ResumeAnalysis(id) => self.resume_analysis(&id),
            HistoryAction::DeleteAnalysis(id) => self.delete_analysis(&id),
        }
    }

    fn replay(&mut self, id: &GameId) {
        match self.archive.game(id) {
            Some(session) => self.enter(&Review::route_to(&session.at_end(), 0)),
            None => self.notify(Notice::passing(Text::GameGone)),
        }
    }

    /// With any earlier sets of its match. Results stay in the totals.
    fn discard(&mut self, id: &GameId) {
        if self.archive.game(id).is_none() {
            return self.load_history();
        }
        for id in self.history.ids_of_entry(id) {
            let on_board = id == *self.play.session().id();
            self.archive.game(&id).into_iter().for_each(|it| self.history.bin(it, on_board));
            self.archive.discard(&id);
            self.play.session_mut().forget(&id);
            if on_board {
                let session = self.new_games().after(None);
                self.put_in_place(session);
            }
        }
        self.list_games_again();
        self.notify(
            Notice::new(Text::Discarded)
                .offering(Text::Undo, Action::History(HistoryAction::Restore)),
        );
    }

    fn delete_analysis(&mut self, id: &str) {
        self.archive.analysis(id).into_iter().for_each(|it| self.history.bin_analysis(it));
        self.archive.delete_analysis(id);
        self.load_history();
        self.notify(
            Notice::new(Text::AnalysisDeleted)
                .offering(Text::Undo, Action::History(HistoryAction::Restore)),
        );
    }

    fn restore(&mut self) {
        for analysis in self.history.take_binned_analyses() {
            self.archive.keep_analysis(analysis);
        }
        let mut roots = self.archive.roots();
        for (session, on_board) in self.history.empty_bin() {
            let (id, _) = self.archive.import_game(session, &mut roots);
            if let Some(session) = self.archive.game(&id).filter(|_| on_board) {
                self.put_in_place(session);
            }
        }
        self.notices.clear_notice();
        self.list_games_again();
    }

    fn export(&mut self) {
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

    pub(super) fn import(&mut self, text: Result<String, ImportError>) {
        match text.and_then(|text| self.archive.import(&text)) {
            Ok(imported) => {
                self.load_progress();
                self.catch_up(true);
                self.follow_settings(true);
                self.list_games_again();
                self.notify(Notice::new(imported.phrase()));
                self.effects.push(Effect::Persist);
            }
            Err(error) => self.notify(Notice::new(error.phrase())),
        }
    }
}
