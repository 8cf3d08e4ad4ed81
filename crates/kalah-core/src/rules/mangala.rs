//! Mangala, the Turkish game, on Kalah's board.

use super::{
    IllegalMove, PositionError, Shape, kalah,
    sowing::Sowing,
    variant::{Ending, Variant, check_has_seeds},
};
use crate::{Hole, Pit, Position, Side};

pub struct Mangala;

impl Variant for Mangala {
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
        let mut stones = sowing.lift(from);
        // The first stone stays, unless it is the only one.
        if stones > 1 {
            sowing.drop(from);
            stones -= 1;
        }
        let last = kalah::sow_on(sowing, from, stones);
        let made_even = last.side() != sowing.mover && sowing.seeds(last).is_multiple_of(2);
        let facing = kalah::facing_lone_seed(sowing, last).filter(|&pit| sowing.seeds(pit) > 0);
        if made_even || facing.is_some() {
            sowing.capture(last, facing);
        }
        kalah::next_to_move(sowing.mover, last)
    }

    fn ending(&self, position: &Position, _next: Side, _history: &[Position]) -> Option<Ending> {
        kalah::empty_row(position).map(Ending::AllTo)
    }
}
