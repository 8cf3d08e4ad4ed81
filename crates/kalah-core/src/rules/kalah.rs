//! Kalah, with or without empty capture.

use super::{
    IllegalMove, PositionError, Shape,
    sowing::Sowing,
    variant::{Ending, Variant, check_has_seeds},
};
use crate::{Hole, Pit, Position, Side, Width};

pub const SHAPE: Shape = Shape {
    width: Width::new(6),
    start_seeds: 4,
    most_seeds: 72,
    has_marks: false,
    can_repeat: false,
};

impl Position {
    /// The usual start of Kalah: four seeds a pit, South to move.
    pub const START: Position = SHAPE.start();
}

pub struct Kalah {
    /// A last seed in an empty pit is stored even when it faces an empty pit.
    pub empty_capture: bool,
}

impl Variant for Kalah {
    fn shape(&self) -> Shape {
        SHAPE
    }

    fn check(&self, position: &Position, _mover: Side) -> Result<(), PositionError> {
        check_rows(position)
    }

    fn check_move(&self, position: &Position, mover: Side, pit: Pit) -> Result<(), IllegalMove> {
        check_has_seeds(position, mover, pit)
    }

    fn sow(&self, sowing: &mut Sowing, pit: Pit) -> Side {
        let from = Hole::Pit(sowing.mover, pit);
        let seeds = sowing.lift(from);
        let last = sow_on(sowing, from, seeds);
        match facing_lone_seed(sowing, last) {
            Some(facing) if sowing.seeds(facing) > 0 => sowing.capture(last, Some(facing)),
            Some(_) if self.empty_capture => sowing.capture(last, None),
            _ => {}
        }
        next_to_move(sowing.mover, last)
    }

    fn ending(&self, position: &Position, _next: Side, _history: &[Position]) -> Option<Ending> {
        empty_row(position).map(|_| Ending::OwnRows)
    }
}

/// Drops a seed in each hole after this one but the opponent's store, and gives the last hole.
pub fn sow_on(sowing: &mut Sowing, mut hole: Hole, seeds: u8) -> Hole {
    for _ in 0..seeds {
        hole = sowing.position().width().next_hole(hole, sowing.mover);
        sowing.drop(hole);
    }
    hole
}

/// The pit that faces the last seed, if that fell in an empty pit of the mover's.
pub fn facing_lone_seed(sowing: &Sowing, last: Hole) -> Option<Hole> {
    let Hole::Pit(side, pit) = last else { return None };
    let is_alone = side == sowing.mover && sowing.seeds(last) == 1;
    is_alone.then(|| Hole::Pit(!side, sowing.position().width().facing(pit)))
}

/// A last seed in the store earns another move.
pub fn next_to_move(mover: Side, last: Hole) -> Side {
    if last == Hole::Store(mover) { mover } else { !mover }
}

/// Either empty row ends the game, whoever is to move.
pub fn empty_row(position: &Position) -> Option<Side> {
    Side::ALL.into_iter().find(|&side| position.in_row(side) == 0)
}

pub fn check_rows(position: &Position) -> Result<(), PositionError> {
    empty_row(position).map_or(Ok(()), |side| Err(PositionError::EmptyRow(side)))
}
