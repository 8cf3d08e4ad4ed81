//! The messages between the page and the worker, as JSON text.

use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::JsValue;
use web_sys::MessageEvent;

pub fn encode(message: &impl Serialize) -> JsValue {
    serde_json::to_string(message).unwrap_or_default().into()
}

pub fn decode<T: DeserializeOwned>(event: &MessageEvent) -> Option<T> {
    serde_json::from_str(&event.data().as_string()?).ok()
}
