//! What is said of a game by link, and of how any game with a friend has ended.

use super::{
    names::rules_name,
    narration::{self, about},
    text::{Phrase, Text},
};
use crate::session::{Session, entries::FriendScore, receiving::Conflict};

/// The line that goes with the link.
pub fn greeting(session: &Session) -> Phrase {
    let text = match () {
        _ if session.is_finished() => Text::GreetOver,
        _ if session.is_invitation() || session.awaits_guest() => Text::GreetInvite,
        _ if session.awaits_friend() => Text::GreetMove,
        _ => Text::GreetAgain,
    };
    text.nest("rules", rules_name(session.game().rules()))
}

/// What sending would send.
pub fn sending(session: &Session) -> Text {
    match () {
        _ if session.is_finished() => Text::SendResult,
        _ if session.is_invitation() || session.awaits_guest() => Text::SendInvitation,
        _ => Text::SendMove,
    }
}

/// Whose move it is, or how it has ended.
pub fn standing(session: &Session) -> Phrase {
    match session.resigned() {
        Some(side) if session.match_score().is_some() => {
            about(session.seats(), side, [Text::YouResignedMatch, Text::TheyResignedMatch])
        }
        Some(side) => about(session.seats(), side, [Text::YouResigned, Text::TheyResigned]),
        None if let Some(side) = session.out_of_time() => {
            about(session.seats(), side, [Text::YouRanOut, Text::TheyRanOut])
        }
        None if session.is_due() && !session.is_finished() => Text::NowSend.into(),
        None => narration::standing(session.seats(), &session.latest()),
    }
}

/// In place of the last turn's story, where there is more to say.
pub fn detail(session: &Session) -> Option<Vec<Phrase>> {
    let seats = session.seats();
    Some(vec![match session.resigned() {
        Some(side) if session.match_score().is_some() => {
            about(seats, !side, [Text::YouWinMatchByIt, Text::TheyWinMatchByIt])
        }
        Some(side) => about(seats, !side, [Text::YouWinByIt, Text::TheyWinByIt]),
        None if let Some(side) = session.out_of_time() => match session.match_score() {
            Some(_) => about(seats, !side, [Text::YouWinSetByIt, Text::TheyWinSetByIt]),
            None => about(seats, !side, [Text::YouWinByIt, Text::TheyWinByIt]),
        },
        None if session.friend().is_none() => return None,
        None if session.is_newly_invited() => {
            let next = if session.awaits_friend() { Text::AwaitLink } else { Text::Aim };
            let host = narration::name(seats, !seats.viewpoint().near);
            return Some(vec![Text::Invited.nest("who", host), next.into()]);
        }
        None if !session.awaits_friend() => return None,
        None if !session.is_due() => Text::AwaitLink.into(),
        None if session.game().moves().is_empty() => Text::FriendOpens.into(),
        None => return None,
    }])
}

pub fn score(session: &Session, FriendScore { wins, losses, .. }: FriendScore) -> Phrase {
    let friend = narration::name(session.seats(), !session.seats().viewpoint().near);
    Text::ScoreWithFriend.nest("who", friend).with("score", format!("{wins}–{losses}"))
}

pub fn conflict(conflict: Conflict) -> Phrase {
    match conflict {
        Conflict::Rules => Text::PartedRules.into(),
        Conflict::Start => Text::PartedStart.into(),
        Conflict::Score => Text::PartedScore.into(),
        Conflict::Move(number) => Text::PartedMove.with("n", number),
    }
}
