//! The link that two friends send each other.

use kalah_core::{Game, NotationError, Outcome, Rules, Side, format_moves, notation::Fragment};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode_byte, utf8_percent_encode};

use super::{Session, friend::Friend, id::fingerprint, match_score::MatchScore};
use crate::settings::name::Name;

const SIDES: [&str; 2] = ["south", "north"];
/// A set's winner, in `won`.
const WINNERS: [(char, Outcome); 3] =
    [('s', Outcome::Win), ('d', Outcome::Draw), ('n', Outcome::Loss)];
const CHECK_DIGITS: usize = 6;

/// A whole game with a friend, as one of them sends it.
#[derive(Clone, Debug, PartialEq)]
pub struct FriendLink {
    id: String,
    /// The side of whoever opens it.
    seat: Side,
    game: Game,
    match_score: Option<MatchScore>,
    resigned: Option<Side>,
    names: [Name; 2],
}

fn side(text: &str) -> Option<Side> {
    Side::ALL.into_iter().find(|&side| SIDES[side as usize] == text)
}

fn write_name(name: &str) -> String {
    if name.contains('%') {
        // Or "%41" would look like an A that was encoded twice.
        return name.bytes().map(percent_encode_byte).collect();
    }
    utf8_percent_encode(name, NON_ALPHANUMERIC).to_string()
}

pub(super) fn write_names(names: &[Name; 2]) -> String {
    let given = SIDES.iter().zip(names).filter(|(_, name)| !name.is_empty());
    given.map(|(key, name)| format!("&{key}={}", write_name(&name.to_string()))).collect()
}

pub(super) fn read_names(fragment: &Fragment) -> [Name; 2] {
    SIDES.map(|key| Name::new(&fragment.name(key)))
}

impl FriendLink {
    /// `None` for any other link.
    pub fn read(fragment: &Fragment) -> Result<Option<FriendLink>, NotationError> {
        let has = |key| fragment.get(key).is_some();
        let is_for_two = fragment.get("players") == Some("2");
        if !fragment.has("game") || !is_for_two && !has("seat") && !has("check") {
            return Ok(None);
        }
        let has_play = has("moves") || has("won") || has("resigned");
        let is_whole = is_for_two && (has("check") || !has_play && !fragment.has("check"));
        let seat = fragment.value("seat", side).ok().flatten().filter(|_| is_whole);
        let seat = seat.ok_or(NotationError::NotWhole)?;
        let id = fragment.value("game", |id| {
            let plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric());
            (plain && (6..=32).contains(&id.len())).then(|| id.to_owned())
        })?;
        let link = FriendLink {
            id: id.ok_or(NotationError::NotWhole)?,
            seat,
            game: fragment.entry()?.game(Rules::default())?,
            match_score: read_match_score(fragment)?,
            resigned: fragment.value("resigned", side)?,
            names: read_names(fragment),
        };
        // Words may follow it in a message.
        if fragment.get("check").is_some_and(|check| !check.starts_with(&link.check())) {
            return Err(NotationError::NotWhole);
        }
        Ok(Some(link))
    }

    /// The fragment, without its `#`.
    pub fn fragment(&self) -> String {
        self.play() + &write_names(&self.names) + "&check=" + &self.check()
    }

    /// All but the names. The seat is last, so that a link cut before it is no invitation.
    fn play(&self) -> String {
        let (game, match_score) = (&self.game, self.match_score.as_ref());
        let letter = |outcome| WINNERS.iter().find(|it| it.1 == outcome).map(|it| it.0);
        let won = |match_score: &MatchScore| {
            match_score.earlier.iter().filter_map(|&it| letter(it)).collect()
        };
        let name = |side: Side| SIDES[side as usize].to_owned();
        let fields = [
            ("game", Some(self.id.clone())),
            ("rules", Some(game.rules().to_string())),
            ("pos", (game.start() != game.rules().start()).then(|| game.start().to_string())),
            ("sets", match_score.map(|match_score| match_score.sets.to_string())),
            ("won", match_score.map(won)),
            ("moves", Some(format_moves(game.moves()))),
            ("resigned", self.resigned.map(name)),
            ("seat", Some(name(self.seat))),
        ];
        let mut fragment = "players=2".to_owned();
        for (key, value) in fields {
            if let Some(value) = value.filter(|value| !value.is_empty()) {
                fragment += &format!("&{key}={value}");
            }
        }
        fragment
    }

    /// Apps may spoil a name, which must not cost the move.
    fn check(&self) -> String {
        fingerprint(&self.play()).chars().take(CHECK_DIGITS).collect()
    }

    /// Its game, unless that is still being played.
    pub(crate) fn finished_game(self) -> Option<Game> {
        (self.resigned.is_some() || self.game.position().turn().is_none()).then_some(self.game)
    }

    /// What there is to send. A turn goes whole or not at all.
    pub(crate) fn of(session: &Session) -> Option<FriendLink> {
        let friend = session.friend()?;
        let is_whole = session.awaits_friend() || session.is_finished();
        Some(FriendLink {
            id: friend.game.clone(),
            seat: !friend.seat,
            game: if is_whole { session.game.clone() } else { session.as_sent().game },
            match_score: session
                .match_score
                .clone()
                .map(|it| MatchScore { continued: false, ..it }),
            resigned: session.resigned(),
            names: session.names,
        })
    }

    pub(super) fn id(&self) -> &str {
        &self.id
    }

    /// The game, for one who knows nothing else of it.
    pub(super) fn into_session(self) -> Session {
        let friend = Friend {
            seat_confirmed: false,
            friend_replied: true,
            sent_moves: self.game.moves().len(),
            has_unsent: false,
            resigned: self.resigned,
            ..Friend::new(self.id, self.seat)
        };
        Session::by_link(friend, self.game, self.match_score, self.names)
    }
}

fn read_match_score(fragment: &Fragment) -> Result<Option<MatchScore>, NotationError> {
    let sound = |sets: &str| Some(MatchScore::new(sets.parse().ok()?)).filter(MatchScore::is_sound);
    let match_score = fragment.value("sets", sound)?;
    let Some(won) = fragment.get("won") else { return Ok(match_score) };
    let outcome = |letter| WINNERS.iter().find(|it| it.0 == letter).map(|it| it.1);
    let earlier: Option<Vec<Outcome>> = won.chars().map(outcome).collect();
    let match_score = match_score
        .zip(earlier)
        .map(|(match_score, earlier)| MatchScore { earlier, ..match_score });
    let error = || NotationError::Value { key: "won", found: won.chars().take(40).collect() };
    match_score.filter(MatchScore::is_sound).map(Some).ok_or_else(error)
}
