//! Oware, by the abapa rules, on Kalah's board.

use super::{
    IllegalMove, PositionError, Shape, kalah,
    sowing::{End, Sowing},
    variant::{Ending, Variant, check_has_seeds},
};
use crate::{Hole, Pit, Position, Side};

pub struct Oware;

impl Variant for Oware {
    fn shape(&self) -> Shape {
        Shape { can_repeat: true, ..kalah::SHAPE }
    }

    fn check(&self, position: &Position, mover: Side) -> Result<(), PositionError> {
        check_goes_on(self, position, mover)
    }

    fn check_move(&self, position: &Position, mover: Side, pit: Pit) -> Result<(), IllegalMove> {
        check_has_seeds(position, mover, pit)?;
        let reach = pit.index() + usize::from(position.seeds(Hole::Pit(mover, pit)));
        let feeds = reach >= position.width().get() || position.in_row(!mover) > 0;
        if feeds { Ok(()) } else { Err(IllegalMove::DoesNotFeed(pit)) }
    }

    fn sow(&self, sowing: &mut Sowing, pit: Pit) -> Side {
        let (width, from) = (sowing.position().width(), Hole::Pit(sowing.mover, pit));
        let mut last = from;
        for _ in 0..sowing.lift(from) {
            last = width.next_pit(last);
            if last == from {
                last = width.next_pit(last);
            }
            sowing.drop(last);
        }
        if let Hole::Pit(side, pit) = last
            && side != sowing.mover
        {
            capture_backwards(sowing, pit);
        }
        !sowing.mover
    }

    fn ending(&self, position: &Position, next: Side, history: &[Position]) -> Option<Ending> {
        ending(self, position, next, history)
    }
}

/// Takes the opponent's twos and threes from this pit back, unless they are all that it has.
fn capture_backwards(sowing: &mut Sowing, last: Pit) {
    let (position, opponent) = (*sowing.position(), !sowing.mover);
    let run = (0..=last.index()).rev().map(|index| Hole::Pit(opponent, Pit::at(index)));
    let run = run.take_while(|&hole| matches!(position.seeds(hole), 2 | 3));
    if run.clone().map(|hole| position.seeds(hole)).sum::<u8>() == position.in_row(opponent) {
        sowing.grand_slam();
    } else {
        run.for_each(|hole| sowing.capture(hole, None));
    }
}

/// A majority, no move or a repetition ends the game. Togyzkumalak ends so too.
pub fn ending(
    game: &impl Variant,
    position: &Position,
    next: Side,
    history: &[Position],
) -> Option<Ending> {
    // A seed never leaves a store, so nothing from before the last capture can come back.
    let has_same_stores =
        |earlier: &&Position| Side::ALL.iter().all(|&it| earlier.store(it) == position.store(it));
    let is_repeated = || history.iter().rev().take_while(has_same_stores).any(|it| it == position);
    let end = match check_goes_on(game, position, next) {
        Err(PositionError::Majority(_)) => End::Majority,
        Err(_) => End::NoMove,
        Ok(()) if is_repeated() => End::Repetition,
        Ok(()) => return None,
    };
    Some(Ending::Called(end))
}

pub fn check_goes_on(
    game: &impl Variant,
    position: &Position,
    mover: Side,
) -> Result<(), PositionError> {
    let half = position.total() / 2;
    if let Some(side) = Side::ALL.into_iter().find(|&side| position.store(side) > half) {
        return Err(PositionError::Majority(side));
    }
    let has_move = position.width().pits().any(|it| game.check_move(position, mover, it).is_ok());
    if has_move { Ok(()) } else { Err(PositionError::NoMove(mover)) }
}
