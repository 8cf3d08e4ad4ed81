//! What came of a link or a file.

use kalah_core::{IllegalMove, NotationError, PositionError, ReplayError};

use super::text::{Phrase, Text};
use crate::model::{
    import::{ImportError, Imported},
    letter::LetterError,
    link::LinkError,
    pasted::PasteError,
};

impl LinkError {
    pub(crate) fn phrase(&self) -> Phrase {
        Text::BadLink.nest("cause", self.cause())
    }

    fn cause(&self) -> Phrase {
        match self {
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
        }
    }
}

impl LetterError {
    pub(crate) fn phrase(&self) -> Phrase {
        match self {
            LetterError::Cut => Text::LinkCut.into(),
            LetterError::Bad(error) => error.phrase(),
        }
    }
}

impl PasteError {
    pub fn phrase(&self) -> Phrase {
        match self {
            PasteError::Nothing => Text::NothingToRead.into(),
            PasteError::Unfinished => Text::NoHelpYet.into(),
            PasteError::Cut => Text::LinkCut.into(),
            PasteError::Bad(error) => Text::BadEntry.nest("cause", error.cause()),
        }
    }
}

impl Imported {
    pub(crate) fn phrase(&self) -> Phrase {
        let added = match (self.games, self.results, self.puzzles) {
            (0, 0, 0) if !self.settings.fields().is_empty() => Text::ImportedSettings.into(),
            (0, 0, 0) => Text::ImportedNothing.into(),
            (games, results, puzzles) => {
                Text::Imported.with("games", games).with("results", results).with("n", puzzles)
            }
        };
        if self.in_part { Text::ImportedInPart.nest("added", added) } else { added }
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
            ImportError::Damaged(part) => Text::FileDamaged.with("part", part),
            ImportError::Unreadable => Text::FileUnreadable.into(),
            ImportError::NoRoom => Text::FileNoRoom.into(),
        };
        Text::BadFile.nest("cause", cause)
    }
}
