//! The messages between the page and the worker, as JSON text.

use serde::Serialize;
use wasm_bindgen::JsValue;
use web_sys::MessageEvent;

use crate::{
    plumbing::json::from_json,
    protocol::{Reply, Request},
};

pub fn encode(message: &impl Serialize) -> JsValue {
    serde_json::to_string(message).unwrap_or_default().into()
}

pub fn request(event: &MessageEvent) -> Option<Request> {
    serde_json::from_str(&event.data().as_string()?).ok()
}

/// By way of a `Value`, as the page reads all else, so that its download holds one reader.
pub fn reply(event: &MessageEvent) -> Option<Reply> {
    from_json(&serde_json::from_str(&event.data().as_string()?).ok()?)
}
