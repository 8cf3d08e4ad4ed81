//! Telling the player something: in the status line, in a banner, or by screen reader.

use std::slice;

use kalah_core::Hole;

use super::App;
use crate::{
    connection::Server,
    messages::Effect,
    shell::notices::{Notice, Warning},
    words::{narration, text::Phrase},
};

impl App {
    pub(super) fn announce(&mut self, phrases: &[Phrase]) {
        self.effects.push(Effect::Announce(self.words().sentences(phrases)));
    }

    /// Leaves out the phrases that are `known` already.
    pub(super) fn announce_status(&mut self, known: &[Phrase]) {
        let (words, mut status) = (self.words(), self.scene().status());
        status.detail.retain(|phrase| !known.contains(phrase));
        let (headline, detail) = (words.say(status.headline), words.sentences(&status.detail));
        let stop = if headline.ends_with(['!', '…']) { "" } else { "." };
        self.effects.push(Effect::Announce(format!("{headline}{stop} {detail}").trim().to_owned()));
    }

    pub(super) fn read_board(&mut self) {
        let mut phrases = narration::board(
            self.scene().seats(),
            self.words().rules.width(),
            self.animation.seed_layout().counts(),
        );
        phrases.push(self.board_view().status().headline);
        self.announce(&phrases);
    }

    pub(super) fn remark(&mut self, phrase: Phrase, about: Option<Hole>) {
        self.announce(slice::from_ref(&phrase));
        self.notices.set_remark(phrase, about);
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.announce(slice::from_ref(&notice.phrase));
        self.notices.raise(notice, &mut self.effects);
    }

    pub(super) fn warn(&mut self) {
        let unsaved = (Warning::Unsaved, self.archive.has_unsaved());
        let old_page = (Warning::OldPage, self.connection.server() == Server::Newer);
        for (warning, holds) in [unsaved, old_page, (Warning::WorkerLost, self.jobs.is_stuck())] {
            if self.notices.warn(warning, holds) {
                self.announce(&[warning.notice().phrase]);
            }
        }
    }
}
