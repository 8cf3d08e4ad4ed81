//! Makes a compiled program smaller to download.

use std::{fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use walrus::{ConstExpr, DataKind, Module, ir::Value};

/// The functions of `core` that put a panic's message together. None of them returns.
const PANICS: [&str; 5] = [
    "::panicking::",
    "::unwrap_failed",
    "::expect_failed",
    "::slice_index_fail",
    "::slice_error_fail",
];

/// Rust's default features, and passes that each measured smaller after gzip. The lowest
/// memory is the far end of the stack.
const OPTIONS: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int \
    --zero-filled-memory --low-memory-unused --reorder-functions-by-name \
    --strip-debug --strip-producers --strip-target-features";

pub const FAST: &str = "-O3";
/// Less inlining and no shared subexpressions leave more repeats for gzip.
pub const SMALL: &str = "--one-caller-inline-max-function-size 20 --skip-pass=local-cse \
    -Oz --flatten --rereloop -Oz -Oz";

/// Rewrites what wasm-bindgen has left in `stage` for `program`. `passes` are for wasm-opt.
pub fn shrink(stage: &Path, program: &str, passes: &str) -> Result<()> {
    let [wasm, glue] = ["_bg.wasm", ".js"].map(|suffix| stage.join(format!("{program}{suffix}")));
    let mut module = Module::from_file(&wasm)?;
    trap_at_once(&mut module);
    blank_locations(&mut module);
    fs::write(&glue, shorten_imports(&mut module, fs::read_to_string(&glue)?)?)?;
    module.emit_wasm_file(&wasm)?;

    // Looking it up ourselves finds `wasm-opt.cmd` on Windows.
    let mut optimise = Command::new(which::which("wasm-opt").context("cannot find wasm-opt")?);
    optimise.arg(&wasm).arg("-o").arg(&wasm).args(passes.split_whitespace()).args(OPTIONS.split_whitespace());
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

/// Nothing reads a panic's place in the source either, and its path names the builder's folders.
/// A `Location` is the address and length of that path, a line and a column.
fn blank_locations(module: &mut Module) {
    for id in module.data.iter().map(|segment| segment.id()).collect::<Vec<_>>() {
        let segment = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = segment.kind
        else {
            continue;
        };
        let bytes = segment.value.clone();
        let (words, _) = bytes.as_chunks::<4>();
        for (index, location) in words.windows(4).enumerate() {
            let [address, length] = [0, 1].map(|at| u32::from_le_bytes(location[at]) as usize);
            let start = address.wrapping_sub(base as usize);
            let path = start..start.saturating_add(length + 1);
            let is_path = |it: &[u8]| {
                it.strip_suffix(b".rs\0").is_some_and(|it| !it.iter().any(u8::is_ascii_control))
            };
            if bytes.get(path.clone()).is_some_and(is_path) {
                segment.value[path].fill(0);
                segment.value[4 * index..][..16].fill(0);
            }
        }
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
