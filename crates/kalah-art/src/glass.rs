//! Glass pebbles that differ in shape and hue, and the shadows that they cast.

use crate::{
    Point, between,
    noise::spread,
    paint::{Colour, LIGHT, mix, pixel},
    point, smooth,
};

/// Each hue where the glass is thick, where it is clear, and where the light gathers.
const HUES: [[Colour; 3]; 5] = [
    [[2.0, 56.0, 58.0], [12.0, 142.0, 130.0], [130.0, 250.0, 214.0]],
    [[88.0, 6.0, 14.0], [206.0, 40.0, 38.0], [255.0, 160.0, 118.0]],
    [[136.0, 66.0, 2.0], [242.0, 164.0, 20.0], [255.0, 240.0, 140.0]],
    [[10.0, 28.0, 100.0], [38.0, 98.0, 208.0], [150.0, 216.0, 255.0]],
    [[140.0, 126.0, 108.0], [228.0, 220.0, 204.0], [255.0, 255.0, 250.0]],
];
const WHITE: Colour = [255.0; 3];
const SHADOW: Colour = [20.0, 7.0, 0.0];

pub const LOOKS: usize = 20;
/// A sheet has a cell for each look, and then one for the shadow of each hue.
pub const CELLS: usize = LOOKS + HUES.len();
/// A cell's side, in a pebble's radii.
pub const CELL: f32 = 2.7;

/// The cell with the shadow of a look.
pub fn shadow_of(look: usize) -> usize {
    LOOKS + look % HUES.len()
}

/// Fills one row of the sheet, which is a column of square cells.
pub fn paint_row(row: usize, pixels: &mut [[u8; 4]]) {
    let side = pixels.len().max(1);
    let (cell, step) = (row / side, CELL / side as f32);
    let pebble = Pebble::new(cell);
    let offset = |index: usize| (index as f32 + 0.5) * step - CELL / 2.0;
    for (column, pixel) in pixels.iter_mut().enumerate() {
        let at = point(offset(column), offset(row % side));
        *pixel = if cell < LOOKS { pebble.body(at, step) } else { pebble.shadow(at) };
    }
}

struct Pebble {
    colours: [Colour; 3],
    /// The direction of its length.
    axis: Point,
    /// How much longer than wide it is, and how much fuller at one end.
    stretch: f32,
    taper: f32,
    /// How strong a ribbon of paler glass runs through it.
    ribbon: f32,
}

impl Pebble {
    fn new(look: usize) -> Pebble {
        let [deep, clear, bright] = HUES[look % HUES.len()];
        Pebble {
            colours: [deep, mix(clear, bright, 0.06 + 0.12 * spread(look, 0)), bright],
            axis: point(spread(look, 1), spread(look, 2)).direction(),
            stretch: 1.05 + 0.04 * spread(look, 3),
            taper: 0.07 * spread(look, 4),
            ribbon: between(0.0, 0.25 + spread(look, 5), 0.5),
        }
    }

    fn body(&self, at: Point, step: f32) -> [u8; 4] {
        let along = at.dot(self.axis) / self.stretch;
        let across = at.dot(self.axis.turned()) * (self.stretch + self.taper * along);
        let reach = point(along, across).length();
        let opacity = between(0.0, (1.0 - reach) / step + 0.5, 1.0);
        if opacity == 0.0 {
            return [0; 4];
        }
        // The same point on a round pebble, which the light knows how to fall on.
        let round = self.axis * along + self.axis.turned() * across;
        let near = |spot: Point, from, to| smooth(from, to, (round - spot).length());
        let [deep, clear, bright] = self.colours;

        // Light enters at the top left and gathers inside the far edge.
        let colour = mix(deep, clear, near(LIGHT.0 * -0.36, 1.34, 0.3));
        let colour = mix(colour, bright, 0.85 * near(LIGHT.0 * -0.8, 0.62, 0.0));
        let wave = across + along * (along * along - 0.55) * 1.1;
        let ribbon = smooth(0.24 * (1.05 - along * along), 0.0, wave.abs());
        let colour = mix(colour, bright, self.ribbon * ribbon * smooth(1.0, 0.6, reach));
        let colour = mix(colour, deep, 0.62 * smooth(0.8, 1.04, reach));

        // The room is a soft sheen, and its window a sharp glint.
        let sheen = near(LIGHT.0 * 0.72, 0.68, 0.0) * smooth(0.98, 0.8, reach);
        let window = round - LIGHT.0 * 0.84;
        let window = point(1.15 * window.dot(LIGHT.0.turned()), 2.2 * window.dot(LIGHT.0));
        let glint = smooth(0.21 + step, 0.13 - step, window.length());
        pixel(mix(colour, WHITE, between(0.0, 0.26 * sheen + 0.9 * glint, 1.0)), opacity)
    }

    /// Dark, with the spot of colour that a lens throws.
    fn shadow(&self, at: Point) -> [u8; 4] {
        let spot = smooth(0.85, 0.0, (at + LIGHT.0 * 0.8).length());
        pixel(mix(SHADOW, self.colours[1], 0.5 * spot), 0.8 * smooth(1.34, 0.6, at.length()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_is_different_and_clear_at_its_edges() {
        let cells = std::array::from_fn::<_, CELLS, _>(|cell| {
            let mut pixels = [[0; 4]; 32 * 32];
            pixels.chunks_mut(32).zip(32 * cell..).for_each(|(it, row)| paint_row(row, it));
            pixels
        });
        for (cell, pixels) in cells.iter().enumerate() {
            let edge = (0..32).flat_map(|i| [i, 31 * 32 + i, 32 * i, 32 * i + 31]);
            assert!(edge.map(|index| pixels[index][3]).all(|opacity| opacity < 4), "{cell}");
            assert!(pixels[16 * 32 + 16][3] > 150 && !cells[..cell].contains(pixels), "{cell}");
        }
    }
}
