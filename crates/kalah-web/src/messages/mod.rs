//! What goes into the state machine, and what it asks of the browser.

pub mod action;
pub mod route;

use kalah_core::{Hole, Side};
use kalah_live::ids::RoomId;
use serde::{Deserialize, Serialize};

use self::action::Action;
use crate::protocol::{Reply, Request};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Act(Action),
    /// A finger or button went down on the board: on a hole, or on bare wood.
    Press(Option<Hole>, Touch),
    /// The pressed pointer moved, and is now over this hole.
    Drag(Option<Hole>, Touch),
    Release(Touch),
    /// The browser took the pointer away, to scroll or zoom.
    PressCancelled,
    /// The mouse or the keyboard's focus rests on a hole, or has left.
    Hover(Option<Hole>),
    /// A hole was activated with no pointer: by keyboard or screen reader.
    Activate(Hole),
    /// A hole was tapped on the board that stands in the page while it loads.
    TappedWhileLoading(Hole),
    Timer(Timer),
    Worker(Reply),
    WorkerFailed,
    /// The address's fragment changed.
    Link(String),
    /// The text of a file chosen for import, or for the analysis board.
    FileChosen(Result<String, ImportError>),
    /// The link with this fragment may have left the device.
    LinkPassed(String, Passed),
    /// The share sheet was closed, had nowhere to send to, or did not open.
    ShareFailed,
    /// Another tab has written to the storage.
    StorageChanged,
    /// The player has come back to this tab.
    Returned,
    /// Back or Forward has led to the history entry of this depth.
    Navigated(usize),
    /// A finger or the mouse, which went down like this, has tapped a control.
    Tap(Action, Touch),
    /// Something else now lies under the tap that ended like this.
    Shifted(Touch),
    Resized(Space),
    /// A field now holds this text.
    Typed(Field, String),
    /// The answer to `Effect::Fetch`.
    Fetched(String, Option<Vec<u8>>),
    /// The tab is out of sight, until `Returned`.
    Hidden,
    /// The player has entered a position, moves or a link, or in Your games an export.
    Submitted(String),
    /// The answers to `Effect::Copy`.
    Copied(Copying),
    NotCopied(Copying, String),
    Live(LiveEvent),
}

/// From the server of live games. Nothing comes from a socket that the page has closed.
#[derive(Clone, Debug, PartialEq)]
pub enum LiveEvent {
    /// The answer to `AskStatus`, if one came in time.
    Status(Option<String>),
    Message(String),
    Closed,
    /// The device has lost its network, or found one.
    Network {
        is_up: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum LiveEffect {
    AskStatus,
    /// Opens a socket in place of any other, and sends this as soon as it can.
    Open(RoomId, String),
    Send(String),
    Close,
}

/// What goes to the clipboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Copying {
    Notation,
    Export,
    EmbedCode,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Passed {
    Shared,
    Copied,
    /// The clipboard would not take this address, so the player has to copy it.
    ByHand(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ImportError {
    Unreadable,
    TooBig,
    Encoding,
    NotJson {
        line: usize,
    },
    NotOurs,
    Newer,
    /// The field with this name is missing, or of the wrong kind.
    Damaged(&'static str),
    NoRoom,
}

/// What the page is running on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Device {
    /// It has a share sheet.
    pub shares: bool,
    pub vibrates: bool,
    pub is_handheld: bool,
}

/// Somewhere to type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Link,
    OwnName,
    /// Of one of two players at this device.
    Name(Side),
    /// Of the games of a record.
    Search,
}

impl Field {
    /// Each with its `data-field`.
    pub(crate) const ALL: [(Field, &str); 5] = [
        (Field::Link, "link"),
        (Field::Search, "search"),
        (Field::OwnName, "name"),
        (Field::Name(Side::South), "south"),
        (Field::Name(Side::North), "north"),
    ];
}

/// The room for the board, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    pub width: u16,
    pub height: u16,
}

/// A laptop's.
impl Default for Space {
    fn default() -> Space {
        Space { width: 1200, height: 500 }
    }
}

/// Where a pointer is, in CSS pixels, and when.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Touch {
    pub x: f64,
    pub y: f64,
    pub ms: f64,
}

impl Touch {
    pub(crate) fn is_within(self, pixels: f64, of: Touch) -> bool {
        let (x, y) = (self.x - of.x, self.y - of.y);
        x * x + y * y <= pixels * pixels
    }
}

/// What lies over the board, and Back closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sheet {
    Menu,
    Level,
    Rules,
    Settings,
    Moves,
    History,
    Puzzles,
    Worksheet,
    Keys,
    /// The one that starts a game by link, and that of the one on the board.
    Invite,
    Friend,
    Reactions,
    /// It takes a position in and passes it on.
    Position,
    /// No dialog: How to play, scrolled into view.
    Guide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    Beat,
    /// A press has lasted long enough to be a look.
    Hold,
    DoubleTap,
    Banner,
    Worker,
    Book,
    /// The server has been silent for too long, or it is time to try it again.
    Connection,
    /// A clock shows another second.
    Clock,
    Reaction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Lift,
    /// A seed falls onto this many others.
    Drop {
        onto: u8,
    },
    Capture,
    Tuzdyk,
    /// The rules step in: a grand slam takes nothing, or the game is stopped.
    Ruling,
    ExtraTurn,
    Sweep,
    /// A game's end, which a person at this device may have won.
    End {
        won: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Sets a timer, in milliseconds, or stops it. Either way its earlier setting is void.
    Timer(Timer, Option<u32>),
    /// Starts a worker, ending any earlier one.
    StartWorker,
    Send(Request),
    Sound {
        cue: Cue,
        beat_ms: u32,
    },
    /// Says something to a screen reader, once.
    Announce(String),
    ScrollToBoard,
    /// Within Your games.
    ScrollToProgress,
    Print,
    /// Offers the share sheet the page's address with this fragment, after any message.
    Share {
        fragment: String,
        message: Option<String>,
    },
    /// The same for the clipboard.
    CopyLink {
        fragment: String,
        message: Option<String>,
    },
    /// Lets the audio device sleep until the next sound.
    Mute,
    Reload,
    Download {
        name: &'static str,
        json: String,
    },
    ChooseFile,
    /// Replaces the address's fragment, with no new entry in the history.
    SetFragment(String),
    /// The same for the path under the site's root.
    SetPath(String),
    /// Drops `?lang=` from the address, so that a reload keeps the chosen language.
    ForgetLanguageParameter,
    /// Asks the browser not to clear the storage when it tidies up.
    Persist,
    /// Adds or removes history entries, until this many lie over the game's own.
    History(usize),
    /// Scrolls to How to play, or to the tip with this index in it.
    ScrollToGuide(Option<usize>),
    /// Puts this HTML of the build's own in place of any guide that was fetched before.
    ShowGuide(String),
    /// For this many milliseconds, where the device can.
    Vibrate(u32),
    /// One of the build's files.
    Fetch(String),
    /// Puts a text on the clipboard.
    Copy(Copying, String),
    Live(LiveEffect),
}
