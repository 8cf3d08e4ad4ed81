//! Runs programs from the repository's root, with the installed tools first on the PATH.

use std::{
    env,
    ffi::{OsStr, OsString},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use anyhow::{Context, Result, ensure};

pub struct Shell {
    path: OsString,
    exports: Vec<(&'static str, OsString)>,
}

impl Shell {
    /// Also moves to the repository's root, which every relative path in this crate starts from.
    pub fn new() -> Result<Shell> {
        let manifest_dir = var("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
        env::set_current_dir(Path::new(&manifest_dir).join("../.."))?;
        Ok(Shell { path: var("PATH")?, exports: Vec::new() })
    }

    pub fn find(&self, program: impl AsRef<OsStr>) -> Option<PathBuf> {
        which::which_in(program, Some(&self.path), ".").ok()
    }

    pub fn prepend_to_path(&mut self, dir: &Path) -> Result<()> {
        let rest = env::split_paths(&self.path);
        self.path = env::join_paths([dir.to_owned()].into_iter().chain(rest))?;
        Ok(())
    }

    pub fn export(&mut self, name: &'static str, value: impl Into<OsString>) {
        self.exports.push((name, value.into()));
    }

    /// `line` is split at spaces, so a path goes in a later `arg`.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let program = words.next().unwrap_or_default();
        // Looking it up ourselves finds `npm.cmd` and its like on Windows.
        let mut command = Command::new(self.find(program).unwrap_or_else(|| program.into()));
        command.args(words).env("PATH", &self.path).envs(self.exports.iter().cloned());
        command
    }
}

pub trait Run {
    /// Shows the command, runs it, and fails if it does.
    fn run(&mut self) -> Result<()>;
    /// What the command prints, if it exists and succeeds.
    fn read(&mut self) -> Option<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let program = Path::new(self.get_program()).file_stem().unwrap_or_default();
        let words: Vec<_> = [program].into_iter().chain(self.get_args()).collect();
        let line = words.join(" ".as_ref()).display().to_string();
        eprintln!("$ {line}");
        let status = self.status().with_context(|| format!("cannot run `{line}`"))?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    fn read(&mut self) -> Option<String> {
        let output = self.stdin(Stdio::null()).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

fn var(name: &str) -> Result<OsString> {
    env::var_os(name).with_context(|| format!("{name} is not set"))
}
