//! Why a link or a file cannot be used.

use kalah_core::{IllegalMove, NotationError, PositionError, ReplayError};

use super::text::{Phrase, Text};
use crate::model::{import::ImportError, link::LinkError};

impl LinkError {
    pub(crate) fn phrase(&self) -> Phrase {
        let cause = match self {
            LinkError::TooLong => Text::LinkTooLong.into(),
            LinkError::TooManyMoves => Text::LinkTooManyMoves.into(),
            LinkError::Value { key, found } => {
                Text::LinkValue.with("key", key).with("found", found)
            }
            LinkError::Replay(ReplayError { number, cause }) => match cause {
                IllegalMove::EmptyPit(pit) => Text::LinkEmptyPit.with("n", number).with("pit", pit),
                IllegalMove::GameOver => Text::LinkGameOver.with("n", number),
            },
            LinkError::Notation(error) => notation_phrase(error),
        };
        Text::BadLink.nest("cause", cause)
    }
}

fn notation_phrase(error: &NotationError) -> Phrase {
    match error {
        NotationError::Parts(found) => Text::LinkParts.with("n", found),
        NotationError::Counts { expected, text } => {
            Text::LinkCounts.with("n", expected).with("found", text)
        }
        NotationError::Count(found) => Text::LinkCount.with("found", found),
        NotationError::Turn(found) => Text::LinkTurn.with("found", found),
        NotationError::Move { number, found } => {
            Text::LinkMove.with("n", number).with("found", found)
        }
        NotationError::Rules(found) => Text::LinkValue.with("key", "rules").with("found", found),
        NotationError::Position(PositionError::TooManySeeds(n)) => Text::LinkSeeds.with("n", n),
        NotationError::Position(PositionError::EmptyRow(_)) => Text::LinkEmptyRow.into(),
        NotationError::Position(PositionError::Unswept) => Text::LinkUnswept.into(),
    }
}

impl ImportError {
    pub(crate) fn phrase(&self) -> Phrase {
        let cause = match self {
            ImportError::TooBig => Text::FileTooBig.into(),
            ImportError::NotJson { line } => Text::FileNotJson.with("n", line),
            ImportError::NotOurs => Text::FileNotOurs.into(),
            ImportError::Newer => Text::FileNewer.into(),
            ImportError::Damaged { line } => Text::FileDamaged.with("n", line),
            ImportError::BadSettings => Text::FileBadSettings.into(),
            ImportError::BadGame { number } => Text::FileBadGame.with("n", number),
        };
        Text::BadFile.nest("cause", cause)
    }
}
