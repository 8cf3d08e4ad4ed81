//! Finds or installs the browsers, and tells the tests where they are.

use std::{env, fs, path::PathBuf, process::Command};

use anyhow::{Context, Result, ensure};

use super::{catalogue, node_packages, say, tool::mirror};
use crate::shell::{Run, Shell};

const CHROMIUM: [&str; 7] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
];

/// Exports `CHROMIUM`, unless the user has.
pub fn chromium(shell: &mut Shell) -> Result<()> {
    const ADVICE: &str = "install Chromium, or set CHROMIUM to its path";
    node_packages(shell)?;
    if env::var_os("CHROMIUM").is_some() {
        return Ok(());
    }
    if find_chromium(shell).is_none() {
        say("installing Chromium");
        install_chromium(shell).context(ADVICE)?;
    }
    let path = find_chromium(shell).context(ADVICE)?;
    shell.export("CHROMIUM", path);
    Ok(())
}

/// On macOS, WebKit is Safari, which comes with its driver. Windows has no WebKit to install.
pub fn firefox_and_webkit(shell: &mut Shell) -> Result<()> {
    node_packages(shell)?;
    catalogue::geckodriver().provide(shell)?;
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let packages = [
        (&["firefox", "firefox-esr"][..], "firefox-esr"),
        (&["WebKitWebDriver"], "webkit2gtk-driver"),
        (&["xvfb-run"], "xvfb xauth"),
    ];
    for (programs, package) in packages {
        if programs.iter().all(|program| shell.find(program).is_none()) {
            say(&format!("installing {package}"));
            apt_install(shell, package)?;
        }
    }
    Ok(())
}

fn find_chromium(shell: &Shell) -> Option<PathBuf> {
    let downloaded = || {
        let script = "require('@playwright/test').chromium.executablePath()";
        working(shell, &shell.command("node --print").arg(script).read()?)
    };
    CHROMIUM.iter().find_map(|name| working(shell, name)).or_else(downloaded)
}

/// A browser may lack its libraries, or be a stub for a snap that is not there.
fn working(shell: &Shell, browser: &str) -> Option<PathBuf> {
    // On Windows, asking for the version opens a window.
    let runs =
        |path: &PathBuf| cfg!(windows) || Command::new(path).arg("--version").read().is_some();
    shell.find(browser).filter(runs)
}

/// Ubuntu's package is a stub for a snap, which a container cannot run, so only Debian's is used.
fn install_chromium(shell: &Shell) -> Result<()> {
    let system = fs::read_to_string("/etc/os-release").unwrap_or_default();
    if !system.lines().any(|line| line == "ID=debian") {
        return download_chromium(shell);
    }
    if !is_root(shell) {
        let Err(error) = download_chromium(shell) else { return Ok(()) };
        say(&format!("{error:#}"));
    }
    apt_install(shell, "chromium")
}

/// Playwright's own build needs no root, unless the machine lacks a desktop's libraries.
fn download_chromium(shell: &Shell) -> Result<()> {
    mirror()?;
    shell.command("npx --no -- playwright install --no-shell chromium").run()?;
    if find_chromium(shell).is_none() {
        shell.command("npx --no -- playwright install-deps chromium").run()?;
    }
    Ok(())
}

fn apt_install(shell: &Shell, packages: &str) -> Result<()> {
    ensure!(shell.find("apt-get").is_some(), "install {packages} with your package manager");
    let sudo = if is_root(shell) { "" } else { "sudo" };
    shell.command(&format!("{sudo} apt-get update --quiet")).run()?;
    let line = format!("{sudo} apt-get install --quiet --yes --no-install-recommends {packages}");
    shell.command(&line).env("DEBIAN_FRONTEND", "noninteractive").run()
}

fn is_root(shell: &Shell) -> bool {
    shell.command("id -u").read().is_some_and(|id| id == "0")
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_stub_that_does_not_run_is_passed_over() -> Result<()> {
        let (mut shell, dir) = (Shell::new()?, tempfile::tempdir()?);
        for (browser, mock) in [("chromium", "false"), ("chromium-browser", "echo")] {
            let script = format!("printf '#!/bin/sh\n{mock}' >{browser} && chmod +x {browser}");
            shell.command("sh -c").arg(script).current_dir(&dir).run()?;
        }
        shell.prepend_to_path(dir.path())?;
        assert_eq!(find_chromium(&shell), Some(dir.path().join("chromium-browser")));
        Ok(())
    }
}
