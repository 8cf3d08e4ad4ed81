//! The settings in force for this visit.

use super::{GameOptions, Setting, Settings, language::Language};
use crate::plumbing::document::Document;

pub struct ActiveSettings {
    settings: Settings,
    /// The address can overrule the stored language.
    language: Language,
    /// A link's kind of game, which New game repeats until the player goes back to their own.
    borrowed: Option<GameOptions>,
}

impl ActiveSettings {
    pub fn new(choices: &Document, language: Language) -> ActiveSettings {
        ActiveSettings { settings: Settings::default().with(choices), language, borrowed: None }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// The kind of game that New game starts.
    pub fn options(&self) -> GameOptions {
        self.borrowed.unwrap_or(self.settings.options)
    }

    pub fn borrow_options(&mut self, options: Option<GameOptions>) {
        self.borrowed = options;
    }

    pub fn choose(&mut self, choices: &Document) {
        let chosen = |options| Settings { options, ..self.settings }.with(choices).options;
        self.borrowed = self.borrowed.map(chosen);
        self.settings = self.settings.with(choices);
        self.language = choices.get("language").unwrap_or(self.language);
    }

    pub fn is_chosen(&self, setting: Setting) -> bool {
        let ours =
            Settings { options: self.options(), language: Some(self.language), ..self.settings };
        match setting {
            Setting::Rules(rules) => rules == ours.options.rules,
            _ => ours.with(&setting.choices()) == ours,
        }
    }
}
