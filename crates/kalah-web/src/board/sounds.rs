//! What each event on the board sounds like.

use kalah_art::sound::Track;

use super::motion::LANDING;
use crate::messages::Cue;

/// Notes of one pentatonic scale, so that chimes that overlap agree.
const G: f32 = 784.0;
const A: f32 = 880.0;
const C: f32 = 1046.5;
const D: f32 = 1174.7;
const E: f32 = 1318.5;
const NOTE_SECONDS: f32 = 0.095;

/// `take` makes it a little unlike the last time.
pub fn track(cue: Cue, beat_ms: u32, take: usize) -> Track {
    let (mut track, beat) = (Track::new(take), beat_ms as f32 / 1000.0);
    let (notes, poured): (&[f32], u8) = match cue {
        Cue::Lift => {
            track.rattle(0.0);
            return track;
        }
        Cue::Drop { onto } => {
            track.fall(LANDING * beat, onto, 1.0);
            return track;
        }
        Cue::ExtraTurn => (&[A, E], 0),
        Cue::Capture => (&[G, C, E], 4),
        Cue::Tuzdyk => (&[G, D, 2.0 * G, 2.0 * D], 0),
        Cue::Ruling => (&[A / 2.0, G / 2.0], 0),
        Cue::Sweep => (&[], 9),
        Cue::End { won: true } => (&[G / 2.0, C / 2.0, E / 2.0, G, C, D, E, 2.0 * G], 0),
        Cue::End { won: false } => (&[C, A, G], 0),
    };
    track.chime(notes, NOTE_SECONDS);
    for seed in 0..poured {
        let lands = 0.45 + 0.42 * f32::from(seed) / f32::from(poured);
        track.fall(lands * beat.max(0.3), 2 + seed, 0.6);
    }
    track
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cue_has_a_sound_of_its_own_that_never_clips() {
        let falls = [0, 1, 9].map(|onto| Cue::Drop { onto });
        let others = [
            Cue::Lift,
            Cue::ExtraTurn,
            Cue::Capture,
            Cue::Tuzdyk,
            Cue::Ruling,
            Cue::Sweep,
            Cue::End { won: true },
            Cue::End { won: false },
        ];
        for beat_ms in [0, 650] {
            let mut heard = Vec::new();
            let cues = falls.into_iter().chain(others).map(|cue| track(cue, beat_ms, 0));
            for (cue, track) in cues.enumerate() {
                let samples = track.samples().to_vec();
                let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
                assert!((0.05..1.0).contains(&peak) && !heard.contains(&samples), "{cue:?} {peak}");
                heard.push(samples);
            }
        }
    }
}
