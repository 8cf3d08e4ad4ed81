//! Games and puzzles in an address's fragment.

use kalah_core::{
    Game, NotationError, Position, ReplayError, Rules, bot::Level, format_moves, parse_moves,
};
use percent_encoding::percent_decode_str;

use super::settings::Players;

pub(super) const MAX_BYTES: usize = 8 * 1024;
const MAX_MOVES: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Game { game: Game, players: Players, level: Option<Level>, seed: Option<u64> },
    Puzzle(Position),
}

#[derive(Clone, Debug, PartialEq)]
pub enum LinkError {
    TooLong,
    TooManyMoves,
    Notation(NotationError),
    Replay(ReplayError),
    Value { key: &'static str, found: String },
}

impl From<NotationError> for LinkError {
    fn from(error: NotationError) -> LinkError {
        LinkError::Notation(error)
    }
}

/// Undoes what chat apps and keyboards do to a fragment.
pub(super) fn normalize(fragment: &str) -> String {
    // A link that passed through two apps is encoded twice.
    let once = percent_decode_str(fragment).decode_utf8_lossy();
    let twice = percent_decode_str(&once).decode_utf8_lossy();
    let plain = |c: char| match c {
        'İ' | 'ı' => 'i',
        '+' => ' ',
        _ => c.to_ascii_lowercase(),
    };
    twice.chars().map(plain).collect()
}

pub(super) fn trimmed(text: &str) -> &str {
    const WRAPPING: &str = ".,:!()[]{}<>\"'“”‘’…*_";
    text.trim_matches(|c: char| c.is_whitespace() || WRAPPING.chars().any(|it| it == c))
}

/// A key's value in a fragment that has been through `normalize`.
pub(super) fn field<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let mut pairs = text.split(['#', '&', '?', ';']).filter_map(|pair| pair.split_once('='));
    let pair = pairs.find(|(name, _)| trimmed(name) == key);
    pair.map(|(_, value)| trimmed(value)).filter(|value| !value.is_empty())
}

pub(super) fn value<T>(
    key: &'static str,
    text: Option<&str>,
    parse: fn(&str) -> Option<T>,
) -> Result<Option<T>, LinkError> {
    let error = |text: &str| LinkError::Value { key, found: text.chars().take(40).collect() };
    text.map(|text| parse(text).ok_or_else(|| error(text))).transpose()
}

impl Link {
    /// Reads a fragment. One with no key of ours, such as a heading's anchor, is no link.
    pub fn parse(fragment: &str) -> Result<Option<Link>, LinkError> {
        if fragment.len() > MAX_BYTES {
            return Err(LinkError::TooLong);
        }
        let text = normalize(fragment);
        let fields = ["pos", "moves", "rules", "level", "players", "seed", "puzzle"]
            .map(|key| field(&text, key));
        let [position, moves, rules, level, players, seed, puzzle] = fields;
        if let Some(position) = puzzle {
            return Ok(Some(Link::Puzzle(position.parse()?)));
        }
        if fields.iter().all(Option::is_none) {
            return Ok(None);
        }

        let moves = parse_moves(moves.unwrap_or(""))?;
        if moves.len() > MAX_MOVES {
            return Err(LinkError::TooManyMoves);
        }
        let rules = rules.map_or(Ok(Rules::Kalah), str::parse)?;
        let start = position.map_or(Ok(Position::START), str::parse)?;
        let players = value("players", players, |text| match text {
            "1" => Some(Players::One),
            "2" => Some(Players::Two),
            _ => None,
        })?;
        Ok(Some(Link::Game {
            game: Game::with_moves(rules, start, &moves).map_err(LinkError::Replay)?,
            players: players.unwrap_or(Players::One),
            level: value("level", level, |text| text.parse().ok())?,
            seed: value("seed", seed, |text| text.parse().ok())?,
        }))
    }

    /// The fragment, without its `#`. A game is written up to its cursor.
    pub fn fragment(&self) -> String {
        let (game, players, level, seed) = match self {
            Link::Puzzle(position) => return format!("puzzle={position}"),
            Link::Game { game, players, level, seed } => (game, players, level, seed),
        };
        let fields = [
            (game.start() != Position::START).then(|| format!("pos={}", game.start())),
            (game.cursor() > 0)
                .then(|| format!("moves={}", format_moves(&game.moves()[..game.cursor()]))),
            level.map(|level| format!("level={level}")),
            Some(format!("rules={}", game.rules())),
            (*players == Players::Two).then(|| "players=2".to_owned()),
            seed.map(|seed| format!("seed={seed}")),
        ];
        fields.into_iter().flatten().collect::<Vec<_>>().join("&")
    }
}
