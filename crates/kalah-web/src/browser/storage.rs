//! `localStorage`, and `sessionStorage` for the one key that belongs to a tab.

use std::sync::Once;

use js_sys::Object;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::{document, handle::Handle, listen, window};
use crate::{
    messages::Event,
    storage::{Refused, Storage, TAB_KEY},
};

pub struct WebStorage;

impl From<JsValue> for Refused {
    fn from(_: JsValue) -> Refused {
        Refused
    }
}

fn area(key: &str) -> Result<web_sys::Storage, Refused> {
    let area = if key == TAB_KEY { window().session_storage() } else { window().local_storage() };
    area?.ok_or(Refused)
}

impl Storage for WebStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        Ok(area(key)?.get_item(key)?)
    }

    fn set(&mut self, key: &str, value: Option<&str>) -> Result<(), Refused> {
        match value {
            Some(value) => Ok(area(key)?.set_item(key, value)?),
            None => Ok(area(key)?.remove_item(key)?),
        }
    }

    fn keys(&self) -> Result<Vec<String>, Refused> {
        let local = area("")?;
        // One string crosses into wasm much faster than a thousand.
        let keys = String::from(Object::keys(&local).join("\0"));
        Ok(keys.split_terminator('\0').map(str::to_owned).collect())
    }
}

/// Tells the page when another tab may have changed its game, and when it is out of sight.
pub fn connect(page: Handle) {
    listen(&window(), "storage", move |_: web_sys::Event| page.send(Event::StorageChanged));
    // The last is for a page that comes back from the browser's history.
    for name in ["focus", "visibilitychange", "pageshow"] {
        listen(&window(), name, move |_: web_sys::Event| {
            page.send(if document().hidden() { Event::Hidden } else { Event::Returned });
            page.wake_speaker(false);
        });
    }
    if document().hidden() {
        page.send(Event::Hidden);
    }
}

/// Once a visit, since Firefox puts the question to the player.
pub fn persist() {
    static ASKED: Once = Once::new();
    ASKED.call_once(|| {
        // It throws on a page that is not served securely.
        if let Ok(answer) = window().navigator().storage().persist() {
            spawn_local(async { _ = JsFuture::from(answer).await });
        }
    });
}
