//! What is said of a game by link.

use super::{
    names::rules_name,
    narration::{self, about},
    text::{Phrase, Text},
};
use crate::session::{Record, friend::Parting};

/// The line that goes with the link.
pub fn greeting(record: &Record) -> Phrase {
    let text = match () {
        _ if record.is_finished() => Text::GreetOver,
        _ if record.is_invitation() => Text::GreetInvite,
        _ if record.awaits_friend() => Text::GreetMove,
        _ => Text::GreetAgain,
    };
    text.nest("rules", rules_name(record.game.rules()))
}

/// What sending would send.
pub fn sending(record: &Record) -> Text {
    match () {
        _ if record.is_finished() => Text::SendResult,
        _ if record.is_invitation() => Text::SendInvitation,
        _ => Text::SendMove,
    }
}

/// Whose move it is, or how it has ended.
pub fn standing(record: &Record) -> Phrase {
    match record.resigned() {
        Some(side) => about(record.seats(), side, [Text::YouResigned, Text::TheyResigned]),
        None if record.is_due() && !record.is_finished() => Text::NowSend.into(),
        None => narration::standing(record.seats(), &record.latest()),
    }
}

/// In place of the last turn's story, where there is more to say.
pub fn detail(record: &Record) -> Option<Phrase> {
    Some(match record.resigned() {
        Some(side) => about(record.seats(), !side, [Text::YouWinByIt, Text::TheyWinByIt]),
        None if !record.awaits_friend() => return None,
        None if !record.is_due() => Text::AwaitLink.into(),
        None if record.game.moves().is_empty() => Text::FriendOpens.into(),
        None => return None,
    })
}

pub fn parted(parting: Parting) -> Phrase {
    match parting {
        Parting::Rules => Text::PartedRules.into(),
        Parting::Start => Text::PartedStart.into(),
        Parting::Score => Text::PartedScore.into(),
        Parting::Move(number) => Text::PartedMove.with("n", number),
    }
}
