//! The guided lesson: one rule at a time, each played by the learner.

use kalah_core::{Game, Hole, Pit, Ply, Rules, Side};

use super::{Command, Commands, Input, Scene, Status, sow};
use crate::{
    games::examples::{Topic, lesson_steps},
    messages::route::{LessonRoute, Route},
    session::seats::Seats,
    words::text::Text,
};

/// Every example is South's move.
const LEARNER: Side = Side::South;

pub struct Lesson {
    game: Game,
    step: usize,
    topic: Topic,
    pit: Pit,
}

impl Lesson {
    pub fn route_to(rules: Rules, step: usize) -> Route {
        Route::Lesson(LessonRoute { rules, step, played: false })
    }

    pub fn open(LessonRoute { rules, step, played }: LessonRoute) -> Option<Lesson> {
        let (topic, example) = *lesson_steps(rules).get(step)?;
        let mut lesson = Lesson { game: example.game(), step, topic, pit: example.pit() };
        if played {
            lesson.game.play(lesson.pit()).ok()?;
        }
        Some(lesson)
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn steps(&self) -> usize {
        lesson_steps(self.game.rules()).len()
    }

    pub fn is_played(&self) -> bool {
        self.game.cursor() > 0
    }

    fn pit(&self) -> Pit {
        self.pit
    }
}

impl Scene for Lesson {
    fn game(&self) -> &Game {
        &self.game
    }

    fn seats(&self) -> Seats {
        Seats::SOLO
    }

    /// The step's title, and what to do or what has just been seen.
    fn status(&self) -> Status {
        let [title, task, moral] = match self.topic {
            Topic::Sowing => [Text::SowingTitle, Text::SowingTask, Text::SowingMoral],
            Topic::Skipping => [Text::SkippingTitle, Text::SkippingTask, Text::SkippingMoral],
            Topic::ExtraTurn => [Text::AgainTitle, Text::AgainTask, Text::AgainMoral],
            Topic::Capture => [Text::CaptureTitle, Text::CaptureTask, Text::CaptureMoral],
            Topic::EmptyCapture => [Text::EmptyCapture, Text::LoneTask, Text::LoneMoral],
            Topic::MakingEven => [Text::EvenTitle, Text::EvenTask, Text::EvenMoral],
            Topic::CaptureRun => [Text::RunTitle, Text::RunTask, Text::RunMoral],
            Topic::GrandSlam => [Text::SlamTitle, Text::SlamTask, Text::SlamMoral],
            Topic::Feeding => [Text::FeedTitle, Text::FeedTask, Text::FeedMoral],
            Topic::Tuzdyk => [Text::Tuzdyk, Text::TuzdykTask, Text::TuzdykMoral],
            Topic::Toll => [Text::TollTitle, Text::TollTask, Text::TollMoral],
            Topic::Relay => [Text::RelayTitle, Text::RelayTask, Text::RelayMoral],
            Topic::Ending => [Text::EndingTitle, Text::EndingTask, Text::EndingMoral],
        };
        Status::new(
            title,
            if self.is_played() { moral.into() } else { task.pit(LEARNER, self.pit()) },
        )
    }

    fn input(&self) -> Input {
        if self.is_played() { Input::Closed(Text::NotNow) } else { Input::Move(LEARNER) }
    }

    fn route(&self) -> Route {
        Route::Lesson(LessonRoute {
            rules: self.game.rules(),
            step: self.step,
            played: self.is_played(),
        })
    }

    fn choose(&mut self, hole: Hole) -> Commands {
        let pit = self.pit();
        if hole == Hole::Pit(LEARNER, pit) {
            sow(&mut self.game, Seats::SOLO, pit, true)
        } else {
            vec![Command::Remark(Text::LessonOtherPit.pit(LEARNER, pit))]
        }
    }

    fn shown(&mut self, _: Ply) -> Commands {
        vec![Command::SayStatus(Vec::new())]
    }

    fn hinted(&self) -> Option<Pit> {
        (!self.is_played()).then(|| self.pit())
    }

    fn speaks_of(&self, _: Pit) -> bool {
        true
    }
}
