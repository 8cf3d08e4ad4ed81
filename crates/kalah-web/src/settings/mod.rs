//! What the player has chosen.

pub mod active;
pub mod language;
pub mod name;

use kalah_core::{Position, Rules, Side, bot::Level};
use serde::{Deserialize, Serialize};

use self::{language::Language, name::Name};
use crate::{
    games::{Family, fair},
    plumbing::document::{Document, Json},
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
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameOptions {
    pub rules: Rules,
    /// Kalah's own rules, remembered while another game is chosen.
    pub kalah_rules: Rules,
    /// Kalah's seeds a pit. Mangala always has four.
    pub seeds: u8,
    pub players: Players,
    pub level: Level,
    /// The length of a Mangala match.
    pub sets: Option<u8>,
    /// A fair start, under the rules that have them.
    pub fair: bool,
}

impl Default for GameOptions {
    fn default() -> GameOptions {
        let (rules, players, level) = (Rules::Kalah, Players::One, Level::default());
        GameOptions { rules, kalah_rules: rules, seeds: 4, players, level, sets: None, fair: false }
    }
}

impl GameOptions {
    pub const SEEDS: [u8; 4] = [3, 4, 5, 6];
    pub const SETS: [u8; 3] = [1, 3, 5];

    pub fn start(self, first: Side) -> Position {
        let seeds = match Family::of(self.rules) {
            Family::Kalah => self.seeds,
            Family::Mangala => 4,
        };
        Position::start(seeds, first).unwrap_or(Position::START)
    }

    pub fn starts_fair(self) -> bool {
        self.fair && fair::is_offered(self.rules, self.seeds)
    }

    pub fn match_sets(self) -> Option<u8> {
        match Family::of(self.rules) {
            Family::Kalah => None,
            Family::Mangala => self.sets,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub options: GameOptions,
    pub starter: Starter,
    pub speed: Speed,
    pub sound: bool,
    pub vibration: bool,
    /// The board stands on its end.
    pub upright: bool,
    pub preview: bool,
    pub shortcuts: bool,
    pub theme: Theme,
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub offer_lesson: bool,
    /// The player's own, for games by link, and who starts those.
    pub name: Name,
    pub friend_starts: bool,
    /// Of two players at this device.
    pub names: [Name; 2],
    /// The far one's counts and words are turned to face them.
    pub facing: bool,
    pub unaided: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            options: GameOptions::default(),
            starter: Starter::Player,
            speed: Speed::Normal,
            sound: false,
            vibration: true,
            upright: false,
            preview: true,
            shortcuts: true,
            theme: Theme::Auto,
            language: None,
            offer_lesson: true,
            name: Name::NONE,
            friend_starts: false,
            names: [Name::NONE; 2],
            facing: false,
            unaided: false,
        }
    }
}

impl Settings {
    pub const NAMES: [&str; 23] = [
        "rules",
        "kalah_rules",
        "seeds",
        "players",
        "level",
        "sets",
        "fair_start",
        "starter",
        "speed",
        "sound",
        "vibration",
        "upright",
        "preview",
        "shortcuts",
        "theme",
        "language",
        "offer_lesson",
        "name",
        "friend_starts",
        "south_name",
        "north_name",
        "facing",
        "unaided",
    ];

    /// Whether this build knows a setting by that name, and that value for it.
    pub fn accepts(name: &str, json: &str) -> bool {
        Settings::default().set(name, json).is_some()
    }

    /// With these choices made.
    pub fn with(mut self, choices: &Document) -> Settings {
        for (name, json) in choices.fields() {
            self.set(name, json);
        }
        self
    }

    fn set(&mut self, name: &str, json: &str) -> Option<()> {
        let is_kalah = |rules: &Rules| Family::of(*rules) == Family::Kalah;
        let is_match =
            |sets: &Option<u8>| sets.is_none_or(|sets| GameOptions::SETS.contains(&sets));
        match name {
            "rules" => self.options.rules = Json::read(json)?,
            "kalah_rules" => self.options.kalah_rules = Json::read(json).filter(is_kalah)?,
            "seeds" => {
                self.options.seeds = Json::read(json).filter(|n| GameOptions::SEEDS.contains(n))?
            }
            "players" => self.options.players = Json::read(json)?,
            "level" => self.options.level = Json::read(json)?,
            "sets" => self.options.sets = Json::read(json).filter(is_match)?,
            "fair_start" => self.options.fair = Json::read(json)?,
            "starter" => self.starter = Json::read(json)?,
            "speed" => self.speed = Json::read(json)?,
            "sound" => self.sound = Json::read(json)?,
            "vibration" => self.vibration = Json::read(json)?,
            "upright" => self.upright = Json::read(json)?,
            "preview" => self.preview = Json::read(json)?,
            "shortcuts" => self.shortcuts = Json::read(json)?,
            "theme" => self.theme = Json::read(json)?,
            "language" => self.language = Json::read(json)?,
            "offer_lesson" => self.offer_lesson = Json::read(json)?,
            "name" => self.name = Json::read(json)?,
            "friend_starts" => self.friend_starts = Json::read(json)?,
            "south_name" => self.names[0] = Json::read(json)?,
            "north_name" => self.names[1] = Json::read(json)?,
            "facing" => self.facing = Json::read(json)?,
            "unaided" => self.unaided = Json::read(json)?,
            _ => return None,
        }
        Some(())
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
    OfferLesson(bool),
    Language(Language),
    Vibration(bool),
    Upright(bool),
    FriendStarts(bool),
    Facing(bool),
    Unaided(bool),
    FairStart(bool),
}

impl Setting {
    /// As it is stored.
    pub(crate) fn choices(self) -> Document {
        let none = Document::default();
        match self {
            Setting::Rules(rules) => match Family::of(rules) {
                Family::Kalah => none.with("rules", &rules).with("kalah_rules", &rules),
                Family::Mangala => none.with("rules", &rules),
            },
            Setting::Seeds(seeds) => none.with("seeds", &seeds),
            Setting::Players(players) => none.with("players", &players),
            Setting::Level(level) => none.with("level", &level),
            Setting::Sets(sets) => none.with("sets", &sets),
            Setting::Starter(starter) => none.with("starter", &starter),
            Setting::Speed(speed) => none.with("speed", &speed),
            Setting::Sound(on) => none.with("sound", &on),
            Setting::Vibration(on) => none.with("vibration", &on),
            Setting::Upright(on) => none.with("upright", &on),
            Setting::FriendStarts(on) => none.with("friend_starts", &on),
            Setting::FairStart(on) => none.with("fair_start", &on),
            Setting::Facing(on) => none.with("facing", &on),
            Setting::Unaided(on) => none.with("unaided", &on),
            Setting::Preview(on) => none.with("preview", &on),
            Setting::Shortcuts(on) => none.with("shortcuts", &on),
            Setting::Theme(theme) => none.with("theme", &theme),
            Setting::Language(language) => none.with("language", &language),
            Setting::OfferLesson(on) => none.with("offer_lesson", &on),
        }
    }
}
