//! The job that the scene wants, and what is done with its answer.

use kalah_core::{
    bot::{Choice, Level},
    solver::Book,
};

use super::{App, Lazy, Players, notices::Banner, scene::Scene, text::Text};
use crate::{
    jobs::News,
    protocol::{Answer, Job},
};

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
        self.jobs.want(self.wanted_job(), self.needs_book(), &mut self.effects);
        if self.stage.is_idle()
            && let Some(answer) = self.jobs.take_answer()
        {
            self.use_answer(answer);
            self.jobs.want(self.wanted_job(), self.needs_book(), &mut self.effects);
        }
        let told = self.banners.iter().any(|banner| banner.phrase.text == Text::WorkerLost);
        if !self.jobs.is_stuck() {
            self.banners.retain(|banner| banner.phrase.text != Text::WorkerLost);
        } else if !told {
            self.notify(Banner::lasting(Text::WorkerLost));
        }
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

    pub(super) fn hear(&mut self, news: Option<News>) {
        match (news, &mut self.scene) {
            (Some(News::Progress(Answer::Appraisals(found))), Scene::Review(review)) => {
                review.learn(found)
            }
            (Some(News::BookFailed), _) => self.notify(Banner::passing(Text::BookFailed)),
            _ => {}
        }
    }
}
