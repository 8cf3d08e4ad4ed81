//! Compiles the release's own tests against today's crates, as a program that uses them would be.

use std::{fs, path::Path};

use anyhow::Result;

use crate::shell::{Run, Shell};

const COMMIT: &str = "3a01661";
const FILES: &str = "crates/kalah-core/tests crates/kalah-web/tests crates/kalah-cli/data";
const CORE_TESTS: [&str; 7] =
    ["bot", "coach", "coach_hints", "notation", "rules", "solver", "solver_book"];
const MANIFEST: &str = r#"
[workspace]

[package]
name = "released"
edition = "2024"

[dependencies]
kalah-core = { path = "../../crates/kalah-core" }
kalah-web = { path = "../../crates/kalah-web" }
oorandom = "11"
proptest = { version = "1", default-features = false, features = ["std"] }
serde_json = "1"

[[test]]
name = "app"
path = "crates/kalah-web/tests/app/main.rs"
"#;

pub fn compile_tests(shell: &Shell) -> Result<()> {
    if shell.command("git cat-file -e").arg(COMMIT).read().is_none() {
        eprintln!("skipping the release's tests: this copy's history lacks commit {COMMIT}");
        return Ok(());
    }
    let package = Path::new("target/released");
    fs::create_dir_all(package)?;
    shell
        .command(&format!("git archive --output target/released/tests.tar {COMMIT} {FILES}"))
        .run()?;
    shell.command("tar -xf tests.tar").current_dir(package).run()?;
    let targets = CORE_TESTS.map(|name| {
        format!("[[test]]\nname = '{name}'\npath = 'crates/kalah-core/tests/{name}.rs'\n")
    });
    fs::write(package.join("Cargo.toml"), MANIFEST.to_owned() + &targets.concat())?;
    fs::copy("Cargo.lock", package.join("Cargo.lock"))?;
    shell.command("cargo check --tests --offline --target-dir ..").current_dir(package).run()
}
