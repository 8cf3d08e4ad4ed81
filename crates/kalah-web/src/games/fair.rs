//! Fair starts: deals of four-seed Kalah that are proved drawn.

use std::sync::LazyLock;

use kalah_core::{Deals, Game, Position, Rules, Side};

use super::{Descriptor, usual_seeds};

/// Half a kilobyte, so New game never has to wait for them.
static DEALS: LazyLock<Option<Deals>> =
    LazyLock::new(|| Deals::parse(include_str!("../../../../data/deals.txt")).ok());

pub fn is_offered(rules: Rules, seeds: u8) -> bool {
    let game = Descriptor::of(rules);
    game.has_fair_starts && (rules, seeds) == (game.rules, usual_seeds(rules))
}

pub fn deal(lot: u32, first: Side) -> Option<Position> {
    Some(DEALS.as_ref()?.draw(lot.into(), first))
}

/// It is known by its start alone, so a link needs to say nothing more.
pub fn is_fair(game: &Game) -> bool {
    let start = game.start();
    let start = if start.turn() == Some(Side::North) { start.mirrored() } else { start };
    is_offered(game.rules(), usual_seeds(game.rules()))
        && DEALS.iter().any(|deals| deals.all().contains(&start))
}
