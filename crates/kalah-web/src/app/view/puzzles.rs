//! The puzzles sheet: today's, then the collection by grade and by theme.

use kalah_core::{
    bot::Level,
    coach::{Puzzle, Theme},
};

use super::{
    Node, element,
    widgets::{button, level_name},
};
use crate::app::{Action, App, Lazy, Sheet, text::Text};

const THEMES: [(Theme, Text); 5] = [
    (Theme::Chain, Text::ThemeChain),
    (Theme::Capture, Text::ThemeCapture),
    (Theme::Defence, Text::ThemeDefence),
    (Theme::Hoarding, Text::ThemeHoarding),
    (Theme::ForcingTheEnd, Text::ThemeEnding),
];

impl App {
    pub(super) fn puzzle_list(&self) -> Vec<Node> {
        let Some(daily) = self.puzzles.daily(self.clock.day_of(self.clock.now)) else {
            if self.puzzles.list != Lazy::Failed {
                return vec![self.text("p", "note", Text::Loading)];
            }
            let retry =
                self.text_button("plain", "reload", Text::TryAgain, Action::Open(Sheet::Puzzles));
            return vec![
                element("div", "row").child(self.text("p", "", Text::PuzzlesFailed)).child(retry),
            ];
        };
        let state = if self.puzzles.is_solved(daily) {
            Text::Solved
        } else {
            level_name(daily.level, true)
        };
        let facts = format!(
            "{} · {}",
            self.say(crate::words::names::date(self.clock, self.clock.now)),
            self.say(state)
        );
        let levels = Level::ALL.map(|level| {
            self.puzzle_group(level_name(level, true), &|puzzle| puzzle.level == level)
        });
        let themes = THEMES.map(|(theme, name)| self.puzzle_group(name, &|p| p.theme == theme));
        vec![
            button("listed daily", "daily", Action::Puzzle(daily.position))
                .child(self.text("b", "", Text::Daily))
                .child(element("span", "").child(facts)),
            self.text("h3", "", Text::ByGrade),
            element("div", "groups").children(levels),
            self.text("h3", "", Text::ByTheme),
            element("div", "groups").children(themes),
        ]
    }

    /// Shows progress in a group, and opens its first unsolved puzzle.
    fn puzzle_group(&self, name: Text, belongs: &dyn Fn(&Puzzle) -> bool) -> Node {
        let group: Vec<&Puzzle> = self.puzzles.all().iter().filter(|p| belongs(p)).collect();
        let unsolved: Vec<_> = group.iter().filter(|p| !self.puzzles.is_solved(p)).collect();
        let progress =
            Text::SolvedOf.with("n", group.len() - unsolved.len()).with("all", group.len());
        let open = unsolved.first().copied().or(group.first()).map(|puzzle| {
            button("listed", "puzzle", Action::Puzzle(puzzle.position))
                .child(self.text("b", "", name))
                .child(self.text("span", "", progress))
        });
        open.into()
    }
}
