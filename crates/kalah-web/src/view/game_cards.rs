//! The games to choose from, each with its picture and a line.

use std::fmt::Write;

use super::{
    Frame,
    node::{Node, element},
    widgets::{button, text},
};
use crate::{games::Descriptor, messages::action::Action, settings::Setting, words::text::Text};

pub fn game_cards(frame: &Frame, explained: bool) -> Node {
    let (words, options) = (frame.words, frame.settings.options());
    let card = |game: &Descriptor| {
        // A game comes back with the house rule that it had.
        let rules = [options.rules, options.kalah_rules].into_iter().find(|&it| game.has(it));
        button(
            "level game-card",
            "set-rules",
            Action::Set(Setting::Rules(rules.unwrap_or(game.rules))),
        )
        .with("data-value", game.rules)
        .with("aria-pressed", game.has(options.rules))
        .child(picture(game))
        .child(text(words, "b", "", game.name))
        .child(explained.then(|| text(words, "span", "", game.about)))
    };
    element("div", if explained { "game-cards" } else { "game-cards brief" })
        .with("role", "group")
        .with("aria-label", words.say(Text::Game))
        .children(Descriptor::all().map(card))
}

/// A small board. Each hole is a short stroke with round ends.
fn picture(game: &Descriptor) -> Node {
    let pits = game.rules.width().get() as i32;
    // In tenths of the grid.
    let pitch = 450 / pits;
    let mut holes = String::from("M55 140v120M585 140v120");
    for x in (0..pits).map(|pit| 320 + pitch * (2 * pit + 1 - pits) / 2) {
        _ = write!(holes, "M{x} 110v40M{x} 250v40");
    }
    let holes = element("path", "holes").with("d", holes).with("stroke-width", pitch * 4 / 5);
    element("svg", "emblem")
        .with("viewBox", "0 0 64 40")
        .with("aria-hidden", true)
        .child(holes.with("transform", "scale(.1)"))
        .child(element("path", "").with("d", game.emblem))
}
