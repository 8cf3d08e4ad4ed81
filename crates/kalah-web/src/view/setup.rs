//! Round a position that is being set up.

use kalah_core::{Rules, Side};

use super::{
    Frame, Parts, SceneView,
    icons::Icon,
    node::{Node, element},
    widgets::{Pick, button, icon_button, picker, text_button, tool},
};
use crate::{
    games::{Descriptor, house_rule},
    messages::{
        Sheet,
        action::{Action, KeypadKey, SetupAction},
    },
    practice::draft::{Edit, Tool},
    scenes::{Scene, setup::Setup},
    settings::Players,
    words::{
        narration,
        text::{Phrase, Text, Words},
    },
};

impl SceneView for Setup {
    fn parts(&self, frame: &Frame) -> Parts {
        let words = frame.words;
        let mode = |name, icon, label, chosen| {
            tool(words, name, icon, label, Action::Setup(SetupAction::Edit(Edit::Tool(chosen))))
                .with("aria-pressed", !self.is_typing() && self.tool() == chosen)
        };
        let keypad = tool(
            words,
            "keypad",
            Icon::KEYS,
            Text::Keypad,
            Action::Setup(SetupAction::Edit(Edit::Type)),
        );
        let onward = match self.is_for_analysis() {
            true => tool(words, "analyse", Icon::LENS, Text::Analyse, Action::Analyse),
            false => tool(
                words,
                "play",
                Icon::PLAY,
                Text::Play,
                Action::Setup(SetupAction::Edit(Edit::Play)),
            ),
        };
        let tools = vec![
            keypad.with("aria-pressed", self.is_typing()),
            mode("add", Icon::PLUS, Text::Add, Tool::Add),
            mode("remove", Icon::MINUS, Text::Remove, Tool::Remove),
            onward.leading(true),
        ];
        let panel = if self.is_typing() {
            vec![turn_picker(words, self), keys(words)]
        } else {
            panel(words, self)
        };
        Parts { busy: true, panel, ..Parts::new("setup", Text::SetUp, tools) }
    }
}

fn keys(words: Words) -> Node {
    let key = |name, label: String, stroke| {
        button("", name, Action::Setup(SetupAction::Keypad(stroke))).child(label)
    };
    let digit = |n: u8| key("digit", n.to_string(), KeypadKey::Digit(n)).with("data-value", n);
    let back = Action::Setup(SetupAction::Keypad(KeypadKey::Back));
    element("div", "keypad")
        .with("role", "group")
        .with("aria-label", words.say(Text::Keypad))
        .children((1..10).map(digit))
        .child(key("ten", "+10".to_owned(), KeypadKey::Ten))
        .child(digit(0))
        .child(icon_button(words, "erase", Icon::LEFT, Text::Previous, back))
        .child(words.rules.shape().has_marks.then(|| {
            key("tuzdyk", "×".to_owned(), KeypadKey::Tuzdyk)
                .with("aria-label", words.say(Text::Tuzdyk))
        }))
}

fn pick(words: Words, value: &str, label: Phrase, edit: Edit, chosen: bool) -> Pick {
    Pick {
        value: value.to_owned(),
        label: words.say(label),
        action: Action::Setup(SetupAction::Edit(edit)),
        chosen,
    }
}

fn turn_picker(words: Words, setup: &Setup) -> Node {
    let turn = |value, side| {
        pick(
            words,
            value,
            narration::name(setup.seats(), side),
            Edit::Turn(side),
            setup.draft().turn == side,
        )
    };
    picker(
        words,
        "setup-turn",
        Text::ToMove,
        vec![turn("south", Side::South), turn("north", Side::North)],
    )
}

fn panel(words: Words, setup: &Setup) -> Vec<Node> {
    let draft = setup.draft();
    let players = |value, label: Text, to| {
        pick(words, value, label.into(), Edit::Players(to), draft.players == to)
    };
    let players =
        vec![players("1", Text::Bot, Players::One), players("2", Text::TwoPlayers, Players::Two)];
    let rules = Rules::ALL.map(|rules| {
        let label = house_rule(rules).map_or(Descriptor::of(rules).name, |rule| rule.name);
        pick(words, rules.name(), label.into(), Edit::Rules(rules), draft.rules == rules)
    });
    let button = |name, label: Text, action| text_button(words, "plain", name, label, action);
    let other_way = match setup.is_for_analysis() {
        true => button("play", Text::Play, Action::Setup(SetupAction::Edit(Edit::Play))),
        false => button("analyse", Text::Analyse, Action::Analyse),
    };
    let tuzdyk = || {
        let is_on = setup.tool() == Tool::Tuzdyk;
        let other = Edit::Tool(if is_on { Tool::Add } else { Tool::Tuzdyk });
        button("tuzdyk", Text::Tuzdyk, Action::Setup(SetupAction::Edit(other)))
            .with("aria-pressed", is_on)
    };
    let copy = || button("copy-board", Text::CopyBoard, Action::Setup(SetupAction::CopyBoard));
    vec![
        element("div", "pair").child(turn_picker(words, setup)).child(picker(
            words,
            "setup-players",
            Text::Opponent,
            players,
        )),
        picker(words, "setup-rules", Text::Rules, rules.into()),
        element("div", "strip")
            .child(other_way)
            .child(draft.rules.shape().has_marks.then(tuzdyk))
            .child(button("clear", Text::Clear, Action::Setup(SetupAction::Edit(Edit::Clear))))
            .child(button("position", Text::Paste, Action::Open(Sheet::Position)))
            .child(button("reset", Text::TheStart, Action::Setup(SetupAction::Edit(Edit::Reset))))
            .child(button(
                "turn-round",
                Text::TurnRound,
                Action::Setup(SetupAction::Edit(Edit::TurnRound)),
            ))
            .child(setup.can_copy_board().then(copy))
            .child(button("share", Text::Share, Action::Share)),
    ]
}
