//! Keeping the game in progress. After every event it is saved, if it has changed.

use kalah_core::{Outcome, Side, bot::Level};

use super::App;
use crate::{
    model::{record::GameId, tally::Tally},
    shell::notices::Notice,
    storage::Trouble,
    words::text::Text,
};

/// The level to offer after the latest result, if it ends a run.
fn suggestion(results: &[Tally]) -> Option<Level> {
    let run @ [.., latest] = results.last_chunk::<3>()?;
    let all = |outcome| run.iter().all(|t| (t.level, t.outcome) == (latest.level, outcome));
    let mut levels = Level::ALL.into_iter();
    if all(Outcome::Win) && run.iter().all(|tally| !tally.assisted) {
        levels.find(|&level| level > latest.level)
    } else {
        levels.rfind(|&level| level < latest.level && all(Outcome::Loss))
    }
}

impl App {
    pub(super) fn save(&mut self) {
        if *self.play.record() != self.saved {
            self.save_changed();
        }
        while let Some(trouble) = self.archive.new_trouble() {
            match trouble {
                Trouble::Refused => {}
                Trouble::Damaged => self.notify(Notice::new(Text::SaveDamaged)),
                Trouble::Newer => self.notify(Notice::new(Text::SaveNewer)),
            }
        }
    }

    fn save_changed(&mut self) {
        let (mut record, old) = (self.play.record().clone(), &self.saved);
        let replayed =
            old.id == record.id && old.is_finished() && old.game.moves() != record.game.moves();
        if replayed || self.archive.changed_elsewhere(&record.id) {
            // From here it is two games.
            record.counted |= self.archive.game(&record.id).is_some_and(|other| other.counted);
            if replayed {
                self.archive.close_set(&record.id);
            }
            record.id = GameId::new(self.clock.now, &mut self.random);
        }
        let outcome = record.game.position().outcome(Side::South).filter(|_| !record.counted);
        record.counted |= outcome.is_some();
        record.played = self.clock.now;
        self.archive.save_current(&record);
        if let Some(outcome) = outcome {
            self.stop_offering_lesson();
            if record.seats().has_bot() {
                let (id, rules, seeds) = (record.id.clone(), record.game.rules(), record.seeds());
                let (level, assisted) = (record.level, record.assisted);
                self.archive.add_results(vec![Tally {
                    id,
                    rules,
                    seeds,
                    level,
                    outcome,
                    assisted,
                }]);
                self.play.suggest(suggestion(&self.archive.results()));
            }
        }
        if record.is_finished() {
            self.archive.trim();
        }
        self.saved = record.clone();
        self.play.filed_as(record);
    }
}
