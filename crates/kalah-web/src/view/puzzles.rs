//! The puzzles sheet: today's, then the collection by grade and by theme.

use kalah_core::{
    Position, Rules,
    bot::Level,
    coach::{Puzzle, Theme},
};

use super::{
    Frame,
    icons::Icon,
    node::{Node, element},
    widgets::{button, labelled, note, text, text_button},
};
use crate::{
    games::{Descriptor, house_rule, is_solved, usual_seeds},
    messages::{Sheet, action::Action},
    practice::{mistakes::Mistake, solved::Day},
    scenes::exercise::Exercise,
    words::{
        names::{date, level_name, rule_set_name, rules_name},
        text::{Phrase, Text, Words},
    },
};

pub const THEMES: [(Theme, Text); Theme::ALL.len()] = [
    (Theme::Chain, Text::ThemeChain),
    (Theme::Capture, Text::ThemeCapture),
    (Theme::Defence, Text::ThemeDefence),
    (Theme::Hoarding, Text::ThemeHoarding),
    (Theme::ForcingTheEnd, Text::ThemeEnding),
];

pub fn puzzle_list(frame: &Frame) -> Vec<Node> {
    let (words, today) = (frame.words, Day::of(frame.clock));
    let puzzles = frame.puzzles.of(words.rules);
    let Some(daily) = puzzles.daily(today) else {
        return vec![still_loading(frame, words.rules, Action::Open(Sheet::Puzzles))];
    };
    let solved = puzzles.is_daily_solved(today);
    let state = if solved { Text::Solved.into() } else { grade_name(words.rules, daily.level) };
    let facts = [rule_set_name(words.rules), date(frame.clock, frame.clock.now), state];
    let levels = Level::ALL.map(|level| {
        puzzle_group(frame, grade_name(words.rules, level), &|puzzle| puzzle.level == level)
    });
    let themes = THEMES.map(|(theme, name)| puzzle_group(frame, name, &|p| p.theme == theme));
    vec![
        button("listed daily", "daily", Action::Puzzle(words.rules, daily.position))
            .child(text(frame.words, "b", "", Text::Daily))
            .child(element("span", "").child(facts.map(|fact| words.say(fact)).join(" · "))),
        element("div", "row").children(streak_and_share(frame, solved)),
        element("div", "groups").child(for_you(frame)).child(mistakes(frame)),
        text(frame.words, "h3", "", Text::ByGrade),
        element("div", "groups").children(levels),
        text(frame.words, "h3", "", Text::ByTheme),
        element("div", "groups").children(themes),
        listed(
            words,
            "worksheet",
            [Text::Worksheet.into(), Text::AboutWorksheet.into()],
            Action::Open(Sheet::Worksheet),
        ),
    ]
}

/// In place of a collection that is not here.
pub fn still_loading(frame: &Frame, rules: Rules, retry: Action) -> Node {
    if !frame.puzzles.of(rules).has_failed() {
        return note(frame.words, Text::Loading);
    }
    let retry = text_button(frame.words, "plain", "reload", Text::TryAgain, retry);
    element("div", "row").child(text(frame.words, "p", "", Text::PuzzlesFailed)).child(retry)
}

fn listed(words: Words, name: &str, [title, more]: [Phrase; 2], action: Action) -> Node {
    button("listed", name, action)
        .child(text(words, "b", "", title))
        .child(text(words, "span", "", more))
}

fn for_you(frame: &Frame) -> Option<Node> {
    let (words, puzzles) = (frame.words, frame.puzzles.of(frame.words.rules));
    let open = Action::Puzzle(words.rules, puzzles.fitting(&|_| true)?.position);
    Some(listed(
        words,
        "next-puzzle",
        [Text::ForYou.into(), Text::SolverRating.with("n", puzzles.rating)],
        open,
    ))
}

pub fn due_mistakes<'a>(frame: &Frame<'a>) -> Vec<&'a Mistake> {
    let open = frame.puzzles.mistakes(Descriptor::of(frame.words.rules), frame.clock);
    open.into_iter().filter(|it| it.0 == 0).map(|it| it.1).collect()
}

pub fn open_mistake(mistake: &Mistake) -> Action {
    Action::Enter(Exercise::mistake(mistake).into())
}

fn mistakes(frame: &Frame) -> Node {
    let open = frame.puzzles.mistakes(Descriptor::of(frame.words.rules), frame.clock);
    let (state, action) = match open.first() {
        Some(&(0, first)) => {
            let due = open.iter().filter(|it| it.0 == 0).count();
            (Text::MistakesDue.with("n", due), Some(open_mistake(first)))
        }
        Some(&(days, _)) => (Text::MistakesLater.with("n", days), None),
        None => (Text::AboutMistakes.into(), None),
    };
    let is_due = action.is_some();
    listed(frame.words, "mistakes", [Text::Mistakes.into(), state], action.unwrap_or(Action::Back))
        .enabled(is_due)
}

fn streak_and_share(frame: &Frame, solved: bool) -> Vec<Node> {
    let (words, days) = (frame.words, frame.progress.streak(Day::of(frame.clock)));
    let streak = if days == 0 { Text::NoStreak.into() } else { Text::Streak.with("n", days) };
    let share = button("plain", "share-daily", Action::ShareDaily(words.rules));
    vec![
        text(words, "p", "quiet", streak).with("data-streak", days),
        solved.then(|| labelled(words, share, Icon::SHARE, Text::Share)).into(),
    ]
}

/// One from the collection has its grade, and leads to another.
pub fn title_and_next(frame: &Frame, start: Position) -> (Phrase, Option<Action>) {
    let (rules, puzzles) = (frame.words.rules, frame.puzzles.of(frame.words.rules));
    let Some(puzzle) = puzzles.find(start) else {
        return (Text::Puzzle.nest("rules", rules_name(rules)), None);
    };
    let title = Text::PuzzleTitle
        .nest("rules", rules_name(rules))
        .nest("level", grade_name(rules, puzzle.level));
    (
        title,
        puzzles.fitting(&|other| other != puzzle).map(|next| Action::Puzzle(rules, next.position)),
    )
}

/// A game with no perfect level has no such grade either.
pub fn grade_name(rules: Rules, level: Level) -> Phrase {
    level_name(level, is_solved(rules, usual_seeds(rules)))
}

/// Under the board: the streak once today's is solved, or else any house rule and the ratings.
pub fn beneath_puzzle(frame: &Frame, start: Position, solved: bool) -> Vec<Node> {
    let (words, today) = (frame.words, Day::of(frame.clock));
    let puzzles = frame.puzzles.of(words.rules);
    if solved && puzzles.daily(today).is_some_and(|it| it.position == start) {
        return streak_and_share(frame, true);
    }
    let rule =
        house_rule(words.rules).map(|_| Text::Sentence.nest("what", rule_set_name(words.rules)));
    let ratings = puzzles
        .rating_of(start)
        .map(|it| Text::PuzzleRating.with("n", it).with("own", puzzles.rating));
    let told: Vec<_> = rule.into_iter().chain(ratings).collect();
    vec![element("p", "quiet").flag("data-ratings", true).child(words.sentences(&told))]
}

/// Shows progress in a group, and opens the puzzle in it that suits the solver.
fn puzzle_group(frame: &Frame, name: impl Into<Phrase>, belongs: &dyn Fn(&Puzzle) -> bool) -> Node {
    let puzzles = frame.puzzles.of(frame.words.rules);
    let group: Vec<&Puzzle> = puzzles.all().iter().filter(|p| belongs(p)).collect();
    let solved = group.iter().filter(|p| puzzles.is_solved(p)).count();
    let progress = Text::SolvedOf.with("n", solved).with("all", group.len());
    let open = puzzles.fitting(belongs).map(|it| Action::Puzzle(frame.words.rules, it.position));
    open.map(|open| listed(frame.words, "puzzle", [name.into(), progress], open)).into()
}
