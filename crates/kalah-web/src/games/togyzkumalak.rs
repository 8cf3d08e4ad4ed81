//! Togyzkumalak, on its board of nine pits.

use kalah_core::Rules;

use super::Descriptor;
use crate::plumbing::text_key::Text;

pub const TOGYZKUMALAK: Descriptor = Descriptor {
    rules: Rules::Togyzkumalak,
    name: Text::Togyzkumalak,
    about: Text::AboutTogyzkumalak,
    words: &["togyzkumalak", "stones"],
    with_seeds: Text::WithStones,
    offer: None,
    house_rule: None,
    seeds: &[],
    solved_seeds: &[],
    captures_even: true,
    has_matches: false,
    has_fair_starts: false,
    lesson: &[],
    tips: &[],
};
