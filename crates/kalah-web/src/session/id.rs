//! What a game is known by, on every device that has it.

use oorandom::Rand32;
use serde::{Deserialize, Serialize};

/// The length of a new id. The lines that branch from a game share this much of theirs.
const ROOT: usize = 19;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(remote = "Self", transparent)]
pub struct GameId(String);

crate::plumbing::json::checked_as_read!(GameId);

/// FNV-1a, in hex. The same text always gets the same name.
pub fn fingerprint(text: &str) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

impl GameId {
    pub(crate) fn new(now: i64, random: &mut Rand32) -> GameId {
        GameId(format!("{:011x}{:08x}", now & 0xfff_ffff_ffff, random.rand_u32()))
    }

    pub(crate) fn parse(text: &str) -> Option<GameId> {
        Some(GameId(text.to_owned())).filter(GameId::is_sound)
    }

    fn is_sound(&self) -> bool {
        (1..=64).contains(&self.0.len()) && self.0.bytes().all(|it| it.is_ascii_alphanumeric())
    }

    /// The same however often the link is opened.
    pub(crate) fn of_link(fragment: &str) -> GameId {
        GameId(format!("lnk{}", fingerprint(fragment)))
    }

    /// Of a game by link, or of one set of it.
    pub(crate) fn by_link(game: &str, set: usize) -> GameId {
        GameId(format!("frd{}", fingerprint(&format!("{game} {set}"))))
    }

    pub(crate) fn is_by_link(&self) -> bool {
        self.0.starts_with("frd")
    }

    pub(crate) fn next_set(&self) -> GameId {
        GameId(format!("set{}", fingerprint(&self.0)))
    }

    /// For a line that has left this game's with these moves.
    pub(crate) fn branch(&self, moves: &str) -> GameId {
        GameId(self.root() + &fingerprint(&format!("{}{moves}", self.0)))
    }

    pub(crate) fn is_branch(&self) -> bool {
        self.0.len() > ROOT
    }

    pub(crate) fn has_same_root(&self, other: &GameId) -> bool {
        self.root() == other.root()
    }

    pub(crate) fn root(&self) -> String {
        self.0.chars().chain(['z'; ROOT]).take(ROOT).collect()
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}
