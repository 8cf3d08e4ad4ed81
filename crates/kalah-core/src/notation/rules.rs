//! A rule set's name.

use std::{fmt, str::FromStr};

use super::{NotationError, bare_name, excerpt};
use crate::Rules;

impl Rules {
    /// Every name, as a message lists them: "kalah, mangala or oware".
    pub fn names() -> String {
        let [others @ .., last] = Rules::ALL.map(Rules::name);
        format!("{} or {last}", others.join(", "))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Rules {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Rules, NotationError> {
        // The page also calls the house rule "Kalah, empty capture", and so in Turkish.
        let name = bare_name(text).replace("boşyakalama", "emptycapture");
        let name = name.replace("kalahempty", "empty");
        Rules::ALL
            .into_iter()
            .find(|rules| bare_name(rules.name()) == name)
            .ok_or_else(|| NotationError::Rules(excerpt(text)))
    }
}
