//! Telling the player something: in the status line, in a banner, or by screen reader.

use super::{
    Action, App, Effect, Timer, narration,
    storage::Trouble,
    text::{Phrase, Text},
};

const PASSING_MS: u32 = 7000;

/// A message over the top of the page. The newest is shown.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Banner {
    pub phrase: Phrase,
    /// It leaves by itself.
    pub passing: bool,
    pub offer: Option<(Text, Action)>,
}

impl Banner {
    pub fn new(phrase: impl Into<Phrase>) -> Banner {
        Banner { phrase: phrase.into(), passing: false, offer: None }
    }

    pub fn passing(phrase: impl Into<Phrase>) -> Banner {
        Banner { passing: true, ..Banner::new(phrase) }
    }

    pub fn offering(self, label: Text, action: Action) -> Banner {
        Banner { offer: Some((label, action)), ..self }
    }
}

impl App {
    pub(super) fn announce(&mut self, phrases: &[Phrase]) {
        self.effects.push(Effect::Announce(self.words().sentences(phrases)));
    }

    pub(super) fn announce_status(&mut self) {
        let status = self.status();
        let words = self.words();
        let (headline, detail) = (words.say(status.headline), words.sentences(&status.detail));
        let stop = if headline.ends_with(['!', '…']) { "" } else { "." };
        self.effects.push(Effect::Announce(format!("{headline}{stop} {detail}").trim().to_owned()));
    }

    pub(super) fn read_board(&mut self) {
        let mut phrases = narration::board(self.players(), &self.shown_counts());
        phrases.push(self.status().headline);
        self.announce(&phrases);
    }

    pub(super) fn remark(&mut self, phrase: impl Into<Phrase>) {
        let phrase = phrase.into();
        self.announce(std::slice::from_ref(&phrase));
        self.remark = Some(phrase);
    }

    pub(super) fn clear_remark(&mut self) {
        self.remark = None;
        self.pointer.refused = None;
    }

    pub(super) fn notify(&mut self, banner: Banner) {
        self.announce(std::slice::from_ref(&banner.phrase));
        self.banners.retain(|other| !other.passing && other.phrase.text != banner.phrase.text);
        if banner.passing {
            self.start_timer(Timer::Banner, PASSING_MS);
        }
        self.banners.push(banner);
    }

    pub(super) fn tell_storage_troubles(&mut self) {
        while let Some(trouble) = self.archive.new_trouble() {
            self.notify(Banner::new(match trouble {
                Trouble::Refused => Text::StorageRefused,
                Trouble::Damaged => Text::SaveDamaged,
                Trouble::Newer => Text::SaveNewer,
            }));
        }
    }
}
