//! The guided lesson: one rule at a time, each played by the learner.

use kalah_core::{Game, Pit, Side};

use super::{
    App, Setting, Topic,
    scene::Scene,
    text::{Phrase, Text},
};

pub struct Lesson {
    pub game: Game,
    pub step: usize,
    topic: Topic,
}

impl Lesson {
    pub fn steps(&self) -> usize {
        Topic::lesson(self.game.rules()).len()
    }

    pub fn is_played(&self) -> bool {
        self.game.cursor() > 0
    }

    pub fn pit(&self) -> Pit {
        self.topic.example(self.game.rules()).pit()
    }

    /// The step's title, and what to do or what has just been seen.
    pub(super) fn told(&self) -> (Text, Phrase) {
        let [title, task, moral] = match self.topic {
            Topic::Sowing => [Text::SowingTitle, Text::SowingTask, Text::SowingMoral],
            Topic::Skipping => [Text::SkippingTitle, Text::SkippingTask, Text::SkippingMoral],
            Topic::ExtraTurn => [Text::AgainTitle, Text::AgainTask, Text::AgainMoral],
            Topic::Capture => [Text::CaptureTitle, Text::CaptureTask, Text::CaptureMoral],
            Topic::EmptyCapture => [Text::EmptyCapture, Text::LoneTask, Text::LoneMoral],
            Topic::MakingEven => [Text::EvenTitle, Text::EvenTask, Text::EvenMoral],
            Topic::Ending => [Text::EndingTitle, Text::EndingTask, Text::EndingMoral],
        };
        (title, if self.is_played() { moral.into() } else { task.pit(Side::South, self.pit()) })
    }
}

impl App {
    pub(super) fn stop_offering_lesson(&mut self) {
        if self.settings.offer_lesson {
            self.remember(Setting::OfferLesson(false));
        }
    }

    pub(super) fn lesson_step(&mut self, step: usize) {
        let rules = self.rules();
        let Some(&topic) = Topic::lesson(rules).get(step) else { return };
        self.stop_offering_lesson();
        self.enter(Scene::Lesson(Lesson { game: topic.example(rules).game(), step, topic }));
        self.announce_status();
    }

    pub(super) fn lesson_move(&mut self, pit: Pit) {
        let Scene::Lesson(lesson) = &self.scene else { return };
        if pit == lesson.pit() {
            self.commit(pit, true);
        } else {
            self.remark(Text::LessonOtherPit.pit(Side::South, lesson.pit()));
        }
    }
}
