//! The list of a game's moves, grouped by turn.

use kalah_core::{
    Ply,
    coach::{Grade, Verdict},
};

use super::{
    node::{Node, element},
    widgets::{button, note, text},
};
use crate::{
    messages::action::Action,
    scenes::{Scene, review::Review},
    session::seats::Seats,
    words::{
        coaching::{Moment, grade_told},
        narration,
        text::{Phrase, Text, Words},
    },
};

/// The grade's `data-grade`, and its mark.
fn grade_mark(grade: Grade) -> (&'static str, String) {
    match grade.verdict {
        Verdict::Best => ("best", "✓".to_owned()),
        Verdict::LostSeeds(seeds) => ("lost-seeds", format!("−{seeds}")),
        Verdict::GaveAwayWin => ("gave-away-win", "??".to_owned()),
        Verdict::GaveAwayDraw => ("gave-away-draw", "?".to_owned()),
    }
}

/// `review` is the scene again, if it grades the moves.
pub fn move_list(words: Words, scene: &dyn Scene, review: Option<&Review>) -> Node {
    let (game, seats) = (scene.game(), scene.seats());
    let plies: Vec<(usize, Ply)> = game.plies().enumerate().collect();
    if plies.is_empty() {
        return note(words, Text::NoMoves);
    }
    let turns = plies.chunk_by(|(_, a), (_, b)| a.side == b.side).map(|turn| {
        let side = turn[0].1.side;
        let moves = turn.iter().map(|&(index, ply)| listed_move(words, scene, index, ply, review));
        element("li", if side == seats.viewpoint().near { "" } else { "far" })
            .child(text(words, "span", "", narration::name(seats, side)))
            .children(moves)
    });
    element("ol", "moves").flag("data-moves", true).children(turns)
}

/// A review shows the position before a move, where the choice was. A replay shows it played.
fn listed_move(
    words: Words,
    scene: &dyn Scene,
    index: usize,
    ply: Ply,
    review: Option<&Review>,
) -> Node {
    let cursor = if review.is_some() { index } else { index + 1 };
    let grade = review.and_then(|review| review.summary().grade(index));
    let mut told: Vec<_> = grade.map(grade_told).into_iter().collect();
    told.extend(review.map(|review| review.standing(index + 1, Moment::Now)));
    let (name, mark) = grade.map(grade_mark).unzip();
    numbered(words, scene.seats(), Action::Visit(cursor), index, ply, told)
        .maybe("aria-current", (cursor == scene.game().cursor()).then_some("step"))
        .maybe("data-grade", name)
        .maybe("data-mark", mark)
        .flag("data-estimate", grade.is_some_and(|grade| !grade.proved))
}

/// A move under the number by which the coach speaks of it. A screen reader hears `more` too.
pub fn numbered(
    words: Words,
    seats: Seats,
    action: Action,
    index: usize,
    ply: Ply,
    more: Vec<Phrase>,
) -> Node {
    let mut told = vec![Text::MoveNumber.with("n", index + 1), narration::played(seats, ply)];
    told.extend(more);
    button("", "move", action)
        .with("data-value", index + 1)
        .with("aria-label", words.sentences(&told))
        .child(element("small", "").child(format!("{}.", index + 1)))
        .child(ply.pit.to_string())
}
