//! Acting on a choice.

use kalah_core::bot::Level;

use super::App;
use crate::{
    board::animation::signal,
    messages::{Cue, Effect},
    settings::{Setting, Starter},
};

impl App {
    /// Records a choice, without touching the game.
    pub(super) fn remember(&mut self, setting: Setting) {
        let choices = setting.choices();
        self.archive.choose(&choices);
        self.prefs.choose(&choices);
    }

    pub(super) fn stop_offering_lesson(&mut self) {
        if self.prefs.settings().offer_lesson {
            self.remember(Setting::OfferLesson(false));
        }
    }

    pub(super) fn set(&mut self, setting: Setting) {
        let changed = !self.prefs.is_chosen(setting);
        self.remember(setting);
        match setting {
            Setting::Language(_) => {
                self.effects.push(Effect::ForgetLanguageParameter);
                self.fetch_language();
            }
            Setting::Sound(_) => self.try_speaker(),
            Setting::Level(level) => self.change_level(level),
            Setting::Rules(_)
            | Setting::Seeds(_)
            | Setting::Players(_)
            | Setting::Sets(_)
            | Setting::FairStart(_)
            | Setting::Unaided(_)
            | Setting::Starter(_)
                if changed && self.play.session().is_blank() =>
            {
                self.lay_out_again(setting);
            }
            _ => {}
        }
    }

    /// A browser is slow to make its first sound, so that is not left to the first move.
    pub(super) fn try_speaker(&mut self) {
        signal(Cue::Drop { onto: 1 }, 0, false, self.prefs.settings(), &mut self.effects);
        self.effects.extend((!self.prefs.settings().sound).then_some(Effect::Mute));
    }

    /// A game between two people goes on, and the sheet stays to offer a new one.
    fn change_level(&mut self, level: Level) {
        let session = self.play.session();
        if session.has_next_set() {
            self.next_set();
        } else if session.result().is_some() {
            self.new_game();
        } else if session.seats().has_bot() {
            self.close_sheet();
            let commands = self.play.change_level(level);
            self.apply(commands);
        }
    }

    /// A fresh board takes a choice at once. The sheet stays, since one choice leads to the next.
    fn lay_out_again(&mut self, choice: Setting) {
        let old = self.play.session().clone();
        let mut session = self.record_after(Some(&old));
        // Whose turn it is to start, and a match's lots, are not decided again.
        let decided = match (&old.series, &session.series) {
            (None, None) => {
                self.prefs.settings().starter == Starter::Alternate
                    && !matches!(choice, Setting::Starter(_))
            }
            (old, new) => old.is_some() && new.is_some(),
        };
        if let Some(first) = old.game.start().turn().filter(|_| decided) {
            session.game = self.lay_out(first);
        }
        self.put_in_place(session);
        self.announce_status(&[]);
    }
}
