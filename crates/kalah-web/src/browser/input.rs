//! What the player does, as events.

use std::cell::Cell;

use kalah_core::{Hole, Pit, Side};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, HtmlTextAreaElement};

use super::{
    document, dom, files, keyboard, listen,
    page::{dispatch, wake_speaker},
    pointers,
};
use crate::messages::{Action, Event, Field};

pub fn closest(event: &web_sys::Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn hole_of(element: Element) -> Option<Hole> {
    let element = element.closest(".hole").ok()??;
    let side = |name| {
        let north = element.get_attribute(name)? == "north";
        Some(if north { Side::North } else { Side::South })
    };
    side("data-store").map(Hole::Store).or_else(|| {
        let pit = Pit::new(element.get_attribute("data-pit")?.parse().ok()?)?;
        Some(Hole::Pit(side("data-side")?, pit))
    })
}

pub fn target_hole(event: &web_sys::Event) -> Option<Hole> {
    hole_of(closest(event, ".hole")?)
}

thread_local! {
    static GESTURED: Cell<bool> = const { Cell::new(false) };
}

/// Whether the player has touched the page, after which a browser lets it make sound.
pub fn has_had_gesture() -> bool {
    GESTURED.get()
}

pub fn connect() {
    for name in ["pointerup", "click", "keydown"] {
        listen(&document(), name, |event: web_sys::Event| {
            GESTURED.set(GESTURED.get() || event.is_trusted());
            wake_speaker();
        });
    }
    pointers::connect();
    keyboard::connect();
    listen(&document(), "submit", |event: web_sys::Event| {
        event.prevent_default();
        if let Some(entry) = dom::find("[data-entry]") {
            dispatch(Event::Submitted(entry.unchecked_into::<HtmlTextAreaElement>().value()));
        }
    });
    listen(&document(), "change", |event: web_sys::Event| {
        if let Some(input) = closest(&event, files::CHOOSER) {
            files::read_chosen(input.unchecked_into());
        }
    });
    listen(&document(), "input", |event: web_sys::Event| {
        if let Some(slider) = closest(&event, "[type=range]") {
            let cursor = slider.unchecked_into::<HtmlInputElement>().value_as_number();
            dispatch(Event::Act(Action::Seek(cursor as usize)));
        } else if let Some(input) = closest(&event, "[data-field]") {
            let key = input.get_attribute("data-field");
            if let Some(&(field, _)) = Field::ALL.iter().find(|it| Some(it.1) == key.as_deref()) {
                dispatch(Event::Typed(field, input.unchecked_into::<HtmlInputElement>().value()));
            }
        }
    });
}
