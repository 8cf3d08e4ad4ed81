//! A move in progress: what the hand can do in any game, and the steps that it reports.

use std::mem;

use super::variant::{Ending, Variant};
use crate::{Hole, Pit, Position, Side};

/// One thing that happens during a move, in the order a watcher would see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The mover picks up a whole pit.
    Lift {
        /// The pit that is emptied.
        from: Hole,
        /// How many seeds it held.
        seeds: u8,
    },
    /// One seed falls from the hand.
    Drop(Hole),
    /// One stone falls into this tuzdyk, and so goes to the store of the side that it faces.
    DropInTuzdyk(Hole),
    /// In Avalanche the last seed fell among others, and the mover picks them all up.
    Relay {
        /// The pit that is emptied.
        from: Hole,
        /// How many seeds it held, the last seed included.
        seeds: u8,
    },
    /// A pit goes to the mover's store. In Oware several can, each with a step of its own.
    Capture {
        /// The mover.
        by: Side,
        /// Where the last seed fell, or in Oware a pit before that one.
        landed: Hole,
        /// The facing pit, if its seeds are taken too.
        facing: Option<Hole>,
        /// All the seeds taken, the last seed included.
        seeds: u8,
    },
    /// In Oware this mover would have captured every seed of the other row, and so takes none.
    GrandSlam(Side),
    /// The pit that has just been captured becomes the mover's tuzdyk.
    Tuzdyk(Hole),
    /// A game of Oware or Togyzkumalak ends. The sweeps follow.
    End(End),
    /// The mover moves again. Not reported when the move ends the game.
    ExtraTurn(Side),
    /// The game is over and a row goes to a store. Not reported for an empty row.
    Sweep {
        /// The row that still held seeds.
        from: Side,
        /// The side that gets them.
        to: Side,
        /// How many there were.
        seeds: u8,
    },
}

/// Why a game of Oware or Togyzkumalak is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// A store holds more than half of the seeds.
    Majority,
    /// The side to move has no legal move.
    NoMove,
    /// A position has come back, with the same side to move.
    Repetition,
}

/// Whoever is told each step, if anyone is.
pub type Observer<'a> = Option<&'a mut dyn FnMut(Step)>;

/// Seeds move only through its methods, so the steps always tell the whole move.
pub struct Sowing<'a> {
    pub mover: Side,
    position: Position,
    observer: Observer<'a>,
}

impl<'a> Sowing<'a> {
    pub fn new(position: Position, mover: Side, observer: Observer<'a>) -> Sowing<'a> {
        Sowing { mover, position, observer }
    }

    /// Plays a legal move, and then ends the game or passes the turn.
    pub fn play(mut self, variant: &dyn Variant, pit: Pit, history: &[Position]) -> Position {
        let next = variant.sow(&mut self, pit);
        self.position.set_turn(Some(next));
        match variant.ending(&self.position, next, history) {
            Some(ending) => self.end(ending),
            None if next == self.mover => self.report(Step::ExtraTurn(next)),
            None => {}
        }
        self.position
    }

    /// The board as it stands, without the seeds in the hand.
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn seeds(&self, hole: Hole) -> u8 {
        self.position.seeds(hole)
    }

    /// Picks up a whole pit, and says how many seeds that is.
    pub fn lift(&mut self, from: Hole) -> u8 {
        let seeds = self.take(from);
        self.report(Step::Lift { from, seeds });
        seeds
    }

    /// Picks up the pit where the last seed fell.
    pub fn relay(&mut self, from: Hole) -> u8 {
        let seeds = self.take(from);
        self.report(Step::Relay { from, seeds });
        seeds
    }

    pub fn drop(&mut self, hole: Hole) {
        *self.position.seeds_mut(hole) += 1;
        self.report(Step::Drop(hole));
    }

    pub fn drop_in_tuzdyk(&mut self, tuzdyk: Hole) {
        *self.position.seeds_mut(Hole::Store(!tuzdyk.side())) += 1;
        self.report(Step::DropInTuzdyk(tuzdyk));
    }

    /// Takes one pit, or two, into the mover's store.
    pub fn capture(&mut self, landed: Hole, facing: Option<Hole>) {
        let seeds = self.take(landed) + facing.map_or(0, |hole| self.take(hole));
        *self.position.seeds_mut(Hole::Store(self.mover)) += seeds;
        self.report(Step::Capture { by: self.mover, landed, facing, seeds });
    }

    pub fn grand_slam(&mut self) {
        self.report(Step::GrandSlam(self.mover));
    }

    /// Captures an opponent's pit, and marks it.
    pub fn make_tuzdyk(&mut self, pit: Pit) {
        let hole = Hole::Pit(!self.mover, pit);
        self.capture(hole, None);
        self.position.set_mark(!self.mover, pit);
        self.report(Step::Tuzdyk(hole));
    }

    fn end(&mut self, ending: Ending) {
        self.position.set_turn(None);
        if let Ending::Called(end) = ending {
            self.report(Step::End(end));
        }
        for from in Side::ALL {
            let to = match ending {
                Ending::OwnRows | Ending::Called(_) => from,
                Ending::AllTo(side) => side,
            };
            let seeds =
                self.position.width().pits().map(|pit| self.take(Hole::Pit(from, pit))).sum();
            *self.position.seeds_mut(Hole::Store(to)) += seeds;
            if seeds > 0 {
                self.report(Step::Sweep { from, to, seeds });
            }
        }
    }

    fn take(&mut self, hole: Hole) -> u8 {
        mem::take(self.position.seeds_mut(hole))
    }

    fn report(&mut self, step: Step) {
        if let Some(observe) = &mut self.observer {
            observe(step);
        }
    }
}
