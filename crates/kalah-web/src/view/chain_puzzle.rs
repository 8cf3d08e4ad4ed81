//! Round a puzzle in Avalanche.

use super::{
    Frame, Parts, SceneView,
    icons::Icon,
    puzzles::{beneath_puzzle, title_and_next},
    widgets::{onward, tool},
};
use crate::{
    messages::action::{Action, PracticeAction},
    scenes::{
        Scene,
        chain_puzzle::{ChainPuzzle, Phase},
    },
    words::text::Text,
};

impl SceneView for ChainPuzzle {
    fn parts(&self, frame: &Frame) -> Parts {
        let (words, phase, start) = (frame.words, self.phase(), self.game().start());
        let (title, next) = title_and_next(frame, start);
        let is_still = frame.now.animation.is_idle();
        let again = tool(
            words,
            "try-again",
            Icon::UNDO,
            Text::TryAgain,
            Action::Practice(PracticeAction::TryAgain),
        );
        let help = match phase {
            Phase::Checking | Phase::Trying => {
                tool(words, "hint", Icon::HINT, Text::Hint, Action::Hint)
                    .enabled(phase == Phase::Trying)
            }
            Phase::Missed | Phase::Showing | Phase::Shown => tool(
                words,
                "best-line",
                Icon::PLAY,
                Text::BestChain,
                Action::Practice(PracticeAction::BestLine),
            ),
            Phase::Solved => tool(words, "analyse", Icon::LENS, Text::Analyse, Action::Analyse),
        };
        let solved = is_still && phase == Phase::Solved;
        let again =
            again.enabled(self.game().cursor() > 0).leading(is_still && phase == Phase::Missed);
        let tools = vec![again, help, onward(words, next).leading(solved)];
        Parts { panel: beneath_puzzle(frame, start, solved), ..Parts::new("puzzle", title, tools) }
    }
}
