//! Wood, glass and their sound, as pixels and samples. It knows neither the game nor a browser.
//!
//! Curves are polynomials throughout: each of `sin`, `exp` and `powf` would add a kilobyte to the
//! page's download.

pub mod glass;
pub mod heap;
mod noise;
mod paint;
mod shape;
pub mod sound;
pub mod wood;

pub use paint::{between, smooth};
pub use shape::{Point, Slab, point};
