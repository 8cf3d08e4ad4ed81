//! Keys and the keyboard's focus, as events.

use web_sys::KeyboardEvent;

use super::{
    document, dom,
    handle::Handle,
    listen,
    targets::{closest, hole_of, target_hole},
};
use crate::{
    messages::{Event, action::Action},
    shell::keys::Key,
};

const FIELDS: &str = "input:not([type=range]), textarea, select, [contenteditable]";

pub fn connect(page: Handle) {
    listen(&document(), "keydown", move |event: KeyboardEvent| key_down(page, &event));
    listen(&document(), "focusin", move |event: web_sys::Event| {
        // A click focuses too, but only the keyboard's focus previews.
        if let Some(hole) = closest(&event, ".hole:focus-visible").and_then(hole_of) {
            page.send(Event::Hover(Some(hole)));
        }
    });
    listen(&document(), "focusout", move |event: web_sys::Event| {
        if target_hole(&event).is_some() {
            page.send(Event::Hover(None));
        }
    });
    if let Some(dialog) = dom::find("dialog") {
        listen(&dialog, "cancel", move |_: web_sys::Event| {
            page.send(Event::Act(Action::CloseSheet))
        });
    }
}

fn key_down(page: Handle, event: &KeyboardEvent) {
    // The box takes pasted lines, but is typed in as a field of one line is.
    if event.key() == "Enter" && !event.shift_key() && closest(event, "[data-entry]").is_some() {
        event.prevent_default();
        return dom::find("[data-action=submit]").iter().for_each(|submit| submit.click());
    }
    let on_slider = closest(event, "[type=range]").is_some() && event.key().starts_with("Arrow");
    if on_slider || closest(event, FIELDS).is_some() {
        return;
    }
    let key = Key {
        key: event.key(),
        code: event.code(),
        command: event.ctrl_key() || event.meta_key(),
        shift: event.shift_key(),
        alt: event.alt_key(),
        repeat: event.repeat(),
    };
    if let Some(action) = page.shortcut(&key) {
        event.prevent_default();
        page.send(Event::Act(action));
    } else if key.repeat && key.key == "Enter" {
        // A held Enter would click again and again.
        event.prevent_default();
    }
}
