//! Everything that the page stores.
//!
//! Nothing is removed but by the player's word, or once it is safe under another key. Tabs have
//! no lock, so what two of them may write at once has a key each. What this build cannot read
//! is left as it is, for one that can.

mod analyses;
mod buffered;
mod first_release;
mod friend_links;
mod games;
pub mod import;
mod keys;
mod migrations;
mod recovery;
mod results;
mod tab;
mod transfer;

use kalah_core::{Outcome, bot::Level};

use self::{
    buffered::BufferedStorage,
    keys::{DRAFT, Kind, SETTING, STREAK, TOLD},
    migrations::{VERSION, decode, encode, version_of},
};
use crate::{
    plumbing::document::Document,
    practice::draft::Draft,
    session::{
        Session,
        id::fingerprint,
        result::{GameResult, Streak},
    },
    settings::Settings,
};

pub use buffered::{Refused, Storage};
pub use friend_links::LinkNews;
pub use keys::TAB_KEY;
pub use tab::Opening;
pub use transfer::MAX_IMPORT_BYTES;

pub struct Archive {
    storage: BufferedStorage,
    /// The game in progress as this tab last read or wrote it.
    seen: Option<Session>,
    /// The tab's own document as last written.
    tab: Option<String>,
    /// Fingerprints of the unreadable documents met since the player was last told.
    unreadable: Vec<String>,
}

impl Archive {
    pub fn new(storage: Box<dyn Storage>) -> Archive {
        Archive {
            storage: BufferedStorage::new(storage),
            seen: None,
            tab: None,
            unreadable: Vec::new(),
        }
    }

    /// Something that the storage refused is held only by this tab.
    pub fn has_unsaved(&self) -> bool {
        !self.storage.unsaved().is_empty()
    }

    pub fn is_short_of_room(&mut self) -> bool {
        !self.has_unsaved() && self.storage.is_short_of_room()
    }

    /// Whether something unreadable has turned up that the player has never been told of.
    pub fn has_met_unreadable(&mut self) -> bool {
        if self.unreadable.is_empty() {
            return false;
        }
        let mut told: Vec<String> = self.document(TOLD).get("of").unwrap_or_default();
        let known = told.len();
        for name in self.unreadable.drain(..) {
            told.extend((!told.contains(&name)).then_some(name));
        }
        let is_news = told.len() > known;
        is_news && self.update(TOLD, Document::default().with("of", &told))
    }

    /// The settings that the player has chosen, by name.
    pub fn choices(&mut self) -> Document {
        let mut keys = vec![first_release::SETTINGS.to_owned()];
        keys.extend(Settings::NAMES.map(|name| format!("{SETTING}{name}")));
        keys.iter().fold(Document::default(), |choices, key| {
            let all = self.read(key, Some).unwrap_or_default();
            let known = all.only(Settings::accepts);
            self.unreadable.extend((known != all).then(|| fingerprint(&encode(&all))));
            choices.and(&known)
        })
    }

    pub fn choose(&mut self, choices: &Document) {
        for (name, json) in choices.fields() {
            self.update(
                &format!("{SETTING}{name}"),
                Document::default().with_raw(name, json.clone()),
            );
        }
    }

    /// The position that was last being set up.
    pub fn draft(&self) -> Option<Draft> {
        self.document(DRAFT).get("draft")
    }

    pub fn keep_draft(&mut self, draft: Option<Draft>) {
        self.update(DRAFT, Document::default().with("draft", &draft));
    }

    /// Kept as it goes, so that no result has to be read when a game ends.
    fn extend_streak(&mut self, tally: &GameResult) -> Streak {
        let fields = self.document(STREAK);
        let read = |level: Option<Level>, outcome: Option<Outcome>, length: Option<u8>| {
            Some(Streak { level: level?, outcome: outcome?, length: length? })
        };
        let earlier = read(fields.get("level"), fields.get("outcome"), fields.get("length"));
        let streak @ Streak { level, outcome, length } = Streak::after(earlier, tally);
        let fields = fields.with("level", &level).with("outcome", &outcome).with("length", &length);
        self.update(STREAK, fields);
        streak
    }

    /// Reads something of the player's, and notes it if it cannot be read.
    fn read<T>(&mut self, key: &str, parse: fn(Document) -> Option<T>) -> Option<T> {
        let text = self.storage.get(key)?;
        let value = decode_at(key, &text).and_then(parse);
        self.unreadable.extend(value.is_none().then(|| fingerprint(&text)));
        value
    }

    /// Reads something that the page can do without.
    fn document(&self, key: &str) -> Document {
        self.storage.get(key).and_then(|text| decode_at(key, &text)).unwrap_or_default()
    }

    /// Sets fields of a document, unless it belongs to a later version.
    fn update(&mut self, key: &str, fields: Document) -> bool {
        let old = self.storage.get(key);
        let is_ours = old.as_deref().and_then(version_of) <= Some(VERSION);
        let new = Some(encode(&self.document(key).and(&fields)));
        if is_ours && new != old {
            self.storage.put(key, new);
        }
        is_ours
    }
}

/// The first release's keys hold its version, or something that is not for this build.
fn decode_at(key: &str, text: &str) -> Option<Document> {
    let is_foreign = first_release::owns(key) && version_of(text) != Some(1);
    decode(Kind::of(key), text).filter(|_| !is_foreign)
}
