//! Oware, by the abapa rules.

use kalah_core::Rules;

use super::{Descriptor, fair::Start};
use crate::plumbing::text_key::Text;

pub static OWARE: Descriptor = Descriptor {
    rules: Rules::Oware,
    name: Text::Oware,
    about: Text::AboutOware,
    emblem: "M17 13h24m-5-5 5 5-5 5M47 27v-9",
    words: &["oware"],
    with_seeds: Text::WithSeeds,
    offer: None,
    house_rule: None,
    seeds: &[],
    solved_seeds: &[],
    captures_even: false,
    has_chains: false,
    has_matches: false,
    start: Start::Usual,
    lesson: &[],
    tips: &[],
};
