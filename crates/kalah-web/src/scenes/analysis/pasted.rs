//! What the analysis board makes of pasted text.

use kalah_core::{
    Game, NotationError, Rules,
    notation::{Entry, Fragment, Record},
};

use crate::{
    session::{friend_link::FriendLink, seats::Seats},
    settings::{Players, name::Name},
    words::{
        reports::cause,
        text::{Phrase, Text},
    },
};

pub enum PasteError {
    /// A friend's game, which allows no help yet.
    Unfinished,
    /// A link that holds none of its game.
    Live,
    Unreadable(NotationError),
}

impl From<NotationError> for PasteError {
    fn from(error: NotationError) -> PasteError {
        PasteError::Unreadable(error)
    }
}

/// Text that names no rules takes those on the board, but a link's default is its own. Bare moves
/// are played from the board's start, or from the usual one if they fit only that.
pub fn read(text: &str, on_board: &Game) -> Result<Game, PasteError> {
    let fragment = Fragment::find(text).ok().flatten();
    if let Some(link) = fragment.as_ref().map(FriendLink::read).transpose()?.flatten() {
        return link.finished_game().ok_or(PasteError::Unfinished);
    } else if fragment.as_ref().is_some_and(Fragment::is_live) {
        return Err(PasteError::Live);
    }
    let rules = if fragment.is_some() { Rules::default() } else { on_board.rules() };
    let entry: Entry = text.parse()?;
    let here = Entry {
        start: if entry.has_start { entry.start } else { Some(on_board.start()) },
        ..entry.clone()
    };
    Ok(here.game(rules).or_else(|error| entry.game(rules).or(Err(error)))?)
}

/// With its players' names.
pub fn record(record: &Record) -> Result<(Game, Seats), PasteError> {
    let names = record.players().map(|name| Name::new(name.unwrap_or_default()));
    Ok((record.game()?, Seats::of(Players::Two).named(names)))
}

impl PasteError {
    pub fn phrase(&self) -> Phrase {
        match self {
            PasteError::Unfinished => Text::NoHelpYet.into(),
            PasteError::Live => Text::LiveLinkPasted.into(),
            PasteError::Unreadable(NotationError::Nothing) => Text::NothingToRead.into(),
            PasteError::Unreadable(NotationError::NotWhole) => Text::LinkCut.into(),
            PasteError::Unreadable(error) => Text::BadEntry.nest("cause", cause(error)),
        }
    }
}
