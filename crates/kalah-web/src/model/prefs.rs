//! The settings in force for this visit.

use super::{
    language::Locale,
    settings::{Setting, Settings, Variant},
};

pub struct Prefs {
    settings: Settings,
    /// The address can overrule the stored language.
    locale: Locale,
}

impl Prefs {
    pub fn new(settings: Settings, locale: Locale) -> Prefs {
        Prefs { settings, locale }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn locale(&self) -> Locale {
        self.locale
    }

    /// The kind of game that New game starts.
    pub fn variant(&self) -> Variant {
        self.settings.variant
    }

    pub fn borrow_variant(&mut self, variant: Variant) {
        self.settings.variant = variant;
    }

    pub fn choose(&mut self, setting: Setting) {
        self.settings.apply(setting);
        if let Setting::Language(_) | Setting::Locale(_) = setting {
            self.locale = self.settings.language.unwrap_or(self.locale);
        }
    }

    /// Takes settings that have changed elsewhere.
    pub fn reload(&mut self, settings: Settings) {
        if settings.language != self.settings.language {
            self.locale = settings.language.unwrap_or(self.locale);
        }
        self.settings = settings;
    }

    pub fn is_chosen(&self, setting: Setting) -> bool {
        let ours =
            Settings { variant: self.variant(), language: Some(self.locale), ..self.settings };
        let mut with_it = ours;
        with_it.apply(setting);
        with_it == ours
    }
}
