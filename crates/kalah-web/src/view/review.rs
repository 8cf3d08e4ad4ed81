//! Round a review or a replay: the graph, the turning point and the mistakes.

use kalah_core::Side;

use super::{
    Frame, Node, Parts, Shown, element,
    icons::Icon,
    moves::move_list,
    widgets::{button, note, text, text_button, tool},
};
use crate::{
    model::message::Action,
    scenes::{
        Scene,
        review::{Review, is_mistake},
    },
    words::{
        coaching::grade_told,
        narration,
        text::{Text, Words},
    },
};

/// The margin at which a bar reaches the edge of the graph.
const FULL_HEIGHT: i8 = 16;

impl Shown for Review {
    fn parts(&self, frame: &Frame) -> Parts {
        let (words, game, cursor) = (frame.words, self.game(), self.game().cursor());
        let (name, title, last) = if self.is_analysed() {
            let line = tool(words, "best-line", Icon::PLAY, Text::BestLine, Action::BestLine);
            ("review", Text::ReviewTitle, line.enabled(game.position().turn().is_some()))
        } else {
            (
                "replay",
                Text::Replay,
                tool(words, "review", Icon::REVIEW, Text::Review, Action::Review),
            )
        };
        let (back, on) = (Action::Seek(cursor.saturating_sub(1)), Action::Seek(cursor + 1));
        let tools = [
            tool(words, "previous", Icon::LEFT, Text::Previous, back).enabled(cursor > 0),
            tool(words, "next", Icon::RIGHT, Text::Next, on).enabled(cursor < game.moves().len()),
            last,
        ];
        let graph = self.is_analysed().then(|| graph(words, self));
        Parts { graph, panel: panel(words, self), ..Parts::new(name, title, tools) }
    }

    fn moves(&self, words: Words) -> Option<Node> {
        Some(move_list(words, self, self.is_analysed().then_some(self)))
    }
}

fn bar(review: &Review, index: usize) -> Node {
    let near = review.seats().viewpoint().near;
    let score = review.score(index).map(|south| if near == Side::South { south } else { -south });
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
        .flag("data-current", index == review.game().cursor())
        .with(
            "style",
            format!("--height:{}", 100 * i32::from(margin.abs()) / i32::from(FULL_HEIGHT)),
        )
}

/// A bar for each position. A slider lies over them, which brings touch, keys and speech.
fn graph(words: Words, review: &Review) -> Node {
    let (last, cursor) = (review.game().moves().len(), review.game().cursor());
    let spoken = [Text::AfterMove.with("n", cursor).with("all", last), review.standing(cursor)];
    let slider = element("input", "")
        .with("type", "range")
        .with("max", last)
        .with("value", cursor)
        .with("aria-label", words.say(Text::Graph))
        .with("aria-valuetext", spoken.map(|phrase| words.say(phrase)).join(". "));
    let turning_point = review.turning_point();
    let bars = (0..=last).map(|i| bar(review, i).flag("data-turned", turning_point == Some(i)));
    let near = review.seats().viewpoint().near;
    let side = |side| text(words, "span", "", narration::name(review.seats(), side));
    element("div", "graph")
        .flag("data-graph", true)
        .flag("data-done", review.is_done())
        .with("style", format!("--bars:{}", last + 1))
        .child(element("div", "sides").with("aria-hidden", true).children([near, !near].map(side)))
        .child(element("div", "plot").child(element("div", "bars").children(bars)).child(slider))
}

fn panel(words: Words, review: &Review) -> Vec<Node> {
    let moves = review.moves(words).into();
    if !review.is_analysed() {
        return vec![moves];
    }
    let show = review.turning_point().map(|index| {
        text_button(words, "plain", "turning-point", Text::Show, Action::Visit(index))
    });
    let mistakes = review.listed().iter().map(|&index| mistake(words, review, index).into());
    let none = review.listed().is_empty().then(|| {
        note(words, if review.is_done() { Text::NoMistakes } else { Text::NoMistakesYet })
    });
    let open = review.game().position().turn().is_some();
    let play_on = text_button(words, "plain", "play-on", Text::PlayOn, Action::PlayOn);
    vec![
        element("div", "row key finding").child(text(words, "p", "", review.summary())).child(show),
        element("div", "row finding")
            .child(text(words, "p", "", review.standing(review.game().cursor())))
            .child(open.then_some(play_on)),
        text(words, "h2", "", Text::Mistakes),
        element("div", "mistakes").children(mistakes).child(none),
        text(words, "h2", "", Text::Moves),
        moves,
        note(words, Text::Legend),
    ]
}

fn mistake(words: Words, review: &Review, index: usize) -> Option<Node> {
    let (ply, grade) = review.game().ply(index).zip(review.grade(index))?;
    let told = [
        Text::MoveNumber.with("n", index + 1),
        narration::played(review.seats(), ply),
        grade_told(grade),
    ];
    let node = button("listed", "retry", Action::Retry(index))
        .with("data-value", index)
        .with("aria-label", words.sentences(&told) + " " + &words.say(Text::TryAgain))
        .child(text(words, "b", "", Text::MoveNumber.with("n", index + 1)))
        .child(text(words, "span", "", grade_told(grade)));
    // Deeper search can clear a move, which then keeps its place.
    Some(node.enabled(is_mistake(grade)))
}
