//! An analysis board that the player has worked on.

use kalah_core::{Game, Position, format_moves};

use super::lines::Lines;
use crate::{
    plumbing::document::{Document, Json},
    session::{Session, id::fingerprint},
};

#[derive(Clone, Debug, PartialEq)]
pub struct SavedAnalysis {
    /// It follows from the game that the board was opened on, so that game finds it again.
    pub id: String,
    pub lines: Lines,
    /// When it was last worked on, in milliseconds since 1970.
    pub changed: i64,
    /// The fields of a later build.
    pub unknown: Document,
}

impl SavedAnalysis {
    pub fn id_of(game: &Game) -> String {
        fingerprint(&format!("{} {} {}", game.rules(), game.start(), format_moves(game.moves())))
    }

    /// Every line of both, with the cursor of the later.
    pub fn merged(self, other: SavedAnalysis) -> SavedAnalysis {
        let (mut later, earlier) =
            if other.changed >= self.changed { (other, self) } else { (self, other) };
        later.lines.add_all(&earlier.lines);
        SavedAnalysis { unknown: earlier.unknown.and(&later.unknown), ..later }
    }

    /// Whether the player would sooner go on with it than begin another on this game: nothing has
    /// been played since, or the game was begun from here.
    pub fn comes_before(&self, session: &Session) -> bool {
        let is_here = |position: &Position| {
            let mut all = self.lines.all().iter().flat_map(Game::positions);
            all.any(|it| it == position || *it == position.mirrored())
        };
        let began_here = (session.given > 0 || session.is_set_up())
            && session.game.rules() == self.lines.game().rules()
            && session.game.positions().get(session.given).is_some_and(is_here);
        session.is_blank() && session.given == 0 || session.played <= self.changed || began_here
    }

    pub fn from_document(mut fields: Document) -> Option<SavedAnalysis> {
        let is_sound = |id: &String| id.len() == 16 && id.bytes().all(|it| it.is_ascii_hexdigit());
        Some(SavedAnalysis {
            id: fields.take("id").filter(is_sound)?,
            lines: fields.take("lines")?,
            changed: fields.take("changed")?,
            unknown: fields,
        })
    }

    pub fn document(&self) -> Document {
        let fields = Document::default().with("id", &self.id).with("lines", &self.lines);
        fields.with("changed", &self.changed).and(&self.unknown)
    }
}

impl Json for SavedAnalysis {
    fn read(json: &str) -> Option<SavedAnalysis> {
        SavedAnalysis::from_document(Document::read(json)?)
    }

    fn write(&self) -> String {
        self.document().write()
    }
}
