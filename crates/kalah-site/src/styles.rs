//! One stylesheet, for the oldest browsers that the game supports.

use std::path::Path;

use anyhow::{Result, anyhow};
use lightningcss::{
    bundler::{Bundler, FileProvider},
    stylesheet::{MinifyOptions, ParserOptions, PrinterOptions},
    targets::{Browsers, Targets},
};

/// The README states this floor, and www/boot.js turns older browsers away.
fn floor() -> Targets {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    Targets::from(Browsers {
        chrome: version(105, 0),
        edge: version(105, 0),
        firefox: version(110, 0),
        ios_saf: version(16, 4),
        safari: version(16, 4),
        samsung: version(20, 0),
        ..Browsers::default()
    })
}

/// `entry` with all that it imports, prefixed and minified.
pub fn bundle(entry: &Path) -> Result<String> {
    let (files, targets) = (FileProvider::new(), floor());
    let mut bundler = Bundler::new(&files, None, ParserOptions::default());
    let mut sheet = bundler.bundle(entry).map_err(|error| anyhow!("{error}"))?;
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() })?;
    Ok(sheet.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() })?.code)
}
