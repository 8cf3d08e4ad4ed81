//! The one sowing routine, for every rule set.

use std::mem;

use crate::{Hole, Pit, Position, Rules, Side};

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
    /// The pit where the last seed fell goes to the mover's store.
    Capture {
        /// The mover.
        by: Side,
        /// Where the last seed fell: the mover's pit, or in Mangala one made even.
        landed: Hole,
        /// The facing pit, if its seeds are taken too.
        facing: Option<Hole>,
        /// All the seeds taken, the last seed included.
        seeds: u8,
    },
    /// The mover moves again. Not reported when the move ends the game.
    ExtraTurn(Side),
    /// The game is over and a row goes to a store. Not reported when both rows are empty.
    Sweep {
        /// The row that still held seeds.
        from: Side,
        /// The side that gets them.
        to: Side,
        /// How many there were.
        seeds: u8,
    },
}

/// Why a pit cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// There is nothing to lift.
    #[error("pit {0} is empty")]
    EmptyPit(Pit),
    /// Nobody is to move.
    #[error("the game is over")]
    GameOver,
}

impl Rules {
    /// The position after a move.
    pub fn play(self, position: &Position, pit: Pit) -> Result<Position, IllegalMove> {
        self.sow(position, pit, |_| {})
    }

    /// Every legal move, with the position that it leads to.
    pub fn successors(
        self,
        position: &Position,
    ) -> impl DoubleEndedIterator<Item = (Pit, Position)> + use<> {
        let position = *position;
        Pit::ALL.into_iter().filter_map(move |pit| Some((pit, self.play(&position, pit).ok()?)))
    }

    /// Plays a move and reports each of its steps. An illegal move reports none.
    pub fn sow(
        self,
        position: &Position,
        pit: Pit,
        mut observe: impl FnMut(Step),
    ) -> Result<Position, IllegalMove> {
        let mover = position.turn.ok_or(IllegalMove::GameOver)?;
        let mut next = *position;
        let mut hole = Hole::Pit(mover, pit);
        let seeds = next.take(hole);
        if seeds == 0 {
            return Err(IllegalMove::EmptyPit(pit));
        }
        observe(Step::Lift { from: hole, seeds });

        let first_stays = self.first_seed_stays() && seeds > 1;
        for dropped in 0..seeds {
            if dropped > 0 || !first_stays {
                hole = hole.next(mover);
            }
            next.add(hole, 1);
            observe(Step::Drop(hole));
        }
        self.capture(&mut next, mover, hole, &mut observe);

        if let Some(empty) = next.empty_row() {
            self.sweep(&mut next, empty, &mut observe);
        } else if hole == Hole::Store(mover) {
            observe(Step::ExtraTurn(mover));
        } else {
            next.turn = Some(!mover);
        }
        Ok(next)
    }

    fn capture(self, next: &mut Position, by: Side, landed: Hole, observe: &mut impl FnMut(Step)) {
        let Hole::Pit(side, pit) = landed else { return };
        let across = Hole::Pit(!side, pit.facing());
        let alone_at_home = side == by && next.seeds(landed) == 1;
        let made_even = side != by && next.seeds(landed).is_multiple_of(2);
        let facing = (alone_at_home && next.seeds(across) > 0).then_some(across);
        let takes_one_pit =
            alone_at_home && self.captures_empty() || made_even && self.captures_even();
        if facing.is_none() && !takes_one_pit {
            return;
        }
        let seeds = next.take(landed) + facing.map_or(0, |hole| next.take(hole));
        next.add(Hole::Store(by), seeds);
        observe(Step::Capture { by, landed, facing, seeds });
    }

    fn sweep(self, next: &mut Position, empty: Side, observe: &mut impl FnMut(Step)) {
        let from = !empty;
        let to = if self.empty_row_takes_rest() { empty } else { from };
        let seeds = Pit::ALL.map(|pit| next.take(Hole::Pit(from, pit))).iter().sum();
        next.add(Hole::Store(to), seeds);
        next.turn = None;
        if seeds > 0 {
            observe(Step::Sweep { from, to, seeds });
        }
    }
}

impl Position {
    fn take(&mut self, hole: Hole) -> u8 {
        mem::take(&mut self.holes[hole.index()])
    }

    fn add(&mut self, hole: Hole, seeds: u8) {
        self.holes[hole.index()] += seeds;
    }
}
