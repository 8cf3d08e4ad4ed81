//! Which game is in progress: starting one, going back to one, and opening one from a link.

use kalah_core::{Game, Side};

use super::App;
use crate::{
    model::{
        link::Link,
        message::{Action, Effect},
        record::{GameId, Record, seeds_a_pit},
        series::Series,
        settings::{Players, Starter, Variant},
    },
    protocol::Seed,
    scenes::play::Play,
    shell::notices::Notice,
    words::text::Text,
};

impl App {
    pub(super) fn new_record(&mut self, game: Game, players: Players) -> Record {
        let id = GameId::new(self.clock.now, &mut self.random);
        let seed = Seed(self.random.rand_u32().into());
        Record::new(id, game, players, self.prefs.variant().level, seed)
    }

    pub(super) fn record_from_settings(&mut self, last_first: Option<Side>) -> Record {
        let variant = self.prefs.variant();
        let first = match self.prefs.settings().starter {
            // A match draws lots.
            _ if variant.match_sets().is_some() => Side::ALL[self.random.rand_range(0..2) as usize],
            Starter::Player => Side::South,
            Starter::Bot => Side::North,
            Starter::Alternate => last_first.map_or(Side::South, |side| !side),
        };
        let game = Game::new(variant.rules, variant.start(first));
        let series =
            variant.match_sets().map(|sets| Series { sets, earlier: Vec::new(), continued: false });
        Record { series, ..self.new_record(game, variant.players) }
    }

    pub(super) fn new_game(&mut self) {
        let old = self.play.record().clone();
        let mut record = self.record_from_settings(old.game.start().turn());
        record.replaced = if old.is_blank() { old.replaced.clone() } else { Some(old.id.clone()) };
        self.begin(record);
        if old.is_under_way() {
            self.remark(Text::TakeBack.into(), None);
        }
    }

    pub(super) fn next_set(&mut self) {
        let old = self.play.record().clone();
        let Some((result, mut series)) =
            old.result().zip(old.series.clone()).filter(|_| old.has_next_set())
        else {
            return;
        };
        self.archive.close_set(&old.id);
        series.earlier.push(result);
        let game = Game::new(old.game.rules(), Series::next_start(&old.game));
        let record = Record { series: Some(series), ..self.new_record(game, old.players) };
        self.begin(record);
    }

    pub(super) fn resume(&mut self, id: &GameId) {
        match self.archive.game(id) {
            Some(record) => self.switch_to(record),
            None => self.notify(Notice::passing(Text::GameGone)),
        }
    }

    /// Begins a game, and offers the way back to an unfinished one.
    pub(super) fn begin_keeping_old(&mut self, record: Record) {
        let old = self.play.record();
        let unfinished = old.is_under_way().then(|| old.id.clone());
        self.begin(record);
        if let Some(id) = unfinished {
            self.notify(Notice::new(Text::GameKept).offering(Text::Resume, Action::Resume(id)));
        }
    }

    fn begin(&mut self, record: Record) {
        self.switch_to(record);
        self.saved.id = GameId::default();
    }

    fn switch_to(&mut self, record: Record) {
        let old = self.play.record();
        if old.is_blank() && old.id != record.id && !self.archive.changed_elsewhere(&old.id) {
            self.archive.discard(&old.id);
        }
        self.archive.mark_latest(&record.id);
        self.take_up(record);
        self.change_scene();
    }

    pub(super) fn take_up(&mut self, record: Record) {
        self.archive.adopt(&record.id);
        self.saved = record.clone();
        self.play = Play::new(record);
        self.jobs.allow_book_retry();
        self.stack.truncate(0);
        self.restage();
    }

    pub(super) fn follow_link(&mut self, fragment: &str) {
        match Link::parse(fragment) {
            Ok(None) => return,
            Ok(Some(Link::Puzzle(position))) => self.enter_puzzle(position),
            Ok(Some(Link::Game { game, players, level, seed })) => {
                // New game then gives more of the same, for this visit only.
                let own = self.prefs.variant();
                let seeds = seeds_a_pit(&game.start()).unwrap_or(own.seeds);
                let (rules, level) = (game.rules(), level.unwrap_or(own.level));
                self.prefs.borrow_variant(Variant { rules, seeds, players, level, ..own });
                let mut record = self.new_record(game, players);
                record.seed = seed.map_or(record.seed, Seed);
                self.begin_keeping_old(record);
            }
            Err(error) => self.notify(Notice::new(error.phrase())),
        }
        self.save();
        // With no storage, the link is all that a reload has to go on.
        if self.archive.is_reliable() {
            self.effects.push(Effect::ForgetLink);
        }
    }

    pub(super) fn share(&mut self) {
        self.close_sheet();
        match self.scene().link() {
            Ok(mut link) => {
                if let Link::Game { players, level, .. } = &mut link {
                    // A position with no level of its own goes with the one that Play would give it.
                    *level = match players {
                        Players::One => level.or(Some(self.prefs.variant().level)),
                        Players::Two => None,
                    };
                }
                self.effects.push(Effect::Share(link.fragment()));
            }
            Err(why) => self.notify(Notice::passing(why)),
        }
    }
}
