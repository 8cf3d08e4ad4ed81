//! Game records as other programs save them: OGN for Oware, and PlayOK's form for Togyzkumalak.
//!
//! Both are shaped like PGN. Splitting a file is quick, and a game is checked only when it is played.

mod moves;
mod tokens;
mod write;

use std::fmt;

pub use moves::MoveFlaw;
pub(super) use moves::first_numbered;

use super::{NotationError, bare_name, excerpt};
use crate::{Game, Pit, Position, Rules};
use moves::{ogn_moves, playok_move};
use tokens::{Token, tokens};

/// The most bytes of a file of records: some 40,000 of PlayOK's games.
pub const MAX_RECORD_BYTES: usize = 32 << 20;

/// How a game's records are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Oware Game Notation, as Aualé writes it.
    Ogn,
    /// Togyzkumalak as PlayOK exports it.
    PlayOk,
}

impl Form {
    /// The form of a game's records, if it has one.
    pub fn of(rules: Rules) -> Option<Form> {
        [Form::Ogn, Form::PlayOk].into_iter().find(|form| form.rules() == rules)
    }

    /// The game that it records.
    pub fn rules(self) -> Rules {
        match self {
            Form::Ogn => Rules::Oware,
            Form::PlayOk => Rules::Togyzkumalak,
        }
    }

    fn player_tags(self) -> [&'static str; 2] {
        match self {
            Form::Ogn => ["South", "North"],
            Form::PlayOk => ["White", "Black"],
        }
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Form::Ogn => "OGN",
            Form::PlayOk => "PlayOK's form",
        })
    }
}

/// One game of a file, not yet checked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// Its place in the file, from 1.
    pub number: usize,
    tags: Vec<(String, String)>,
    moves: String,
}

/// The most tags of one game that are kept.
const MOST_TAGS: usize = 64;

impl Record {
    /// Whether a text is a record for sure: it has a tag, or numbered moves with a record's notes.
    pub fn is_in(text: &str) -> bool {
        let is_note = |(_, token)| match token {
            Token::Word(word) => word.contains('+') && ogn_moves(word).is_some(),
            other => matches!(other, Token::Total(_)),
        };
        let begins_with_tag = |line| matches!(tokens(line).next(), Some((_, Token::Tag(..))));
        let head = &text[..text.floor_char_boundary(super::MAX_TEXT_BYTES)];
        head.split(['\n', '\r']).any(begins_with_tag)
            || first_numbered(head).is_some() && tokens(head).any(is_note)
    }

    /// Whether a file's records begin with this line: a tag, or a first move in either form.
    pub fn begins(line: &str) -> bool {
        let is_move = |word| playok_move(word).is_some() || ogn_moves(word).is_some();
        Record::is_in(line)
            || first_numbered(line).is_some_and(is_move) && !line.contains(['/', '='])
    }

    /// The games of a file. One begins with its tags, or else with move number 1.
    pub fn split(text: &str) -> Result<Vec<Record>, NotationError> {
        if text.len() > MAX_RECORD_BYTES {
            return Err(NotationError::TooLong(MAX_RECORD_BYTES));
        }
        let (mut records, mut open) = (Vec::new(), Record::default());
        // Where the open game's moves begin, and whether they have gone past the first or ended.
        let (mut start, mut is_past_first) = (None, false);
        let mut close = |open: &mut Record, moves: &str| {
            let number = records.len() + 1;
            records.push(Record { number, moves: moves.to_owned(), ..std::mem::take(open) });
        };
        for (at, token) in tokens(text) {
            let is_next = match token {
                Token::Tag(name, _) => start.is_some() || open.tags.iter().any(|it| it.0 == name),
                _ => token == Token::Number("1") && is_past_first,
            };
            if is_next {
                close(&mut open, &text[start.take().unwrap_or(at)..at]);
                is_past_first = false;
            }
            match token {
                Token::Tag(name, value) if open.tags.len() < MOST_TAGS => {
                    let value = value.replace("\\\"", "\"").replace("\\\\", "\\");
                    open.tags.push((name.to_owned(), value));
                }
                Token::Tag(..) => {}
                // A title may stand above the first game.
                _ if start.is_none() && open.tags.is_empty() && token != Token::Number("1") => {}
                _ => {
                    start.get_or_insert(at);
                    is_past_first |= matches!(token, Token::Result | Token::Number("2"));
                }
            }
        }
        if start.is_some() || !open.tags.is_empty() {
            close(&mut open, &text[start.unwrap_or(text.len())..]);
        }
        if records.is_empty() { Err(NotationError::Nothing) } else { Ok(records) }
    }

    /// A tag's value, unless it is empty or only question marks.
    pub fn tag(&self, name: &str) -> Option<&str> {
        let (_, value) = self.tags.iter().find(|(own, _)| own.eq_ignore_ascii_case(name))?;
        Some(value.trim()).filter(|value| value.contains(|it| !"?.".contains(it)))
    }

    /// The names of South and North, whom PlayOK calls White and Black.
    pub fn players(&self) -> [Option<&str>; 2] {
        let [ogn, playok] = [Form::Ogn, Form::PlayOk].map(Form::player_tags);
        [0, 1].map(|side| self.tag(ogn[side]).or(self.tag(playok[side])))
    }

    /// The game at the end of its moves. An error names this record.
    pub fn game(&self) -> Result<Game, NotationError> {
        let play = || {
            let form = self.form()?;
            let start = self.tag("FEN").map(|fen| read_fen(form, fen)).transpose()?;
            let mut game = Game::new(form.rules(), start.unwrap_or(form.rules().start()));
            moves::play(&mut game, form, &self.moves).map(|()| game)
        };
        play().map_err(|cause| NotationError::Record { game: self.number, cause: Box::new(cause) })
    }

    /// By its variant, else by its first move, and else by what it calls its players.
    fn form(&self) -> Result<Form, NotationError> {
        if let Some(variant) = self.tag("Variant") {
            return match &*bare_name(variant) {
                "owareabapa" | "abapa" | "oware" | "awale" | "awalé" => Ok(Form::Ogn),
                name if name.starts_with("tog") => Ok(Form::PlayOk),
                _ => Err(NotationError::Variant(excerpt(variant))),
            };
        }
        let first = tokens(&self.moves).find_map(|(_, token)| match token {
            Token::Word(word) => Some(word),
            _ => None,
        });
        let has_white = self.tags.iter().any(|(name, _)| name.eq_ignore_ascii_case("White"));
        Ok(match first {
            Some(word) if playok_move(word).is_some() => Form::PlayOk,
            Some(word) if ogn_moves(word).is_some() => Form::Ogn,
            _ if has_white => Form::PlayOk,
            _ => Form::Ogn,
        })
    }
}

/// OGN's is the pits, the stores and the side to move, between hyphens. Ours is read too.
fn read_fen(form: Form, fen: &str) -> Result<Position, NotationError> {
    let (parts, pits): (Vec<&str>, _) = (fen.split('-').collect(), form.rules().width().get());
    match parts.len() == 2 * pits + 3 {
        true => {
            let (south, rest) = parts.split_at(pits);
            let (north, rest) = rest.split_at(pits);
            let groups = [south, north, &rest[..2], &rest[2..]].map(|group| group.join(","));
            form.rules().parse_position(&groups.join("/"))
        }
        false if fen.contains('/') => form.rules().parse_position(fen),
        false => Err(NotationError::Value { key: "FEN", found: excerpt(fen) }),
    }
}

/// The pits of numbered moves in either form, unchecked, for a text whose rules are not known yet.
pub(super) fn pits(text: &str) -> Option<Vec<Pit>> {
    let words = tokens(text).filter_map(|(_, token)| match token {
        Token::Word(word) => Some(word),
        _ => None,
    });
    let letter =
        |word| Some(Pit::at(usize::from(ogn_moves(word)?.first()?.to_ascii_lowercase() - b'a')));
    words.map(|word| playok_move(word).map(|it| it.0).or_else(|| letter(word))).collect()
}
