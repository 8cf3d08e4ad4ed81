//! The interface as a state machine: an event goes in, effects come out,
//! and [`App::view`] says what the page should show.
//!
//! Each piece of state has one owner. Only this folder knows them all, and it only routes.

mod analysis;
mod choices;
mod commands;
mod files;
mod friends;
mod games;
mod history;
mod links;
mod puzzles;
mod routes;
mod saving;
mod sharing;
mod speech;
mod taps;

use std::mem;

use oorandom::Rand32;

use self::links::OpenLink;
use crate::{
    board::{
        animation::Animation, guard::DoubleTapGuard, layout::Layout, orientation::Orientation,
        picture::Picture, pointer::Pointer,
    },
    messages::{Action, Device, Effect, Event, FriendAction, Space, Timer},
    plumbing::clock::Clock,
    scenes::{board_view::BoardView, play::Play, puzzles::Puzzles},
    session::Session,
    settings::{active::ActiveSettings, language::Language},
    shell::{
        history_list::HistoryList,
        keys::{Key, KeyContext},
        notices::{Notice, Notices},
        stack::Stack,
    },
    storage::{Archive, Opening, Storage},
    view::{self, Frame, Page, SceneView},
    words::{
        tables,
        text::{Text, Words},
    },
    worker::Jobs,
};

pub struct App {
    prefs: ActiveSettings,
    archive: Archive,
    play: Play,
    stack: Stack<Box<dyn SceneView>>,
    animation: Animation,
    orientation: Orientation,
    pointer: Pointer,
    guard: DoubleTapGuard,
    notices: Notices,
    history: HistoryList,
    puzzles: Puzzles,
    jobs: Jobs,
    device: Device,
    /// The link in the address bar.
    address: Option<OpenLink>,
    /// Whether `start` has run. Until then this is the page that stands in the HTML.
    started: bool,
    random: Rand32,
    clock: Clock,
    effects: Vec<Effect>,
}

impl App {
    /// A page that is still loading. `entropy` seeds every later choice.
    pub fn new(storage: Box<dyn Storage>, language: Language, entropy: u64) -> App {
        // The page fetches only the language that it shows.
        #[cfg(not(target_arch = "wasm32"))]
        tables::load_built_in();
        App {
            prefs: ActiveSettings::new(&[], language),
            archive: Archive::new(storage),
            play: Play::new(Session::default()),
            stack: Stack::default(),
            animation: Animation::default(),
            orientation: Orientation::default(),
            pointer: Pointer::default(),
            guard: DoubleTapGuard::default(),
            notices: Notices::default(),
            history: HistoryList::default(),
            puzzles: Puzzles::default(),
            jobs: Jobs::default(),
            device: Device::default(),
            address: None,
            started: false,
            random: Rand32::new(entropy),
            clock: Clock::default(),
            effects: Vec::new(),
        }
    }

    /// Before the start, tells it the room for the board. Afterwards that is an event.
    pub fn resize(&mut self, space: Space) {
        self.orientation.resize(space);
    }

    /// Before the start, tells it what it is running on.
    pub fn set_device(&mut self, device: Device) {
        self.device = device;
    }

    /// Goes on where this tab was, or with the stored game, or starts one.
    /// Then follows the address's fragment.
    pub fn start(&mut self, fragment: &str, clock: Clock) -> Vec<Effect> {
        self.begin_visit(fragment, clock, true)
    }

    /// The same for a visit that is no reload, which opens on the game whatever lay over it.
    pub fn arrive(&mut self, fragment: &str, clock: Clock) -> Vec<Effect> {
        self.begin_visit(fragment, clock, false)
    }

    fn begin_visit(&mut self, fragment: &str, clock: Clock, in_place: bool) -> Vec<Effect> {
        (self.clock, self.started) = (clock, true);
        self.effects.push(Effect::StartWorker);
        let opening = self.archive.open();
        self.prefs = ActiveSettings::new(&self.archive.choices(), self.prefs.language());
        let (session, place) = match opening {
            Opening::Reload(session, place) => (session, in_place.then_some(place)),
            Opening::Resume(session) => (session, None),
            Opening::New(left, Some(turn)) => {
                (self.new_games().by_settings(left.as_ref(), turn), None)
            }
            Opening::New(left, None) => (self.new_games().after(left.as_ref()), None),
        };
        self.fetch_language();
        self.try_speaker();
        self.take_up(session);
        self.catch_up(true);
        let place = place.unwrap_or_default();
        self.return_to(&place);
        // A reload goes on from where the link has led.
        if place.link.is_some_and(|link| link == fragment) {
            self.address = Some(self.open_link(fragment.to_owned()));
            return self.follow_up();
        }
        self.update(Event::Link(fragment.to_owned()), clock)
    }

    pub fn update(&mut self, event: Event, clock: Clock) -> Vec<Effect> {
        self.clock = clock;
        match event {
            Event::Act(action) => self.act(action),
            Event::Tap(_, touch) if self.ignores(touch) => {}
            Event::Tap(action @ Action::Friend(FriendAction::Send | FriendAction::Copy), touch) => {
                self.act(action);
                // Its button goes only later, when the browser has taken the link.
                self.guard.arm(touch, None, &mut self.effects);
            }
            Event::Tap(action, _) => self.act(action),
            Event::Shifted(touch) => self.guard.arm(touch, None, &mut self.effects),
            Event::Press(hole, touch) => self.press(hole, touch),
            Event::Drag(hole, touch) => self.pointer.drag(hole, touch),
            Event::Release(touch) => self.release(touch),
            Event::PressCancelled => drop(self.pointer.release()),
            Event::Hover(hole) => self.hover(hole),
            Event::Activate(hole) => _ = self.activate(hole),
            Event::Timer(Timer::Beat) => self.next_beat(),
            Event::Timer(Timer::DoubleTap) => self.guard.disarm(),
            Event::Timer(Timer::Hold) => self.pointer.linger(),
            Event::Timer(Timer::Banner) => self.notices.clear_notice(),
            Event::Timer(Timer::Worker) => self.jobs.timed_out(&mut self.effects),
            Event::Timer(Timer::Book) => self.book_timed_out(),
            Event::Worker(reply) => self.worker_replied(reply),
            Event::WorkerFailed => self.jobs.failed(&mut self.effects),
            Event::Link(fragment) => self.open_address(fragment),
            Event::Fetched(name, bytes) => self.file_fetched(&name, bytes),
            Event::FileChosen(bytes) => self.import(bytes),
            Event::LinkPassed(fragment, how) => self.link_passed(&fragment, how),
            Event::ShareFailed => self.share_failed(),
            Event::Typed(field, text) => self.typed(field, &text),
            Event::Resized(space) => self.resize(space),
            Event::Navigated(depth) => self.navigated(depth),
            Event::StorageChanged => {
                self.catch_up(false);
                self.follow_settings(false);
            }
            Event::Submitted(text) if self.is_in_history() => self.import(Some(text.into_bytes())),
            Event::Submitted(text) => self.submitted(&text),
            Event::Copied(None) => self.notify(Notice::passing(Text::Copied)),
            Event::Copied(Some(text)) if self.is_in_history() => self.show_export(text),
            Event::Copied(Some(text)) => {
                self.notify(Notice::new(Text::CopyThis.with("text", text)))
            }
            Event::Hidden => self.jobs.set_hidden(true),
            Event::Returned => {
                self.jobs.set_hidden(false);
                self.archive.recover();
                self.catch_up(true);
                self.follow_settings(true);
                self.load_history();
            }
        }
        self.follow_up()
    }

    /// What follows from the state, whatever has changed it.
    fn follow_up(&mut self) -> Vec<Effect> {
        self.save();
        self.direct_worker();
        self.save();
        self.play.look_up_score(|| self.archive.games_by_link());
        self.tidy_address();
        self.warn();
        self.stack.tell_history(&mut self.effects);
        mem::take(&mut self.effects)
    }

    fn act(&mut self, action: Action) {
        self.guard.disarm();
        if !matches!(action, Action::Sow(_)) {
            self.notices.clear_remark();
        }
        match action {
            Action::Sow(pit) => self.sow_by_key(pit),
            Action::NewGame => self.new_game(),
            Action::PlayBeginner => self.play_beginner(),
            Action::Flip => self.orientation.set_flipped(!self.orientation.is_flipped()),
            Action::NextSet => self.next_set(),
            Action::Hint => self.tell_scene(|scene| scene.ask_hint()),
            Action::ReadBoard => self.read_board(),
            Action::Set(setting) => self.set(setting),
            Action::StartWith(setting) => {
                self.remember(setting);
                self.new_game();
            }
            Action::DeclineLesson => self.stop_offering_lesson(),
            Action::Open(sheet) => self.open(sheet),
            Action::CloseSheet => self.close_sheet(),
            Action::DismissBanner => self.notices.dismiss(),
            Action::Back => self.back(),
            Action::Share => self.share(),
            Action::Friend(action) => self.act_on_friend_game(action),
            Action::CopyLink(fragment) => self.copy_link(fragment),
            Action::Reload => self.effects.push(Effect::Reload),
            Action::Export => self.export(),
            Action::CopyExport => self.effects.push(Effect::Copy(self.archive.export())),
            Action::Import => self.effects.push(Effect::ChooseFile),
            Action::ShowMoreGames => self.history.show_more(),
            Action::Resume(id) => self.resume(&id),
            Action::Replay(id) => self.replay(&id),
            Action::Discard(id) => self.discard(&id),
            Action::Restore => self.restore(),
            Action::Enter(route) => self.enter(&route),
            Action::LessonStep(step) => self.enter_lesson(step),
            Action::Tip(index) => self.enter_tip(index),
            Action::Puzzle(rules, position) => self.enter_puzzle(rules, position),
            Action::ShareDaily(rules) => self.share_daily(rules),
            Action::SetUp => self.enter_setup(),
            Action::Analyse => self.analyse(),
            Action::AnalyseGame => self.analyse_game(),
            Action::GoToAnalysis => self.go_to_analysis(),
            Action::ResumeAnalysis(id) => self.resume_analysis(&id),
            Action::DeleteAnalysis(id) => self.delete_analysis(&id),
            Action::Copy(text) => self.effects.push(Effect::Copy(text)),
            _ => self.offer_to_scenes(&action),
        }
    }

    pub fn view(&self) -> Page {
        view::page(&Frame {
            scene: self.scene(),
            now: self.board_view(),
            layout: self.layout(),
            flipped: self.orientation.is_flipped(),
            in_game: self.in_game(),
            session: self.play.session(),
            sheet: self.stack.sheet(),
            notices: &self.notices,
            history: &self.history,
            puzzles: &self.puzzles,
            prefs: &self.prefs,
            words: self.words(),
            clock: self.clock,
            device: self.device,
            guarded: self.is_guarded(),
        })
    }

    /// The seeds, which [`App::view`] leaves to a canvas.
    pub fn picture(&self) -> Picture {
        let speed = self.prefs.settings().speed;
        Picture::new(self.layout(), &self.animation, speed, self.board_view().cheer())
    }

    /// What a key does here. The browser keeps every other key.
    pub fn shortcut(&self, key: &Key) -> Option<Action> {
        key.action(KeyContext {
            on_board: self.stack.sheet().is_none(),
            in_game: self.in_game(),
            typing: self.scene().is_typing(),
            single_keys: self.prefs.settings().shortcuts,
            arrows: [false, true].map(|forward| self.scene().arrow(forward)),
        })
    }

    /// The scene on the board.
    fn scene(&self) -> &dyn SceneView {
        self.stack.scenes().last().map_or(&self.play, |scene| &**scene)
    }

    fn in_game(&self) -> bool {
        self.stack.scenes().is_empty()
    }

    fn board_view(&self) -> BoardView<'_> {
        BoardView {
            scene: self.scene(),
            animation: &self.animation,
            pointer: &self.pointer,
            remark: self.notices.remark(),
            previews: self.prefs.settings().preview
                && !(self.in_game() && self.play.session().is_unaided()),
            started: self.started,
        }
    }

    fn layout(&self) -> Layout {
        self.orientation.layout(self.scene().seats(), self.prefs.settings().upright)
    }

    fn words(&self) -> Words {
        Words {
            language: tables::spoken(self.prefs.language()),
            rules: self.scene().game().rules(),
        }
    }
}
