//! Makes a compiled program smaller to download.

use std::{collections::BTreeMap, fs, path::Path, process::Command};

use anyhow::{Context, Result, ensure};
use walrus::{ConstExpr, DataKind, Module, ir::Value};
use wasm_encoder::{NameMap, NameSection, Section};
use wasmparser::{Parser, Payload};

use crate::likeness;

/// The functions of `core` that put a panic's message together. None of them returns.
const PANICS: [&str; 5] = [
    "::panicking::",
    "::unwrap_failed",
    "::expect_failed",
    "::slice_index_fail",
    "::slice_error_fail",
];

/// Rust's default ones.
const FEATURES: [&str; 2] = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int"];
/// The lowest memory is the far end of the stack.
const OPTIONS: &str = "--zero-filled-memory --low-memory-unused --strip-debug";
const REORDER: &str = "--optimize-level 2 --shrink-level 2 --reorder-functions-by-name \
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

    // A second run still finds something to take out.
    for _ in 0..2 {
        optimise(&wasm, &format!("{passes} {OPTIONS}"))?;
    }
    name_by_likeness(&wasm)?;
    optimise(&wasm, REORDER)
}

fn optimise(wasm: &Path, options: &str) -> Result<()> {
    // Looking it up ourselves finds `wasm-opt.cmd` on Windows.
    let mut command = Command::new(which::which("wasm-opt").context("cannot find wasm-opt")?);
    command.arg(wasm).arg("-o").arg(wasm).args(FEATURES).args(options.split_whitespace());
    ensure!(command.status()?.success(), "wasm-opt failed");
    Ok(())
}

/// Names each function by its place in the best order, since wasm-opt can sort by name.
fn name_by_likeness(wasm: &Path) -> Result<()> {
    let mut bytes = fs::read(wasm)?;
    let (mut imports, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(&bytes) {
        match payload? {
            Payload::ImportSection(section) => imports = section.count(),
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let places: BTreeMap<usize, usize> = likeness::order(&bodies).into_iter().zip(0..).collect();
    let (mut functions, mut section) = (NameMap::new(), NameSection::new());
    for (index, place) in places {
        functions.append(imports + index as u32, &format!("{place:05}"));
    }
    section.functions(&functions);
    section.append_to(&mut bytes);
    Ok(fs::write(wasm, bytes)?)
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
