//! What comes of importing a file.

#[derive(Debug, PartialEq)]
pub enum ImportError {
    TooBig,
    NotJson { line: usize },
    NotOurs,
    Newer,
    Damaged { line: usize },
    BadSettings,
    BadGame { number: usize },
}
