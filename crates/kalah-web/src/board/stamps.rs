//! One frame of seeds, as cells of the glass sheet on whole pixels, where they stay sharp.

use kalah_art::{glass, point};

use super::motion::{Motion, Pose};

/// Left, top, right and bottom, in the canvas's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area([i32; 4]);

impl Area {
    /// Left, top, width and height.
    pub fn sized(self) -> [f64; 4] {
        let [left, top, right, bottom] = self.0;
        [left, top, right - left, bottom - top].map(f64::from)
    }

    pub fn meets(self, Area(other): Area) -> bool {
        (0..2).all(|axis| self.0[axis] < other[axis + 2] && other[axis] < self.0[axis + 2])
    }

    fn with(self, Area([a, b, c, d]): Area) -> Area {
        let [left, top, right, bottom] = self.0;
        Area([left.min(a), top.min(b), right.max(c), bottom.max(d)])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    pub cell: usize,
    pub area: Area,
    layer: usize,
}

pub fn cell_side(seed_radius: f32, density: f32) -> f32 {
    (glass::CELL * seed_radius * density).ceil()
}

/// In the order of drawing: layer by layer, the shadows and then the seeds that cast them.
pub fn stamps(motion: &Motion, seed_radius: f32, density: f32) -> Vec<Stamp> {
    let (poses, mut stamps) = (motion.poses().collect::<Vec<_>>(), Vec::new());
    let above = |layer| poses.iter().map(|(_, it)| it.layer).filter(|&it| it > layer).min();
    for layer in std::iter::successors(Some(0), |&layer| above(layer)) {
        for is_shadow in [true, false] {
            for &(id, Pose { at, height, .. }) in poses.iter().filter(|(_, it)| it.layer == layer) {
                // Neighbours at the start get different hues.
                let look = (id * 7 + id / 9) % glass::LOOKS;
                let (cell, offset, growth) = match is_shadow {
                    true => (glass::shadow_of(look), point(0.16, 0.3) * (1.0 + 2.2 * height), 0.1),
                    false => (look, point(0.0, -0.55 * height), 0.24),
                };
                let side = (cell_side(seed_radius, density) * (1.0 + growth * height)) as i32;
                let centre = (at + offset * seed_radius) * density;
                let [x, y] = [centre.x as i32 - side / 2, centre.y as i32 - side / 2];
                stamps.push(Stamp { cell, area: Area([x, y, x + side, y + side]), layer });
            }
        }
    }
    stamps
}

/// The area that holds every stamp that only one of two frames has.
pub fn changed(old: &[Stamp], new: &[Stamp]) -> Option<Area> {
    let mut area: Option<Area> = None;
    for (frame, other) in [(old, new), (new, old)] {
        for (index, stamp) in frame.iter().enumerate() {
            if other.get(index) != Some(stamp) && !other.contains(stamp) {
                area = Some(area.map_or(stamp.area, |area| area.with(stamp.area)));
            }
        }
    }
    area
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_has_changed_is_where_a_seed_was_and_where_it_is() {
        let at = |x| Stamp { cell: 0, area: Area([x, 0, x + 10, 10]), layer: 0 };
        assert_eq!(changed(&[at(0), at(50)], &[at(0), at(50)]), None);
        let area = changed(&[at(0), at(50), at(99)], &[at(0), at(99), at(30)]).unwrap();
        assert_eq!(area, Area([30, 0, 60, 10]));
        assert_eq!([20, 21, 59, 60].map(|x| at(x).area.meets(area)), [false, true, true, false]);
    }
}
