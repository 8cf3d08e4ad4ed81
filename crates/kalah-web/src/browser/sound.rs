//! Sound and vibration. A browser allows neither before the player has touched the page.

use std::cell::Cell;

use js_sys::Reflect;
use kalah_art::sound::{RATE, Track};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

use super::{input, window};

#[derive(Default)]
pub struct Speaker {
    context: Option<AudioContext>,
    played: usize,
    /// One sound waits for the context to wake.
    waiting: Cell<bool>,
}

impl Speaker {
    /// `track` is given a new take each time.
    pub fn play(&mut self, track: &dyn Fn(usize) -> Track) -> Result<(), JsValue> {
        let context = match &self.context {
            Some(context) => context,
            None => self.context.insert(AudioContext::new()?),
        };
        // What a browser is not playing yet it would play later, all at once.
        if !input::has_had_gesture() {
            return Ok(());
        } else if context.state() != AudioContextState::Running {
            let _ = context.resume()?;
            if self.waiting.replace(true) {
                return Ok(());
            }
        } else {
            self.waiting.set(false);
        }
        self.played += 1;
        let track = track(self.played);
        let samples = track.samples();
        let buffer = context.create_buffer(1, samples.len() as u32, RATE)?;
        buffer.copy_to_channel(samples, 0)?;
        let source = context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&context.destination())?;
        source.start()
    }
}

pub fn vibrate(ms: u32) {
    let navigator = window().navigator();
    if input::has_had_gesture() && Reflect::has(&navigator, &"vibrate".into()) == Ok(true) {
        navigator.vibrate_with_duration(ms);
    }
}
