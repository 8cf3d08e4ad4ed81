//! A position that is being set up.

use kalah_core::{Rules, Side};

use super::settings::Players;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Removing(bool),
    Turn(Side),
    Players(Players),
    Rules(Rules),
    Clear,
    Reset,
    /// Swaps the sides, so that the player can take the other one.
    TurnRound,
    Play,
}
