//! Round the game in progress: its rules and opponent, its tools, and one quiet line.

use kalah_core::Rules;

use super::{
    Frame, Node, Parts, Shown, element,
    ending::next_steps,
    faces::face,
    icons::Icon,
    moves::move_list,
    widgets::{button, icon_button, labelled, text, text_button, tool},
};
use crate::{
    model::{
        family::Family,
        message::{Action, Sheet},
        settings::Setting,
    },
    scenes::{Scene, play::Play},
    words::{
        names::{opponent_name, rules_name, variant_name},
        narration,
        text::{Text, Words},
    },
};

impl Shown for Play {
    fn parts(&self, frame: &Frame) -> Parts {
        let (words, record) = (frame.words, self.record());
        let ended = frame.now.stage.is_idle() && record.result().is_some();
        let (rules, opponent) = (rules_name(words.rules), opponent_name(record, record.level));
        let face = record.seats().has_bot().then(|| face(record.level));
        let line = if ended { Some(next_steps(words, self)) } else { quiet_line(frame, self) };
        Parts {
            chips: Some([
                chip(words, "rules", None, [rules, Text::RulesAre], Sheet::Rules),
                chip(words, "level", face, [opponent, Text::OpponentIs], Sheet::Level),
            ]),
            ended: ended.then(|| if self.local_winner().is_some() { "won" } else { "over" }),
            panel: vec![scoreboard(words, self, ended).into(), line.into()],
            ..Parts::new("play", rules, tools(words, self, ended))
        }
    }

    fn moves(&self, words: Words) -> Option<Node> {
        Some(move_list(words, self, None))
    }
}

fn chip(words: Words, name: &str, face: Option<Node>, texts: [Text; 2], sheet: Sheet) -> Node {
    let [label, purpose] = texts;
    button("chip", name, Action::Open(sheet))
        .with("aria-haspopup", "dialog")
        .with("aria-label", words.say(purpose.nest("name", label)))
        .child(face)
        .child(text(words, "span", "", label))
        .child(Icon::DOWN.node())
}

fn tools(words: Words, play: &Play, ended: bool) -> Vec<Node> {
    let record = play.record();
    let can_undo = record.undo_target().is_some() || record.take_back_target().is_some();
    let can_redo = record.redo_target().is_some();
    vec![
        tool(words, "undo", Icon::UNDO, Text::Undo, Action::Undo).enabled(can_undo),
        tool(words, "redo", Icon::REDO, Text::Redo, Action::Redo).enabled(can_redo),
        if ended {
            tool(words, "review", Icon::REVIEW, Text::Review, Action::Review)
        } else {
            tool(words, "hint", Icon::HINT, Text::Hint, Action::Hint)
        },
        tool(words, "new-game", Icon::NEW, Text::NewGame, Action::NewGame),
    ]
}

/// There is room for one thing, and in a match that is the score.
fn quiet_line(frame: &Frame, play: &Play) -> Option<Node> {
    let (words, record) = (frame.words, play.record());
    let shown = frame.now.stage.showing().map_or(record.game.position(), |(ply, _)| ply.before);
    let house_rules = variant_name(words.rules, record.seeds());
    if !frame.now.started || record.series.is_some() {
        None
    } else if let Some(settled) = narration::settled(play.seats(), &shown) {
        Some(text(words, "p", "quiet", settled).flag("data-settled", true))
    } else if house_rules != rules_name(words.rules).into() {
        Some(text(words, "p", "quiet", house_rules))
    } else {
        (!record.has_local_moves()).then(|| offers(frame))
    }
}

/// Before the first move: the lesson, and the game that this language's players expect.
fn offers(frame: &Frame) -> Node {
    let (words, teach) = (frame.words, frame.prefs.settings().offer_lesson);
    let home = words.say(Text::HomeGame).parse().unwrap_or(Rules::Kalah);
    let home_game = match Family::of(home) {
        family if family == Family::of(words.rules) => None,
        // A first visit opens on it.
        Family::Kalah => None,
        Family::Mangala => {
            let start = Action::StartWith(Setting::Rules(home));
            Some(text_button(words, "plain", "offer-mangala", Text::OfferMangala, start))
        }
    };
    let learn = button("filled", "offer-lesson", Action::LessonStep(0));
    let decline =
        icon_button(words, "decline-lesson", Icon::CLOSE, Text::NoThanks, Action::DeclineLesson);
    element("div", "buttons")
        .child(home_game)
        .child(teach.then(|| labelled(words, learn, Icon::CAP, Text::OfferLesson)))
        .child(teach.then_some(decline))
}

/// A match's set and each side's points, or its verdict.
fn scoreboard(words: Words, play: &Play, ended: bool) -> Option<Node> {
    let (record, seats) = (play.record(), play.seats());
    let series = record.series.as_ref()?;
    let board = element("div", "scoreboard").flag("data-match", true);
    if let Some(verdict) = play.match_verdict().filter(|_| ended) {
        return Some(board.flag("data-decided", true).child(words.say(verdict)));
    }
    let (near, points) = (seats.viewpoint().near, series.points(record.result().filter(|_| ended)));
    let sides = [near, !near].map(|side| {
        let points = element("b", "").child(points[side as usize].clone());
        element("p", "").child(words.say(narration::name(seats, side)) + " ").child(points)
    });
    let set = Text::SetOf.with("n", series.earlier.len() + 1).with("all", series.sets);
    Some(board.child(text(words, "span", "", set)).children(sides))
}
