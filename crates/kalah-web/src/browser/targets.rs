//! What an event happened to.

use kalah_core::{Hole, Pit, Side};
use wasm_bindgen::JsCast;
use web_sys::Element;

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
