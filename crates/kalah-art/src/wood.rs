//! A plank with bowls carved in it, lit from the top left.

use crate::{
    Point, Slab, between,
    noise::hills,
    paint::{Colour, LIGHT, mix, pixel},
    point, smooth,
};

const PALE: Colour = [205.0, 141.0, 80.0];
const DARK: Colour = [112.0, 58.0, 27.0];
/// What is left of the wood's colour with no light on it: shadows in wood are red, not grey.
const SHADE: Colour = [26.0, 9.0, 2.0];
const SHEEN: Colour = [255.0, 226.0, 178.0];
/// A bowl's depth, and how far its rounded lip reaches, in radii.
const DEPTH: f32 = 0.56;
const LIP: f32 = 1.05;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Carving {
    /// Its upper face.
    pub plank: Slab,
    /// How much of its front edge shows beneath that.
    pub thickness: f32,
    pub bowls: Vec<Slab>,
}

/// The height field at one point.
#[derive(Default)]
struct Relief {
    depth: f32,
    /// The way that the surface leans.
    lean: Point,
    /// How much of the light a rim keeps off, from 0 to 1.
    shadow: f32,
    /// How much darker it is for being enclosed, and for the oil that gathers there.
    gloom: f32,
}

impl Carving {
    /// Fills one row of pixels, at `density` of them to a unit of length.
    pub fn paint_row(&self, density: f32, row: usize, pixels: &mut [[u8; 4]]) {
        let y = (row as f32 + 0.5) / density;
        let reaches = |offset: f32, half: f32, bowl: &Slab| offset.abs() < half + 0.1 * bowl.radius;
        let crossed: Vec<&Slab> =
            self.bowls.iter().filter(|it| reaches(y - it.centre.y, it.half.y, it)).collect();
        for (column, pixel) in pixels.iter_mut().enumerate() {
            let at = point((column as f32 + 0.5) / density, y);
            let bowl = crossed.iter().find(|it| reaches(at.x - it.centre.x, it.half.x, it));
            *pixel = self.shade(at, bowl.copied(), density);
        }
    }

    #[inline(always)]
    fn shade(&self, at: Point, bowl: Option<&Slab>, density: f32) -> [u8; 4] {
        let inset = self.plank.inset(at);
        let below = self.plank.inset(at - point(0.0, self.thickness));
        let cover = |inset: f32| between(0.0, inset * density + 0.5, 1.0);
        if cover(inset) + cover(below) == 0.0 {
            return [0; 4];
        }
        let relief = bowl.and_then(|it| hollow(it, at)).unwrap_or_else(|| self.edge(at, inset));
        let wood = mix(PALE, DARK, self.grain(at, relief.depth, density));

        let upright = 1.0 / (1.0 + relief.lean.dot(relief.lean)).sqrt();
        let facing = between(0.0, (relief.lean.dot(LIGHT.0) + LIGHT.1) * upright, 1.0);
        let far = (at - self.plank.centre).dot(LIGHT.0) / self.plank.half.length();
        let light = (0.43 + 0.76 * facing * (1.0 - 0.78 * relief.shadow)) * (0.97 + 0.12 * far);
        let lit = mix(SHADE, wood, light * (1.0 - relief.gloom));

        // Oiled wood shines where it faces halfway between the light and the eye.
        let halfway = (relief.lean.dot(LIGHT.0) * 0.537 + 0.932) * upright;
        let shine = smooth(0.93, 1.03, halfway) * (1.0 - relief.shadow);
        let face = mix(lit, SHEEN, 0.34 * shine * shine);
        let front = mix(SHADE, wood, 0.26 + 0.24 * between(0.0, below / self.thickness, 1.0));
        pixel(mix(front, face, cover(inset)), between(cover(inset), cover(below), 1.0))
    }

    /// The plank's rounded edge.
    #[inline(always)]
    fn edge(&self, at: Point, inset: f32) -> Relief {
        let width = 1.15 * self.thickness;
        if inset > width {
            return Relief::default();
        }
        let over = between(0.0, 1.0 - inset / width, 1.0);
        let lean = self.plank.outwards(at).direction() * (1.5 * over * over);
        Relief { depth: 0.5 * width * over * over * over, lean, ..Relief::default() }
    }

    /// How dark the wood is, from 0 to 1. The log's rings lie aslant, so carving bends them.
    #[inline(always)]
    fn grain(&self, at: Point, depth: f32, density: f32) -> f32 {
        let (Point { x, y }, half) = (at - self.plank.centre, self.plank.half);
        let (along, across) = if half.x > half.y { (x, y) } else { (y, x) };
        let scale = 4.0 / half.length();
        let (along, across) = (along * scale + 40.0, (across + 0.62 * depth) * scale + 20.0);
        let figure = hills(0.33 * along, 0.95 * across);
        let rings = 7.5 * across + 6.0 * figure + 0.9 * hills(1.3 * along, 3.4 * across);
        let year = rings - rings.floor();
        let late_wood = year * year * smooth(1.0, 0.84, year);
        // Detail finer than a pixel would turn to blotches.
        let pixels = density / scale;
        let fibres = (hills(2.1 * along, 46.0 * across) - 0.5) * smooth(20.0, 90.0, pixels);
        let pores = smooth(0.62, 1.0, hills(15.0 * along, 115.0 * across));
        0.12 + 0.34 * figure
            + 0.30 * late_wood
            + 0.2 * fibres
            + 0.17 * pores * smooth(50.0, 160.0, pixels)
    }
}

/// A flat floor, walls that steepen, and a rounded lip.
#[inline(always)]
fn hollow(bowl: &Slab, at: Point) -> Option<Relief> {
    let out = bowl.outwards(at) * (1.0 / bowl.radius);
    let reach = Some(out.length()).filter(|&reach| reach < LIP)?;
    let (wall, sunk) = (smooth(LIP, 0.93, reach), 1.0 - reach * reach * reach / 1.16);
    let depth = DEPTH * bowl.radius * wall * sunk;
    let towards_light = at + LIGHT.0 * (depth * 1.15);
    Some(Relief {
        depth,
        lean: out * (-2.5 * DEPTH * reach * wall),
        shadow: wall * smooth(0.16, -0.2, bowl.inset(towards_light) / bowl.radius),
        gloom: smooth(1.0, 0.93, reach) * (0.2 + 0.08 * sunk),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn brightness_at(x: usize, y: usize) -> Option<u32> {
        let (centre, half) = (point(100.0, 100.0), point(90.0, 80.0));
        let bowls = vec![Slab::bowl(centre, point(40.0, 40.0))];
        let carving = Carving { plank: Slab { centre, half, radius: 30.0 }, thickness: 8.0, bowls };
        let mut row = [[0; 4]; 200];
        carving.paint_row(1.0, y, &mut row);
        let [red, green, blue, opacity] = row[x].map(u32::from);
        (opacity == 255).then_some(red + green + blue)
    }

    #[test]
    fn the_rim_shades_its_bowl_from_the_top_left() {
        let [shaded, lit, flat] =
            [(80, 74), (118, 126), (30, 100)].map(|(x, y)| brightness_at(x, y));
        assert!(shaded.unwrap() * 3 < lit.unwrap() * 2 && shaded < flat, "{shaded:?} {lit:?}");
    }

    #[test]
    fn only_the_plank_and_its_front_edge_are_painted() {
        assert_eq!([(12, 22), (100, 18), (100, 190)].map(|(x, y)| brightness_at(x, y)), [None; 3]);
        assert!(brightness_at(100, 184).is_some_and(|edge| Some(edge) < brightness_at(100, 160)));
    }
}
