//! What each task runs.

use std::{fs, thread};

use anyhow::{Result, anyhow};

use crate::{
    setup,
    shell::{Run, Shell},
};

pub const FUZZ_TARGETS: [&str; 4] = ["notation", "record", "link", "save"];

const LINTS: [&str; 8] = [
    "npx --no -- biome ci --error-on-warnings",
    "npx --no -- tsc --project www/tsconfig.page.json",
    "npx --no -- tsc --project www/tsconfig.workers.json",
    "npx --no -- tsc --project www/tsconfig.api.json",
    "cargo fmt --all --check",
    "cargo fmt --manifest-path fuzz/Cargo.toml --check",
    "cargo clippy --workspace --exclude kalah-site --all-targets --all-features -- -D warnings",
    "cargo clippy --package kalah-core --package kalah-web --all-features \
     --target wasm32-unknown-unknown -- -D warnings",
];

/// These compile libraries that nothing else in `check` needs.
const SLOW_LINTS: [&str; 2] = [
    "cargo clippy --package kalah-site -- -D warnings",
    "cargo clippy --manifest-path fuzz/Cargo.toml --target-dir target -- -D warnings",
];

const RUST_TESTS: &str = "cargo test --quiet --workspace --exclude kalah-site --all-features";
const PAGE_TESTS: &str = "npx --no -- playwright test --config tests";

pub fn trunk(shell: &mut Shell, verb: &str, options: &[String]) -> Result<()> {
    setup::site(shell)?;
    shell.command("trunk").arg(verb).args(options).run()
}

/// Trunk.toml sends `live/` to this address.
pub fn serve(shell: &mut Shell, options: &[String]) -> Result<()> {
    shell.command("cargo build --package kalah-server").run()?;
    fs::create_dir_all("target")?;
    let line = "cargo run --quiet --package kalah-server -- --listen 127.0.0.1:8639 --data target/games.db";
    let mut server = shell.command(line).spawn()?;
    let served = trunk(shell, "serve", options);
    server.kill()?;
    server.wait()?;
    served
}

pub fn check(shell: &mut Shell) -> Result<()> {
    lint(shell, &LINTS)?;
    shell.command(RUST_TESTS).args(["--", "--skip", "slow_"]).run()
}

pub fn test(shell: &mut Shell) -> Result<()> {
    // Clippy links nothing, so it need not compile libFuzzer, which takes a C++ compiler.
    shell.export("CUSTOM_LIBFUZZER_PATH", "target/libunused.a");
    lint(shell, &[&LINTS[..], &SLOW_LINTS].concat())?;
    setup::chromium(shell)?;
    trunk(shell, "build", &[])?;
    // This also builds the server, which the browser tests start.
    shell.command(RUST_TESTS).arg("--no-run").run()?;
    // The slow tests mostly run one at a time, which would leave cores idle.
    let mut slow = shell.command(RUST_TESTS);
    let slow = thread::spawn(move || slow.args(["--", "slow_"]).run());
    let quick = shell.command(RUST_TESTS).args(["--", "--skip", "slow_"]).run();
    let others = quick.and_then(|()| shell.command(PAGE_TESTS).run());
    slow.join().map_err(|_| anyhow!("the slow tests could not be run"))?.and(others)
}

fn lint(shell: &mut Shell, lints: &[&str]) -> Result<()> {
    setup::linters(shell)?;
    setup::node_packages(shell)?;
    lints.iter().try_for_each(|lint| shell.command(lint).run())
}

pub fn test_page(shell: &mut Shell, options: &[String]) -> Result<()> {
    setup::chromium(shell)?;
    trunk(shell, "build", &[])?;
    shell.command("cargo build --package kalah-server").run()?;
    shell.command(PAGE_TESTS).args(options).run()
}

pub fn test_browsers(shell: &mut Shell) -> Result<()> {
    setup::firefox_and_webkit(shell)?;
    trunk(shell, "build", &[])?;
    shell.command("cargo build --package kalah-server").run()?;
    shell.command("node --test tests/browsers/game.js").run()
}

pub fn bench(shell: &mut Shell, parts: &[String]) -> Result<()> {
    setup::chromium(shell)?;
    trunk(shell, "build", &[])?;
    shell.command("cargo build --release --package kalah-cli").run()?;
    shell.command("node tests/bench/main.js").args(parts).run()
}

pub fn bench_server(shell: &mut Shell, options: &[String]) -> Result<()> {
    shell.command("cargo build --release --package kalah-server --bins --examples").run()?;
    shell
        .command("cargo run --release --package kalah-server --example load --")
        .args(options)
        .run()
}

pub fn fuzz(shell: &mut Shell, targets: &[String], seconds: u32) -> Result<()> {
    setup::fuzzer(shell)?;
    // Sanitizers need nightly Rust, and the parsers have no unsafe code for them to watch.
    targets.iter().try_for_each(|target| {
        let line = format!("cargo-fuzz run --sanitizer none {target} -- -max_total_time={seconds}");
        shell.command(&line).run()
    })
}

pub fn icons(shell: &mut Shell) -> Result<()> {
    setup::chromium(shell)?;
    shell.command("node www/icons/draw.js").run()?;
    trunk(shell, "build", &[])?;
    shell.command("node www/icons/preview.js").run()
}
