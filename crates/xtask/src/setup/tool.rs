//! Finds a program, or installs it without root where every clone will find it.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};

use super::{release::Release, say};
use crate::shell::{Run, Shell};

pub struct Tool {
    pub program: &'static str,
    /// The version to install.
    pub version: String,
    /// Which versions will do, if the machine has one already.
    pub accepts: Accepts,
    /// Tried in order: ready-built first, from source last.
    pub sources: Vec<Source>,
}

pub enum Accepts {
    ThatVersion,
    MajorFrom(u32),
    /// One major version from a minor one, or anything from a later major and minor.
    Lines([u32; 2], [u32; 2]),
}

pub enum Source {
    /// A conda-forge package, if the machine has a conda client.
    Conda(&'static str),
    Download(Release),
    Npm(&'static str),
    /// A crate, and options for `cargo install`.
    Cargo(&'static str, &'static str),
}

impl Tool {
    /// Puts a suitable version on the shell's PATH.
    pub fn provide(&self, shell: &mut Shell) -> Result<()> {
        if self.suits(shell, Path::new(self.program)) {
            return Ok(());
        }
        let home = tools_dir()?.join(format!("{}-{}", self.program, self.version));
        let dir = match self.installed_in(shell, &home) {
            Some(dir) => dir,
            None => self.install(shell, &home)?,
        };
        shell.prepend_to_path(&dir)
    }

    /// Lets plain `trunk serve` find the tool. A program that the user has is never replaced.
    pub fn link_into_cargo_bin(&self, shell: &Shell) {
        let (Some(target), Ok(cargo)) = (shell.find(self.program), cargo_home()) else { return };
        let name = cargo.join("bin").join(self.program);
        if which::which(self.program).is_err() && link(&target, &name).is_ok() {
            say(&format!("linked {} to {}", name.display(), target.display()));
        }
    }

    fn install(&self, shell: &Shell, home: &Path) -> Result<PathBuf> {
        let Tool { program, version, .. } = self;
        say(&format!("installing {program} {version} in {}", home.display()));
        fs::create_dir_all(tools_dir()?)?;
        for source in &self.sources {
            if home.exists() {
                fs::remove_dir_all(home)?;
            }
            let installed = self.install_from(source, shell, home).and_then(|()| {
                self.installed_in(shell, home).context("that build does not run on this machine")
            });
            match installed {
                Ok(dir) => return Ok(dir),
                Err(error) => say(&format!("{error:#}")),
            }
        }
        bail!("could not install {program}: put version {version} on the PATH and try again")
    }

    fn install_from(&self, source: &Source, shell: &Shell, home: &Path) -> Result<()> {
        let Tool { program, version, .. } = self;
        match source {
            Source::Conda(package) => {
                let clients = ["micromamba", "mamba", "conda"];
                let client = clients.into_iter().find(|client| shell.find(client).is_some());
                let client = client.context("no conda here")?;
                let channel = "--override-channels --channel conda-forge";
                let line = format!("{client} create --yes --quiet {channel} {package}={version}");
                shell.command(&line).arg("--prefix").arg(home).run()
            }
            Source::Download(release) => release.unpack(shell, &mirror()?, home),
            Source::Npm(package) => {
                let line = format!("npm install --no-audit --no-fund {package}@{version} --prefix");
                shell.command(&line).arg(home).run()
            }
            Source::Cargo(package, options) => {
                say(&format!("building {program} from source, which takes some minutes, once"));
                let line = format!("cargo install {package}@{version} --bin {program} {options}");
                // These tools run for a second at a time, so a quick build is worth more.
                let mut install = shell.command(&line);
                install.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "1");
                install.env("CARGO_PROFILE_RELEASE_LTO", "off").arg("--root").arg(home).run()
            }
        }
    }

    /// The directory of a working copy under `home`, wherever its source has put it.
    fn installed_in(&self, shell: &Shell, home: &Path) -> Option<PathBuf> {
        let unpacked = fs::read_dir(home).ok()?.flatten().map(|entry| entry.path());
        let roots = [home.to_owned()].into_iter().chain(unpacked);
        let mut dirs = roots.flat_map(|root| ["bin", ".bin", ""].map(|dir| root.join(dir)));
        dirs.find(|dir| self.suits(shell, &dir.join(self.program)))
    }

    fn suits(&self, shell: &Shell, program: &Path) -> bool {
        let found = shell
            .find(program)
            .and_then(|path| std::process::Command::new(path).arg("--version").read());
        found.is_some_and(|text| self.accepts_version_in(&text))
    }

    /// `text` is what `--version` printed.
    fn accepts_version_in(&self, text: &str) -> bool {
        let mut words = text.split_whitespace().map(|word| word.trim_start_matches('v'));
        let Some(found) = words.find(|word| word.starts_with(|c: char| c.is_ascii_digit())) else {
            return false;
        };
        let mut numbers = found.split('.').map(|number| number.parse().unwrap_or(0));
        let version = [(); 2].map(|()| numbers.next().unwrap_or(0));
        match self.accepts {
            Accepts::ThatVersion => found == self.version,
            Accepts::MajorFrom(oldest) => version[0] >= oldest,
            Accepts::Lines(old, new) => version[0] == old[0] && version >= old || version >= new,
        }
    }
}

/// What stands for `https://` in a download's address, or an error if downloads are off.
pub fn mirror() -> Result<String> {
    match env::var("KALAH_MIRROR").ok().as_deref() {
        Some("off") => bail!("no download, as KALAH_MIRROR is off"),
        Some(mirror) => Ok(format!("{}/", mirror.trim_end_matches('/'))),
        None => Ok("https://".into()),
    }
}

fn tools_dir() -> Result<PathBuf> {
    Ok(cargo_home()?.join("kalah-tools"))
}

fn cargo_home() -> Result<PathBuf> {
    let default = || Some(env::home_dir()?.join(".cargo"));
    env::var_os("CARGO_HOME").map(PathBuf::from).or_else(default).context("no home directory")
}

#[cfg(unix)]
fn link(target: &Path, name: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, name)
}

/// A symbolic link needs privileges on Windows; a script that forwards does not.
#[cfg(not(unix))]
fn link(target: &Path, name: &Path) -> io::Result<()> {
    fs::write(name.with_extension("cmd"), format!("@\"{}\" %*\r\n", target.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tool(version: &str, accepts: Accepts) -> Tool {
        Tool { program: "tool", version: version.into(), accepts, sources: Vec::new() }
    }

    #[test]
    fn an_exact_version_is_not_matched_by_its_prefix() {
        let tool = tool("0.2.13", Accepts::ThatVersion);
        assert!(tool.accepts_version_in("wasm-bindgen 0.2.13 (a1b2c3)"));
        assert!(!tool.accepts_version_in("wasm-bindgen 0.2.130"));
    }

    #[test]
    fn node_is_taken_only_where_the_packages_run() {
        let node = super::super::catalogue::node();
        let taken = ["v20.0.0", "v20.19.0", "v21.7.3", "v22.11.0", "v22.12.0", "v24.1.0"]
            .map(|version| node.accepts_version_in(version));
        assert_eq!(taken, [false, true, false, false, true, true]);
    }

    #[test]
    fn a_major_version_is_read_however_it_is_printed() {
        let tool = tool("121", Accepts::MajorFrom(119));
        assert!(tool.accepts_version_in("wasm-opt version 123 (version_123)"));
        assert!(tool.accepts_version_in("v119.2.0"));
        assert!(!tool.accepts_version_in("wasm-opt version 108"));
        assert!(!tool.accepts_version_in("no version"));
    }
}
