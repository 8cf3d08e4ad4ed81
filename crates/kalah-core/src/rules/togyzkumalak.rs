//! Togyzkumalak, the Kazakh and Kyrgyz game. A tuzdyk is the marked pit of the row where it lies.

use super::{
    IllegalMove, PositionError, Shape, oware,
    sowing::Sowing,
    variant::{Ending, Variant, check_has_seeds},
};
use crate::{Hole, Pit, Position, Side, Width};

const WIDTH: Width = Width::new(9);

pub struct Togyzkumalak;

impl Variant for Togyzkumalak {
    fn shape(&self) -> Shape {
        Shape { width: WIDTH, start_seeds: 9, most_seeds: 162, has_marks: true, can_repeat: true }
    }

    fn check(&self, position: &Position, mover: Side) -> Result<(), PositionError> {
        for side in Side::ALL {
            if let Some(pit) = position.mark(side).filter(|&it| !may_mark(position, side, it)) {
                return Err(PositionError::Mark(pit));
            }
        }
        oware::check_goes_on(self, position, mover)
    }

    fn check_move(&self, position: &Position, mover: Side, pit: Pit) -> Result<(), IllegalMove> {
        check_has_seeds(position, mover, pit)
    }

    fn sow(&self, sowing: &mut Sowing, pit: Pit) -> Side {
        let mut last = Hole::Pit(sowing.mover, pit);
        let mut stones = sowing.lift(last);
        // The first stone stays, unless it is the only one.
        if stones > 1 {
            sowing.drop(last);
            stones -= 1;
        }
        for _ in 0..stones {
            last = WIDTH.next_pit(last);
            match sowing.position().is_marked(last) {
                true => sowing.drop_in_tuzdyk(last),
                false => sowing.drop(last),
            }
        }
        if let Hole::Pit(side, pit) = last
            && side != sowing.mover
        {
            let position = sowing.position();
            match position.seeds(last) {
                3 if position.mark(side).is_none() && may_mark(position, side, pit) => {
                    sowing.make_tuzdyk(pit);
                }
                stones @ 2.. if stones.is_multiple_of(2) => sowing.capture(last, None),
                _ => {}
            }
        }
        !sowing.mover
    }

    fn ending(&self, position: &Position, next: Side, history: &[Position]) -> Option<Ending> {
        oware::ending(self, position, next, history)
    }
}

/// No tuzdyk lies in pit 9, or has the number of the other.
fn may_mark(position: &Position, side: Side, pit: Pit) -> bool {
    usize::from(pit.number()) < WIDTH.get() && position.mark(!side) != Some(pit)
}
