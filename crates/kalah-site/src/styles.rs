//! One stylesheet, for the oldest browsers that the game supports.

use std::{fs, path::Path};

use anyhow::{Context, Result, anyhow};
use lightningcss::{
    bundler::{Bundler, FileProvider},
    stylesheet::{MinifyOptions, ParserOptions, PrinterOptions},
    targets::{Browsers, Targets},
};
use serde_json::Value;

/// The README states this floor, and www/boot.js turns older browsers away.
fn floor() -> Result<Targets> {
    let floors: Value = serde_json::from_str(&fs::read_to_string("www/browsers.json")?)?;
    let version = |browser: &str| {
        let version = floors["page"][browser].as_str()?;
        let (major, minor) = version.split_once('.').unwrap_or((version, "0"));
        Some(major.parse::<u32>().ok()? << 16 | minor.parse::<u32>().ok()? << 8)
    };
    let needed = |browser| version(browser).with_context(|| format!("no floor for {browser}"));
    Ok(Targets::from(Browsers {
        chrome: Some(needed("chrome")?),
        edge: Some(needed("edge")?),
        firefox: Some(needed("firefox")?),
        ios_saf: Some(needed("safari_ios")?),
        safari: Some(needed("safari")?),
        samsung: Some(needed("samsunginternet_android")?),
        ..Browsers::default()
    }))
}

/// `entry` with all that it imports, prefixed and minified.
pub fn bundle(entry: &Path) -> Result<String> {
    let (files, targets) = (FileProvider::new(), floor()?);
    let mut bundler = Bundler::new(&files, None, ParserOptions::default());
    let mut sheet = bundler.bundle(entry).map_err(|error| anyhow!("{error}"))?;
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() })?;
    Ok(sheet.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() })?.code)
}
