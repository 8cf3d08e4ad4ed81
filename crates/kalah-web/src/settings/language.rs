//! The languages that the page speaks.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

include!(concat!(env!("OUT_DIR"), "/codes.rs"));

/// A language that has a file in `www/text`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Language> {
        (0..CODES.len()).map(Language)
    }

    pub fn from_code(code: &str) -> Option<Language> {
        Language::all().find(|language| language.code() == code)
    }

    pub fn code(self) -> &'static str {
        CODES[self.0]
    }

    /// In its own words.
    pub fn name(self) -> &'static str {
        NAMES[self.0]
    }

    pub fn is_from_the_right(self) -> bool {
        self.direction() == "rtl"
    }

    /// Its `dir`.
    pub fn direction(self) -> &'static str {
        DIRECTIONS[self.0]
    }

    pub(crate) fn index(self) -> usize {
        self.0
    }
}

/// English.
impl Default for Language {
    fn default() -> Language {
        Language::from_code("en").unwrap_or(Language(0))
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Language, D::Error> {
        Language::from_code(&String::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("unknown language"))
    }
}
