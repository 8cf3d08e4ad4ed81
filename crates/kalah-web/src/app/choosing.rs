//! Acting on a choice.

use super::{App, Effect, Setting};

impl App {
    /// Records a choice, without touching the game.
    pub(crate) fn remember(&mut self, setting: Setting) {
        // The stored settings can differ: another tab changes them, and a link does not.
        let mut stored = self.archive.settings().unwrap_or_default();
        stored.apply(setting);
        self.archive.save_settings(&stored);
        self.settings.apply(setting);
    }

    pub(crate) fn set(&mut self, setting: Setting) {
        let changed = !self.is_set(setting);
        self.remember(setting);
        match setting {
            Setting::Language(_) | Setting::Locale(_) => {
                self.language = self.settings.language.unwrap_or(self.language);
                self.effects.push(Effect::ForgetLanguageParameter);
            }
            Setting::Level(level) => {
                self.change_level(level);
                self.close_sheet();
            }
            Setting::Rules(_)
            | Setting::Seeds(_)
            | Setting::Players(_)
            | Setting::Sets(_)
            | Setting::Starter(_)
                if changed && self.record.is_blank() && self.scene.is_play() =>
            {
                // The sheet stays, since one choice often leads to the next.
                let sheet = self.sheet;
                self.new_game();
                self.sheet = sheet;
            }
            _ => {}
        }
    }

    pub(crate) fn is_set(&self, setting: Setting) -> bool {
        match setting {
            Setting::Locale(locale) => locale == self.language,
            Setting::Level(level) => level == self.level(),
            _ => {
                let mut with_it = self.settings;
                with_it.apply(setting);
                with_it == self.settings
            }
        }
    }
}
