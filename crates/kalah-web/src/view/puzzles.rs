//! The puzzles sheet: today's, then the collection by grade and by theme.

use kalah_core::{
    bot::Level,
    coach::{Puzzle, Theme},
};

use super::{
    Frame, Node, element,
    widgets::{button, note, text, text_button},
};
use crate::{
    model::message::{Action, Sheet},
    words::{
        names::{date, level_name},
        text::Text,
    },
};

const THEMES: [(Theme, Text); 5] = [
    (Theme::Chain, Text::ThemeChain),
    (Theme::Capture, Text::ThemeCapture),
    (Theme::Defence, Text::ThemeDefence),
    (Theme::Hoarding, Text::ThemeHoarding),
    (Theme::ForcingTheEnd, Text::ThemeEnding),
];

pub fn puzzle_list(frame: &Frame) -> Vec<Node> {
    let Some(daily) = frame.puzzles.daily(frame.clock.day_of(frame.clock.now)) else {
        if !frame.puzzles.has_failed() {
            return vec![note(frame.words, Text::Loading)];
        }
        let retry = text_button(
            frame.words,
            "plain",
            "reload",
            Text::TryAgain,
            Action::Open(Sheet::Puzzles),
        );
        return vec![
            element("div", "row")
                .child(text(frame.words, "p", "", Text::PuzzlesFailed))
                .child(retry),
        ];
    };
    let state =
        if frame.puzzles.is_solved(daily) { Text::Solved } else { level_name(daily.level, true) };
    let facts = format!(
        "{} · {}",
        frame.words.say(date(frame.clock, frame.clock.now)),
        frame.words.say(state)
    );
    let levels = Level::ALL
        .map(|level| puzzle_group(frame, level_name(level, true), &|puzzle| puzzle.level == level));
    let themes = THEMES.map(|(theme, name)| puzzle_group(frame, name, &|p| p.theme == theme));
    vec![
        button("listed daily", "daily", Action::Puzzle(daily.position))
            .child(text(frame.words, "b", "", Text::Daily))
            .child(element("span", "").child(facts)),
        text(frame.words, "h3", "", Text::ByGrade),
        element("div", "groups").children(levels),
        text(frame.words, "h3", "", Text::ByTheme),
        element("div", "groups").children(themes),
    ]
}

/// Shows progress in a group, and opens its first unsolved puzzle.
fn puzzle_group(frame: &Frame, name: Text, belongs: &dyn Fn(&Puzzle) -> bool) -> Node {
    let group: Vec<&Puzzle> = frame.puzzles.all().iter().filter(|p| belongs(p)).collect();
    let unsolved: Vec<_> = group.iter().filter(|p| !frame.puzzles.is_solved(p)).collect();
    let progress = Text::SolvedOf.with("n", group.len() - unsolved.len()).with("all", group.len());
    let open = unsolved.first().copied().or(group.first()).map(|puzzle| {
        button("listed", "puzzle", Action::Puzzle(puzzle.position))
            .child(text(frame.words, "b", "", name))
            .child(text(frame.words, "span", "", progress))
    });
    open.into()
}
