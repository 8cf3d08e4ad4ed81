//! Avalanche, in which a turn is a chain.

use kalah_core::Rules;

use super::Descriptor;
use crate::plumbing::text_key::Text;

pub const AVALANCHE: Descriptor = Descriptor {
    rules: Rules::Avalanche,
    name: Text::Avalanche,
    about: Text::AboutAvalanche,
    words: &["avalanche"],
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
