//! The programs that search with vector instructions. Trunk compiles all of its own alike, and
//! those must run on a processor that has none.

use std::{env, fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};

const TARGET: &str = "wasm32-unknown-unknown";
const PROGRAMS: [&str; 2] = ["worker", "api"];

/// Leaves each program's wasm and glue in `stage`, where Trunk's worker becomes the plain one.
pub fn compile(stage: &Path, is_release: bool) -> Result<()> {
    for suffix in [".js", "_bg.wasm"] {
        let [from, to] = ["worker", "worker-plain"].map(|name| format!("{name}{suffix}"));
        fs::rename(stage.join(from), stage.join(to))?;
    }
    let (profile, folder) = if is_release { ("worker", "worker") } else { ("dev", "debug") };
    let flags = format!("target.{TARGET}.rustflags = ['-C', 'target-feature=+simd128']");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--package", "kalah-web", "--target", TARGET]);
    cargo.args(["--profile", profile, "--config", &flags]);
    cargo.args(PROGRAMS.iter().flat_map(|program| ["--bin", program]));
    ensure!(cargo.status()?.success(), "cannot compile the worker");

    // This program lies in `debug`, beside the target's folder.
    let own = env::current_exe()?;
    let built = own.ancestors().nth(2).context("no target folder")?.join(TARGET).join(folder);
    for program in PROGRAMS {
        let mut bindgen = Command::new(which::which("wasm-bindgen").context("no wasm-bindgen")?);
        bindgen.args(["--target=no-modules", "--no-typescript", "--out-dir"]).arg(stage);
        let status = bindgen.arg(built.join(program).with_extension("wasm")).status()?;
        ensure!(status.success(), "wasm-bindgen failed");
    }
    Ok(())
}
