//! Telling the player something: in the status line, in a banner, or by screen reader.

use super::{
    Action, App, Effect, Timer, narration,
    storage::Trouble,
    text::{Phrase, Text},
};

const PASSING_MS: u32 = 7000;

/// How long a banner stays, unless it is dismissed.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Stay {
    Briefly,
    UntilNextMove,
    Always,
}

/// A message that stands out from the game. The newest is shown.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Banner {
    pub phrase: Phrase,
    pub stay: Stay,
    pub offer: Option<(Text, Action)>,
}

impl Banner {
    pub fn new(phrase: impl Into<Phrase>) -> Banner {
        Banner { phrase: phrase.into(), stay: Stay::UntilNextMove, offer: None }
    }

    pub fn passing(phrase: impl Into<Phrase>) -> Banner {
        Banner { stay: Stay::Briefly, ..Banner::new(phrase) }
    }

    pub fn lasting(phrase: impl Into<Phrase>) -> Banner {
        Banner { stay: Stay::Always, ..Banner::new(phrase) }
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
        self.announce_status_without(&[]);
    }

    /// For when the last moves have been announced as they were made.
    pub(super) fn announce_verdict(&mut self) {
        self.announce_status_without(&narration::last_turn(self.players(), self.game()));
    }

    fn announce_status_without(&mut self, known: &[Phrase]) {
        let mut status = self.status();
        status.detail.retain(|phrase| !known.contains(phrase));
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
        if banner.stay < Stay::Always {
            self.clear_banners(Stay::UntilNextMove);
        }
        self.banners.retain(|other| other.phrase.text != banner.phrase.text);
        if banner.stay == Stay::Briefly {
            self.start_timer(Timer::Banner, PASSING_MS);
        }
        self.banners.push(banner);
    }

    /// Removes the banners that stay no longer than this.
    pub(super) fn clear_banners(&mut self, stay: Stay) {
        self.banners.retain(|banner| banner.stay > stay);
    }

    pub(super) fn tell_storage_troubles(&mut self) {
        while let Some(trouble) = self.archive.new_trouble() {
            self.notify(Banner::lasting(match trouble {
                Trouble::Refused => Text::StorageRefused,
                Trouble::Damaged => Text::SaveDamaged,
                Trouble::Newer => Text::SaveNewer,
            }));
        }
    }
}
