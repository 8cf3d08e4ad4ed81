//! Messages as postcard bytes. Decoding JavaScript objects instead would make
//! the worker's download half as large again.

use js_sys::Uint8Array;
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::MessageEvent;

pub fn encode(message: &impl Serialize) -> JsValue {
    Uint8Array::from(&postcard::to_allocvec(message).unwrap_or_default()[..]).into()
}

pub fn decode<T: DeserializeOwned>(event: &MessageEvent) -> Option<T> {
    postcard::from_bytes(&event.data().dyn_into::<Uint8Array>().ok()?.to_vec()).ok()
}
