//! Avalanche, in which a turn is a chain.

use kalah_core::{Deals, Rules};

use super::{
    Descriptor,
    fair::{BuiltIn, Start},
};
use crate::plumbing::text_key::Text;

static DEALS: BuiltIn =
    BuiltIn::new(|| Deals::parse(include_str!("../../../../data/deals-avalanche.txt")).ok());

pub static AVALANCHE: Descriptor = Descriptor {
    rules: Rules::Avalanche,
    name: Text::Avalanche,
    about: Text::AboutAvalanche,
    emblem: "M12 27q6-13 12 0 7-16 14 0 8-20 17-6m-6 0h6v-6",
    words: &["avalanche"],
    with_seeds: Text::WithSeeds,
    offer: None,
    house_rule: None,
    seeds: &[],
    solved_seeds: &[],
    captures_even: false,
    has_chains: true,
    has_matches: false,
    start: Start::DealtOrUsual(&DEALS),
    lesson: &[],
    tips: &[],
};
