//! What leaves or enters the page: fetched data, shared links, exported and imported files.

use js_sys::{Array, Promise, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, BlobPropertyBag, DomException, HtmlElement, HtmlInputElement, Response, ShareData, Url,
};

use super::{document, listen, page::dispatch, window};
use crate::app::{Event, MAX_IMPORT_BYTES};

async fn bytes(buffer: Promise) -> Option<Vec<u8>> {
    Some(Uint8Array::new(&JsFuture::from(buffer).await.ok()?).to_vec())
}

async fn body(response: Promise) -> Option<Vec<u8>> {
    let response: Response = JsFuture::from(response).await.ok()?.unchecked_into();
    bytes(response.array_buffer().ok().filter(|_| response.ok())?).await
}

pub fn fetch(url: &str, event: Box<dyn FnOnce(Option<Vec<u8>>) -> Event>) {
    let response = window().fetch_with_str(url);
    spawn_local(async move { dispatch(event(body(response).await)) });
}

fn has(name: &str) -> bool {
    Reflect::get(&window().navigator(), &name.into()).is_ok_and(|it| it.is_truthy())
}

async fn to_clipboard(text: &str) -> bool {
    has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

pub fn copy(text: String) {
    spawn_local(
        async move { dispatch(Event::Copied((!to_clipboard(&text).await).then_some(text))) },
    );
}

/// Offers the device's share sheet, else the clipboard. Raises `passed` unless the player declines.
pub fn share(url: String, text: Option<String>, passed: Option<Event>) {
    let navigator = window().navigator();
    // The share sheet opens only from within the tap.
    let sheet = has("share").then(|| {
        let data = ShareData::new();
        data.set_url(&url);
        text.iter().for_each(|text| data.set_text(text));
        navigator.share_with_data(&data)
    });
    spawn_local(async move {
        if let Some(sheet) = sheet {
            match JsFuture::from(sheet).await {
                Ok(_) => return passed.into_iter().for_each(dispatch),
                Err(error) if error.unchecked_ref::<DomException>().name() == "AbortError" => {
                    return;
                }
                Err(_) => {}
            }
        }
        let message = text.map_or(url.clone(), |text| text + " " + &url);
        let copied = to_clipboard(&message).await;
        passed.into_iter().for_each(dispatch);
        dispatch(if copied { Event::LinkCopied } else { Event::ShareFailed(url) });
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

pub fn choose() -> Result<(), JsValue> {
    let input: HtmlInputElement = document().create_element("input")?.unchecked_into();
    input.set_type("file");
    input.set_accept(".json,application/json");
    let chooser = input.clone();
    listen(&input, "change", move |_: web_sys::Event| {
        let Some(file) = chooser.files().and_then(|files| files.get(0)) else { return };
        // One byte over the limit is enough to refuse a file of any size.
        let start = file.slice_with_i32_and_i32(0, MAX_IMPORT_BYTES as i32 + 1);
        spawn_local(async move {
            let read = match start {
                Ok(blob) => bytes(blob.array_buffer()).await,
                Err(_) => None,
            };
            dispatch(Event::FileChosen(read));
        });
    });
    input.click();
    Ok(())
}
