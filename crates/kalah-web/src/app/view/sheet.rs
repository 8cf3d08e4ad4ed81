//! The dialog, the menu that leads to every other sheet, and the list of keys.

use super::{Node, element, icons::Icon, log, widgets::button};
use crate::app::{Action, App, Setting, Sheet, scene::Scene, text::Text};

impl App {
    pub(super) fn dialog(&self, banner: Option<Node>) -> Node {
        let dialog = element("dialog", "");
        let Some(sheet) = self.sheet else { return dialog };
        let (name, title, body) = match sheet {
            Sheet::Menu => ("menu", Text::Menu, self.menu()),
            Sheet::Level => ("level", Text::Opponent, self.opponent_choices()),
            Sheet::Rules => ("rules", Text::Rules, self.rules_choices()),
            Sheet::Settings => ("settings", Text::Settings, self.settings_choices()),
            Sheet::Moves => ("moves", Text::Moves, vec![self.move_list()]),
            Sheet::History => ("history", Text::History, self.history()),
            Sheet::Puzzles => ("puzzles", Text::Puzzles, self.puzzle_list()),
            Sheet::Keys => ("keys", Text::Keyboard, self.key_list()),
        };
        let heading = self.text("h2", "", title).with("id", "sheet-title").with("tabindex", -1);
        let close = self.icon_button("close", Icon::CLOSE, Text::Close, Action::CloseSheet);
        let head = element("div", "head").child(heading.flag("autofocus", true)).child(close);
        let sheet = element("div", "sheet")
            .with("data-sheet", name)
            .child(element("div", "top").child(head).child(banner))
            .child(element("div", "body").children(body));
        dialog.with("aria-labelledby", "sheet-title").child(sheet).child(log())
    }

    fn menu(&self) -> Vec<Node> {
        let item =
            |name, icon, label, action| self.labelled(button("item", name, action), icon, label);
        let sheet = |name, icon, label, sheet| item(name, icon, label, Action::Open(sheet));
        let has_moves = matches!(self.scene, Scene::Play | Scene::Review(_));
        let reviewable = self.scene.is_play() && self.record.game.cursor() > 0;
        let guide = element("a", "item").with("href", "#how-to-play").with("data-action", "guide");
        let guide = Node { action: Some(Action::CloseSheet), ..guide };
        vec![element("div", "items").children([
            sheet("settings", Icon::SLIDERS, Text::Settings, Sheet::Settings),
            sheet("history", Icon::CLOCK, Text::History, Sheet::History),
            sheet("moves", Icon::LIST, Text::Moves, Sheet::Moves).enabled(has_moves),
            item("review-so-far", Icon::REVIEW, Text::Review, Action::Review).enabled(reviewable),
            sheet("puzzles", Icon::STAR, Text::Puzzles, Sheet::Puzzles),
            item("lesson", Icon::CAP, Text::Lesson, Action::LessonStep(0)),
            item("share", Icon::SHARE, Text::Share, Action::Share),
            item("set-up", Icon::PENCIL, Text::SetUp, Action::SetUp),
            self.labelled(guide, Icon::BOOK, Text::HowToPlay),
            sheet("keys", Icon::KEYS, Text::Keyboard, Sheet::Keys),
        ])]
    }

    fn key_list(&self) -> Vec<Node> {
        let keys: [(&[&str], Text); 9] = [
            (&["1–6"], Text::KeySow),
            (&["N"], Text::NewGame),
            (&["U", "Ctrl+Z"], Text::Undo),
            (&["R", "Ctrl+Y"], Text::Redo),
            (&["H"], Text::Hint),
            (&["B"], Text::KeyRead),
            (&["←", "→"], Text::KeyStep),
            (&["Esc"], Text::Back),
            (&["?"], Text::KeyList),
        ];
        let rows = keys.into_iter().flat_map(|(keys, meaning)| {
            let keys = keys.iter().map(|key| element("kbd", "").child(key.to_string()));
            [element("dt", "").children(keys), self.text("dd", "", meaning)]
        });
        vec![
            element("dl", "keys").children(rows),
            self.switch("shortcuts", Text::Shortcuts, &Setting::Shortcuts),
        ]
    }
}
