//! Round a step of the lesson.

use super::{
    Frame, Parts, Shown,
    icons::Icon,
    widgets::{onward, tool},
};
use crate::{model::message::Action, scenes::lesson::Lesson, words::text::Text};

impl Shown for Lesson {
    fn parts(&self, frame: &Frame) -> Parts {
        let (words, step) = (frame.words, self.step());
        let go_to = |step| Action::Enter(Lesson::route_to(words.rules, step));
        let (back, next) =
            (go_to(step.saturating_sub(1)), (step + 1 < self.steps()).then(|| go_to(step + 1)));
        let tools = [
            tool(words, "previous", Icon::LEFT, Text::Previous, back).enabled(step > 0),
            tool(words, "again", Icon::UNDO, Text::Again, go_to(step)).enabled(self.is_played()),
            onward(words, next).leading(self.is_played() && frame.now.stage.is_idle()),
        ];
        Parts::new("lesson", Text::LessonStep.with("n", step + 1).with("all", self.steps()), tools)
    }
}
