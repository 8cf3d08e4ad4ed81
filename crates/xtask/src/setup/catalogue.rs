//! The tools, their versions and where each can be had.

use std::{
    env::consts::{ARCH, OS},
    fs,
};

use anyhow::{Context, Result};

use super::{
    release::Release,
    tool::{
        Accepts::{Lines, MajorFrom, ThatVersion},
        Source::{self, Cargo, Conda, Download, Npm},
        Tool,
    },
};

const ARCHIVE: &str = if cfg!(windows) { "zip" } else { "tar.gz" };

/// Later versions need a newer Rust to build.
pub fn trunk() -> Tool {
    let version = "0.21.14";
    let archive = format!("trunk-{}.{ARCHIVE}", triple());
    Tool {
        program: "trunk",
        version: version.into(),
        accepts: ThatVersion,
        sources: vec![
            Conda("trunk"),
            github("trunk-rs/trunk", &format!("v{version}"), archive, "sha256"),
            Cargo("trunk", "--locked"),
        ],
    }
}

/// The command only understands code built with the same version of the library.
pub fn wasm_bindgen() -> Result<Tool> {
    let lock = fs::read_to_string("Cargo.lock")?;
    let version = locked_version(&lock, "wasm-bindgen").context("no wasm-bindgen in Cargo.lock")?;
    let archive = format!("wasm-bindgen-{version}-{}.tar.gz", triple());
    Ok(Tool {
        program: "wasm-bindgen",
        version: version.into(),
        accepts: ThatVersion,
        sources: vec![
            github("wasm-bindgen/wasm-bindgen", version, archive, "sha256sum"),
            Cargo("wasm-bindgen-cli", ""),
        ],
    })
}

pub fn wasm_opt() -> Tool {
    let version = "121";
    let arch = if (OS, ARCH) == ("macos", "aarch64") { "arm64" } else { ARCH };
    let archive = format!("binaryen-version_{version}-{arch}-{OS}.tar.gz");
    Tool {
        program: "wasm-opt",
        version: version.into(),
        accepts: MajorFrom(121),
        sources: vec![
            Conda("binaryen"),
            github("WebAssembly/binaryen", &format!("version_{version}"), archive, "sha256"),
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
        // What Vite needs.
        accepts: Lines([20, 19], [22, 12]),
        sources: vec![
            Conda("nodejs"),
            Download(Release {
                directory: format!("nodejs.org/dist/{release}"),
                archive: format!("node-{release}-{os}-{arch}.{ARCHIVE}"),
                sums: "SHASUMS256.txt".into(),
            }),
        ],
    }
}

/// Its releases come with no sums to check them by.
pub fn geckodriver() -> Tool {
    Tool {
        program: "geckodriver",
        version: "0.37.1".into(),
        accepts: MajorFrom(0),
        sources: vec![Conda("geckodriver"), Cargo("geckodriver", "")],
    }
}

pub fn cargo_fuzz() -> Tool {
    Tool {
        program: "cargo-fuzz",
        version: "0.13.2".into(),
        accepts: MajorFrom(0),
        sources: vec![Cargo("cargo-fuzz", "--locked")],
    }
}

fn github(repository: &str, tag: &str, archive: String, sums_extension: &str) -> Source {
    let directory = format!("github.com/{repository}/releases/download/{tag}");
    Download(Release { directory, sums: format!("{archive}.{sums_extension}"), archive })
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
