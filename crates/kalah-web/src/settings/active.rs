//! The settings in force for this visit.

use kalah_live::clock::TimeControl;

use super::{GameOptions, Setting, Settings, language::Language};

pub struct ActiveSettings {
    settings: Settings,
    /// The address can overrule the stored language.
    language: Language,
    /// A link's kind of game, which New game repeats until the player goes back to their own.
    borrowed: Option<GameOptions>,
    /// The kind of game in the invitation being written, which is nobody's setting.
    invitation: Option<GameOptions>,
}

impl ActiveSettings {
    pub fn new(choices: &[Setting], language: Language) -> ActiveSettings {
        ActiveSettings {
            settings: Settings::default().with(choices),
            language,
            borrowed: None,
            invitation: None,
        }
    }

    pub fn chosen(&self) -> &Settings {
        &self.settings
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// The kind of game that New game starts.
    pub fn options(&self) -> GameOptions {
        self.invitation.or(self.borrowed).unwrap_or(self.settings.options)
    }

    /// With those options.
    pub fn for_new_game(&self) -> Settings {
        Settings { options: self.options(), ..self.settings }
    }

    pub fn set_inviting(&mut self, is_inviting: bool) {
        self.invitation = is_inviting.then(|| GameOptions { time: None, ..self.options() });
    }

    /// An invitation has a clock only if one was chosen for it.
    pub fn invitation_time(&self) -> Option<TimeControl> {
        self.invitation?.time
    }

    /// Says whether the choice was the invitation's alone.
    pub fn choose_for_invitation(&mut self, setting: Setting) -> bool {
        let options = self.for_new_game().with(&setting.choices()).options;
        self.invitation.as_mut().filter(|_| setting.shapes_game()).map(|it| *it = options).is_some()
    }

    /// Those of the stored choices that are not in force here.
    pub fn news_in(&self, stored: &[Setting]) -> Vec<Setting> {
        let (ours, theirs) = (self.settings, Settings::default().with(stored));
        let is_news = |&it: &Setting| theirs.with(&[it]) == theirs && ours.with(&[it]) != ours;
        stored.iter().copied().filter(is_news).collect()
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
        let ours = Settings { language: Some(self.language), ..self.for_new_game() };
        ours.with(&[setting]) == ours
    }
}
