//! Chance that is the same every time.

/// From 0 to 1.
#[inline(always)]
pub fn chance(a: i32, b: i32) -> f32 {
    let bits = (a as u32).wrapping_mul(0x9e37_79b1) ^ (b as u32).wrapping_mul(0x85eb_ca77);
    let bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    (bits >> 8) as i32 as f32 / (1 << 24) as f32
}

/// From -1 to 1.
pub fn spread(a: usize, b: usize) -> f32 {
    2.0 * chance(a as i32 + 1, b as i32 + 1) - 1.0
}

/// Rolling hills from 0 to 1, about one unit apart.
#[inline(always)]
pub fn hills(x: f32, y: f32) -> f32 {
    let ease = |t: f32| t * t * (3.0 - 2.0 * t);
    let (column, row) = (x.floor(), y.floor());
    let (u, v, column, row) = (ease(x - column), ease(y - row), column as i32, row as i32);
    let along = |row| chance(column, row) * (1.0 - u) + chance(column + 1, row) * u;
    along(row) * (1.0 - v) + along(row + 1) * v
}
