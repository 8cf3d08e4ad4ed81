//! Round a review or a replay: the graph, the turning point and the mistakes.

use kalah_core::Side;

use super::{
    Frame, Node, Parts, Shown, element,
    icons::Icon,
    moves::move_list,
    widgets::{button, labelled, note, steppers, text, tool},
};
use crate::{
    model::{
        findings::is_mistake,
        message::{Action, Sheet},
    },
    scenes::{Scene, review::Review},
    words::{
        coaching::grade_told,
        narration,
        text::{Text, Words},
    },
};

/// The margin at which a bar reaches the edge of the graph.
const FULL_HEIGHT: i16 = 16;

impl Shown for Review {
    fn parts(&self, frame: &Frame) -> Parts {
        let (words, game) = (frame.words, self.game());
        let mut tools = steppers(words, game);
        let open = game.position().turn().is_some();
        let (name, title) = if self.is_analysed() {
            tools.extend([
                tool(words, "best-line", Icon::STAR, Text::BestLine, Action::BestLine)
                    .enabled(open),
                tool(words, "play-on", Icon::PLAY, Text::PlayOn, Action::PlayOn).enabled(open),
            ]);
            ("review", Text::ReviewTitle)
        } else {
            tools.push(tool(words, "review", Icon::REVIEW, Text::Review, Action::Review));
            ("replay", Text::Replay)
        };
        Parts { busy: true, panel: panel(words, self), ..Parts::new(name, title, tools) }
    }

    fn moves(&self, words: Words) -> Option<Node> {
        let list = move_list(words, self, self.is_analysed().then_some(self));
        let legend = self.is_analysed().then(|| note(words, Text::Legend));
        Some(element("div", "all-moves").child(list).child(legend))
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

/// Where the moves have no room beside the board, the styles show the button that lists them.
fn panel(words: Words, review: &Review) -> Vec<Node> {
    let chip =
        |name, icon, label, action| labelled(words, button("plain", name, action), icon, label);
    let list = chip("list-moves", Icon::LIST, Text::Moves, Action::Open(Sheet::Moves));
    let analyse = chip("analyse", Icon::LENS, Text::Analyse, Action::Analyse);
    let (strip, moves) = (element("div", "strip").child(list), review.moves(words).into());
    if !review.is_analysed() {
        return vec![strip.child(analyse), moves];
    }
    let turn = review.turning_point();
    let to_turn = Action::Visit(turn.unwrap_or_default());
    let strip = strip
        .child(
            chip("turning-point", Icon::FLAG, Text::TurningPoint, to_turn).enabled(turn.is_some()),
        )
        .child(analyse)
        .children(review.listed().iter().map(|&index| mistake(words, review, index).into()));
    // At the end the status gives the result.
    let cursor = review.game().cursor();
    let standing = review.game().position().turn().map(|_| words.say(review.standing(cursor)));
    let standing = element("p", "standing").child(standing.unwrap_or_default());
    vec![graph(words, review), standing, strip, moves]
}

fn mistake(words: Words, review: &Review, index: usize) -> Option<Node> {
    let (ply, grade) = review.game().ply(index).zip(review.grade(index))?;
    let label = Text::RetryMove.with("n", index + 1);
    let told = [narration::played(review.seats(), ply), grade_told(grade)];
    let node = button("plain", "retry", Action::Retry(index))
        .with("data-value", index)
        .with("aria-description", words.sentences(&told))
        .child(Icon::UNDO.node())
        .child(words.say(label));
    // Deeper search can clear a move, which then keeps its place.
    Some(node.enabled(is_mistake(grade)))
}
