//! Where each event goes, and what follows from it.

use std::mem;

use super::App;
use crate::{
    messages::{
        Copying, Effect, Event, Sheet, Timer,
        action::{Action, FriendAction},
    },
    plumbing::clock::Clock,
    session::link::Link,
    settings::active::ActiveSettings,
    shell::notices::Notice,
    storage::Opening,
    words::text::Text,
};

impl App {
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
        self.settings = ActiveSettings::new(&self.archive.choices(), self.settings.language());
        self.load_progress();
        let (session, place) = match opening {
            Opening::Reload(old, place)
                if self.is_spent(&old, !in_place) && (!in_place || place.is_bare()) =>
            {
                (self.new_games().after(Some(&old)), None)
            }
            Opening::Resume(old) if self.is_spent(&old, true) => {
                (self.new_games().after(Some(&old)), None)
            }
            Opening::Reload(session, place) => (session, in_place.then_some(place)),
            Opening::Resume(session) => (session, None),
            Opening::New(left, Some(turn)) => {
                (self.new_games().by_settings(left.as_ref(), turn), None)
            }
            Opening::New(left, None) => (self.new_games().after(left.as_ref()), None),
        };
        self.fetch_language();
        self.try_speaker();
        let is_reload = place.is_some();
        let session = self.game_for_page(session, is_reload);
        self.take_up(session);
        self.path = self.path_of_board();
        self.catch_up(true);
        let place = place.unwrap_or_default();
        self.return_to(&place);
        // A reload goes on from where the link has led.
        if place.link.is_some_and(|link| link == fragment) && !self.play.session().is_joining() {
            self.address = Some(self.open_link(fragment.to_owned()));
            return self.follow_up();
        }
        if !is_reload && Link::parse(fragment) == Ok(None) {
            self.offer_game_of_page();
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
            Event::TappedWhileLoading(hole) => self.play_early_tap(hole),
            Event::Timer(Timer::Beat) => self.next_beat(),
            Event::Timer(Timer::DoubleTap) => self.guard.disarm(),
            Event::Timer(Timer::Hold) => self.pointer.linger(),
            Event::Timer(Timer::Banner) => self.notices.clear_notice(),
            Event::Timer(Timer::Worker) => self.jobs.timed_out(&mut self.effects),
            Event::Timer(Timer::Book) => self.book_timed_out(),
            Event::Timer(Timer::Connection) => self.connection.timed_out(&mut self.effects),
            Event::Timer(Timer::Clock) => {}
            Event::Timer(Timer::Reaction) => self.notices.set_reaction(None, &mut self.effects),
            Event::Live(event) => self.hear_server(event),
            Event::Worker(reply) => self.worker_replied(reply),
            Event::WorkerFailed => self.jobs.failed(&mut self.effects),
            Event::Link(fragment) => self.open_address(fragment),
            Event::Fetched(name, bytes) => self.file_fetched(&name, bytes),
            Event::FileChosen(text) if self.stack.sheet() == Some(Sheet::Position) => {
                self.file_submitted(text)
            }
            Event::FileChosen(text) => self.import(text),
            Event::LinkPassed(fragment, how) => self.link_passed(&fragment, how),
            Event::ShareFailed => self.share_failed(),
            Event::Typed(field, text) => self.typed(field, &text),
            Event::Resized(space) => self.resize(space),
            Event::Navigated(depth) => self.navigated(depth),
            Event::StorageChanged => {
                self.load_progress();
                self.catch_up(false);
                self.follow_settings(false);
                self.follow_seat();
                self.waiting.forget(&mut self.effects);
            }
            Event::Submitted(text) if self.is_in_history() => self.import(Ok(text)),
            Event::Submitted(text) => self.submitted(&text),
            Event::Copied(Copying::EmbedCode) => self.notify(Notice::new(Text::EmbedCopied)),
            Event::Copied(_) => self.notify(Notice::passing(Text::Copied)),
            Event::NotCopied(Copying::Export, json) => self.show_export(json),
            Event::NotCopied(_, text) => {
                self.notify(Notice::new(Text::CopyThis.with("text", text)))
            }
            Event::Hidden => self.hidden = true,
            Event::Returned => {
                self.hidden = false;
                self.connection.check(&mut self.effects);
                self.archive.recover();
                self.load_progress();
                self.catch_up(true);
                self.follow_settings(true);
                self.clear_away_yesterday();
                self.list_games_again();
            }
        }
        self.follow_up()
    }

    /// What follows from the state, whatever has changed it.
    fn follow_up(&mut self) -> Vec<Effect> {
        self.load_waiting_games();
        self.direct_connection();
        self.keep_time();
        self.save();
        self.direct_worker();
        self.save();
        self.play.look_up_score(|| self.archive.games_by_link());
        self.load_guide();
        self.tidy_address();
        self.follow_board_in_address();
        self.warn();
        self.stack.tell_history(&mut self.effects);
        mem::take(&mut self.effects)
    }
}
