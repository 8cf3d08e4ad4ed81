//! The exports to JavaScript, which `www/api/module.js` wraps. They are a program of their own,
//! so that the page carries none of it.
//!
//! A game crosses as plain values and holds no wasm memory, so there is nothing to free.

#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only the tests run natively"))]

#[cfg(target_arch = "wasm32")]
mod arguments;
#[cfg(target_arch = "wasm32")]
mod exports;
mod plain;
mod question;

fn main() {}
