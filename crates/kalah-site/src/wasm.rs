//! Runs wasm-opt on a compiled program.

use std::{path::Path, process::Command};

use anyhow::{Context, Result, ensure};

/// The features are Rust's default ones. The lowest memory is the far end of the stack.
const OPTIONS: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int \
    --zero-filled-memory --low-memory-unused --strip-debug --strip-producers";

pub const FAST: &str = "-O3";
/// Less inlining, no shared subexpressions and like functions side by side leave repeats for gzip.
pub const SMALL: &str = "--one-caller-inline-max-function-size 20 --skip-pass=local-cse -Oz --reorder-functions-by-name";

/// Rewrites what wasm-bindgen has left in `stage` for `program`.
pub fn optimise(stage: &Path, program: &str, passes: &str) -> Result<()> {
    let wasm = stage.join(format!("{program}_bg.wasm"));
    // Looking it up ourselves finds `wasm-opt.cmd` on Windows.
    let mut command = Command::new(which::which("wasm-opt").context("cannot find wasm-opt")?);
    command.arg(&wasm).arg("-o").arg(&wasm);
    command.args(passes.split_whitespace()).args(OPTIONS.split_whitespace());
    ensure!(command.status()?.success(), "wasm-opt failed");
    Ok(())
}
