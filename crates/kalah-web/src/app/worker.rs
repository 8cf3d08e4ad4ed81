//! The page's side of the worker. After every event the page works out which job it wants,
//! so an answer to anything else, from an undone move or an earlier game, is never used.

use kalah_core::{
    bot::{Choice, Level},
    solver::Book,
};

use super::{App, Data, Effect, Lazy, Players, Timer, notices::Banner, scene::Scene, text::Text};
use crate::protocol::{Answer, Job, Reply, Request};

/// A working worker speaks several times a second.
const SILENCE_MS: u32 = 5000;
const LOAD_MS: u32 = 30_000;
const BOOK_MS: u32 = 15_000;
const FAILURES_BEFORE_NOTICE: u32 = 3;

#[derive(Clone, Copy, Default, PartialEq)]
enum Health {
    #[default]
    Loading,
    Ready,
    Dead,
}

struct Errand {
    id: u32,
    job: Job,
    /// It waits here until the board is still.
    answer: Option<Answer>,
}

#[derive(Default)]
pub struct Worker {
    health: Health,
    failures: u32,
    last_id: u32,
    errand: Option<Errand>,
    book: Lazy<Vec<u8>>,
}

impl Worker {
    pub fn allow_book_retry(&mut self) {
        if self.book == Lazy::Failed {
            self.book = Lazy::Unasked;
        }
    }

    fn unanswered(&self) -> Option<&Errand> {
        self.errand.as_ref().filter(|errand| errand.answer.is_none())
    }
}

impl App {
    fn needs_book(&self) -> bool {
        let record = &self.record;
        self.scene.is_play()
            && (record.players, record.level) == (Players::One, Level::Perfect)
            && Book::serves(record.game.rules(), &record.game.position())
    }

    fn wanted_job(&self) -> Option<Job> {
        let (rules, position) = (self.game().rules(), self.game().position());
        match &self.scene {
            Scene::Review(review) => review.job(),
            Scene::Exercise(exercise) => exercise.job(),
            Scene::Lesson(_) | Scene::Setup(_) => None,
            Scene::Play if self.record.players.is_human(position.turn()?) => {
                (self.hint == Lazy::Awaited).then_some(Job::Hint { rules, position })
            }
            Scene::Play if self.needs_book() && self.worker.book == Lazy::Awaited => None,
            Scene::Play => Some(Job::Move {
                rules,
                position,
                level: self.record.level,
                seed: self.record.seed,
            }),
        }
    }

    /// Uses an answer that is due, and sets the worker to the job now wanted.
    pub(super) fn direct_worker(&mut self) {
        if self.needs_book() && self.worker.book == Lazy::Unasked {
            self.worker.book = Lazy::Awaited;
            self.effects.push(Effect::Fetch(Data::Book));
            self.start_timer(Timer::Book, BOOK_MS);
        }
        self.reassign();
        let due = |errand: &mut Errand| errand.answer.is_some() && self.stage.is_idle();
        if let Some(answer) = self.worker.errand.take_if(due).and_then(|errand| errand.answer) {
            self.use_answer(answer);
            self.reassign();
        }
    }

    fn reassign(&mut self) {
        let wanted = self.wanted_job();
        if self.worker.errand.as_ref().map(|errand| &errand.job) != wanted.as_ref() {
            self.worker.last_id += 1;
            let id = self.worker.last_id;
            self.worker.errand = wanted.map(|job| Errand { id, job, answer: None });
            self.send_errand();
        }
    }

    fn send_errand(&mut self) {
        if self.worker.health == Health::Ready {
            let start = |errand: &Errand| Request::Start(errand.id, errand.job.clone());
            self.effects.push(Effect::Send(self.worker.unanswered().map_or(Request::Stop, start)));
        }
        self.watch_worker();
    }

    /// Times the worker while it owes an answer. An idle page has no timer running.
    fn watch_worker(&mut self) {
        let ms = self.worker.unanswered().map(|_| match self.worker.health {
            Health::Ready => SILENCE_MS,
            Health::Loading => LOAD_MS,
            Health::Dead => 50 << self.worker.failures.min(7),
        });
        self.effects.push(Effect::Timer(Timer::Worker, ms));
    }

    fn use_answer(&mut self, answer: Answer) {
        match (answer, &mut self.scene) {
            (Answer::Move(choice), Scene::Play) => self.bot_plays(choice),
            (Answer::Hint(hint), Scene::Play) => self.hint_arrived(hint),
            (Answer::Appraisal(appraisal), Scene::Exercise(_)) => self.appraised(appraisal),
            (Answer::Reviewed, Scene::Review(review)) => {
                review.done = true;
                let summary = review.summary();
                self.announce(&[summary]);
            }
            _ => {}
        }
    }

    fn bot_plays(&mut self, choice: Choice) {
        self.record.guessed |= self.record.level == Level::Perfect && !choice.proved;
        self.commit(choice.pit, false);
    }

    pub(super) fn worker_replied(&mut self, reply: Reply) {
        match reply {
            Reply::Ready => {
                self.worker.health = Health::Ready;
                self.send_book();
                self.send_errand();
            }
            Reply::Busy => {}
            Reply::BadBook => self.book_failed(),
            Reply::Answer(id, answer) => {
                if self.worker.unanswered().is_none_or(|errand| errand.id != id) {
                    return;
                }
                self.worker.failures = 0;
                self.banners.retain(|banner| banner.phrase.text != Text::WorkerLost);
                match (answer, &mut self.scene, &mut self.worker.errand) {
                    (Answer::Appraisals(found), Scene::Review(review), _) => review.learn(found),
                    (answer, _, Some(errand)) => errand.answer = Some(answer),
                    _ => {}
                }
            }
        }
        self.watch_worker();
    }

    pub(super) fn worker_failed(&mut self) {
        self.worker.health = Health::Dead;
        self.worker.failures = self.worker.failures.saturating_add(1);
        if self.worker.failures == FAILURES_BEFORE_NOTICE {
            self.notify(Banner::lasting(Text::WorkerLost));
        }
        self.watch_worker();
    }

    pub(super) fn worker_timed_out(&mut self) {
        if self.worker.health != Health::Dead {
            return self.worker_failed();
        }
        self.worker.health = Health::Loading;
        self.effects.push(Effect::StartWorker);
        self.watch_worker();
    }

    /// A book that comes after its time is up is still welcome.
    pub(super) fn book_arrived(&mut self, bytes: Option<Vec<u8>>) {
        self.effects.push(Effect::Timer(Timer::Book, None));
        match bytes {
            Some(bytes) => {
                self.worker.book = Lazy::Here(bytes);
                self.send_book();
            }
            None if self.worker.book == Lazy::Awaited => self.book_failed(),
            None => {}
        }
    }

    fn send_book(&mut self) {
        if let (Lazy::Here(bytes), Health::Ready) = (&self.worker.book, self.worker.health) {
            self.effects.push(Effect::Send(Request::Book(bytes.clone())));
        }
    }

    fn book_failed(&mut self) {
        self.worker.book = Lazy::Failed;
        self.notify(Banner::passing(Text::BookFailed));
    }
}
