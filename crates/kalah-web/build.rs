//! Turns `www/text/*.toml` into the `Text` enum and a table for each language.
//! The build fails if the languages differ in their keys or placeholders.

use std::{collections::BTreeSet, env, fs, path::Path};

use toml::{Table, Value};

fn main() {
    let [english, turkish] = ["en", "tr"].map(read);
    for (from, to, name) in [(&english, &turkish, "tr"), (&turkish, &english, "en")] {
        for (section, key, value) in entries(from) {
            let other = to.get(section).and_then(|section| section.get(key));
            let other = other.unwrap_or_else(|| panic!("{name}.toml lacks {section}.{key}"));
            for wording in wordings(other) {
                let expected = placeholders(wordings(value)[0]);
                assert_eq!(placeholders(wording), expected, "{name}.toml: {section}.{key}");
            }
        }
    }

    // The guide is written into the HTML, so the wasm need not carry it.
    let keys: Vec<_> = entries(&english).filter(|(section, ..)| *section != "guide").collect();
    let variants: String = keys.iter().map(|(_, key, _)| camel_case(key) + ",").collect();
    let mut code = format!(
        "/// A key of the text files.\n#[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub(crate) enum Text {{ {variants} }}\n"
    );
    for (name, table) in [("ENGLISH", &english), ("TURKISH", &turkish)] {
        let texts = keys.iter().map(|&(section, key, _)| wordings(&table[section][key]).join("\t"));
        let texts: Vec<String> = texts.collect();
        code += &format!("static {name}: [&str; {}] = {texts:?};\n", texts.len());
    }
    fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join("text.rs"), code).unwrap();
}

fn read(language: &str) -> Table {
    let path = format!("../../www/text/{language}.toml");
    println!("cargo::rerun-if-changed={path}");
    fs::read_to_string(&path).unwrap().parse().unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn entries(file: &Table) -> impl Iterator<Item = (&str, &str, &Value)> {
    file.iter().flat_map(|(section, texts)| {
        let texts = texts.as_table().expect("every text belongs to a section");
        texts.iter().map(move |(key, value)| (section.as_str(), key.as_str(), value))
    })
}

/// One wording, or Kalah's and then Mangala's.
fn wordings(value: &Value) -> Vec<&str> {
    let values = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    values.iter().map(|value| value.as_str().expect("a text is a string")).collect()
}

fn placeholders(wording: &str) -> BTreeSet<&str> {
    wording.split('{').skip(1).filter_map(|rest| rest.split(['}', '|']).next()).collect()
}

fn camel_case(key: &str) -> String {
    key.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}
