//! The JavaScript module, which is also an npm package, and the example that uses it.

use std::{fs, path::Path};

use anyhow::Result;

use crate::{DATA, Files, list, read, take, write};

const AS_THEY_ARE: [&str; 3] = ["www/api/kalah.d.ts", "LICENSE-APACHE", "LICENSE-MIT"];
const EXAMPLE: [&str; 2] = ["www/example/index.html", "www/example/board.js"];

/// Programs import these by name, so no hash is part of their address.
pub fn finish(stage: &Path) -> Result<()> {
    let compiled = take(&["api.js", "api_bg.wasm"].map(|name| stage.join(name)))?;
    let glue = str::from_utf8(&compiled["api.js"])?;
    let wasm = hex(&compiled["api_bg.wasm"]);
    let wrapper = fs::read_to_string("www/api/module.js")?;
    let package = fs::read_to_string("www/api/package.json")?;

    let mut files = read(&AS_THEY_ARE)?;
    let imports = add_data(&mut files)?;
    let constants = format!("const WASM = \"{wasm}\";\nconst FILES = {{\n{imports}}};\n");
    files.extend(
        [
            ("kalah.js", format!("{glue}\n{constants}\n{wrapper}")),
            ("package.json", package.replace("{version}", env!("CARGO_PKG_VERSION"))),
            ("README.md", fs::read_to_string("docs/javascript.md")?),
        ]
        .map(|(name, text)| (name.to_owned(), text.into_bytes())),
    );
    write(&stage.join("api"), &files)?;
    write(&stage.join("example"), &read(&EXAMPLE)?)
}

/// Adds a module for each book and network, and gives their imports, written out for bundlers.
fn add_data(files: &mut Files) -> Result<String> {
    let mut imports = String::new();
    for (file, bytes) in read(&list(DATA, "bin")?)? {
        let module = file.replace(".bin", ".js");
        imports += &format!("  \"{file}\": () => import(\"./{module}\"),\n");
        let text = format!("export default \"{}\";\n", hex(&bytes));
        files.insert(module, text.into_bytes());
    }
    Ok(imports)
}

/// Longer than Base64, but a seventh smaller once gzipped, as equal bytes are equal text.
fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
