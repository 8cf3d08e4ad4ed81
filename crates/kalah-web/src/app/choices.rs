//! Acting on a choice.

use super::App;
use crate::model::{
    message::Effect,
    settings::{Setting, Settings},
};

impl App {
    /// Records a choice, without touching the game.
    pub(super) fn remember(&mut self, setting: Setting) {
        let choices = setting.choices().only(Settings::accepts);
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
            Setting::Language(_) | Setting::Locale(_) => {
                self.effects.push(Effect::ForgetLanguageParameter);
            }
            Setting::Level(level) => {
                self.close_sheet();
                if self.play.record().result().is_none() {
                    let wishes = self.play.change_level(level);
                    self.grant(wishes);
                }
            }
            Setting::Rules(_)
            | Setting::Seeds(_)
            | Setting::Players(_)
            | Setting::Sets(_)
            | Setting::Starter(_)
                if changed && self.play.record().is_blank() && self.in_game() =>
            {
                // The sheet stays, since one choice often leads to the next.
                let sheet = self.stack.cover();
                self.new_game();
                self.stack.set_cover(sheet);
            }
            _ => {}
        }
    }
}
