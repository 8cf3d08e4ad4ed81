//! The game in progress: starting, saving, undoing and leaving it.

use kalah_core::{Game, Ply, Position, Side, bot::Level, coach::Hint};

use super::{
    Action, App, Effect, Lazy, Link, Players, Starter, narration,
    notices::{Banner, Stay},
    record::{GameId, Record, seeds_a_pit},
    scene::Scene,
    series::Series,
    text::Text,
};
use crate::protocol::Seed;

impl App {
    /// The bot's level in this game or, once it is over, in the next.
    pub(super) fn level(&self) -> Level {
        if self.record.result().is_some() { self.settings.variant.level } else { self.record.level }
    }

    pub(super) fn new_record(&mut self, game: Game, players: Players) -> Record {
        let id = GameId::new(self.clock.now, &mut self.random);
        let seed = Seed(self.random.rand_u32().into());
        Record::new(id, game, players, self.settings.variant.level, seed)
    }

    fn record_from_settings(&mut self, last_first: Option<Side>) -> Record {
        let variant = self.settings.variant;
        let first = match self.settings.starter {
            // A match draws lots.
            _ if variant.match_sets().is_some() => Side::ALL[self.random.rand_range(0..2) as usize],
            Starter::Player => Side::South,
            Starter::Bot => Side::North,
            Starter::Alternate => last_first.map_or(Side::South, |side| !side),
        };
        let mut record =
            self.new_record(Game::new(variant.rules, variant.start(first)), variant.players);
        record.series =
            variant.match_sets().map(|sets| Series { sets, earlier: Vec::new(), continued: false });
        record
    }

    pub(super) fn first_game(&mut self) {
        let record = self.record_from_settings(None);
        self.take_up(record);
    }

    pub(super) fn new_game(&mut self) {
        let mut record = self.record_from_settings(self.record.game.start().turn());
        let old = &self.record;
        let interrupts = old.is_under_way();
        record.replaced = if old.is_blank() { old.replaced.clone() } else { Some(old.id.clone()) };
        self.begin(record);
        if interrupts {
            self.remark(Text::TakeBack);
        }
    }

    pub(super) fn has_next_set(&self) -> bool {
        self.record.result().is_some() && self.record.awaits_next_set()
    }

    pub(super) fn next_set(&mut self) {
        let old = self.record.clone();
        let Some((result, mut series)) =
            old.result().zip(old.series).filter(|_| self.has_next_set())
        else {
            return;
        };
        self.hand_match_on();
        series.earlier.push(result);
        let first = old.game.start().turn().map_or(Side::South, |side| !side);
        let start = Position::start(4, first).unwrap_or(old.game.start());
        let mut record = self.new_record(Game::new(old.game.rules(), start), old.players);
        record.series = Some(series);
        self.begin(record);
    }

    /// Closes the stored set, so that its match is listed only once.
    fn hand_match_on(&mut self) {
        if let Some(series) = &mut self.record.series {
            series.continued = true;
            self.save();
        }
    }

    /// Leaves the game in progress for one that is not stored yet.
    pub(super) fn begin(&mut self, record: Record) {
        self.switch_to(record);
        self.save();
    }

    fn switch_to(&mut self, record: Record) {
        let old = &self.record;
        if old.is_blank() && old.id != record.id && !self.archive.changed_elsewhere(&old.id) {
            self.archive.discard(&old.id);
        }
        self.take_up(record);
        self.archive.mark_latest(&self.record.id);
        self.effects.push(Effect::ScrollToBoard);
        self.announce_status();
    }

    pub(super) fn take_up(&mut self, record: Record) {
        self.archive.adopt(&record.id);
        self.record = record;
        self.suggested_level = None;
        self.clear_banners(Stay::UntilNextMove);
        self.jobs.allow_book_retry();
        self.scene = Scene::Play;
        self.close_sheet();
        self.restage();
    }

    pub(super) fn resume(&mut self, id: &GameId) {
        match self.archive.game(id) {
            Some(record) => self.switch_to(record),
            None => self.notify(Banner::passing(Text::GameGone)),
        }
    }

    pub(super) fn save(&mut self) {
        if self.archive.changed_elsewhere(&self.record.id) {
            // Two tabs have taken one game different ways, so from here it is two games.
            let other = self.archive.game(&self.record.id);
            self.record.counted |= other.is_some_and(|other| other.counted);
            self.record.id = GameId::new(self.clock.now, &mut self.random);
        }
        self.record.played = self.clock.now;
        self.archive.save_current(&self.record);
    }

    /// A finished game stays in the history as it was, even when it is undone and played anew.
    pub(super) fn before_game_move(&mut self) {
        if self.record.is_finished() {
            let series = self.record.series.clone();
            self.hand_match_on();
            self.record.series = series;
            self.record.id = GameId::new(self.clock.now, &mut self.random);
        }
    }

    pub(super) fn after_game_move(&mut self) {
        // Saving comes first, since it may find that another tab has counted the game.
        self.save();
        let position = self.record.game.position();
        if let Some(outcome) = position.outcome(Side::South).filter(|_| !self.record.counted) {
            self.count(outcome);
        }
        if position.turn().is_none() {
            self.archive.trim();
        }
    }

    pub(super) fn after_game_move_shown(&mut self, ply: Ply) {
        let [was_settled, is_settled] =
            [ply.before, ply.after].map(|at| at.outcome(ply.side).is_some());
        if is_settled && !was_settled && ply.after.turn().is_some() {
            self.notify(Banner::passing(narration::settled(self.record.players, &ply.after)));
        }
        if let Some(verdict) = self.match_verdict() {
            self.announce(&[verdict]);
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        self.record.undo_target().is_some() || self.record.take_back_target().is_some()
    }

    pub(super) fn undo(&mut self) {
        if let Some(cursor) = self.record.undo_target() {
            self.record.assisted = true;
            self.rewind(cursor);
        } else if let Some(id) = self.record.take_back_target().cloned() {
            self.resume(&id);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(cursor) = self.record.redo_target() {
            self.rewind(cursor);
        }
    }

    fn rewind(&mut self, cursor: usize) {
        self.record.game.seek(cursor);
        self.save();
        self.scene = Scene::Play;
        self.restage();
        self.announce_status();
    }

    pub(super) fn change_level(&mut self, level: Level) {
        if self.record.result().is_some() || self.record.level == level {
            return;
        }
        self.record.level = level;
        self.record.guessed = false;
        if self.record.is_blank() && self.record.game.cursor() > 0 && self.scene.is_play() {
            // Only the bot has moved: let the new one open instead.
            self.record.game.seek(0);
            self.record.game.truncate();
            self.restage();
        }
        self.record.assisted |= !self.record.game.moves().is_empty();
        self.save();
    }

    pub(super) fn ask_hint(&mut self) {
        let turn = self.record.game.position().turn();
        match &mut self.scene {
            Scene::Exercise(exercise) if exercise.awaits_player() => {
                exercise.hinted = true;
                self.pointer.hover = None;
                self.announce_status();
            }
            Scene::Play if turn.is_some_and(|side| self.record.players.is_human(side)) => {
                self.record.assisted = true;
                self.save();
                self.hint = Lazy::Awaited;
            }
            Scene::Play if turn.is_some() => self.remark(Text::WaitForBot),
            _ => {}
        }
    }

    pub(super) fn hint_arrived(&mut self, hint: Hint) {
        self.hint = Lazy::Here(hint);
        // The focused pit's preview would stand in the reason's place.
        self.pointer.hover = None;
        self.clear_remark();
        self.announce(&self.status().detail);
    }

    pub(super) fn follow_link(&mut self, fragment: &str) {
        match Link::parse(fragment) {
            Ok(None) => return,
            Ok(Some(Link::Puzzle(position))) => self.open_puzzle(position),
            Ok(Some(Link::Game { game, players, level, seed })) => {
                // New game then gives more of the same, for this visit only.
                let variant = &mut self.settings.variant;
                (variant.rules, variant.players) = (game.rules(), players);
                variant.level = level.unwrap_or(variant.level);
                variant.seeds = seeds_a_pit(&game.start()).unwrap_or(variant.seeds);
                let mut record = self.new_record(game, players);
                record.seed = seed.map_or(record.seed, Seed);
                self.begin_keeping_old(record);
            }
            Err(error) => self.notify(Banner::new(error.phrase())),
        }
        // With no storage, the link is all that a reload has to go on.
        if self.archive.is_reliable() {
            self.effects.push(Effect::ForgetLink);
        }
    }

    /// Begins a game, and offers the way back to an unfinished one.
    pub(super) fn begin_keeping_old(&mut self, record: Record) {
        let old = &self.record;
        let unfinished = old.is_under_way().then(|| old.id.clone());
        self.begin(record);
        if let Some(id) = unfinished {
            self.notify(Banner::new(Text::GameKept).offering(Text::Resume, Action::Resume(id)));
        }
    }

    pub(super) fn share(&mut self) {
        let game_link = |game: &Game, level, seed| {
            let players = self.players();
            let level = (players == Players::One).then_some(level);
            Link::Game { game: game.clone(), players, level, seed }
        };
        let level = self.record.level;
        let link = match &self.scene {
            Scene::Play => game_link(self.game(), level, Some(self.record.seed.0)),
            Scene::Setup(setup) => match setup.game(&self.stage.table) {
                Ok(game) => game_link(&game, level, None),
                Err(why) => return self.notify(Banner::passing(why)),
            },
            // A replay opens at the start, where it is the game that is meant.
            Scene::Review(review) if review.game.cursor() == 0 => {
                game_link(&review.whole_game(), review.level, None)
            }
            Scene::Review(review) => game_link(&review.game, review.level, None),
            Scene::Exercise(exercise) if let Some(puzzle) = exercise.puzzle() => {
                Link::Puzzle(puzzle.position)
            }
            Scene::Exercise(_) | Scene::Lesson(_) => game_link(self.game(), level, None),
        };
        self.close_sheet();
        self.effects.push(Effect::Share(link.fragment()));
    }
}
