//! The link that two friends send each other.

use kalah_core::{Game, Outcome, Position, Side, format_moves};
use percent_encoding::{
    NON_ALPHANUMERIC, percent_decode_str, percent_encode_byte, utf8_percent_encode,
};

use super::{
    game_id::fingerprint,
    link::{Link, LinkError, MAX_BYTES, normalize, trimmed, value},
    name::Name,
    post::Post,
    record::Record,
    series::Series,
};

const SIDES: [&str; 2] = ["south", "north"];
/// A set's winner, in `won`.
const WINNERS: [(char, Outcome); 3] =
    [('s', Outcome::Win), ('d', Outcome::Draw), ('n', Outcome::Loss)];
const CHECK_DIGITS: usize = 6;

/// A whole game with a friend, as one of them sends it.
#[derive(Clone, Debug, PartialEq)]
pub struct Letter {
    id: String,
    /// The side of whoever opens it.
    seat: Side,
    game: Game,
    series: Option<Series>,
    resigned: Option<Side>,
    names: [Name; 2],
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum LetterError {
    /// Its end is missing, or it is not what was sent.
    Cut,
    Bad(LinkError),
}

impl From<LinkError> for LetterError {
    fn from(error: LinkError) -> LetterError {
        LetterError::Bad(error)
    }
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// A value as it stands in the link, since a name may hold what parts one key from the next.
fn raw<'a>(fragment: &'a str, key: &str) -> Option<&'a str> {
    let mut pairs = fragment.split(['#', '&', '?', ';']).filter_map(|pair| pair.split_once('='));
    pairs.find(|(name, _)| trimmed(&normalize(name)) == key).map(|(_, value)| value)
}

fn side(text: &str) -> Option<Side> {
    Side::ALL.into_iter().find(|&side| SIDES[side as usize] == text)
}

fn read_name(raw: &str) -> Name {
    let once = decoded(&raw.replace('+', " "));
    // Some apps encode each percent sign again.
    let again = raw.split('%').skip(1).all(|rest| rest.starts_with("25"));
    Name::new(&if again { decoded(&once) } else { once })
}

fn write_name(name: &str) -> String {
    if name.contains('%') {
        // Or "%41" would look like an A that was encoded twice.
        return name.bytes().map(percent_encode_byte).collect();
    }
    utf8_percent_encode(name, NON_ALPHANUMERIC).to_string()
}

impl Letter {
    /// Reads a fragment, or a pasted message that holds one. Any other link is `None`.
    pub fn parse(text: &str) -> Result<Option<Letter>, LetterError> {
        let mut text = trimmed(text).to_owned();
        // A link that passed through two apps may be encoded whole, twice.
        for _ in 0..2 {
            if raw(&text, "game").is_none() {
                text = decoded(&text);
            }
        }
        let field = |key| {
            let value = trimmed(&normalize(raw(&text, key)?)).to_owned();
            Some(value).filter(|value| !value.is_empty())
        };
        if field("players").as_deref() != Some("2") || raw(&text, "game").is_none() {
            return Ok(None);
        } else if text.len() > MAX_BYTES {
            return Err(LinkError::TooLong.into());
        }

        let [id, seat, sets, won, resigned, check] =
            ["game", "seat", "sets", "won", "resigned", "check"].map(field);
        let has_play = field("moves").is_some() || won.is_some() || resigned.is_some();
        let whole = check.is_some() || !has_play && raw(&text, "check").is_none();
        let seat = seat.as_deref().and_then(side).filter(|_| whole).ok_or(LetterError::Cut)?;
        let id = value("game", id.as_deref(), |id| {
            let plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric());
            (plain && (6..=32).contains(&id.len())).then(|| id.to_owned())
        })?;
        let line = ["pos", "moves", "rules"]
            .map(|key| format!("&{key}={}", raw(&text, key).unwrap_or_default()));
        let game = match Link::parse(&line.concat())? {
            Some(Link::Game { game, .. }) => game,
            _ => Game::new(kalah_core::Rules::Kalah, Position::START),
        };
        let letter = Letter {
            id: id.ok_or(LetterError::Cut)?,
            seat,
            game,
            series: read_series(sets.as_deref(), won.as_deref())?,
            resigned: value("resigned", resigned.as_deref(), side)?,
            names: SIDES.map(|key| raw(&text, key).map(read_name).unwrap_or_default()),
        };
        // Words may follow it in a message.
        if check.is_some_and(|check| !check.starts_with(&letter.check())) {
            return Err(LetterError::Cut);
        }
        Ok(Some(letter))
    }

    /// The fragment, without its `#`.
    pub fn fragment(&self) -> String {
        let mut fragment = self.play();
        for (key, name) in SIDES.iter().zip(&self.names).filter(|(_, name)| !name.is_empty()) {
            fragment += &format!("&{key}={}", write_name(&name.to_string()));
        }
        fragment + "&check=" + &self.check()
    }

    /// All but the names. The seat is last, so that a link cut before it is no invitation.
    fn play(&self) -> String {
        let (game, series) = (&self.game, self.series.as_ref());
        let letter = |outcome| WINNERS.iter().find(|it| it.1 == outcome).map(|it| it.0);
        let won = |series: &Series| series.earlier.iter().filter_map(|&it| letter(it)).collect();
        let name = |side: Side| SIDES[side as usize].to_owned();
        let fields = [
            ("game", Some(self.id.clone())),
            ("rules", Some(game.rules().to_string())),
            ("pos", (game.start() != Position::START).then(|| game.start().to_string())),
            ("sets", series.map(|series| series.sets.to_string())),
            ("won", series.map(won)),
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
    pub(crate) fn of(record: &Record) -> Option<Letter> {
        let (post, mut game) = (record.post.as_ref()?, record.game.clone());
        if !record.awaits_friend() && !record.is_finished() {
            game.seek(post.fixed);
            game.truncate();
        }
        Some(Letter {
            id: post.game.clone(),
            seat: !post.seat,
            game,
            series: record.series.clone().map(|series| Series { continued: false, ..series }),
            resigned: record.resigned(),
            names: record.names,
        })
    }

    /// The game, for one who knows nothing else of it.
    pub(crate) fn into_record(self) -> Record {
        let (fixed, resigned) = (self.game.moves().len(), self.resigned);
        let post = Post {
            sure: false,
            heard: true,
            fixed,
            owed: false,
            resigned,
            ..Post::new(self.id, self.seat)
        };
        Record::by_post(post, self.game, self.series, self.names)
    }
}

fn read_series(sets: Option<&str>, won: Option<&str>) -> Result<Option<Series>, LinkError> {
    let series =
        value("sets", sets, |sets| Some(Series::new(sets.parse().ok()?)).filter(Series::is_sound))?;
    let Some(won) = won else { return Ok(series) };
    let outcome = |letter| WINNERS.iter().find(|it| it.0 == letter).map(|it| it.1);
    let earlier: Option<Vec<Outcome>> = won.chars().map(outcome).collect();
    let series = series.zip(earlier).map(|(series, earlier)| Series { earlier, ..series });
    let error = || LinkError::Value { key: "won", found: won.chars().take(40).collect() };
    series.filter(Series::is_sound).map(Some).ok_or_else(error)
}
