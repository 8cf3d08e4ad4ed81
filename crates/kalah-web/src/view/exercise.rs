//! Round a puzzle, a tip, a second try or the best line.

use super::{
    Frame, Parts, Shown,
    icons::Icon,
    widgets::{onward, tool},
};
use crate::{
    model::message::Action,
    scenes::{
        Scene,
        exercise::{Exercise, Kind, Phase},
    },
    words::{names::level_name, text::Text},
};

impl Shown for Exercise {
    fn parts(&self, frame: &Frame) -> Parts {
        let words = frame.words;
        let (name, title, next) = match self.kind() {
            Kind::Puzzle => match frame.puzzles.find(self.game().start()) {
                Some(puzzle) => (
                    "puzzle",
                    Text::PuzzleTitle.nest("level", level_name(puzzle.level, true)),
                    frame.puzzles.after(puzzle).map(|next| Action::Puzzle(next.position)),
                ),
                None => ("puzzle", Text::Puzzle.into(), None),
            },
            Kind::Tip(_) => ("tip", Text::Tip.into(), None),
            Kind::Retry(next) => ("retry", Text::TryAgain.into(), next.map(Action::Retry)),
            Kind::BestLine => ("best-line", Text::BestLine.into(), None),
        };
        let open = self.game().position().turn().is_some();
        let [first, second] = match self.phase() {
            Phase::Refuting | Phase::Refuted => [
                tool(words, "try-again", Icon::UNDO, Text::TryAgain, Action::TryAgain)
                    .leading(true),
                tool(words, "best-line", Icon::PLAY, Text::PlayItOut, Action::BestLine),
            ],
            Phase::Trying | Phase::Showing | Phase::Done => [
                tool(words, "hint", Icon::HINT, Text::Hint, Action::Hint)
                    .enabled(self.awaits_learner()),
                tool(words, "play-on", Icon::PLAY, Text::PlayOn, Action::PlayOn),
            ],
        };
        let done = self.phase() == Phase::Done && frame.now.stage.is_idle();
        Parts::new(
            name,
            title,
            vec![first, second.enabled(open), onward(words, next).leading(done)],
        )
    }
}
