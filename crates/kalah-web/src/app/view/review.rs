//! A review's graph, turning point and mistakes.

use super::{Node, element};
use crate::app::{
    Action, App, narration,
    review::{Review, grade_told},
    scene::Scene,
    text::Text,
};
use kalah_core::Side;

/// The margin at which a bar reaches the edge of the graph.
const FULL_HEIGHT: i8 = 16;

fn bar(review: &Review, index: usize) -> Node {
    let score = review.score(index);
    let margin = score.map_or(0, |score| score.estimate.clamp(-FULL_HEIGHT, FULL_HEIGHT));
    let certainty = match score {
        None => "unknown",
        Some(score) if score.outcome().is_some() => "proved",
        Some(_) => "estimate",
    };
    // Safari on a phone ignores a tap on a slider's track, so there the bars take it.
    Node { action: Some(Action::Seek(index)), ..element("i", "") }
        .with("data-certainty", certainty)
        .flag("data-behind", margin < 0)
        .flag("data-current", index == review.game.cursor())
        .with(
            "style",
            format!("--height:{}", 100 * i32::from(margin.abs()) / i32::from(FULL_HEIGHT)),
        )
}

impl App {
    /// A bar for each position. A slider lies over them, which brings touch, keys and speech.
    pub(super) fn graph(&self) -> Option<Node> {
        let review = match &self.scene {
            Scene::Review(review) if review.analysed => review,
            _ => return None,
        };
        let (last, cursor) = (review.game.moves().len(), review.game.cursor());
        let spoken = [Text::AfterMove.with("n", cursor).with("all", last), review.standing(cursor)];
        let slider = element("input", "")
            .with("type", "range")
            .with("max", last)
            .with("value", cursor)
            .with("aria-label", self.say(Text::Graph))
            .with("aria-valuetext", spoken.map(|phrase| self.say(phrase)).join(". "));
        let turning_point = review.turning_point();
        let bars = (0..=last).map(|i| bar(review, i).flag("data-turned", turning_point == Some(i)));
        let side = |side| self.text("span", "", narration::name(review.players, side));
        let graph = element("div", "graph")
            .flag("data-graph", true)
            .flag("data-done", review.done)
            .with("style", format!("--bars:{}", last + 1))
            .child(element("div", "sides").with("aria-hidden", true).children(Side::ALL.map(side)))
            .child(
                element("div", "plot").child(element("div", "bars").children(bars)).child(slider),
            );
        Some(graph)
    }

    pub(super) fn review_panel(&self, review: &Review) -> Vec<Node> {
        let moves = self.move_list();
        if !review.analysed {
            return vec![moves];
        }
        let show = review.turning_point().map(|index| {
            self.text_button("plain", "turning-point", Text::Show, Action::Visit(index))
        });
        let mistakes: Vec<Node> =
            review.mistakes().filter_map(|i| self.mistake(review, i)).collect();
        let none =
            (review.done && mistakes.is_empty()).then(|| self.text("p", "note", Text::NoMistakes));
        let open = review.game.position().turn().is_some();
        let play_on = self.text_button("plain", "play-on", Text::PlayOn, Action::PlayOn);
        vec![
            element("div", "row key").child(self.text("p", "", review.summary())).child(show),
            element("div", "row")
                .child(self.text("p", "", review.standing(review.game.cursor())))
                .child(open.then_some(play_on)),
            self.text("h2", "", Text::Mistakes),
            element("div", "").children(mistakes).child(none),
            self.text("h2", "", Text::Moves),
            moves,
            self.text("p", "note", Text::Legend),
        ]
    }

    fn mistake(&self, review: &Review, index: usize) -> Option<Node> {
        let (ply, grade) = review.game.ply(index).zip(review.grade(index))?;
        let told = [
            Text::MoveNumber.with("n", index + 1),
            narration::played(review.players, ply),
            grade_told(grade),
        ];
        let retry = self.text_button("plain", "retry", Text::TryAgain, Action::Retry(index));
        let text = element("p", "").child(self.words().sentences(&told));
        Some(element("div", "row").child(text).child(retry.with("data-value", index)))
    }
}
