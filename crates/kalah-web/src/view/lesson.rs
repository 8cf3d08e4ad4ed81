//! Round a step of the lesson.

use super::{
    Frame, Parts, SceneView,
    icons::Icon,
    widgets::{onward, tool},
};
use crate::{messages::action::Action, scenes::lesson::Lesson, words::text::Text};

impl SceneView for Lesson {
    fn parts(&self, frame: &Frame) -> Parts {
        let (words, session, step) = (frame.words, frame.session, self.step());
        let go_to = |step| Action::Enter(Lesson::route_to(words.rules, step).into());
        let back = go_to(step.saturating_sub(1));
        let onward = match step + 1 < self.steps() {
            true => onward(words, Some(go_to(step + 1))),
            // One who was invited, or is in a room, goes back to their friend.
            false
                if session.is_newly_invited()
                    || session.live().is_some() && !session.is_finished() =>
            {
                tool(words, "finish", Icon::PLAY, Text::PlayNow, Action::Back)
            }
            false => tool(words, "finish", Icon::PLAY, Text::PlayNow, Action::PlayBeginner),
        };
        let tools = vec![
            tool(words, "previous", Icon::LEFT, Text::Previous, back).enabled(step > 0),
            tool(words, "again", Icon::UNDO, Text::Again, go_to(step)).enabled(self.is_played()),
            onward.leading(self.is_played() && frame.now.animation.is_idle()),
        ];
        Parts::new("lesson", Text::LessonStep.with("n", step + 1).with("all", self.steps()), tools)
    }
}
