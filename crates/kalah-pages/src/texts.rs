//! The `[guide]` section of the text files.

use kalah_core::Rules;
use kalah_web::app::Language;
use toml::{Table, Value};

pub struct Texts {
    file: Table,
    pub rules: Rules,
}

impl Texts {
    pub fn new(language: Language, rules: Rules) -> Texts {
        let source = match language {
            Language::English => include_str!("../../../www/text/en.toml"),
            Language::Turkish => include_str!("../../../www/text/tr.toml"),
        };
        Texts { file: source.parse().expect("kalah-web's build has checked the file"), rules }
    }

    /// Panics if the text is missing, which fails the build.
    pub fn get(&self, key: &str) -> String {
        let wording = match self.file["guide"].get(key) {
            Some(Value::Array(pair)) => pair.get(usize::from(self.rules == Rules::Mangala)),
            single => single,
        };
        wording.and_then(Value::as_str).unwrap_or_else(|| panic!("no text guide.{key}")).to_owned()
    }
}
