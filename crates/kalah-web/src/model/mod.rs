//! Plain data, and the rules that it keeps.

pub mod clock;
pub mod document;
pub mod draft;
pub mod examples;
pub mod fair;
pub mod family;
pub mod findings;
pub mod game_id;
pub mod import;
pub mod json;
pub mod language;
pub mod lazy;
pub mod letter;
pub mod link;
pub mod message;
pub mod name;
pub mod post;
pub mod prefs;
pub mod record;
pub mod route;
pub mod seats;
pub mod series;
pub mod settings;
pub mod steps;
pub mod tally;
