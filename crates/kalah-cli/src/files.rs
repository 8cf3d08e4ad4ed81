//! Writing generated data.

use std::{fs, path::Path};

use anyhow::{Context, Result};

use crate::input::BadInput;

/// Replaces a file in one step, so that an interrupted run leaves a sound one.
pub fn replace(what: &str, file: &Path, bytes: &[u8]) -> Result<()> {
    let draft = file.with_added_extension("part");
    let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, file));
    written.with_context(|| BadInput(format!("{what} \"{}\"", file.display())))
}
