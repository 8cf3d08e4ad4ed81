//! Brings a document of any released version up to the present one.

use kalah_core::{Game, Rules};

use super::keys::Kind;
use crate::plumbing::document::{Document, Json};

/// The format of every stored document and exported file.
pub const VERSION: usize = STEPS.len() + 1;

/// The first goes from version 1 to 2. A new version is a new step, and a fixture in the tests.
const STEPS: [fn(Kind, Document) -> Option<Document>; 1] = [from_version_1];

pub fn encode(fields: &Document) -> String {
    Document::default().with("version", &VERSION).and(fields).write()
}

/// The fields in their present form, unless the text is damaged or from a later version.
pub fn decode(kind: Kind, text: &str) -> Option<Document> {
    let mut fields = Document::read(text)?;
    let steps = STEPS.get(fields.take::<usize>("version")?.checked_sub(1)?..)?;
    steps.iter().try_fold(fields, |fields, step| step(kind, fields))
}

pub fn version_of(text: &str) -> Option<usize> {
    Document::read(text)?.get("version")
}

fn from_version_1(kind: Kind, mut fields: Document) -> Option<Document> {
    /// It wrote every setting, so only one that differs from these can have been chosen.
    const DEFAULTS: &str = r#"{"rules":"kalah","seeds":4,"players":"one","level":"medium",
        "starter":"player","speed":"normal","sound":false,"preview":true,"shortcuts":true,
        "theme":"auto","offer_lesson":true}"#;
    Some(match kind {
        Kind::Game => {
            // The moves of a game that has had its count are not to be counted again.
            let moves = fields.get::<Game>("game")?.moves().len();
            let given = if fields.take("counted")? { moves } else { 0 };
            fields.with("given", &given).with("revision", &0_i64)
        }
        Kind::Settings => {
            let options = fields.take::<Option<Document>>("variant")?.unwrap_or_default();
            if options.get("rules") == Some(Rules::EmptyCapture) {
                fields = fields.with("kalah_rules", &Rules::EmptyCapture);
            }
            let defaults = Document::read(DEFAULTS)?;
            fields.and(&options).only(|name, json| defaults.raw(name) != json)
        }
        Kind::Analysis | Kind::Results | Kind::Puzzles | Kind::Other => fields,
    })
}
