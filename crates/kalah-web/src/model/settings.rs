//! What the player has chosen.

use kalah_core::{Position, Rules, Side, bot::Level};
use serde::{Deserialize, Serialize};

use super::{
    family::Family,
    language::{Language, Locale},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Players {
    /// South against the bot.
    One,
    Two,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Starter {
    Player,
    Bot,
    Alternate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Speed {
    /// How long an animation takes, against normal.
    pub(crate) fn percent(self) -> u32 {
        match self {
            Speed::Slow => 160,
            Speed::Normal => 100,
            Speed::Fast => 50,
            Speed::Instant => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Auto,
    Light,
    Dark,
}

/// The kind of game that New game starts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variant {
    pub rules: Rules,
    /// Kalah's seeds a pit. Mangala always has four.
    pub seeds: u8,
    pub players: Players,
    pub level: Level,
    /// The length of a Mangala match.
    pub sets: Option<u8>,
}

impl Default for Variant {
    fn default() -> Variant {
        let (rules, players, level) = (Rules::Kalah, Players::One, Level::default());
        Variant { rules, seeds: 4, players, level, sets: None }
    }
}

impl Variant {
    pub const SEEDS: [u8; 4] = [3, 4, 5, 6];
    pub const SETS: [u8; 3] = [1, 3, 5];

    pub fn start(self, first: Side) -> Position {
        let seeds = match Family::of(self.rules) {
            Family::Kalah => self.seeds,
            Family::Mangala => 4,
        };
        Position::start(seeds, first).unwrap_or(Position::START)
    }

    pub fn match_sets(self) -> Option<u8> {
        match Family::of(self.rules) {
            Family::Kalah => None,
            Family::Mangala => self.sets,
        }
    }

    fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Rules(rules) => self.rules = rules,
            Setting::Seeds(seeds) => self.seeds = seeds,
            Setting::Players(players) => self.players = players,
            Setting::Level(level) => self.level = level,
            Setting::Sets(sets) => self.sets = sets,
            _ => {}
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub variant: Variant,
    pub starter: Starter,
    pub speed: Speed,
    pub sound: bool,
    pub preview: bool,
    pub shortcuts: bool,
    pub theme: Theme,
    /// `None` follows the browser.
    pub language: Option<Locale>,
    pub offer_lesson: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            variant: Variant::default(),
            starter: Starter::Player,
            speed: Speed::Normal,
            sound: false,
            preview: true,
            shortcuts: true,
            theme: Theme::Auto,
            language: None,
            offer_lesson: true,
        }
    }
}

impl Settings {
    pub fn is_sound(&self) -> bool {
        Variant::SEEDS.contains(&self.variant.seeds)
            && self.variant.sets.is_none_or(|sets| Variant::SETS.contains(&sets))
    }

    /// Takes from `other` whatever has been left at its default here.
    pub fn merged(mut self, other: Settings) -> Settings {
        let default = Settings::default();
        macro_rules! take {
            ($($field:ident),*) => {$(
                if self.$field == default.$field {
                    self.$field = other.$field;
                }
            )*};
        }
        take!(variant, starter, speed, sound, preview, shortcuts, theme, language, offer_lesson);
        self
    }

    pub fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Starter(starter) => self.starter = starter,
            Setting::Speed(speed) => self.speed = speed,
            Setting::Sound(on) => self.sound = on,
            Setting::Preview(on) => self.preview = on,
            Setting::Shortcuts(on) => self.shortcuts = on,
            Setting::Theme(theme) => self.theme = theme,
            Setting::Language(language) => self.language = Some(language.into()),
            Setting::Locale(locale) => self.language = Some(locale),
            Setting::OfferLesson(on) => self.offer_lesson = on,
            _ => self.variant.apply(setting),
        }
    }
}

/// One choice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Rules(Rules),
    Seeds(u8),
    Players(Players),
    Level(Level),
    Sets(Option<u8>),
    Starter(Starter),
    Speed(Speed),
    Sound(bool),
    Preview(bool),
    Shortcuts(bool),
    Theme(Theme),
    Language(Language),
    OfferLesson(bool),
    Locale(Locale),
}
