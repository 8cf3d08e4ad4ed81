//! Round a position that is being set up.

use kalah_core::{Rules, Side};

use super::{
    Frame, Node, Parts, Shown, element,
    icons::Icon,
    widgets::{Pick, picker, text_button, tool},
};
use crate::{
    model::{draft::Edit, message::Action, settings::Players},
    scenes::setup::Setup,
    words::text::{Text, Words},
};

impl Shown for Setup {
    fn parts(&self, frame: &Frame) -> Parts {
        let words = frame.words;
        let mode = |name, icon, label, removing| {
            tool(words, name, icon, label, Action::Edit(Edit::Removing(removing)))
                .with("aria-pressed", self.is_removing() == removing)
        };
        let tools = [
            mode("add", Icon::PLUS, Text::Add, false),
            mode("remove", Icon::MINUS, Text::Remove, true),
            tool(words, "play", Icon::PLAY, Text::Play, Action::Edit(Edit::Play)).leading(true),
        ];
        Parts { panel: panel(words, self), ..Parts::new("setup", Text::SetUp, tools) }
    }
}

fn panel(words: Words, setup: &Setup) -> Vec<Node> {
    let draft = setup.draft();
    let pick = |value: &str, label: Text, edit, chosen| Pick {
        value: value.to_owned(),
        label: words.say(label),
        action: Action::Edit(edit),
        chosen,
    };
    let turn = |value, label, side| pick(value, label, Edit::Turn(side), draft.turn == side);
    let turns =
        vec![turn("south", Text::BottomRow, Side::South), turn("north", Text::TopRow, Side::North)];
    let players = |value, label, to| pick(value, label, Edit::Players(to), draft.players == to);
    let players =
        vec![players("1", Text::Bot, Players::One), players("2", Text::TwoPlayers, Players::Two)];
    let rules = Rules::ALL.map(|rules| {
        let label = match rules {
            Rules::Kalah => Text::Kalah,
            Rules::EmptyCapture => Text::EmptyCapture,
            Rules::Mangala => Text::Mangala,
        };
        pick(rules.name(), label, Edit::Rules(rules), draft.rules == rules)
    });
    let button = |name, label: Text, action| text_button(words, "plain", name, label, action);
    vec![
        element("div", "buttons")
            .child(button("clear", Text::Clear, Action::Edit(Edit::Clear)))
            .child(button("reset", Text::TheStart, Action::Edit(Edit::Reset)))
            .child(button("turn-round", Text::TurnRound, Action::Edit(Edit::TurnRound)))
            .child(button("share", Text::Share, Action::Share)),
        picker(words, "setup-turn", Text::ToMove, turns),
        picker(words, "setup-players", Text::Opponent, players),
        picker(words, "setup-rules", Text::Rules, rules.into()),
        setup
            .can_copy_board()
            .then(|| button("copy-board", Text::CopyBoard, Action::Edit(Edit::CopyBoard)))
            .into(),
    ]
}
