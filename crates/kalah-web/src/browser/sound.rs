//! Sound, made of short decaying tones.

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

use super::input;
use crate::app::Cue;

#[derive(Default)]
pub struct Speaker {
    /// Made on first use: browsers allow sound only after a tap.
    context: Option<AudioContext>,
}

/// Seconds from now, hertz, loudness from 0 to 1, and seconds of ringing.
struct Tone(f64, f32, f32, f64);

/// A seed on bare wood knocks; on other seeds it clicks.
fn knock(delay: f64, onto: u8) -> [Tone; 2] {
    let heap = f32::from(onto.min(8));
    let scatter = f32::from(onto % 3) * 230.0;
    [
        Tone(delay, 310.0 + 22.0 * heap, 0.30 - 0.02 * heap, 0.07),
        Tone(delay, 1900.0 + scatter, 0.04 + 0.01 * heap, 0.03),
    ]
}

fn tones(cue: Cue, beat: f64) -> Vec<Tone> {
    let rattle = |seeds: u8| {
        (0..seeds).flat_map(move |i| knock(beat * (0.5 + 0.5 * f64::from(i) / f64::from(seeds)), i))
    };
    let chime = |notes: &'static [f32]| {
        notes.iter().zip(0..).map(|(&hertz, i)| Tone(0.09 * f64::from(i), hertz, 0.12, 0.4))
    };
    match cue {
        Cue::Lift => vec![Tone(0.0, 1500.0, 0.04, 0.03), Tone(0.03, 2100.0, 0.03, 0.03)],
        Cue::Drop { onto } => knock(0.85 * beat, onto).into(),
        Cue::ExtraTurn => chime(&[659.0, 880.0]).collect(),
        Cue::Capture => chime(&[392.0, 587.0, 784.0]).chain(rattle(4)).collect(),
        Cue::Sweep => chime(&[523.0, 440.0, 349.0, 523.0]).chain(rattle(8)).collect(),
    }
}

impl Speaker {
    pub fn play(&mut self, cue: Cue, beat_ms: u32) -> Result<(), JsValue> {
        // What a browser is not playing yet it would play later, all at once.
        if !input::has_had_gesture() {
            return Ok(());
        }
        let context = match &self.context {
            Some(context) if context.state() == AudioContextState::Running => context,
            Some(context) => return context.resume().map(drop),
            None => self.context.insert(AudioContext::new()?),
        };
        for Tone(delay, hertz, loudness, ring) in tones(cue, f64::from(beat_ms) / 1000.0) {
            let start = context.current_time() + delay;
            let (oscillator, volume) = (context.create_oscillator()?, context.create_gain()?);
            oscillator.frequency().set_value(hertz);
            volume.gain().set_value_at_time(loudness, start)?;
            volume.gain().exponential_ramp_to_value_at_time(0.001, start + ring)?;
            oscillator.connect_with_audio_node(&volume)?;
            volume.connect_with_audio_node(&context.destination())?;
            oscillator.start_with_when(start)?;
            oscillator.stop_with_when(start + ring)?;
        }
        Ok(())
    }
}
