//! An analysis board that the player has worked on.

use kalah_core::{Game, Position, format_moves};
use serde::{Deserialize, Serialize};

use super::lines::Lines;
use crate::{
    plumbing::json::{Document, joined},
    session::{Session, id::fingerprint},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct SavedAnalysis {
    /// It follows from the game that the board was opened on, so that game finds it again.
    pub id: String,
    pub lines: Lines,
    /// When it was last worked on, in milliseconds since 1970.
    pub changed: i64,
    /// The fields of a later build.
    #[serde(flatten)]
    pub unknown: Document,
}

crate::plumbing::json::checked_as_read!(SavedAnalysis);

impl SavedAnalysis {
    pub fn id_of(game: &Game) -> String {
        fingerprint(&format!("{} {} {}", game.rules(), game.start(), format_moves(game.moves())))
    }

    /// Every line of both, with the cursor of the later.
    pub fn merged(self, other: SavedAnalysis) -> SavedAnalysis {
        let (mut later, earlier) =
            if other.changed >= self.changed { (other, self) } else { (self, other) };
        later.lines.add_all(&earlier.lines);
        SavedAnalysis { unknown: joined([earlier.unknown, later.unknown]), ..later }
    }

    /// Whether the player would sooner go on with it than begin another on this game: nothing has
    /// been played since, or the game was begun from here.
    pub fn comes_before(&self, session: &Session) -> bool {
        let is_here = |position: &Position| {
            let mut all = self.lines.all().iter().flat_map(Game::positions);
            all.any(|it| it == position || *it == position.mirrored())
        };
        let began_here = (session.preset_moves() > 0 || session.is_set_up())
            && session.game().rules() == self.lines.game().rules()
            && session.game().positions().get(session.preset_moves()).is_some_and(is_here);
        session.is_blank() && session.preset_moves() == 0
            || session.last_played() <= self.changed
            || began_here
    }

    fn is_sound(&self) -> bool {
        self.id.len() == 16 && self.id.bytes().all(|it| it.is_ascii_hexdigit())
    }
}
