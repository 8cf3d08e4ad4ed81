//! All that a link can open, but for a game with a friend.

use kalah_core::{Game, Position, Rules, bot::Level};

use super::{
    link::{Link, LinkError, field, normalize},
    settings::Players,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Address {
    /// Always a `Link::Game`.
    Game(Link),
    Puzzle(Rules, Position),
    Analysis(Game),
}

impl Address {
    pub fn parse(fragment: &str) -> Result<Option<Address>, LinkError> {
        let link = Link::parse(fragment)?;
        let text = normalize(fragment);
        let analyses = field(&text, "view") == Some("analysis");
        Ok(match link {
            Some(Link::Puzzle(position)) => {
                let rules = field(&text, "rules").map_or(Ok(Rules::Kalah), str::parse)?;
                Some(Address::Puzzle(rules, position))
            }
            Some(Link::Game { game, .. }) if analyses => Some(Address::Analysis(game)),
            None if analyses => Some(Address::Analysis(Game::new(Rules::Kalah, Position::START))),
            link => link.map(Address::Game),
        })
    }

    /// The fragment, without its `#`.
    pub fn fragment(&self) -> String {
        match self {
            Address::Game(link) => link.fragment(),
            Address::Analysis(game) => {
                format!(
                    "view=analysis&{}",
                    Address::of_game(game.clone(), Players::One, None).fragment()
                )
            }
            Address::Puzzle(Rules::Kalah, position) => Link::Puzzle(*position).fragment(),
            Address::Puzzle(rules, position) => format!("puzzle={position}&rules={rules}"),
        }
    }

    pub fn of_game(game: Game, players: Players, level: Option<Level>) -> Address {
        Address::Game(Link::Game { game, players, level, seed: None })
    }
}
