//! What the player does, as events.

use kalah_core::Hole;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};

use super::{
    document, dom, files,
    handle::Handle,
    keyboard, listen, pointers,
    targets::{closest, hole_of},
};
use crate::messages::{Event, Field, action::Action};

pub fn connect(page: Handle) {
    for name in ["pointerup", "click", "keydown"] {
        listen(&document(), name, move |event: web_sys::Event| {
            page.wake_speaker(event.is_trusted());
        });
    }
    pointers::connect(page);
    keyboard::connect(page);
    listen(&document(), "submit", move |event: web_sys::Event| {
        event.prevent_default();
        if let Some(entry) = dom::find("[data-entry]") {
            page.send(Event::Submitted(entry.unchecked_into::<HtmlTextAreaElement>().value()));
        }
    });
    listen(&document(), "change", move |event: web_sys::Event| {
        if let Some(input) = closest(&event, files::CHOOSER) {
            files::read_chosen(page, input.unchecked_into());
        }
    });
    listen(&document(), "input", move |event: web_sys::Event| {
        if let Some(slider) = closest(&event, "[type=range]") {
            let cursor = slider.unchecked_into::<HtmlInputElement>().value_as_number();
            page.send(Event::Act(Action::Seek(cursor as usize)));
        } else if let Some(input) = closest(&event, "[data-field]") {
            let key = input.get_attribute("data-field");
            if let Some(&(field, _)) = Field::ALL.iter().find(|it| Some(it.1) == key.as_deref()) {
                page.send(Event::Typed(field, input.unchecked_into::<HtmlInputElement>().value()));
            }
        }
    });
}

/// The pit that was tapped while the page loaded, which boot.js has noted.
pub fn early_tap() -> Option<Hole> {
    hole_of(dom::find("[data-tapped]")?.into())
}
