//! The shape of the code in every crate, as `docs/architecture.md` gives it.

use std::{
    fs,
    path::{Path, PathBuf},
};

fn crates() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// Each Rust file at or below a path, with its text.
fn sources(path: PathBuf) -> Vec<(PathBuf, String)> {
    if path.is_dir() {
        entries(&path).flat_map(sources).collect()
    } else if path.extension().is_some_and(|it| it == "rs") {
        vec![(path.clone(), fs::read_to_string(path).unwrap())]
    } else {
        Vec::new()
    }
}

/// The first line that treats a rule set it does not name like one that it does.
/// It counts on rustfmt, which indents the arms of a `match` alike.
fn guess_at_rules(text: &str) -> Option<&str> {
    const COMPARISONS: [&str; 3] = ["== Rules::", "!= Rules::", "let Rules::"];
    // The indentation of each open `match` that has an arm for a rule set.
    let mut matches = Vec::new();
    text.lines().find(|line| {
        let code = line.trim_start();
        let indent = line.len() - code.len();
        matches.retain(|&open| code.is_empty() || open <= indent);
        if code.split_once(" =>").is_some_and(|(pattern, _)| pattern.contains("Rules::")) {
            matches.push(indent);
        }
        COMPARISONS.iter().any(|it| code.contains(it))
            || code.split_once("matches!(").is_some_and(|(_, rest)| rest.contains("Rules::"))
            || code.starts_with("_ =>") && matches.contains(&indent)
    })
}

#[test]
fn a_guess_at_the_rules_is_found_however_it_is_written() {
    for guess in [
        "if rules == Rules::Kalah {",
        "if let Rules::Kalah = rules {",
        "matches!(rules, Rules::Kalah)",
        "match (rules, n) {\n  (Rules::Kalah, 4) => 1,\n\n  _ => 2,\n}",
    ] {
        assert!(guess_at_rules(guess).is_some(), "{guess}");
    }
    let other_matches = "  Rules::Kalah => match n {\n    _ => 1,\n  },\n}\nmatch n {\n  _ => 2,";
    assert_eq!(guess_at_rules(other_matches), None);
}

/// So that a new rule set is a list of compile errors.
#[test]
fn rules_are_matched_in_full_and_never_compared() {
    let files: Vec<_> = entries(&crates()).flat_map(|it| sources(it.join("src"))).collect();
    assert!(files.iter().any(|(_, text)| text.contains("Rules::")));
    for (path, text) in files {
        assert_eq!(guess_at_rules(&text), None, "in {}", path.display());
    }
}
