//! The room that the styles leave for the board, and what else makes it be drawn again.

use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::ResizeObserver;

use super::{document, dom, handle::Handle, listen, window};
use crate::messages::{Event, Space};

const FRAME: &str = ".board-frame";

pub fn measure() -> Space {
    dom::find(FRAME).map_or_else(Space::default, |frame| Space {
        width: frame.client_width() as u16,
        height: frame.client_height() as u16,
    })
}

pub fn connect(page: Handle) -> Result<(), JsValue> {
    let resized =
        Closure::<dyn Fn()>::new(move || page.send(Event::Resized(measure()))).into_js_value();
    let observer = ResizeObserver::new(resized.unchecked_ref())?;
    observer.observe(&dom::find(FRAME).ok_or("the page has no board")?.into());
    for canvas in [".wood", ".seeds"].into_iter().filter_map(dom::find) {
        listen(&canvas, "contextrestored", move |_: web_sys::Event| page.redraw());
    }
    // Safari drops the canvases of a tab in the background, and says nothing.
    for name in ["visibilitychange", "pageshow"] {
        listen(&window(), name, move |_: web_sys::Event| {
            if !document().hidden() {
                page.redraw();
            }
        });
    }
    watch_density(page);
    Ok(())
}

/// A window that moves to another screen keeps its size. A query tells of leaving one density.
fn watch_density(page: Handle) {
    let query = format!("(resolution: {}dppx)", window().device_pixel_ratio());
    if let Ok(Some(list)) = window().match_media(&query) {
        let own = list.clone();
        let left = Closure::<dyn Fn()>::new(move || {
            own.set_onchange(None);
            page.redraw();
            watch_density(page);
        });
        list.set_onchange(Some(left.into_js_value().unchecked_ref()));
    }
}
