//! Oware, by the abapa rules.

use kalah_core::Rules;

use super::Descriptor;
use crate::plumbing::text_key::Text;

pub const OWARE: Descriptor = Descriptor {
    rules: Rules::Oware,
    name: Text::Oware,
    about: Text::AboutOware,
    words: &["oware"],
    with_seeds: Text::WithSeeds,
    offer: None,
    house_rule: None,
    seeds: &[],
    solved_seeds: &[],
    captures_even: false,
    has_matches: false,
    has_fair_starts: false,
    lesson: &[],
    tips: &[],
};
