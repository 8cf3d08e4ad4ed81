//! Makes a compiled program smaller to download.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use walrus::Module;

/// The functions of `core` that put a panic's message together. None of them returns.
const PANICS: [&str; 5] = [
    "::panicking::",
    "::unwrap_failed",
    "::expect_failed",
    "::slice_index_fail",
    "::slice_error_fail",
];

/// Rust's default features, and passes that each measured smaller after gzip.
const OPTIONS: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int \
    --zero-filled-memory --reorder-functions-by-name \
    --strip-debug --strip-producers --strip-target-features";

/// Rewrites what wasm-bindgen has left in `stage` for `program`. `level` is an option of wasm-opt.
pub fn shrink(stage: &Path, program: &str, level: &str) -> Result<()> {
    let [wasm, glue] = ["_bg.wasm", ".js"].map(|suffix| stage.join(format!("{program}{suffix}")));
    let mut module = Module::from_file(&wasm)?;
    trap_at_once(&mut module);
    fs::write(&glue, shorten_imports(&mut module, fs::read_to_string(&glue)?)?)?;
    module.emit_wasm_file(&wasm)?;

    // Looking it up ourselves finds `wasm-opt.cmd` on Windows.
    let mut optimise = Command::new(which::which("wasm-opt").context("cannot find wasm-opt")?);
    optimise.arg(&wasm).arg("-o").arg(&wasm).arg(level).args(OPTIONS.split_whitespace());
    ensure!(optimise.status()?.success(), "wasm-opt failed");
    Ok(())
}

/// A panic ends in a trap, and nothing prints its message. Stable Rust builds it all the same.
fn trap_at_once(module: &mut Module) {
    let is_panic = |name: &str| name.starts_with("core") && PANICS.iter().any(|p| name.contains(p));
    let panics =
        module.funcs.iter().filter(|function| function.name.as_deref().is_some_and(is_panic));
    for id in panics.map(|function| function.id()).collect::<Vec<_>>() {
        module
            .funcs
            .get_mut(id)
            .kind
            .unwrap_local_mut()
            .builder_mut()
            .func_body()
            .unreachable_at(0);
    }
}

/// Each import's name ends in a hash, which gzip cannot shorten, and stands in both files.
fn shorten_imports(module: &mut Module, mut glue: String) -> Result<String> {
    for (index, import) in module.imports.iter_mut().enumerate() {
        let (long, short) = (format!(" {}:", import.name), format!("_{index}"));
        ensure!(glue.matches(&long).count() == 1, "the glue should define {} once", import.name);
        glue = glue.replace(&long, &format!(" {short}:"));
        import.name = short;
    }
    Ok(glue)
}
