//! The games of a record, as questions.

use anyhow::{Context, Result};
use kalah_core::{
    Rules,
    notation::{MAX_RECORD_BYTES, Record},
};

use super::{Answer, BadInput, Question, check_rules};

/// Reading one byte more tells that a file is too long.
pub const LIMIT: usize = MAX_RECORD_BYTES + 1;

pub fn each(text: &str, chosen: Option<Rules>, answer: Answer) -> Result<&'static str> {
    for record in Record::split(text).context(BadInput("the record".into()))? {
        let question = || {
            let game = record.game().map_err(|error| BadInput(error.to_string()))?;
            let named = || BadInput(format!("game {}", record.number));
            check_rules(Some(game.rules()), chosen).with_context(named)?;
            Ok(Question { game, lists_its_rules: true, is_record: true })
        };
        answer(String::new(), question())?;
    }
    Ok("games")
}
