//! Sound, as the sum of the ways that wood and glass ring when struck.

use crate::noise::spread;

/// Samples a second.
pub const RATE: f32 = 32_000.0;

/// Hertz, loudness, and the seconds in which it falls to a third.
type Mode = (f32, f32, f32);

/// A thick plank: low, and soon still.
const WOOD: [Mode; 4] =
    [(205.0, 0.26, 0.022), (470.0, 0.24, 0.013), (930.0, 0.16, 0.007), (1900.0, 0.1, 0.003)];
/// A small pebble: high, with overtones that are no harmonics.
const GLASS: [Mode; 3] = [(2900.0, 0.13, 0.011), (4650.0, 0.11, 0.008), (7100.0, 0.07, 0.004)];
/// A glass bar, tuned to 1 Hz.
const CHIME: [Mode; 3] = [(1.0, 0.13, 0.2), (2.76, 0.035, 0.08), (5.4, 0.012, 0.03)];

/// Samples from -1 to 1, to which each strike is added.
pub struct Track {
    samples: Vec<f32>,
    /// No two strikes are quite alike.
    strikes: usize,
}

impl Track {
    /// Tracks that are made with another `take` differ a little.
    pub fn new(take: usize) -> Track {
        Track { samples: Vec::new(), strikes: 64 * (take % 1024) }
    }

    pub fn samples(&self) -> &[f32] {
        &self.samples
    }

    /// A pebble falls onto this many others: on bare wood it knocks, and on glass it clinks.
    pub fn fall(&mut self, seconds: f32, onto: u8, force: f32) {
        let full = f32::from(onto.min(10)) / 10.0;
        let glassy = if onto == 0 { 0.15 } else { 0.6 + 0.4 * full };
        for (delay, force) in [(0.0, force), (0.05 - 0.02 * full, 0.3 * force)] {
            self.strike(seconds + delay, &WOOD, 1.0 + 0.3 * full, force * (1.0 - 0.7 * full));
            self.strike(seconds + delay, &GLASS, 1.0 + 0.15 * full, force * glassy);
        }
    }

    /// Pebbles slide over each other, as in a hand.
    pub fn rattle(&mut self, seconds: f32) {
        for delay in [0.0, 0.023, 0.061, 0.084] {
            self.strike(seconds + delay, &GLASS, 0.9, 0.4 - 2.5 * delay);
        }
    }

    /// Notes in hertz, `gap` seconds apart.
    pub fn chime(&mut self, notes: &[f32], gap: f32) {
        for (index, &hertz) in notes.iter().enumerate() {
            for (overtone, loudness, ring) in CHIME {
                self.ring(gap * index as f32, (hertz * overtone, loudness, ring));
            }
        }
    }

    fn strike(&mut self, seconds: f32, modes: &[Mode], pitch: f32, force: f32) {
        self.strikes += 1;
        for (index, &(hertz, loudness, ring)) in modes.iter().enumerate() {
            let pitch = pitch * (1.0 + 0.07 * spread(self.strikes, index));
            self.ring(seconds, (hertz * pitch, loudness * force, ring));
        }
    }

    /// A weight on a spring, which loses a little at each step.
    fn ring(&mut self, seconds: f32, (hertz, loudness, ring): Mode) {
        let start = (seconds * RATE) as usize;
        let end = start + (5.0 * ring * RATE) as usize;
        self.samples.resize(end.max(self.samples.len()), 0.0);
        let angle = std::f32::consts::TAU * hertz / RATE;
        let (spring, kept) = (angle * (1.0 - angle * angle / 24.0), 1.0 - 1.0 / (ring * RATE));
        let (mut place, mut speed) = (0.0, loudness);
        for sample in &mut self.samples[start..end] {
            place = (place + spring * speed) * kept;
            speed = (speed - spring * place) * kept;
            *sample += place;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fall(onto: u8) -> Track {
        let mut track = Track::new(0);
        track.fall(0.0, onto, 1.0);
        track
    }

    /// The share of the sound that changes from one sample to the next.
    fn brightness(track: &Track) -> f32 {
        let steps = track.samples.windows(2).map(|pair| (pair[1] - pair[0]).powi(2));
        steps.sum::<f32>() / track.samples.iter().map(|sample| sample * sample).sum::<f32>()
    }

    #[test]
    fn the_fuller_the_bowl_the_brighter_the_sound() {
        let [bare, few, full] = [0, 2, 10].map(|onto| brightness(&fall(onto)));
        assert!(2.0 * bare < few && 2.0 * few < full, "{bare} {few} {full}");
    }

    #[test]
    fn a_fall_is_heard_never_clips_and_dies_away() {
        for track in (0..=72).map(fall) {
            let peak = track.samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.1..1.0).contains(&peak) && track.samples.last().unwrap().abs() < 0.002);
        }
    }

    #[test]
    fn a_chime_is_in_tune() {
        let mut track = Track::new(0);
        track.chime(&[880.0], 0.0);
        let late = &track.samples[RATE as usize / 2..];
        let rises = late.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!(rises.abs_diff(440) <= 1, "{rises}");
    }
}
