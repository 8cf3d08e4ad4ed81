//! A record's moves, each checked against the rules and its own notes.

use super::{
    Form,
    tokens::{Token, tokens},
};
use crate::{
    Game, Hole, IllegalMove, NotationError, Pit, Side, Step,
    notation::{excerpt, moves::numbered_one_by_one, parse_moves},
};

/// What is wrong with a move of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveFlaw {
    /// It is not written as the form's moves are.
    #[error("it is not a move in {0}")]
    Unreadable(Form),
    /// Its letter is the other side's.
    #[error("it is the other side's turn")]
    OtherSide,
    /// The rules refuse it.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// Its last stone lands in this pit, and not the one that it names.
    #[error("its last stone lands in pit {0}")]
    Landing(Pit),
    /// It has an `X`.
    #[error("it makes no tuzdyk")]
    NoTuzdyk,
    /// It brings the mover's store to this, and not what it says.
    #[error("it brings the mover's total to {0}")]
    Total(u8),
}

/// What PlayOK notes of a move.
#[derive(Clone, Copy)]
pub struct Notes {
    pub side: Side,
    pub landed: Pit,
    pub makes_tuzdyk: bool,
    /// The mover's store before any sweep.
    pub total: u8,
    pub captures: bool,
}

impl Notes {
    /// Of a move in the position with this index.
    pub fn of(game: &Game, index: usize, pit: Pit) -> Result<Notes, IllegalMove> {
        let side = game.rules().check_move(&game.positions()[index], pit)?;
        let mut notes = Notes { side, landed: pit, makes_tuzdyk: false, total: 0, captures: false };
        let mut swept = 0;
        let after = game.sow(index, pit, |step| match step {
            Step::Drop(Hole::Pit(_, pit)) | Step::DropInTuzdyk(Hole::Pit(_, pit)) => {
                notes.landed = pit
            }
            Step::Capture { .. } => notes.captures = true,
            Step::Tuzdyk(_) => notes.makes_tuzdyk = true,
            Step::Sweep { to, seeds, .. } if to == side => swept = seeds,
            _ => {}
        })?;
        Ok(Notes { total: after.store(side) - swept, ..notes })
    }
}

/// The pit played, the pit reached and whether there is an `X`, as in `91X`.
pub fn playok_move(word: &str) -> Option<(Pit, Pit, bool)> {
    // A Kazakh keyboard has the Cyrillic letter.
    let digits = word.strip_suffix(['X', 'x', 'Х', 'х']).unwrap_or(word);
    let &[from, to] = digits.as_bytes() else { return None };
    let pit = |digit: u8| Pit::new(digit.checked_sub(b'0')?);
    Some((pit(from)?, pit(to)?, digits != word))
}

/// The letters of one move or several, without the seeds captured, as in `F+2`.
pub fn ogn_moves(word: &str) -> Option<&[u8]> {
    let (letters, seeds) = word.split_once('+').unwrap_or((word, ""));
    let is_pit = |it: u8| matches!(it, b'A'..=b'F' | b'a'..=b'f');
    (letters.bytes().all(is_pit) && seeds.bytes().all(|it| it.is_ascii_digit()))
        .then_some(letters.as_bytes())
}

fn play_ogn(game: &mut Game, word: &str) -> Result<(), MoveFlaw> {
    for letter in ogn_moves(word).ok_or(MoveFlaw::Unreadable(Form::Ogn))? {
        let side = if letter.is_ascii_uppercase() { Side::South } else { Side::North };
        if game.position().turn() == Some(!side) {
            return Err(MoveFlaw::OtherSide);
        }
        game.play(Pit::at(usize::from(letter.to_ascii_lowercase() - b'a')))?;
    }
    Ok(())
}

fn play_playok(game: &mut Game, word: &str, total: Option<&str>) -> Result<(), MoveFlaw> {
    let (pit, landed, has_x) = playok_move(word).ok_or(MoveFlaw::Unreadable(Form::PlayOk))?;
    let notes = Notes::of(game, game.cursor(), pit)?;
    if notes.landed != landed {
        return Err(MoveFlaw::Landing(notes.landed));
    } else if has_x && !notes.makes_tuzdyk {
        return Err(MoveFlaw::NoTuzdyk);
    }
    game.play(pit)?;
    // The last move's total may count the sweep.
    let totals = [notes.total, game.position().store(notes.side)];
    if total.is_some_and(|total| !total.parse().is_ok_and(|it| totals.contains(&it))) {
        game.seek(game.cursor() - 1);
        return Err(MoveFlaw::Total(notes.total));
    }
    Ok(())
}

/// Plays up to the result. What follows that is a remark.
pub fn play(game: &mut Game, form: Form, text: &str) -> Result<(), NotationError> {
    let (first, mut tokens) = (game.cursor(), tokens(text).map(|(_, token)| token).peekable());
    while let Some(token) = tokens.next() {
        let word = match token {
            Token::Word(word) => word,
            Token::Open(bracket) => return Err(NotationError::OpenBracket(bracket)),
            Token::Result => break,
            Token::Tag(..) | Token::Number(_) | Token::Total(_) => continue,
        };
        let total = tokens.next_if(|it| matches!(it, Token::Total(_)));
        let total = if let Some(Token::Total(total)) = total { Some(total) } else { None };
        let played = match form {
            Form::Ogn => play_ogn(game, word),
            Form::PlayOk => play_playok(game, word, total),
        };
        played.map_err(|flaw| {
            let index = game.cursor() - first;
            let dots = if index.is_multiple_of(2) { "." } else { "..." };
            let written = format!("{}{dots} {}", index / 2 + 1, excerpt(word));
            NotationError::RecordMove { number: index + 1, written, flaw }
        })?;
    }
    Ok(())
}

/// The first word of a text that begins with move number 1.
pub fn first_numbered(text: &str) -> Option<&str> {
    let mut tokens = tokens(text).map(|(_, token)| token);
    match (tokens.next()?, tokens.find(|it| !matches!(it, Token::Number(_)))?) {
        (Token::Number("1"), Token::Word(word)) => Some(word),
        _ => None,
    }
}

impl Game {
    /// Plays moves from their text: pits as [`parse_moves`] reads them, or numbered moves in the
    /// form of this game's records. In Togyzkumalak numbered moves are always in that form.
    pub fn play_written(&mut self, text: &str) -> Result<(), NotationError> {
        let pits = match (Form::of(self.rules()), first_numbered(text)) {
            (Some(Form::Ogn), Some(word)) if ogn_moves(word).is_some() => {
                return play(self, Form::Ogn, text);
            }
            // The page's own list has no space after its numbers.
            (Some(Form::PlayOk), Some(_)) => match numbered_one_by_one(text) {
                Some(pits) if !text.contains(". ") => pits,
                _ => return play(self, Form::PlayOk, text),
            },
            _ => parse_moves(text).map_err(|error| error.under(self.rules()))?,
        };
        Ok(self.play_all(&pits)?)
    }
}
