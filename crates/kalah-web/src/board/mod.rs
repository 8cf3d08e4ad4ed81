//! What the board shows, which can be thrown away at any instant.

pub mod animation;
pub mod guard;
pub mod layout;
pub mod motion;
pub mod orientation;
pub mod picture;
pub mod pointer;
pub mod seed_layout;
pub mod sounds;
pub mod stamps;
