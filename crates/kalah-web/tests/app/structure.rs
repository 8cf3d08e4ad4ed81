//! The shape of the code, as `docs/architecture.md` gives it.

use std::{fs, path::Path};

/// A module may use only those on later lines.
const LAYERS: [&[&str]; 9] = [
    &["bin", "lib"],
    &["browser"],
    &["app"],
    &["view"],
    &["scenes", "shell"],
    &["board", "storage", "words", "jobs", "engine"],
    &["library"],
    &["model"],
    &["protocol"],
];

/// Each source file's text, with the module of the crate's root that it belongs to.
fn sources(path: &Path, module: Option<&str>) -> Vec<(String, String)> {
    let entries = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
    let files = entries.flat_map(|path| {
        let module = module.unwrap_or(path.file_stem().unwrap().to_str().unwrap());
        match fs::read_to_string(&path) {
            Ok(text) => vec![(module.to_owned(), text)],
            Err(_) => sources(&path, Some(module)),
        }
    });
    files.collect()
}

fn crate_sources() -> Vec<(String, String)> {
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), None)
}

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

/// The first name of each path that starts at `crate::`, also inside its braces.
fn modules_used(text: &str) -> Vec<&str> {
    fn name(text: &str) -> &str {
        text.trim_start().split(|c: char| !c.is_alphanumeric()).next().unwrap()
    }
    let mut used = Vec::new();
    for path in text.split("crate::").skip(1) {
        used.push(name(path));
        let mut depth = 0;
        for (at, c) in path.char_indices() {
            depth += i32::from(c == '{') - i32::from(c == '}');
            match (depth, c) {
                (0, _) => break,
                (1, '{' | ',') => used.push(name(&path[at + 1..])),
                _ => {}
            }
        }
    }
    used.retain(|name| !name.is_empty());
    used
}

#[test]
fn imports_are_found_however_they_are_written() {
    let text = "use crate::{\n a::{b, c},\n d,\n};\nfn f() { crate::e::g() }";
    assert_eq!(modules_used(text), ["a", "d", "e"]);
}

#[test]
fn imports_point_one_way() {
    for (module, text) in crate_sources() {
        if module == "api" {
            // A program of its own, on the rules alone.
            assert!(!text.contains("kalah_web"));
            continue;
        }
        let own = layer(&module).unwrap_or_else(|| panic!("{module} has no layer"));
        for used in modules_used(&text) {
            assert!(used == module || layer(used) > Some(own), "{module} uses {used}");
        }
        assert!(!text.contains("super::super"), "{module} reaches round the layers");
    }
}

#[test]
fn only_app_extends_the_app() {
    let mut extending = crate_sources();
    extending.retain(|(_, text)| text.contains("impl App"));
    assert!(!extending.is_empty() && extending.iter().all(|(module, _)| module == "app"));
}
