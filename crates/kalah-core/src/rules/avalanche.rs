//! Avalanche: Kalah's sowing and ending, with relays in place of captures.

use super::{
    IllegalMove, PositionError, Shape, kalah,
    sowing::Sowing,
    variant::{Ending, Variant, check_has_seeds},
};
use crate::{Hole, Pit, Position, Side};

pub struct Avalanche;

impl Variant for Avalanche {
    fn shape(&self) -> Shape {
        kalah::SHAPE
    }

    fn check(&self, position: &Position, _mover: Side) -> Result<(), PositionError> {
        kalah::check_rows(position)
    }

    fn check_move(&self, position: &Position, mover: Side, pit: Pit) -> Result<(), IllegalMove> {
        check_has_seeds(position, mover, pit)
    }

    fn sow(&self, sowing: &mut Sowing, pit: Pit) -> Side {
        let from = Hole::Pit(sowing.mover, pit);
        let seeds = sowing.lift(from);
        let mut last = kalah::sow_on(sowing, from, seeds);
        // Every lap banks a seed, so this ends.
        while matches!(last, Hole::Pit(..)) && sowing.seeds(last) > 1 {
            let seeds = sowing.relay(last);
            last = kalah::sow_on(sowing, last, seeds);
        }
        kalah::next_to_move(sowing.mover, last)
    }

    fn ending(&self, position: &Position, _next: Side, _history: &[Position]) -> Option<Ending> {
        kalah::empty_row(position).map(|_| Ending::OwnRows)
    }
}
