//! Text for the analysis board: a position, a list of moves or a link.

use kalah_core::{Game, Position, parse_moves};

use super::{
    address::Address,
    letter::{Letter, LetterError},
    link::{Link, LinkError, MAX_BYTES, normalize, trimmed},
};

pub enum PasteError {
    Nothing,
    /// A friend's game, which allows no help yet.
    Unfinished,
    Cut,
    Bad(LinkError),
}

impl From<LinkError> for PasteError {
    fn from(error: LinkError) -> PasteError {
        PasteError::Bad(error)
    }
}

/// What is not a link takes its rules from the game on the board. Moves are played from its start,
/// or from the usual one if they fit only that.
pub fn read(text: &str, on_board: &Game) -> Result<Game, PasteError> {
    let rules = on_board.rules();
    match Letter::parse(text) {
        _ if text.len() > MAX_BYTES => return Err(LinkError::TooLong.into()),
        Ok(Some(letter)) => return letter.finished_game().ok_or(PasteError::Unfinished),
        Ok(None) => {}
        Err(LetterError::Cut) => return Err(PasteError::Cut),
        Err(LetterError::Bad(error)) => return Err(error.into()),
    }
    let plain = normalize(text.trim_start_matches('\u{feff}'));
    // Words such as "Position:" may come first, and so does an address's scheme.
    let plain = trimmed(plain.rsplit(':').next().unwrap_or_default());
    Ok(match Address::parse(text)? {
        Some(Address::Analysis(game) | Address::Game(Link::Game { game, .. })) => game,
        Some(Address::Puzzle(rules, position)) => Game::new(rules, position),
        _ if plain.starts_with("//") || plain.is_empty() => {
            return Err(PasteError::Nothing);
        }
        _ if plain.contains('/') || plain == "start" => Game::new(rules, position(plain)?),
        _ => {
            let moves = parse_moves(&unnumbered(plain)).map_err(LinkError::from)?;
            let from = |start| Game::with_moves(rules, start, &moves);
            let game = from(on_board.start()).or_else(|error| from(Position::START).or(Err(error)));
            game.map_err(LinkError::Replay)?
        }
    })
}

/// Spaces or semicolons may part the counts, and more columns may follow, as `kalah solve` prints.
fn position(text: &str) -> Result<Position, LinkError> {
    let part = |(index, part): (usize, &str)| {
        let words = part.split(|c: char| c.is_whitespace() || [',', ';'].contains(&c));
        let words = words.filter(|word| !word.is_empty());
        words.take(if index == 3 { 1 } else { usize::MAX }).collect::<Vec<_>>().join(",")
    };
    Ok(text.split('/').enumerate().map(part).collect::<Vec<_>>().join("/").parse()?)
}

/// Without the numbers that the page's own lists have: `1. 3 2. 6` is `36`.
fn unnumbered(text: &str) -> String {
    text.split_whitespace().fold(String::new(), |moves, word| {
        let number = format!("{}.", moves.bytes().filter(u8::is_ascii_digit).count() + 1);
        moves + word.strip_prefix(&number).unwrap_or(word)
    })
}
