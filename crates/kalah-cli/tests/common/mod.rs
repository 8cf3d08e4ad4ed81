//! Running the command. Each test file uses only a part.
#![allow(dead_code)]

use std::{fs, path::PathBuf, process::Command};

pub fn kalah(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kalah"));
    command.args(arguments.split_whitespace()).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command
}

pub fn printed(arguments: &str) -> String {
    let output = kalah(arguments).output().unwrap();
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// A field of a line of what the command prints.
pub fn field(printed: &str, line: usize, field: usize) -> &str {
    printed.lines().nth(line).unwrap().split('\t').nth(field).unwrap()
}

pub fn assert_fails(arguments: &str, code: i32, cause: &str) {
    let output = kalah(arguments).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(code), "{arguments}: {message}");
    assert!(message.contains(cause), "{arguments}: {message}");
}

/// The path of a file that the command knows by `name`, and that does not exist yet.
pub fn scratch(name: &str) -> PathBuf {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::remove_file(&path).ok();
    path
}
