//! A position that is being set up.

use kalah_core::{Game, Hole, Pit, Position, PositionError, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::settings::Players;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Removing(bool),
    /// Brings the keypad out, at the first hole.
    Type,
    /// Goes back to this draft.
    Restore(Draft),
    Turn(Side),
    Players(Players),
    Rules(Rules),
    Clear,
    Reset,
    /// Swaps the sides, so that the player can take the other one.
    TurnRound,
    Play,
}

/// Seeds in holes, which need not be a position yet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Draft {
    pub rules: Rules,
    pub players: Players,
    pub turn: Side,
    /// By [`Hole::index`].
    pub seeds: [u8; 14],
}

crate::plumbing::json::checked_as_read!(Draft);

impl Draft {
    /// Twice what a position holds, so that one can be typed over another.
    pub const MOST_SEEDS: u8 = 2 * Position::MAX_SEEDS;

    /// Sets a hole's count, if it fits.
    pub fn put(&mut self, index: usize, count: u8) -> Option<()> {
        let total = self.total() - usize::from(self.seeds[index]) + usize::from(count);
        (count <= Position::MAX_SEEDS && total <= Draft::MOST_SEEDS.into())
            .then(|| self.seeds[index] = count)
    }

    /// A finished position gives way to the start.
    pub fn of(rules: Rules, players: Players, position: Position) -> Draft {
        let position = if position.turn().is_some() { position } else { Position::START };
        let mut seeds = [0; 14];
        Hole::all().for_each(|hole| seeds[hole.index()] = position.seeds(hole));
        Draft { rules, players, turn: position.turn().unwrap_or(Side::South), seeds }
    }

    fn is_sound(&self) -> bool {
        self.total() <= Draft::MOST_SEEDS.into()
    }

    pub fn total(&self) -> usize {
        self.seeds.iter().copied().map(usize::from).sum()
    }

    pub fn game(&self) -> Result<Game, PositionError> {
        let count = |hole: Hole| self.seeds[hole.index()];
        let rows = Side::ALL.map(|side| Pit::ALL.map(|pit| count(Hole::Pit(side, pit))));
        let stores = Side::ALL.map(|side| count(Hole::Store(side)));
        Ok(Game::new(self.rules, Position::new(rows, stores, Some(self.turn))?))
    }

    /// Gives each side the other's holes, and its turn.
    pub fn turn_round(&mut self) {
        let (south, north) = self.seeds.split_at_mut(7);
        south.swap_with_slice(north);
        self.turn = !self.turn;
    }
}
