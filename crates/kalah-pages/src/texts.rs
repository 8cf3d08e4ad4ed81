//! The `[guide]` section of the text files.

use std::fs;

use kalah_core::Rules;
use kalah_web::settings::language::Language;
use toml::Table;

pub struct Texts {
    file: Table,
    pub rules: Rules,
}

impl Texts {
    pub fn new(language: Language, rules: Rules) -> Texts {
        let path =
            format!("{}/../../www/text/{}.toml", env!("CARGO_MANIFEST_DIR"), language.code());
        let file = fs::read_to_string(path).ok().and_then(|source| source.parse().ok());
        Texts { file: file.expect("kalah-web's build has checked the file"), rules }
    }

    /// The rules' own wording, if they have one. Panics if there is none, which fails the build.
    pub fn get(&self, key: &str) -> String {
        let guide = &self.file["guide"];
        let own = guide.get(self.rules.name()).and_then(|rewordings| rewordings.get(key));
        let wording = own.or(guide.get(key)).and_then(|wording| wording.as_str());
        wording.unwrap_or_else(|| panic!("no text guide.{key}")).to_owned()
    }
}
