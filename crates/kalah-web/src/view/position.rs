//! The sheet that takes a position in, and passes it on.

use kalah_core::format_moves;

use super::{
    Frame,
    icons::Icon,
    node::{Node, element},
    widgets::{button, entry, labelled, text},
};
use crate::{
    messages::action::{Action, AnalysisAction, PracticeAction},
    scenes::{Scene, analysis::Analysis},
    words::text::{Text, Words},
};

pub fn sheet(frame: &Frame) -> Vec<Node> {
    let words = frame.words;
    vec![entry(words, Text::PastePosition, Text::Analyse), frame.scene.ways_on(words).into()]
}

pub fn onward_from(words: Words, analysis: &Analysis) -> Node {
    let (position, moves) = (analysis.game().position(), analysis.lines().way());
    let item = |name, icon, label, action, enabled| {
        labelled(words, button("item", name, action), icon, label).enabled(enabled)
    };
    let open = position.turn().is_some();
    let play = [
        item(
            "play-on",
            Icon::PLAY,
            Text::AgainstBot,
            Action::Practice(PracticeAction::PlayOn),
            open,
        ),
        item(
            "face-to-face",
            Icon::PEOPLE,
            Text::TwoPlayers,
            Action::Analysis(AnalysisAction::PlayFaceToFace),
            open,
        ),
        item(
            "by-link",
            Icon::SEND,
            Text::PlayFriend,
            Action::Analysis(AnalysisAction::PlayByLink),
            open,
        ),
    ];
    let pass = [
        item("share", Icon::SHARE, Text::ShareAnalysis, Action::Share, true),
        item(
            "share-puzzle",
            Icon::STAR,
            Text::SharePuzzle,
            Action::Analysis(AnalysisAction::SharePuzzle),
            analysis.is_puzzle(),
        ),
        item(
            "copy-position",
            Icon::PASTE,
            Text::CopyPosition,
            Action::Copy(position.to_string()),
            true,
        ),
        item(
            "copy-moves",
            Icon::LIST,
            Text::CopyMoves,
            Action::Copy(format_moves(moves)),
            !moves.is_empty(),
        ),
    ];
    let group = |title| element("section", "items").child(text(words, "h3", "", title));
    element("div", "ways")
        .child(group(Text::PlayOn).children(play))
        .child(group(Text::Share).children(pass))
        .child(text(words, "p", "note", Text::AboutPuzzle))
}
