//! The interface as a state machine: an event goes in, effects come out,
//! and [`App::view`] says what the page should show.

mod choosing;
mod exercise;
mod history;
mod keys;
mod lesson;
mod notices;
mod play;
mod pointer;
mod puzzles;
mod review;
mod scene;
mod setup;
mod stage;
mod telling;
mod view;
mod worker;

use std::mem;

pub use crate::model::draft::Edit;
pub use crate::model::language::{Language, Locale};
pub use clock::Clock;
pub use examples::{Example, TIPS, Topic};
use kalah_core::{Game, Position, Rules, bot::Level, coach::Hint};
pub use keys::Key;
pub use link::{Link, LinkError};
pub use message::{Action, Cue, Data, Effect, Event, Sheet, Timer, Touch};
use oorandom::Rand32;
pub use packing::{Spot, spot};
pub use settings::{Players, Setting, Speed, Starter, Theme};
pub use storage::{MAX_IMPORT_BYTES, Refused, Storage, TAB_KEY};
pub use view::{Node, Page, element, log};

use self::{
    history::Shelf,
    notices::{Banner, Stay},
    pointer::Pointer,
    puzzles::Puzzles,
    record::{GameId, Record},
    scene::Scene,
    settings::Settings,
    stage::Stage,
    storage::Archive,
    text::{Phrase, Text, Words},
};
use crate::{
    board::{packing, table},
    model::{clock, examples, lazy::Lazy, link, message, record, series, settings, steps},
    protocol::Seed,
    storage,
    words::{narration, text},
};

pub struct App {
    settings: Settings,
    language: Locale,
    archive: Archive,
    /// The game in progress. No other scene changes it.
    record: Record,
    scene: Scene,
    stage: Stage,
    pointer: Pointer,
    jobs: crate::jobs::Jobs,
    sheet: Option<Sheet>,
    shelf: Shelf,
    discarded: Vec<Record>,
    puzzles: Puzzles,
    hint: Lazy<Hint>,
    /// A passing answer to the player, in the status line.
    remark: Option<Phrase>,
    banners: Vec<Banner>,
    suggested_level: Option<Level>,
    /// Whether `start` has run. Until then this is the page that stands in the HTML.
    started: bool,
    random: Rand32,
    clock: Clock,
    effects: Vec<Effect>,
}

impl App {
    /// A page that is still loading. `entropy` seeds every later choice.
    pub fn new(storage: Box<dyn Storage>, language: Language, entropy: u64) -> App {
        let game = Game::new(Rules::Kalah, Position::START);
        App {
            settings: Settings::default(),
            language: language.into(),
            archive: Archive::new(storage),
            record: Record::new(GameId::default(), game, Players::One, Level::default(), Seed(0)),
            scene: Scene::Play,
            stage: Stage::default(),
            pointer: Pointer::default(),
            jobs: Default::default(),
            sheet: None,
            shelf: Shelf::default(),
            discarded: Vec::new(),
            puzzles: Puzzles::default(),
            hint: Lazy::Unasked,
            remark: None,
            banners: Vec::new(),
            suggested_level: None,
            started: false,
            random: Rand32::new(entropy),
            clock: Clock::default(),
            effects: Vec::new(),
        }
    }

    /// Resumes the stored game or starts one, then follows the address's fragment.
    pub fn start(&mut self, fragment: &str, clock: Clock) -> Vec<Effect> {
        (self.clock, self.started) = (clock, true);
        self.effects.push(Effect::StartWorker);
        self.settings = self.archive.settings().unwrap_or_default();
        match self.archive.game_to_resume() {
            Some(record) => self.take_up(record),
            None => self.first_game(),
        }
        self.update(Event::Link(fragment.to_owned()), clock)
    }

    pub fn update(&mut self, event: Event, clock: Clock) -> Vec<Effect> {
        self.clock = clock;
        match event {
            Event::Act(action) => self.act(action),
            Event::Press(hole, touch) => self.press(hole, touch),
            Event::Drag(hole, touch) => self.pointer.drag(hole, touch),
            Event::Release(touch) => self.release(touch),
            Event::PressCancelled => self.pointer.cancel(),
            Event::Hover(hole) => self.hover(hole),
            Event::Activate(hole) => self.activate(hole),
            Event::Timer(Timer::Beat) => self.next_beat(),
            Event::Timer(Timer::DoubleTap) => self.pointer.just_played = None,
            Event::Timer(Timer::Banner) => self.clear_banners(Stay::Briefly),
            Event::Timer(Timer::Worker) => self.jobs.timed_out(&mut self.effects),
            Event::Timer(Timer::Book) => {
                let news = self.jobs.book_arrived(None, &mut self.effects);
                self.hear(news);
            }
            Event::Worker(reply) => {
                let news = self.jobs.replied(reply, &mut self.effects);
                self.hear(news);
            }
            Event::WorkerFailed => self.jobs.failed(&mut self.effects),
            Event::Link(fragment) => self.follow_link(&fragment),
            Event::Fetched(Data::Book, bytes) => {
                let news = self.jobs.book_arrived(bytes, &mut self.effects);
                self.hear(news);
            }
            Event::Fetched(Data::Puzzles, bytes) => self.puzzles_arrived(bytes),
            Event::FileChosen(bytes) => self.import(bytes),
            Event::LinkCopied => self.notify(Banner::passing(Text::LinkCopied)),
            Event::ShareFailed(url) => self.notify(Banner::new(Text::CopyLink.with("url", url))),
        }
        self.direct_worker();
        self.tell_storage_troubles();
        mem::take(&mut self.effects)
    }

    fn act(&mut self, action: Action) {
        if !matches!(action, Action::Sow(_)) {
            self.clear_remark();
        }
        match action {
            Action::Sow(pit) => self.sow_by_key(pit),
            Action::NewGame => self.new_game(),
            Action::NextSet => self.next_set(),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Hint => self.ask_hint(),
            Action::ReadBoard => self.read_board(),
            Action::Set(setting) => self.set(setting),
            Action::StartWith(setting) => {
                self.remember(setting);
                self.new_game();
            }
            Action::Open(sheet) => self.open(sheet),
            Action::CloseSheet => self.close_sheet(),
            Action::DismissBanner => drop(self.banners.pop()),
            Action::Back => self.back(),
            Action::Share => self.share(),
            Action::Export => self.export(),
            Action::Import => self.effects.push(Effect::ChooseFile),
            Action::ShowMoreGames => self.shelf.pages += 1,
            Action::Resume(id) => self.resume(&id),
            Action::Replay(id) => self.replay(&id),
            Action::Discard(id) => self.discard(&id),
            Action::Restore => self.restore(),
            Action::Seek(cursor) => self.seek(cursor),
            Action::Visit(cursor) => {
                self.seek(cursor);
                self.effects.push(Effect::ScrollToBoard);
            }
            Action::Review => self.review(),
            Action::BestLine => self.best_line(None),
            Action::Retry(index) => self.retry(index),
            Action::PlayOn => self.play_on(),
            Action::TryAgain => self.try_again(),
            Action::LessonStep(step) => self.lesson_step(step),
            Action::DeclineLesson => self.stop_offering_lesson(),
            Action::Tip(index) => self.try_tip(index),
            Action::Puzzle(position) => self.open_puzzle(position),
            Action::SetUp => self.set_up(),
            Action::Edit(edit) => self.edit(edit),
        }
    }

    fn open(&mut self, sheet: Sheet) {
        self.sheet = Some(sheet);
        match sheet {
            Sheet::History => self.refresh_shelf(),
            Sheet::Puzzles => self.load_puzzles(),
            _ => {}
        }
    }

    fn close_sheet(&mut self) {
        self.sheet = None;
        self.shelf = Shelf::default();
    }

    fn start_timer(&mut self, timer: Timer, ms: u32) {
        self.effects.push(Effect::Timer(timer, Some(ms)));
    }

    fn words(&self) -> Words {
        Words { locale: self.language, rules: self.rules() }
    }
}
