//! What belongs to one tab, and lets a reload find everything as it was.

use super::{
    Archive, first_release,
    keys::{Kind, LATEST, TAB_KEY},
    migrations::{decode, encode},
};
use crate::{
    plumbing::document::Document,
    session::{Session, id::GameId},
};

/// Where a visit begins.
pub enum Opening {
    /// This tab's game, and what lay over it.
    Reload(Session, Document),
    /// The game last played in any tab.
    Resume(Session),
    /// A new game, after the one that was last left.
    New(Option<Session>),
}

impl Archive {
    pub fn open(&mut self) -> Opening {
        let text = self.storage.get(TAB_KEY).unwrap_or_default();
        let tab = decode(Kind::Other, &text).unwrap_or_default();
        self.storage.inherit(tab.get("unsaved").unwrap_or_default());
        self.recover();
        let own = tab.get("game").and_then(|game: String| decode(Kind::Game, &game));
        let is_deleted = |session: &Session| {
            !session.is_blank() && !session.is_shared() && !self.holds(&session.id)
        };
        if let Some(session) = own.and_then(Session::from_document).filter(|own| !is_deleted(own)) {
            return Opening::Reload(session, tab.get("place").unwrap_or_default());
        }
        // The first release kept a bare id, for the tab and for the device.
        if let Some(session) = GameId::parse(&text).and_then(|id| self.game(&id)) {
            return Opening::Resume(session);
        }
        let latest = self.document(LATEST);
        let old = || GameId::parse(&self.storage.get(first_release::LATEST)?);
        let id = if latest.has("game") { latest.get("game") } else { old() };
        match id.and_then(|id| self.game(&id)) {
            Some(session) if latest.get("left") != Some(true) => Opening::Resume(session),
            left => Opening::New(left),
        }
    }

    /// Offers the storage what it has refused, and notes the tab as it stands.
    pub fn keep_tab(&mut self, place: &Document) {
        self.storage.retry();
        let game = self.seen.as_ref().map(|session| encode(&session.document()));
        let tab = Document::default().with("game", &game).with("place", place);
        let text = encode(&tab.with("unsaved", self.storage.unsaved()));
        if self.tab.as_ref() != Some(&text) {
            self.tab = self.storage.put_for_tab(&text).is_ok().then_some(text);
        }
    }

    /// Whether a reload would find the tab as it stands.
    pub fn survives_reload(&self) -> bool {
        self.tab.is_some()
    }
}
