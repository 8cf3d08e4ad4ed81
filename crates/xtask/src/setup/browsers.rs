//! Finds or installs the browsers, and tells the tests where they are.

use std::{env, path::PathBuf};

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
    node_packages(shell)?;
    if env::var_os("CHROMIUM").is_some() {
        return Ok(());
    }
    if find_chromium(shell).is_none() {
        say("installing Chromium");
        download_chromium(shell).or_else(|error| {
            say(&format!("{error:#}"));
            apt_install(shell, "chromium")
        })?;
    }
    let path = find_chromium(shell).context("install Chromium, or set CHROMIUM to its path")?;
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
        shell.find(shell.command("node --print").arg(script).read()?)
    };
    CHROMIUM.iter().find_map(|name| shell.find(name)).or_else(downloaded)
}

/// Playwright's own build needs no root, but on Linux it does need a desktop's libraries.
fn download_chromium(shell: &Shell) -> Result<()> {
    mirror()?;
    ensure!(!(is_root(shell) && shell.find("apt-get").is_some()), "using the system's package");
    shell.command("npx --no -- playwright install --no-shell chromium").run()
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
