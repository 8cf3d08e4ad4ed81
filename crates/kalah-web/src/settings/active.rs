//! The settings in force for this visit.

use super::{GameOptions, Setting, Settings, language::Language};

pub struct ActiveSettings {
    settings: Settings,
    /// The address can overrule the stored language.
    language: Language,
    /// A link's kind of game, which New game repeats until the player goes back to their own.
    borrowed: Option<GameOptions>,
}

impl ActiveSettings {
    pub fn new(choices: &[Setting], language: Language) -> ActiveSettings {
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

    pub fn choose(&mut self, choices: &[Setting]) {
        let chosen = |options| Settings { options, ..self.settings }.with(choices).options;
        self.borrowed = self.borrowed.map(chosen);
        self.settings = self.settings.with(choices);
        for choice in choices {
            if let &Setting::Language(language) = choice {
                self.language = language;
            }
        }
    }

    pub fn is_chosen(&self, setting: Setting) -> bool {
        let ours =
            Settings { options: self.options(), language: Some(self.language), ..self.settings };
        ours.with(&[setting]) == ours
    }
}
