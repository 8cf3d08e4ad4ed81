//! Colours and blends.

use crate::{Point, point};

/// Red, green and blue, from 0 to 255.
pub type Colour = [f32; 3];

/// Where the light comes from, along the table and above it.
pub const LIGHT: (Point, f32) = (point(-0.38, -0.56), 0.736);

/// Unlike `clamp`, this cannot panic.
#[inline(always)]
pub fn between(low: f32, value: f32, high: f32) -> f32 {
    let value = if value < low { low } else { value };
    if value > high { high } else { value }
}

/// Eases from 0 at `from` to 1 at `to`, which may be the lower.
#[inline(always)]
pub fn smooth(from: f32, to: f32, value: f32) -> f32 {
    let t = between(0.0, (value - from) / (to - from), 1.0);
    t * t * (3.0 - 2.0 * t)
}

#[inline(always)]
pub fn mix([a, b, c]: Colour, [x, y, z]: Colour, t: f32) -> Colour {
    [a + (x - a) * t, b + (y - b) * t, c + (z - c) * t]
}

#[inline(always)]
pub fn pixel([red, green, blue]: Colour, opacity: f32) -> [u8; 4] {
    [red as u8, green as u8, blue as u8, (255.0 * opacity) as u8]
}
