//! The languages that the page speaks.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

include!(concat!(env!("OUT_DIR"), "/codes.rs"));

/// A language that has a file in `www/text`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locale(usize);

impl Locale {
    pub fn all() -> impl Iterator<Item = Locale> {
        (0..CODES.len()).map(Locale)
    }

    pub fn from_code(code: &str) -> Option<Locale> {
        Locale::all().find(|locale| locale.code() == code)
    }

    pub fn code(self) -> &'static str {
        CODES[self.0]
    }

    /// In its own words.
    pub(crate) fn name(self) -> &'static str {
        NAMES[self.0]
    }

    pub(crate) fn index(self) -> usize {
        self.0
    }

    /// English stands in for the languages that `Language` cannot name.
    pub(crate) fn language(self) -> Language {
        let named = Language::ALL.into_iter().find(|language| language.code() == self.code());
        named.unwrap_or(Language::English)
    }
}

impl From<Language> for Locale {
    fn from(language: Language) -> Locale {
        Locale::from_code(language.code()).unwrap_or(Locale(0))
    }
}

impl Serialize for Locale {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl<'de> Deserialize<'de> for Locale {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Locale, D::Error> {
        Locale::from_code(&String::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("unknown language"))
    }
}

/// The first two languages, by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "tr")]
    Turkish,
}

impl Language {
    pub const ALL: [Language; 2] = [Language::English, Language::Turkish];

    pub fn code(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Turkish => "tr",
        }
    }
}
