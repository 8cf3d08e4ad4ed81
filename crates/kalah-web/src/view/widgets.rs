//! The controls that every part of the page is made of.

use kalah_core::Game;

use super::{
    Frame,
    icons::Icon,
    node::{Node, element},
};
use crate::{
    messages::{Field, action::Action},
    settings::{Setting, name::Name},
    words::text::{Phrase, Text, Words},
};

/// `name` becomes `data-action`, by which programs find the control.
pub fn button(class: &str, name: &str, action: Action) -> Node {
    let button = element("button", class).with("type", "button").with("data-action", name);
    Node { action: Some(action), ..button }
}

impl Node {
    /// Unlike `disabled`, this lets a control keep the focus.
    pub(super) fn enabled(self, enabled: bool) -> Node {
        if enabled { self } else { Node { action: None, ..self.with("aria-disabled", true) } }
    }

    /// Marks the tool that the player most likely wants next.
    pub(super) fn leading(self, leads: bool) -> Node {
        self.flag("data-lead", leads)
    }
}

pub fn text(words: Words, tag: &'static str, class: &str, phrase: impl Into<Phrase>) -> Node {
    element(tag, class).child(words.say(phrase))
}

/// A sentence whose score does not part at its dash.
pub fn scored(sentence: &str) -> Vec<Node> {
    let score = sentence.split(' ').find(|word| word.contains('–')).unwrap_or_default();
    let (before, after) = sentence.split_once(score).unwrap_or_default();
    let score = element("span", "whole").child(score.to_owned());
    vec![before.to_owned().into(), score, after.to_owned().into()]
}

pub fn note(words: Words, phrase: impl Into<Phrase>) -> Node {
    text(words, "p", "note", phrase)
}

pub fn text_button(
    words: Words,
    class: &str,
    name: &str,
    label: impl Into<Phrase>,
    action: Action,
) -> Node {
    button(class, name, action).child(words.say(label))
}

pub fn icon_button(words: Words, name: &str, icon: Icon, label: Text, action: Action) -> Node {
    let label = words.say(label);
    button("round", name, action).with("title", &label).with("aria-label", label).child(icon.node())
}

pub fn labelled(words: Words, node: Node, icon: Icon, label: Text) -> Node {
    node.child(icon.node()).child(text(words, "span", "", label))
}

/// A button of the toolbar.
pub fn tool(words: Words, name: &str, icon: Icon, label: Text, action: Action) -> Node {
    labelled(words, button("tool", name, action), icon, label)
}

/// The tools that step back and on through a game.
pub fn steppers(words: Words, game: &Game) -> Vec<Node> {
    let cursor = game.cursor();
    let (back, on) = (Action::Seek(cursor.saturating_sub(1)), Action::Seek(cursor + 1));
    vec![
        tool(words, "previous", Icon::LEFT, Text::Previous, back).enabled(cursor > 0),
        tool(words, "next", Icon::RIGHT, Text::Next, on).enabled(cursor < game.moves().len()),
    ]
}

/// Next, or Done where nothing follows.
pub fn onward(words: Words, next: Option<Action>) -> Node {
    match next {
        Some(action) => tool(words, "next", Icon::RIGHT, Text::Next, action),
        None => tool(words, "finish", Icon::CHECK, Text::Finish, Action::Back),
    }
}

/// One of a group of choices.
pub struct Pick {
    /// Its `data-value`.
    pub value: String,
    pub label: String,
    pub action: Action,
    pub chosen: bool,
}

pub fn picker(words: Words, name: &str, label: Text, picks: Vec<Pick>) -> Node {
    let options = picks.into_iter().map(|Pick { value, label, action, chosen }| {
        button("", name, action).with("data-value", value).with("aria-pressed", chosen).child(label)
    });
    element("fieldset", "picker")
        .child(text(words, "legend", "", label))
        .child(element("div", "options").children(options))
}

pub fn pick(frame: &Frame, value: &str, label: impl Into<Phrase>, setting: Setting) -> Pick {
    let (action, chosen) = (Action::Set(setting), frame.settings.is_chosen(setting));
    Pick { value: value.to_owned(), label: frame.words.say(label), action, chosen }
}

/// `set` makes the setting for on or off.
pub fn switch(frame: &Frame, name: &str, label: Text, set: impl Fn(bool) -> Setting) -> Node {
    let on = frame.settings.is_chosen(set(true));
    text_button(frame.words, "switch", name, label, Action::Set(set(!on)))
        .with("role", "switch")
        .with("aria-checked", on)
}

/// `start` is its text until the player types.
pub fn field(words: Words, label: impl Into<Phrase>, field: Field, start: Name) -> Node {
    let key = Field::ALL.iter().find(|(other, _)| *other == field).map(|(_, key)| key);
    let input = element("input", "")
        .maybe("data-field", key)
        .with("value", start)
        .maybe(
            "maxlength",
            matches!(field, Field::OwnName | Field::Name(_)).then_some(Name::LONGEST),
        )
        .with("autocomplete", "off")
        .with("spellcheck", false);
    element("label", "field").child(text(words, "span", "", label)).child(input)
}

/// A box for pasted text, which keeps its lines, and the button that takes it.
pub fn entry(words: Words, label: Text, submit: Text) -> Node {
    let input = element("textarea", "")
        .flag("data-entry", true)
        .with("rows", 1)
        .with("autocomplete", "off")
        .with("autocapitalize", "off")
        .with("spellcheck", false);
    element("form", "entry")
        .child(element("label", "field").child(text(words, "span", "", label)).child(input))
        .child(text(words, "button", "filled", submit).with("data-action", "submit"))
}

/// A row's second line. Its date never breaks, and no line begins with a dot.
pub fn facts(words: Words, facts: impl IntoIterator<Item = Phrase>, date: Phrase) -> Node {
    let facts: String = facts.into_iter().map(|fact| words.say(fact) + "\u{a0}· ").collect();
    element("span", "").child(facts).child(text(words, "span", "whole", date))
}
