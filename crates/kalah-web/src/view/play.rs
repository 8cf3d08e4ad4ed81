//! Round the game in progress: its rules and opponent, its tools, and a quiet line or two.

use kalah_core::Rules;

use super::{
    Frame, Node, Parts, Shown, element,
    icons::Icon,
    moves::move_list,
    widgets::{button, icon_button, text, text_button, tool},
};
use crate::{
    model::{
        family::Family,
        message::{Action, Sheet},
        settings::Setting,
    },
    scenes::{Scene, play::Play},
    words::{
        names::{level_name, opponent_name, rules_name, variant_name},
        narration,
        text::{Phrase, Text, Words},
    },
};

impl Shown for Play {
    fn parts(&self, frame: &Frame) -> Parts {
        let (words, record) = (frame.words, self.record());
        let over = frame.now.stage.is_idle() && record.result().is_some();
        let rules = rules_name(words.rules);
        Parts {
            chips: Some([
                chip(words, "rules", rules, Text::RulesAre, Sheet::Rules),
                chip(
                    words,
                    "level",
                    opponent_name(record, record.level),
                    Text::OpponentIs,
                    Sheet::Level,
                ),
            ]),
            finished: over && !record.has_next_set(),
            panel: if frame.now.started { quiet_lines(frame, self, over) } else { Vec::new() },
            ..Parts::new("play", rules, tools(words, self, over))
        }
    }

    fn moves(&self, words: Words) -> Option<Node> {
        Some(move_list(words, self, None))
    }
}

fn chip(words: Words, name: &str, label: Text, purpose: Text, sheet: Sheet) -> Node {
    button("chip", name, Action::Open(sheet))
        .with("aria-haspopup", "dialog")
        .with("aria-label", words.say(purpose.nest("name", label)))
        .child(text(words, "span", "", label))
        .child(Icon::DOWN.node())
}

fn tools(words: Words, play: &Play, over: bool) -> [Node; 3] {
    let record = play.record();
    let can_undo = record.undo_target().is_some() || record.take_back_target().is_some();
    [
        tool(words, "undo", Icon::UNDO, Text::Undo, Action::Undo).enabled(can_undo),
        if over && record.has_next_set() {
            tool(words, "next-set", Icon::PLAY, Text::NextSet, Action::NextSet).leading(true)
        } else {
            let redo = tool(words, "redo", Icon::REDO, Text::Redo, Action::Redo);
            redo.enabled(record.redo_target().is_some())
        },
        if over {
            tool(words, "review", Icon::REVIEW, Text::Review, Action::Review)
        } else {
            tool(words, "hint", Icon::HINT, Text::Hint, Action::Hint)
        },
    ]
}

fn quiet_lines(frame: &Frame, play: &Play, over: bool) -> Vec<Node> {
    let (words, record) = (frame.words, play.record());
    let offer = |name, label: Phrase, action| {
        element("p", "quiet").child(text_button(words, "link", name, label, action))
    };
    let level = play.suggestion().filter(|_| over && !record.has_next_set()).map(|level| {
        let text = if level > record.level { Text::OfferHarder } else { Text::OfferEasier };
        let label = text.nest("level", level_name(level, record.is_provable()));
        offer("offer-level", label, Action::StartWith(Setting::Level(level)))
    });
    let untouched = !record.has_local_moves();
    let lesson = (frame.prefs.settings().offer_lesson && untouched).then(|| {
        let decline = icon_button(
            words,
            "decline-lesson",
            Icon::CLOSE,
            Text::NoThanks,
            Action::DeclineLesson,
        );
        offer("offer-lesson", Text::OfferLesson.into(), Action::LessonStep(0)).child(decline)
    });
    let home = words.say(Text::HomeGame).parse().unwrap_or(Rules::Kalah);
    let home_game = match Family::of(home) {
        family if !untouched || family == Family::of(words.rules) => None,
        // A first visit opens on it.
        Family::Kalah => None,
        Family::Mangala => Some(offer(
            "offer-mangala",
            Text::OfferMangala.into(),
            Action::StartWith(Setting::Rules(home)),
        )),
    };
    let shown = frame.now.stage.showing().map_or(record.game.position(), |(ply, _)| ply.before);
    let settled = narration::settled(play.seats(), &shown)
        .map(|phrase| text(words, "p", "quiet", phrase).flag("data-settled", true));
    [rules_line(words, play, over), settled, level, lesson, home_game].map(Node::from).to_vec()
}

/// Whose game it was, the match's score, or the house rules in force.
fn rules_line(words: Words, play: &Play, over: bool) -> Option<Node> {
    let (record, seats) = (play.record(), play.seats());
    if over && record.is_shared() {
        let score = narration::score(&record.latest(), seats.viewpoint().near);
        return Some(text(words, "p", "quiet", Text::SharedGame.with("state", score)));
    }
    let Some(series) = &record.series else {
        let name = variant_name(words.rules, record.seeds());
        return (name != rules_name(words.rules).into()).then(|| text(words, "p", "quiet", name));
    };
    let verdict = play.match_verdict().filter(|_| over);
    let decided = verdict.is_some();
    let near = seats.viewpoint().near;
    let standing = verdict.unwrap_or_else(|| {
        Text::SetOf
            .with("n", series.earlier.len() + 1)
            .with("all", series.sets)
            .nest("near", narration::name(seats, near))
            .with("score", series.score(record.result().filter(|_| over), near))
            .nest("far", narration::name(seats, !near))
    });
    Some(text(words, "p", "quiet", standing).flag("data-match", true).flag("data-decided", decided))
}
