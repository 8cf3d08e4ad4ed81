//! Points and rounded boxes. The y axis points down.

use std::ops::{Add, Mul, Sub};

use crate::between;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn dot(self, other: Point) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// Of length one, unless it has none.
    pub fn direction(self) -> Point {
        self * (1.0 / (self.length() + 1e-6))
    }

    /// A quarter turn, clockwise on the screen.
    pub fn turned(self) -> Point {
        point(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

/// A box with round corners.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Slab {
    pub centre: Point,
    /// Half its width and half its height.
    pub half: Point,
    pub radius: f32,
}

impl Slab {
    /// With ends as round as they can be.
    pub fn bowl(centre: Point, half: Point) -> Slab {
        Slab { centre, half, radius: half.x.min(half.y) }
    }

    /// The way to `at` from the box between the corners' centres. On the outline it is `radius` long.
    #[inline(always)]
    pub fn outwards(&self, at: Point) -> Point {
        let (at, x, y) = (at - self.centre, self.half.x - self.radius, self.half.y - self.radius);
        at - point(between(-x, at.x, x), between(-y, at.y, y))
    }

    /// How far inside the outline a point is, up to `radius`. Negative outside.
    #[inline(always)]
    pub fn inset(&self, at: Point) -> f32 {
        self.radius - self.outwards(at).length()
    }

    pub fn area(&self) -> f32 {
        4.0 * self.half.x * self.half.y - 0.858 * self.radius * self.radius
    }
}
