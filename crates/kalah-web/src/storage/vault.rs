//! Versioned documents in a storage that may refuse, or hold anything at all.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

/// The format of every stored document and exported file.
pub const VERSION: u32 = 1;
pub const ASIDE: &str = "kalah.aside.";

/// The storage is blocked or full.
#[derive(Debug)]
pub struct Refused;

/// Text by key, as `localStorage` keeps it.
pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, Refused>;
    /// `None` removes the key.
    fn set(&mut self, key: &str, value: Option<&str>) -> Result<(), Refused>;
    fn keys(&self) -> Result<Vec<String>, Refused>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Refused,
    Damaged,
    Newer,
}

#[derive(Deserialize)]
pub struct Header {
    pub version: u32,
}

#[derive(Serialize, Deserialize)]
struct List<E> {
    entries: E,
}

pub fn encode(document: &impl Serialize) -> String {
    // Splicing the version in spares the download serde's machinery for flattening.
    let fields = serde_json::to_string(document).unwrap_or_default();
    format!("{{\"version\":{VERSION},{}", fields.trim_start_matches('{'))
}

fn decode<T: DeserializeOwned>(text: &str, is_sound: impl Fn(&T) -> bool) -> Result<T, Trouble> {
    match serde_json::from_str(text) {
        Ok(Header { version: VERSION }) => {
            serde_json::from_str(text).ok().filter(is_sound).ok_or(Trouble::Damaged)
        }
        Ok(Header { version }) if version > VERSION => Err(Trouble::Newer),
        _ => Err(Trouble::Damaged),
    }
}

/// FNV-1a, in hex. The same text always gets the same name.
pub fn fingerprint(text: &str) -> String {
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", text.bytes().fold(0x811c_9dc5, mix))
}

pub struct Vault {
    storage: Box<dyn Storage>,
    /// What the storage refused. It lasts for this visit, and can still be exported.
    unsaved: Vec<(String, Option<String>)>,
    /// Keys never to overwrite, because what they hold could not be read or put aside.
    frozen: Vec<String>,
    /// Each kind of trouble met so far, once.
    pub troubles: Vec<Trouble>,
}

impl Vault {
    pub fn new(storage: Box<dyn Storage>) -> Vault {
        Vault { storage, unsaved: Vec::new(), frozen: Vec::new(), troubles: Vec::new() }
    }

    fn report(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }

    fn freeze(&mut self, key: &str) {
        self.frozen.push(key.to_owned());
        self.put(key, None);
    }

    pub fn get(&mut self, key: &str) -> Option<String> {
        if let Some((_, value)) = self.unsaved.iter().find(|(unsaved, _)| unsaved == key) {
            return value.clone();
        }
        self.storage.get(key).unwrap_or_else(|Refused| {
            self.freeze(key);
            None
        })
    }

    /// Says whether the value reached the storage.
    pub fn put(&mut self, key: &str, value: Option<&str>) -> bool {
        self.unsaved.retain(|(unsaved, _)| unsaved != key);
        let frozen = self.frozen.iter().any(|frozen| frozen == key);
        let saved = !frozen && self.storage.set(key, value).is_ok();
        if !saved {
            self.unsaved.push((key.to_owned(), value.map(str::to_owned)));
            self.report(Trouble::Refused);
        }
        saved
    }

    /// The keys with this prefix, in order.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.storage.keys().unwrap_or_default();
        for (key, value) in &self.unsaved {
            keys.retain(|stored| stored != key);
            keys.extend(value.as_ref().map(|_| key.clone()));
        }
        keys.retain(|key| key.starts_with(prefix));
        keys.sort_unstable();
        keys
    }

    /// Reads a document. One that cannot be used is moved aside, untouched.
    pub fn load<T: DeserializeOwned>(
        &mut self,
        key: &str,
        is_sound: impl Fn(&T) -> bool,
    ) -> Option<T> {
        let text = self.get(key)?;
        decode(&text, is_sound).map_err(|trouble| self.put_aside(key, &text, trouble)).ok()
    }

    /// Reads a list. If some entries are damaged it is put aside, and the sound ones stay.
    pub fn load_list<T: Serialize + DeserializeOwned>(&mut self, key: &str) -> Vec<T> {
        let raw = self.load(key, |_: &List<Vec<Box<RawValue>>>| true);
        let raw = raw.map_or(Vec::new(), |list| list.entries);
        let sound: Vec<T> =
            raw.iter().filter_map(|it| serde_json::from_str(it.get()).ok()).collect();
        if let Some(text) = self.get(key).filter(|_| sound.len() < raw.len()) {
            self.put_aside(key, &text, Trouble::Damaged);
            self.save_list(key, &sound);
        }
        sound
    }

    pub fn save_list(&mut self, key: &str, entries: &[impl Serialize]) {
        self.save(key, &List { entries });
    }

    fn put_aside(&mut self, key: &str, text: &str, trouble: Trouble) {
        self.report(trouble);
        if self.put(&format!("{ASIDE}{}.{key}", fingerprint(text)), Some(text)) {
            self.put(key, None);
        } else {
            self.freeze(key);
        }
    }

    pub fn save(&mut self, key: &str, document: &impl Serialize) {
        self.put(key, Some(&encode(document)));
    }
}
