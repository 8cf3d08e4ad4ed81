//! Togyzkumalak, on its board of nine pits.

use kalah_core::Rules;

use super::{Descriptor, fair::Start};
use crate::plumbing::text_key::Text;

pub static TOGYZKUMALAK: Descriptor = Descriptor {
    rules: Rules::Togyzkumalak,
    name: Text::Togyzkumalak,
    about: Text::AboutTogyzkumalak,
    emblem: "m22 8 11 11m0-11L22 19",
    words: &["togyzkumalak", "stones"],
    with_seeds: Text::WithStones,
    offer: None,
    house_rule: None,
    seeds: &[],
    solved_seeds: &[],
    captures_even: true,
    has_chains: false,
    has_matches: false,
    start: Start::Usual,
    lesson: &[],
    tips: &[],
};
