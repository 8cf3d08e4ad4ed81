use kalah_core::{Hole, Position, Side};

use super::{
    App,
    narration::{about, winner},
    text::{Phrase, Text},
};

impl App {
    pub(crate) fn shown_counts(&self) -> [u8; 14] {
        let mut counts = [0; 14];
        for hole in Hole::all() {
            counts[hole.index()] = match self.started {
                true => self.stage.table.count(hole),
                false => Position::START.seeds(hole),
            };
        }
        counts
    }

    /// Who has won the match, once that is decided.
    pub(crate) fn match_verdict(&self) -> Option<Phrase> {
        let (series, result) = self.record.series.as_ref().zip(self.record.result())?;
        let won = winner(series.outcome(result)?);
        let verdict = won.map_or(Text::MatchDrawn.into(), |side| {
            about(self.record.players, side, [Text::YouWinMatch, Text::TheyWinMatch])
        });
        Some(verdict.with("score", series.score(Some(result), won.unwrap_or(Side::South))))
    }
}
