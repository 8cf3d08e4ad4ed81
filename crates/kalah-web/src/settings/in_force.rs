//! The settings in force for this visit.

use super::{Setting, Settings, Variant, language::Language};
use crate::plumbing::document::Document;

pub struct Prefs {
    settings: Settings,
    /// The address can overrule the stored language.
    language: Language,
    /// A link's kind of game, which New game repeats until the player goes back to their own.
    borrowed: Option<Variant>,
}

impl Prefs {
    pub fn new(choices: &Document, language: Language) -> Prefs {
        Prefs { settings: Settings::default().with(choices), language, borrowed: None }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// The kind of game that New game starts.
    pub fn variant(&self) -> Variant {
        self.borrowed.unwrap_or(self.settings.variant)
    }

    pub fn borrow_variant(&mut self, variant: Option<Variant>) {
        self.borrowed = variant;
    }

    pub fn choose(&mut self, choices: &Document) {
        let chosen = |variant| Settings { variant, ..self.settings }.with(choices).variant;
        self.borrowed = self.borrowed.map(chosen);
        self.settings = self.settings.with(choices);
        self.language = choices.get("language").unwrap_or(self.language);
    }

    pub fn is_chosen(&self, setting: Setting) -> bool {
        let ours =
            Settings { variant: self.variant(), language: Some(self.language), ..self.settings };
        match setting {
            Setting::Rules(rules) => rules == ours.variant.rules,
            _ => ours.with(&setting.choices()) == ours,
        }
    }
}
