//! What leaves or enters the page: fetched data, shared links, exported and imported files.

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    AbortSignal, Blob, BlobPropertyBag, FileReader, HtmlElement, HtmlInputElement, RequestInit,
    Response, ShareData, Url,
};

use super::{document, dom, handle::Handle, has, site::address_with, window};
use crate::{
    messages::{Copying, Event, ImportError, Passed},
    storage::MAX_IMPORT_BYTES,
};

pub const CHOOSER: &str = "[type=file]";
/// A download that takes longer has stalled, and is told as failed.
const PATIENCE_MS: u32 = 20_000;

async fn body(response: Promise) -> Option<Vec<u8>> {
    let response: Response = JsFuture::from(response).await.ok()?.unchecked_into();
    let buffer = response.array_buffer().ok().filter(|_| response.ok())?;
    Some(Uint8Array::new(&JsFuture::from(buffer).await.ok()?).to_vec())
}

pub fn download_within(url: &str, ms: u32) -> impl Future<Output = Option<Vec<u8>>> + use<> {
    let options = RequestInit::new();
    options.set_signal(Some(&AbortSignal::timeout_with_u32(ms)));
    body(window().fetch_with_str_and_init(url, &options))
}

pub fn fetch(page: Handle, url: &str, name: String) {
    let body = download_within(url, PATIENCE_MS);
    spawn_local(async move { page.send(Event::Fetched(name, body.await)) });
}

async fn to_clipboard(text: &str) -> bool {
    has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

pub fn copy(page: Handle, what: Copying, text: String) {
    spawn_local(async move {
        let copied = to_clipboard(&text).await;
        page.send(if copied { Event::Copied(what) } else { Event::NotCopied(what, text) });
    });
}

/// The link, after any message.
fn with_message(message: Option<&str>, url: &str) -> String {
    message.map_or_else(|| url.to_owned(), |message| format!("{message} {url}"))
}

pub fn copy_link(page: Handle, fragment: String, message: Option<String>) {
    let url = address_with(&fragment);
    spawn_local(async move {
        let copied = to_clipboard(&with_message(message.as_deref(), &url)).await;
        page.send(Event::LinkPassed(
            fragment,
            if copied { Passed::Copied } else { Passed::ByHand(url) },
        ));
    });
}

/// Opens the share sheet, which a browser allows only from within the tap.
pub fn share(page: Handle, fragment: String, message: Option<String>) {
    // One item, since some targets take one and drop the other.
    let (url, data) = (address_with(&fragment), ShareData::new());
    match message {
        Some(message) => data.set_text(&with_message(Some(&message), &url)),
        None => data.set_url(&url),
    }
    let sheet = JsFuture::from(window().navigator().share_with_data(&data));
    spawn_local(async move {
        page.send(match sheet.await {
            Ok(_) => Event::LinkPassed(fragment, Passed::Shared),
            Err(_) => Event::ShareFailed,
        });
    });
}

pub fn download(name: &str, json: &str) -> Result<(), JsValue> {
    let kind = BlobPropertyBag::new();
    kind.set_type("application/json");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&json.into()), &kind)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    // Never revoked: Safari reads it only after asking the player.
    link.set_attribute("href", &Url::create_object_url_with_blob(&blob)?)?;
    link.set_attribute("download", name)?;
    link.click();
    Ok(())
}

/// The input stands in the sheet, since iOS opens none that is outside the document.
pub fn choose() {
    dom::find(CHOOSER).iter().for_each(HtmlElement::click);
}

/// Unlike `Blob::text`, a `FileReader` heeds a byte-order mark.
async fn text_of(file: &Blob) -> Option<String> {
    let reader = FileReader::new().ok()?;
    reader.read_as_text(file).ok()?;
    JsFuture::from(Promise::new(&mut |done, _| reader.set_onloadend(Some(&done)))).await.ok()?;
    reader.result().ok()?.as_string()
}

pub fn read_chosen(page: Handle, input: HtmlInputElement) {
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    spawn_local(async move {
        let read = match file.size() > MAX_IMPORT_BYTES as f64 {
            true => Err(ImportError::TooBig),
            false => text_of(&file).await.ok_or(ImportError::Unreadable),
        };
        // Or choosing the same file again would change nothing.
        input.set_value("");
        page.send(Event::FileChosen(read));
    });
}
