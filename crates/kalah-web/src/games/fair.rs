//! Fair starts: deals in which moving first is no advantage.

use std::sync::LazyLock;

use kalah_core::{Deals, Game, Position, Rules, Side};

use super::{Descriptor, usual_seeds};

/// They come to two kilobytes in all, so New game never has to wait for them.
pub type BuiltIn = LazyLock<Option<Deals>>;

/// Which board a new game has.
#[derive(Clone, Copy)]
pub enum Start {
    Usual,
    /// The usual one, unless the player asks for a deal.
    UsualOrDealt(&'static BuiltIn),
    /// A deal, unless the player asks for the usual one.
    DealtOrUsual(&'static BuiltIn),
}

fn deals(rules: Rules) -> Option<&'static Deals> {
    let game = Descriptor::of(rules);
    match game.start {
        Start::UsualOrDealt(deals) | Start::DealtOrUsual(deals) if rules == game.rules => {
            deals.as_ref()
        }
        _ => None,
    }
}

pub fn is_offered(rules: Rules, seeds: u8) -> bool {
    seeds == usual_seeds(rules) && deals(rules).is_some()
}

pub fn is_default(rules: Rules) -> bool {
    matches!(Descriptor::of(rules).start, Start::DealtOrUsual(_))
}

pub fn deal(rules: Rules, lot: u32, first: Side) -> Option<Position> {
    Some(deals(rules)?.draw(lot.into(), first))
}

/// It is known by its start alone, so a link needs to say nothing more.
pub fn is_fair(game: &Game) -> bool {
    let start = game.start();
    let start = if start.turn() == Some(Side::North) { start.mirrored() } else { start };
    deals(game.rules()).is_some_and(|deals| deals.all().contains(&start))
}
