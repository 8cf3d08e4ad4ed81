//! `localStorage`, and `sessionStorage` for the one key that belongs to a tab.

use js_sys::Object;
use wasm_bindgen::JsValue;

use super::window;
use crate::app::{Refused, Storage, TAB_KEY};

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
        Ok(Object::keys(&local).iter().filter_map(|key| key.as_string()).collect())
    }
}
