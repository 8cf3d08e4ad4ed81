//! Keyboard shortcuts.

use kalah_core::Pit;

use super::{Action, App, Sheet, scene::Scene};

/// A key press outside any text field.
#[derive(Clone, Debug, Default)]
pub struct Key {
    /// What the layout makes of it, as `KeyboardEvent.key`.
    pub key: String,
    /// Where it sits, as `KeyboardEvent.code`.
    pub code: String,
    /// Ctrl or Cmd.
    pub command: bool,
    pub shift: bool,
    pub alt: bool,
    pub repeat: bool,
}

impl Key {
    /// The layout's own letter, so that N is N on a Turkish F keyboard too. The key's place
    /// decides only for digits, which AZERTY shifts, and in scripts with no Latin letters.
    fn name(&self) -> String {
        let foreign = self.key.chars().any(|c| c >= '\u{370}');
        let digit = self.code.strip_prefix("Digit").filter(|_| !self.shift && !self.command);
        let letter = self.code.strip_prefix("Key").filter(|_| foreign);
        digit.or(letter).unwrap_or(&self.key).to_ascii_lowercase()
    }
}

impl App {
    /// What a key does here. The browser keeps every other key.
    pub fn shortcut(&self, key: &Key) -> Option<Action> {
        let name = key.name();
        let on_board = self.sheet.is_none();
        let playing = on_board && self.scene.is_play();
        let reviewing = on_board && matches!(self.scene, Scene::Review(_));
        let cursor = self.game().cursor();
        Some(match name.as_str() {
            _ if key.alt => return None,
            "z" if key.command && playing && !key.shift => Action::Undo,
            "z" | "y" if key.command && playing => Action::Redo,
            _ if key.command => return None,
            "arrowleft" if reviewing => Action::Seek(cursor.saturating_sub(1)),
            "arrowright" if reviewing => Action::Seek(cursor + 1),
            "escape" if on_board && !playing && !key.repeat => Action::Back,
            _ if key.repeat || !self.settings.shortcuts => return None,
            "n" => Action::NewGame,
            "b" => Action::ReadBoard,
            "?" => Action::Open(Sheet::Keys),
            "h" if on_board => Action::Hint,
            "u" if playing => Action::Undo,
            "r" if playing => Action::Redo,
            digit if on_board => Action::Sow(Pit::new(digit.parse().ok()?)?),
            _ => return None,
        })
    }
}
