//! Why the server has not done what it was asked. A refused request changes nothing.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    Malformed,
    /// The message is of another version of the protocol.
    OtherProtocol,
    /// The server has no such game, or an older copy than the page's.
    Forgotten,
    WrongSecret,
    /// The socket has not joined, or only watches.
    NoSeat,
    OutOfTurn,
    Illegal,
    /// It answers a state that the game has left.
    Stale,
    GameOver,
    TooBig,
    TooFast,
    TooManySockets,
    TooManyGames,
    /// The disk is full, or has failed.
    NotStored,
}
