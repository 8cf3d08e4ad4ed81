//! Keyboard shortcuts.

use kalah_core::Width;

use crate::messages::{
    Sheet,
    action::{Action, KeypadKey, SetupAction},
};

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

    /// What it does here. The browser keeps every other key.
    pub(crate) fn action(&self, place: KeyContext) -> Option<Action> {
        let KeyContext { on_board, in_game, typing, single_keys, width, arrows: [left, right] } =
            place;
        let playing = on_board && in_game;
        Some(match self.name().as_str() {
            _ if self.alt => return None,
            "z" if self.command && playing && !self.shift => Action::Undo,
            "z" | "y" if self.command && playing => Action::Redo,
            _ if self.command => return None,
            "arrowleft" if on_board => left?,
            "arrowright" if on_board => right?,
            "escape" if on_board && !in_game && !self.repeat => Action::Back,
            _ if self.repeat || !single_keys => return None,
            "+" if on_board && typing => Action::Setup(SetupAction::Keypad(KeypadKey::Ten)),
            "x" if on_board && typing => Action::Setup(SetupAction::Keypad(KeypadKey::Tuzdyk)),
            "backspace" if on_board && typing => {
                Action::Setup(SetupAction::Keypad(KeypadKey::Back))
            }
            "n" => Action::NewGame,
            "b" => Action::ReadBoard,
            "?" => Action::Open(Sheet::Keys),
            "h" if on_board => Action::Hint,
            "u" if playing => Action::Undo,
            "r" if playing => Action::Redo,
            digit if on_board && typing => {
                Action::Setup(SetupAction::Keypad(KeypadKey::Digit(digit.parse().ok()?)))
            }
            digit if on_board => Action::Sow(width.pit(digit.parse().ok()?)?),
            _ => return None,
        })
    }
}

/// Where the player is when a key is pressed.
pub(crate) struct KeyContext {
    /// No sheet is open.
    pub on_board: bool,
    /// No scene lies over the game.
    pub in_game: bool,
    /// The keypad is out.
    pub typing: bool,
    pub single_keys: bool,
    pub width: Width,
    /// What the scene makes of the left and right arrows.
    pub arrows: [Option<Action>; 2],
}
