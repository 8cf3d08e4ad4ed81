//! What the board shows, which can be thrown away at any instant.

#![cfg_attr(
    not(target_arch = "wasm32"),
    allow(dead_code, reason = "only a browser draws and sounds")
)]

pub mod guard;
pub mod layout;
pub mod motion;
pub mod picture;
pub mod pointer;
pub mod sounds;
pub mod stage;
pub mod stamps;
pub mod stance;
pub mod table;
