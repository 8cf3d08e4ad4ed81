//! A JSON object that is read a field at a time, and keeps the fields that nobody asks for.
//! Derived readers would drop those, and would make the download a good deal larger.

use std::fmt;

use kalah_core::{Game, Outcome, Position, Rules, Side, bot::Level, format_moves, parse_moves};
use serde::{Deserialize, Serialize, de::value};

use super::json::{self, Flaw, array, items, quoted, unquoted};
use crate::{
    protocol::Seed,
    settings::{Players, Speed, Starter, Theme, language::Language},
};

/// A value that a document can hold.
pub trait Json: Sized {
    fn read(json: &str) -> Option<Self>;
    fn write(&self) -> String;
}

/// Names, each with its value as JSON.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Document(Vec<(String, String)>);

impl Document {
    pub fn parse(json: &str) -> Result<Document, Flaw> {
        let fields = json::object(json)?.into_iter().map(|(name, json)| (name, json.to_owned()));
        Ok(Document(fields.collect()))
    }

    pub fn fields(&self) -> &[(String, String)] {
        &self.0
    }

    /// A field that is not there reads as `null`.
    pub fn raw(&self, name: &str) -> &str {
        self.0.iter().find(|(key, _)| key == name).map_or("null", |(_, json)| json)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(key, _)| key == name)
    }

    /// The fields whose name and JSON pass a test.
    pub fn only(&self, keep: impl Fn(&str, &str) -> bool) -> Document {
        Document(self.0.iter().filter(|(name, json)| keep(name, json)).cloned().collect())
    }

    pub fn get<T: Json>(&self, name: &str) -> Option<T> {
        T::read(self.raw(name))
    }

    pub fn take<T: Json>(&mut self, name: &str) -> Option<T> {
        let value = self.get(name);
        self.remove(name);
        value
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(key, _)| key != name);
    }

    pub fn with(self, name: &str, value: &impl Json) -> Document {
        self.with_raw(name, value.write())
    }

    pub fn with_raw(mut self, name: &str, json: String) -> Document {
        self.remove(name);
        self.0.push((name.to_owned(), json));
        self
    }

    /// Adds the fields of another, in place of any with their names.
    pub fn and(self, other: &Document) -> Document {
        other.0.iter().fold(self, |all, (name, json)| all.with_raw(name, json.clone()))
    }
}

impl Json for Document {
    fn read(json: &str) -> Option<Document> {
        Document::parse(json).ok()
    }

    fn write(&self) -> String {
        let fields: Vec<_> = self.0.iter().map(|(name, json)| name.write() + ":" + json).collect();
        format!("{{{}}}", fields.join(","))
    }
}

impl<T: Json> Json for Vec<T> {
    fn read(json: &str) -> Option<Vec<T>> {
        items(json)?.into_iter().map(T::read).collect()
    }

    fn write(&self) -> String {
        array(&self.iter().map(T::write).collect::<Vec<_>>())
    }
}

impl<T: Json> Json for Option<T> {
    fn read(json: &str) -> Option<Option<T>> {
        if json == "null" { Some(None) } else { T::read(json).map(Some) }
    }

    fn write(&self) -> String {
        self.as_ref().map_or_else(|| "null".to_owned(), T::write)
    }
}

impl Json for String {
    fn read(json: &str) -> Option<String> {
        unquoted(json)
    }

    fn write(&self) -> String {
        quoted(self)
    }
}

macro_rules! literal {
    ($($name:ty),*) => {$(
        impl Json for $name {
            fn read(json: &str) -> Option<Self> {
                // Some editors write every number with a point.
                json.strip_suffix(".0").unwrap_or(json).parse().ok()
            }

            fn write(&self) -> String {
                self.to_string()
            }
        }
    )*};
}

literal!(bool, u8, usize, i64);

/// For what serde writes as a string.
macro_rules! named {
    ($($name:ty),*) => {$(
        impl Json for $name {
            fn read(json: &str) -> Option<Self> {
                let name = String::read(json)?;
                Self::deserialize(value::StrDeserializer::<value::Error>::new(&name)).ok()
            }

            fn write(&self) -> String {
                quoted(&fmt::from_fn(|name| self.serialize(name)).to_string())
            }
        }
    )*};
}

named!(Level, Language, Outcome, Players, Position, Rules, Seed, Speed, Starter, Theme);

impl Json for Side {
    fn read(json: &str) -> Option<Side> {
        Side::ALL.into_iter().find(|side| side.write() == json)
    }

    fn write(&self) -> String {
        ["\"south\"", "\"north\""][*self as usize].to_owned()
    }
}

/// A game is replayed through the rules, never trusted.
impl Json for Game {
    fn read(json: &str) -> Option<Game> {
        let line = Document::read(json)?;
        let moves = parse_moves(&line.get::<String>("moves")?).ok()?;
        let mut game = Game::with_moves(line.get("rules")?, line.get("start")?, &moves).ok()?;
        game.seek(line.get("cursor").filter(|&cursor| cursor <= moves.len())?);
        Some(game)
    }

    fn write(&self) -> String {
        Document::default()
            .with("rules", &self.rules())
            .with("start", &self.start())
            .with("moves", &format_moves(self.moves()))
            .with("cursor", &self.cursor())
            .write()
    }
}
