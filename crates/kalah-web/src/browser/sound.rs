//! Sound and vibration. A browser allows neither before the player has touched the page.

use kalah_art::sound::{RATE, Track};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

use super::{has, window};

#[derive(Default)]
pub struct Speaker {
    context: Option<AudioContext>,
    played: usize,
    /// One sound waits for the context to wake.
    waiting: bool,
    /// The player wants no sound, so the audio device may sleep.
    muted: bool,
    /// The player has touched the page.
    has_had_gesture: bool,
}

impl Speaker {
    pub fn mute(&mut self) {
        self.muted = true;
        self.context.iter().for_each(|context| drop(context.suspend()));
    }

    /// After a call or a spell in the background, iOS lets the sound go on only from a gesture.
    pub fn wake(&mut self, by_gesture: bool) {
        self.has_had_gesture |= by_gesture;
        let asleep = self.context.as_ref().filter(|it| it.state() != AudioContextState::Running);
        if let Some(context) = asleep.filter(|_| !self.muted && self.has_had_gesture) {
            drop(context.resume());
            self.waiting = false;
        }
    }

    /// `track` is given a new take each time.
    pub fn play(&mut self, track: &dyn Fn(usize) -> Track) -> Result<(), JsValue> {
        self.muted = false;
        let context = match &self.context {
            Some(context) => context,
            None => self.context.insert(AudioContext::new()?),
        };
        // What a browser is not playing yet it would play later, all at once.
        if !self.has_had_gesture {
            return Ok(());
        } else if context.state() != AudioContextState::Running {
            let _ = context.resume()?;
            if std::mem::replace(&mut self.waiting, true) {
                return Ok(());
            }
        } else {
            self.waiting = false;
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

    pub fn vibrate(&self, ms: u32) {
        if self.has_had_gesture && has("vibrate") {
            window().navigator().vibrate_with_duration(ms);
        }
    }
}

/// Desktop browsers have the call too, and no motor.
pub fn can_vibrate() -> bool {
    has("vibrate") && window().navigator().max_touch_points() > 0
}
