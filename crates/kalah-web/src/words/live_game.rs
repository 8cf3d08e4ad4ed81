//! What is said of a live game.

use kalah_live::messages::Reaction;

use super::{
    narration,
    text::{Phrase, Text},
};
use crate::session::Session;

/// Each with its `data-value`.
pub const REACTIONS: [(Reaction, &str, Text); 6] = [
    (Reaction::Hello, "hello", Text::ReactHello),
    (Reaction::GoodLuck, "good-luck", Text::ReactGoodLuck),
    (Reaction::WellPlayed, "well-played", Text::ReactWellPlayed),
    (Reaction::Oops, "oops", Text::ReactOops),
    (Reaction::Thanks, "thanks", Text::ReactThanks),
    (Reaction::GoodGame, "good-game", Text::ReactGoodGame),
];

pub fn friend_name(session: &Session) -> Phrase {
    narration::name(session.seats(), !session.seats().viewpoint().near)
}

/// Before the first move, where there is no turn to tell of.
pub fn detail(session: &Session) -> Option<Vec<Phrase>> {
    let live = session.live().filter(|_| session.game().moves().is_empty())?;
    Some(match session.awaits_friend() {
        _ if session.is_joining() => Vec::new(),
        _ if live.seat().is_none() => vec![Text::YouWatch.into()],
        true if !live.both_came => vec![Text::FriendOpens.into()],
        true => vec![Text::Aim.into()],
        false if !live.both_came => vec![Text::InviteOrMove.into()],
        false => return None,
    })
}

/// Why a pit does not answer, when someone elsewhere is to move.
pub fn why_wait(session: &Session) -> Text {
    match session.live().map(|live| live.seat()) {
        None => Text::WaitForFriend,
        Some(Some(_)) => Text::WaitForLiveFriend,
        Some(None) => Text::YouWatch,
    }
}
