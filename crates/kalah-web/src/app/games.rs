//! Which game is in progress: starting one, and going back to one.

use kalah_core::{Game, Side, bot::Level};

use super::App;
use crate::{
    games::fair,
    messages::Action,
    protocol::Seed,
    scenes::play::Play,
    session::{Record, id::GameId, series::Series},
    settings::{Players, Setting, Starter},
    shell::notices::Notice,
    words::text::Text,
};

impl App {
    pub(super) fn new_record(&mut self, game: Game, players: Players) -> Record {
        let id = GameId::new(self.clock.now, &mut self.random);
        let seed = Seed(self.random.rand_u32().into());
        Record::new(id, game, players, self.prefs.variant().level, seed)
    }

    /// A board by the settings.
    pub(super) fn lay_out(&mut self, first: Side) -> Game {
        let variant = self.prefs.variant();
        let deal = variant.starts_fair().then(|| fair::deal(self.random.rand_u32(), first));
        Game::new(variant.rules, deal.flatten().unwrap_or(variant.start(first)))
    }

    /// A new game by the settings, from which undo leads back to the one that was left.
    pub(super) fn record_after(&mut self, left: Option<&Record>) -> Record {
        let replaced =
            left.and_then(
                |old| if old.is_blank() { old.replaced.clone() } else { Some(old.id.clone()) },
            );
        let last_first = left.and_then(|old| old.game.start().turn());
        let variant = self.prefs.variant();
        let first = match self.prefs.settings().starter {
            // A match draws lots.
            _ if variant.match_sets().is_some() => Side::ALL[self.random.rand_range(0..2) as usize],
            Starter::Player => Side::South,
            Starter::Bot => Side::North,
            Starter::Alternate => last_first.map_or(Side::South, |side| !side),
        };
        let game = self.lay_out(first);
        let series = variant.match_sets().map(Series::new);
        let mut record = Record { series, replaced, ..self.new_record(game, variant.players) };
        if record.seats().face_to_face() {
            let settings = self.prefs.settings();
            (record.names, record.unaided) = (settings.names, settings.unaided);
        }
        record
    }

    pub(super) fn new_game(&mut self) {
        let old = self.play.record().clone();
        let record = self.record_after(Some(&old));
        self.begin(record);
        if old.is_under_way() {
            self.remark(Text::TakeBack.into(), None);
        }
    }

    /// Where the lesson leads.
    pub(super) fn play_beginner(&mut self) {
        self.remember(Setting::Rules(self.scene().game().rules()));
        self.remember(Setting::Players(Players::One));
        self.remember(Setting::Level(Level::Beginner));
        self.new_game();
    }

    pub(super) fn next_set(&mut self) {
        let old = self.play.record().clone();
        let Some(record) = old.next_set(self.prefs.variant().level) else { return };
        // Another tab may have begun it already.
        match self.archive.game(&record.id) {
            Some(begun) => self.switch_to(begun),
            None => self.begin(record),
        }
        self.archive.close_set(&old.id);
    }

    pub(super) fn resume(&mut self, id: &GameId) {
        match self.archive.game(id) {
            Some(record) => {
                self.prefs.borrow_variant(None);
                self.switch_to(record);
            }
            None => self.notify(Notice::passing(Text::GameGone)),
        }
    }

    /// Begins a game, and offers the way back to an unfinished one.
    pub(super) fn begin_keeping_old(&mut self, record: Record) {
        let old = self.play.record();
        let unfinished = (old.is_under_way() && old.id != record.id).then(|| old.id.clone());
        self.begin(record);
        if let Some(id) = unfinished {
            self.notify(Notice::new(Text::GameKept).offering(Text::Resume, Action::Resume(id)));
        }
    }

    pub(super) fn begin(&mut self, record: Record) {
        self.switch_to(record);
        self.save_now();
    }

    pub(super) fn switch_to(&mut self, record: Record) {
        self.archive.mark_latest(&record);
        self.take_up(record);
        self.change_scene();
    }

    /// Changes the game beneath whatever is open.
    pub(super) fn put_in_place(&mut self, record: Record) {
        self.archive.mark_latest(&record);
        self.archive.adopt(record.clone());
        self.play = Play::new(record);
        if self.in_game() {
            self.restage();
        }
    }

    pub(super) fn take_up(&mut self, record: Record) {
        self.archive.adopt(record.clone());
        self.play = Play::new(record);
        self.jobs.allow_retry();
        self.stack.truncate(0);
        self.restage();
    }
}
