//! The tools, their versions and where each can be had.

use std::{
    env::consts::{ARCH, OS},
    fs,
};

use anyhow::{Context, Result};

use super::tool::{
    Accepts::{MajorFrom, ThatVersion},
    Source::{Cargo, Conda, Npm, Release},
    Tool,
};

const ARCHIVE: &str = if cfg!(windows) { "zip" } else { "tar.gz" };

/// Later versions need a newer Rust to build.
pub fn trunk() -> Tool {
    let version = "0.21.14";
    let file = format!("v{version}/trunk-{}.{ARCHIVE}", triple());
    Tool {
        program: "trunk",
        version: version.into(),
        accepts: ThatVersion,
        sources: vec![
            Conda("trunk"),
            Release(github("trunk-rs/trunk", &file)),
            Cargo("trunk", "--locked"),
        ],
    }
}

/// The command only understands code built with the same version of the library.
pub fn wasm_bindgen() -> Result<Tool> {
    let lock = fs::read_to_string("Cargo.lock")?;
    let version = locked_version(&lock, "wasm-bindgen").context("no wasm-bindgen in Cargo.lock")?;
    let file = format!("{version}/wasm-bindgen-{version}-{}.tar.gz", triple());
    Ok(Tool {
        program: "wasm-bindgen",
        version: version.into(),
        accepts: ThatVersion,
        sources: vec![
            Release(github("wasm-bindgen/wasm-bindgen", &file)),
            Cargo("wasm-bindgen-cli", ""),
        ],
    })
}

pub fn wasm_opt() -> Tool {
    let version = "121";
    let arch = if (OS, ARCH) == ("macos", "aarch64") { "arm64" } else { ARCH };
    let file = format!("version_{version}/binaryen-version_{version}-{arch}-{OS}.tar.gz");
    Tool {
        program: "wasm-opt",
        version: version.into(),
        accepts: MajorFrom(121),
        sources: vec![
            Conda("binaryen"),
            Release(github("WebAssembly/binaryen", &file)),
            Npm("binaryen"),
        ],
    }
}

pub fn node() -> Tool {
    let version = "22";
    let release = "v22.20.0";
    let arch = if ARCH == "aarch64" { "arm64" } else { "x64" };
    let os = match OS {
        "macos" => "darwin",
        "windows" => "win",
        other => other,
    };
    Tool {
        program: "node",
        version: version.into(),
        accepts: MajorFrom(20),
        sources: vec![
            Conda("nodejs"),
            Release(format!("nodejs.org/dist/{release}/node-{release}-{os}-{arch}.{ARCHIVE}")),
        ],
    }
}

pub fn geckodriver() -> Tool {
    let version = "0.37.1";
    let platform = match (OS, ARCH) {
        ("windows", _) => "win64".into(),
        ("linux", "x86_64") => "linux64".into(),
        (_, "x86_64") => OS.into(),
        _ => format!("{OS}-{ARCH}"),
    };
    let file = format!("v{version}/geckodriver-v{version}-{platform}.{ARCHIVE}");
    Tool {
        program: "geckodriver",
        version: version.into(),
        accepts: MajorFrom(0),
        sources: vec![
            Conda("geckodriver"),
            Release(github("mozilla/geckodriver", &file)),
            Cargo("geckodriver", ""),
        ],
    }
}

pub fn cargo_fuzz() -> Tool {
    Tool {
        program: "cargo-fuzz",
        version: "0.13.2".into(),
        accepts: MajorFrom(0),
        sources: vec![Cargo("cargo-fuzz", "")],
    }
}

fn github(repository: &str, file: &str) -> String {
    format!("github.com/{repository}/releases/download/{file}")
}

/// The platform as Rust projects name their releases. A musl build runs on any Linux.
fn triple() -> String {
    let system = match OS {
        "macos" => "apple-darwin",
        "windows" => "pc-windows-msvc",
        _ => "unknown-linux-musl",
    };
    format!("{ARCH}-{system}")
}

fn locked_version<'a>(lock: &'a str, package: &str) -> Option<&'a str> {
    let name = format!("name = \"{package}\"");
    let line = lock.lines().skip_while(|line| *line != name).nth(1)?;
    line.strip_prefix("version = \"")?.strip_suffix('"')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_locked_version_is_that_of_the_package_with_exactly_that_name() {
        let lock =
            "name = \"a-b\"\r\nversion = \"1.0.0\"\r\nname = \"a\"\r\nversion = \"0.2.3\"\r\n";
        assert_eq!(locked_version(lock, "a"), Some("0.2.3"));
        assert_eq!(locked_version(lock, "b"), None);
    }
}
