//! Fingers and the mouse, as events.

use std::{cell::Cell, rc::Rc};

use kalah_core::Hole;
use web_sys::{Element, MouseEvent, PointerEvent};

use super::{
    document,
    handle::Handle,
    listen,
    targets::{closest, hole_of, target_hole},
};
use crate::messages::{Event, Touch, action::Action};

/// A click this soon after a press was let go is that press's own.
const CLICK_AFTER_RELEASE_MS: f64 = 600.0;

fn touch(event: &MouseEvent) -> Touch {
    Touch { x: event.client_x().into(), y: event.client_y().into(), ms: event.time_stamp() }
}

/// What the listeners remember, to spare the state machine events that change nothing.
struct Tracker {
    page: Handle,
    down: Cell<Option<i32>>,
    last: Cell<Touch>,
    hovered: Cell<Option<Hole>>,
    released_ms: Cell<Option<f64>>,
    /// Where and when the latest pointer went down off the board.
    aimed: Cell<Option<Touch>>,
}

impl Tracker {
    /// The latest finger counts, so a thumb may rest on the screen.
    fn press(&self, event: &PointerEvent) {
        // Its size says nothing: some phones, and VoiceOver, report a finger as a point.
        let (is_main, on_board) = (event.button() == 0, closest(event, "[data-board]").is_some());
        self.aimed.set((is_main && !on_board).then(|| touch(event)));
        if is_main && on_board {
            self.down.set(Some(event.pointer_id()));
            self.last.set(touch(event));
            self.page.send(Event::Press(target_hole(event), touch(event)));
        }
    }

    fn is_down(&self, event: &PointerEvent) -> bool {
        self.down.get() == Some(event.pointer_id())
    }

    fn moved(&self, event: &PointerEvent) {
        if self.is_down(event) {
            // A finger's events keep the target that it first touched.
            let at = touch(event);
            if !self.last.replace(at).is_within(0.0, at) {
                self.page.send(Event::Drag(under(at).and_then(hole_of), at));
            }
        } else if event.pointer_type() != "touch" {
            self.hover(target_hole(event));
        }
    }

    fn hover(&self, hole: Option<Hole>) {
        if self.hovered.replace(hole) != hole {
            self.page.send(Event::Hover(hole));
        }
    }

    fn release(&self, event: &PointerEvent) {
        if self.is_down(event) {
            self.moved(event);
            self.down.set(None);
            self.released_ms.set(Some(event.time_stamp()));
            self.page.send(Event::Release(touch(event)));
        } else if !event.is_primary()
            && self.aimed.get().is_some()
            && event.pointer_type() == "touch"
        {
            // Browsers make no click of a second finger's tap.
            self.click_control(event);
            self.released_ms.set(Some(event.time_stamp()));
        }
    }

    fn cancel(&self, event: &PointerEvent) {
        self.aimed.set(None);
        if self.is_down(event) {
            self.down.set(None);
            self.page.send(Event::PressCancelled);
        }
    }

    fn click(&self, event: &MouseEvent) {
        // Keys and programs click with no pointer, and always act.
        if event.detail() == 0 || !event.is_trusted() {
            self.aimed.set(None);
        } else if self.aimed.get().is_none()
            && self
                .released_ms
                .get()
                .is_some_and(|ms| event.time_stamp() - ms < CLICK_AFTER_RELEASE_MS)
        {
            return;
        }
        match target_hole(event) {
            // A press that began off the board is no tap on it.
            Some(hole) if self.aimed.take().is_none() => self.page.send(Event::Activate(hole)),
            Some(_) => {}
            None => self.click_control(event),
        }
    }

    fn click_control(&self, event: &MouseEvent) {
        let aimed = self.aimed.take();
        let Some((control, action)) = control_at(self.page, event) else { return };
        let Some(aimed) = aimed else { return self.page.send(Event::Act(action)) };
        let ignored = self.page.ignores(aimed);
        self.page.send(Event::Tap(action, aimed));
        let end = touch(event);
        if !ignored && !control.contains(under(end).as_deref()) {
            self.page.send(Event::Shifted(end));
        }
    }
}

fn under(touch: Touch) -> Option<Element> {
    document().element_from_point(touch.x as f32, touch.y as f32)
}

fn control_at(page: Handle, event: &MouseEvent) -> Option<(web_sys::Node, Action)> {
    if let Some(tip) = closest(event, "[data-tip]") {
        let index = tip.get_attribute("data-tip")?.parse().ok()?;
        return Some((tip.into(), Action::Tip(index)));
    }
    let target = closest(event, "*")?;
    // The sheet fills its dialog, so a click on the dialog itself is on the backdrop.
    if target.tag_name() == "DIALOG" {
        return Some((target.into(), Action::CloseSheet));
    }
    page.control_at(&target)
}

pub fn connect(page: Handle) {
    let tracker = Rc::new(Tracker {
        page,
        down: Cell::default(),
        last: Cell::default(),
        hovered: Cell::default(),
        released_ms: Cell::default(),
        aimed: Cell::default(),
    });
    let on = |name, handle: fn(&Tracker, &PointerEvent)| {
        let tracker = Rc::clone(&tracker);
        listen(&document(), name, move |event: PointerEvent| handle(&tracker, &event));
    };
    on("pointerdown", Tracker::press);
    on("pointermove", Tracker::moved);
    on("pointerup", Tracker::release);
    on("pointercancel", Tracker::cancel);
    on("click", |tracker, event| tracker.click(event));
    on("pointerout", |tracker, event| {
        if event.related_target().is_none() {
            tracker.hover(None);
        }
    });
    // What the browser does by itself on a press, such as moving a slider, is ignored too.
    listen(&document(), "mousedown", move |event: MouseEvent| {
        if page.ignores(touch(&event)) {
            event.prevent_default();
        }
    });
    // The click that follows a touch would only cost the first frames of the move.
    for name in ["contextmenu", "touchend"] {
        listen(&document(), name, move |event: web_sys::Event| {
            if event.cancelable() && closest(&event, "[data-board]").is_some() {
                event.prevent_default();
            }
        });
    }
}
