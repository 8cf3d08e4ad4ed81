//! The game in progress: starting, saving, undoing and leaving it.

use std::mem;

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
        record.series = variant.match_sets().map(|sets| Series { sets, earlier: Vec::new() });
        record
    }

    pub(super) fn first_game(&mut self) {
        let record = self.record_from_settings(None);
        self.take_up(record);
    }

    pub(super) fn new_game(&mut self) {
        let mut record = self.record_from_settings(self.record.game.start().turn());
        let old = &self.record;
        let interrupts = !old.is_blank() && old.result().is_none();
        record.replaced = if old.is_blank() { old.replaced.clone() } else { Some(old.id.clone()) };
        self.begin(record);
        if interrupts {
            self.remark(Text::TakeBack);
        }
    }

    pub(super) fn has_next_set(&self) -> bool {
        let standing = self.record.series.as_ref().zip(self.record.result());
        standing.is_some_and(|(series, result)| series.outcome(result).is_none())
    }

    pub(super) fn next_set(&mut self) {
        let old = self.record.clone();
        let (Some(result), Some(mut series), true) =
            (old.result(), old.series, self.has_next_set())
        else {
            return;
        };
        series.earlier.push(result);
        let first = old.game.start().turn().map_or(Side::South, |side| !side);
        let start = Position::start(4, first).unwrap_or(old.game.start());
        let mut record = self.new_record(Game::new(old.game.rules(), start), old.players);
        record.series = Some(series);
        self.begin(record);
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
        self.effects.push(Effect::ScrollToBoard);
        self.announce_status();
    }

    pub(super) fn take_up(&mut self, record: Record) {
        self.archive.adopt(&record.id);
        self.record = record;
        self.suggested_level = None;
        self.clear_banners(Stay::UntilNextMove);
        self.worker.allow_book_retry();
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
            self.record.id = GameId::new(self.clock.now, &mut self.random);
        }
        self.record.played = self.clock.now;
        self.archive.save_current(&self.record);
    }

    pub(super) fn after_game_move(&mut self) {
        self.save();
        let position = self.record.game.position();
        if let Some(outcome) = position.outcome(Side::South).filter(|_| !self.record.counted) {
            self.settling = position.turn().is_some();
            self.count(outcome);
        }
        if position.turn().is_none() {
            self.archive.trim();
        }
    }

    pub(super) fn after_game_move_shown(&mut self, ply: Ply) {
        if mem::take(&mut self.settling) {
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
        let unfinished = (!old.is_blank() && old.result().is_none()).then(|| old.id.clone());
        self.begin(record);
        if let Some(id) = unfinished {
            self.notify(Banner::passing(Text::GameKept).offering(Text::Resume, Action::Resume(id)));
        }
    }

    pub(super) fn share(&mut self) {
        let game_link = |game: &Game, players, seed| {
            let level = (players == Players::One).then_some(self.record.level);
            Link::Game { game: game.clone(), players, level, seed }
        };
        let link = match &self.scene {
            Scene::Setup(setup) => match setup.game(&self.stage.table) {
                Ok(game) => game_link(&game, setup.players, None),
                Err(why) => return self.notify(Banner::passing(why)),
            },
            Scene::Exercise(exercise) if let Some(puzzle) = exercise.puzzle() => {
                Link::Puzzle(puzzle.position)
            }
            Scene::Play => game_link(self.game(), self.players(), Some(self.record.seed.0)),
            _ => game_link(self.game(), self.players(), None),
        };
        self.close_sheet();
        self.effects.push(Effect::Share(link.fragment()));
    }
}
