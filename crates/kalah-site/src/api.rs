//! The JavaScript module, which is also an npm package, and the example that uses it.

use std::{fs, path::Path};

use anyhow::Result;
use base64::{Engine, prelude::BASE64_STANDARD};

use crate::{BOOK, read, take, write};

const AS_THEY_ARE: [&str; 3] = ["www/api/kalah.d.ts", "LICENSE-APACHE", "LICENSE-MIT"];
const EXAMPLE: [&str; 2] = ["www/example/index.html", "www/example/board.js"];

/// Programs import these by name, so no hash is part of their address.
pub fn finish(stage: &Path) -> Result<()> {
    let compiled = take(stage, &["api.js", "api_bg.wasm"])?;
    let glue = str::from_utf8(&compiled["api.js"])?;
    let wasm = BASE64_STANDARD.encode(&compiled["api_bg.wasm"]);
    let wrapper = fs::read_to_string("www/api/module.js")?;
    let book = BASE64_STANDARD.encode(fs::read(BOOK)?);
    let package = fs::read_to_string("www/api/package.json")?;

    let mut files = read(&AS_THEY_ARE)?;
    files.extend(
        [
            ("kalah.js", format!("{glue}\nconst WASM = \"{wasm}\";\n\n{wrapper}")),
            ("book.js", format!("export default \"{book}\";\n")),
            ("package.json", package.replace("{version}", env!("CARGO_PKG_VERSION"))),
            ("README.md", fs::read_to_string("docs/javascript.md")?),
        ]
        .map(|(name, text)| (name.to_owned(), text.into_bytes())),
    );
    write(&stage.join("api"), &files)?;
    write(&stage.join("example"), &read(&EXAMPLE)?)
}
