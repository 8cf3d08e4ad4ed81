//! The list of a game's moves, grouped by turn.

use kalah_core::{
    Game, Ply,
    coach::{Grade, Verdict},
};

use super::{Node, board::side_name, element, widgets::button};
use crate::app::{
    Action, App, narration,
    review::{Review, grade_told},
    scene::Scene,
    text::Text,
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

impl App {
    pub(super) fn move_list(&self) -> Node {
        let game = self.game();
        let review = match &self.scene {
            Scene::Review(review) if review.analysed => Some(&**review),
            _ => None,
        };
        let plies: Vec<(usize, Ply)> = game.plies().enumerate().collect();
        if plies.is_empty() {
            return self.text("p", "note", Text::NoMoves);
        }
        let turns = plies.chunk_by(|(_, a), (_, b)| a.side == b.side).map(|turn| {
            let side = turn[0].1.side;
            let moves = turn.iter().map(|&(index, ply)| self.listed_move(game, index, ply, review));
            element("li", side_name(side))
                .child(self.text("span", "", narration::name(self.players(), side)))
                .children(moves)
        });
        element("ol", "moves").flag("data-moves", true).children(turns)
    }

    /// A review shows the position before a move, where the choice was. A replay shows it played.
    fn listed_move(&self, game: &Game, index: usize, ply: Ply, review: Option<&Review>) -> Node {
        let cursor = if review.is_some() { index } else { index + 1 };
        let grade = review.and_then(|review| review.grade(index));
        let mut told = vec![Text::MoveNumber.with("n", index + 1)];
        told.push(narration::played(self.players(), ply));
        told.extend(grade.map(grade_told));
        told.extend(review.map(|review| review.standing(index + 1)));
        let (name, mark) = grade.map(grade_mark).unzip();
        button("", "move", Action::Visit(cursor))
            .with("data-value", index + 1)
            .with("aria-label", self.words().sentences(&told))
            .maybe("aria-current", (cursor == game.cursor()).then_some("step"))
            .maybe("data-grade", name)
            .maybe("data-mark", mark)
            .flag("data-estimate", grade.is_some_and(|grade| !grade.proved))
            .child(ply.pit.to_string())
    }
}
