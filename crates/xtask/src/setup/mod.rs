//! Installs what a task lacks. Each function does nothing when all is there already.

mod browsers;
mod catalogue;
mod release;
mod tool;

use std::{fs, path::Path};

use anyhow::{Context, Result};

pub use browsers::{chromium, firefox_and_webkit};

use crate::shell::{Run, Shell};

/// All that `trunk build` and `trunk serve` need.
pub fn site(shell: &mut Shell) -> Result<()> {
    wasm_target(shell)?;
    for tool in [catalogue::trunk(), catalogue::wasm_opt(), catalogue::wasm_bindgen()?] {
        tool.provide(shell)?;
        tool.link_into_cargo_bin(shell);
    }
    Ok(())
}

pub fn linters(shell: &Shell) -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if shell.command("cargo").args([subcommand, "--version"]).read().is_none() {
            shell.command("rustup component add").arg(component).run()?;
        }
    }
    wasm_target(shell)
}

pub fn fuzzer(shell: &mut Shell) -> Result<()> {
    catalogue::cargo_fuzz().provide(shell)
}

pub fn node_packages(shell: &mut Shell) -> Result<()> {
    const INSTALLED_LOCK: &str = "node_modules/.installed-lock.json";
    catalogue::node().provide(shell)?;
    let lock = fs::read("package-lock.json")?;
    if fs::read(INSTALLED_LOCK).ok().as_ref() != Some(&lock) {
        say("installing the Node packages");
        shell.command("npm ci --no-audit --no-fund").run()?;
        fs::write(INSTALLED_LOCK, lock)?;
    }
    Ok(())
}

fn wasm_target(shell: &Shell) -> Result<()> {
    let libraries =
        shell.command("rustc --print target-libdir --target wasm32-unknown-unknown").read();
    if libraries.is_some_and(|dir| Path::new(&dir).exists()) {
        return Ok(());
    }
    say("adding Rust's WebAssembly target");
    let added = shell.command("rustup target add wasm32-unknown-unknown").run();
    added.context("install Rust's wasm32-unknown-unknown target the way you installed Rust")
}

fn say(what: &str) {
    eprintln!("set-up: {what}");
}
