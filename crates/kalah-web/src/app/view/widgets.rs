//! The controls that every part of the page is made of.

use kalah_core::{Rules, bot::Level};

use super::{Node, element, icons::Icon};
use crate::app::{
    Action, App, Players, Setting,
    record::Record,
    text::{Phrase, Text},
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
}

pub fn rules_name(rules: Rules) -> Text {
    if rules == Rules::Mangala { Text::Mangala } else { Text::Kalah }
}

/// The top level is called perfect only where it can prove its moves.
pub fn level_name(level: Level, provable: bool) -> Text {
    match level {
        Level::Beginner => Text::Beginner,
        Level::Easy => Text::Easy,
        Level::Medium => Text::Medium,
        Level::Hard => Text::Hard,
        Level::Perfect if provable => Text::Perfect,
        Level::Perfect => Text::Strongest,
    }
}

pub(super) fn opponent_name(record: &Record, level: Level) -> Text {
    match record.players {
        Players::One => level_name(level, record.is_provable()),
        Players::Two => Text::TwoPlayers,
    }
}

/// The rules' name, with any house rules.
pub fn variant_name(rules: Rules, seeds: u8) -> Phrase {
    let mut name = Phrase::from(rules_name(rules));
    if seeds != 4 {
        // The words are those of the game named, which need not be the one on the board.
        let text = if rules == Rules::Mangala { Text::WithStones } else { Text::WithSeeds };
        name = text.nest("rules", name).with("n", seeds);
    }
    if rules == Rules::EmptyCapture {
        name = Text::WithEmptyCapture.nest("rules", name);
    }
    name
}

/// One of a group of choices: its `data-value`, label, action, and whether it is chosen.
pub struct Pick(pub String, pub Phrase, pub Action, pub bool);

impl App {
    pub(super) fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.words().say(phrase)
    }

    pub(super) fn text(&self, tag: &'static str, class: &str, phrase: impl Into<Phrase>) -> Node {
        element(tag, class).child(self.say(phrase))
    }

    pub(super) fn text_button(
        &self,
        class: &str,
        name: &str,
        label: impl Into<Phrase>,
        action: Action,
    ) -> Node {
        button(class, name, action).child(self.say(label))
    }

    pub(super) fn icon_button(&self, name: &str, icon: Icon, label: Text, action: Action) -> Node {
        button("round", name, action).with("aria-label", self.say(label)).child(icon.node())
    }

    pub(super) fn labelled(&self, node: Node, icon: Icon, label: Text) -> Node {
        node.child(icon.node()).child(self.text("span", "", label))
    }

    pub(super) fn picker(&self, name: &str, label: Text, picks: Vec<Pick>) -> Node {
        let options = picks.into_iter().map(|Pick(value, label, action, chosen)| {
            let option = self.text_button("", name, label, action);
            option.with("data-value", value).with("aria-pressed", chosen)
        });
        element("fieldset", "picker")
            .child(self.text("legend", "", label))
            .child(element("div", "options").children(options))
    }

    pub(super) fn pick(&self, value: impl ToString, label: impl Into<Phrase>, to: Setting) -> Pick {
        Pick(value.to_string(), label.into(), Action::Set(to), self.is_set(to))
    }

    /// `set` makes the setting for on or off.
    pub(super) fn switch(&self, name: &str, label: Text, set: &dyn Fn(bool) -> Setting) -> Node {
        let on = self.is_set(set(true));
        self.text_button("switch", name, label, Action::Set(set(!on)))
            .with("role", "switch")
            .with("aria-checked", on)
    }
}
