//! Two players' clocks, which are the same face to face and in a room. Times are in milliseconds.

use kalah_core::{Game, Outcome, Side};
use serde::{Deserialize, Serialize};

use crate::pace::{TURN_MS, showing_ms};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    /// For each player, in each set.
    pub minutes: u8,
    /// The seconds that a turn adds.
    pub increment: u8,
}

impl TimeControl {
    pub const PRESETS: [TimeControl; 3] = [
        TimeControl { minutes: 1, increment: 2 },
        TimeControl { minutes: 3, increment: 3 },
        TimeControl { minutes: 10, increment: 5 },
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clocks {
    pub control: TimeControl,
    /// South's and North's, without what a running [`Stopwatch`] has yet to report.
    pub left: [u32; 2],
}

/// Whether each side had had its first turn, which is free, in the position with this index.
fn had_begun(game: &Game, index: usize) -> bool {
    let pairs = game.positions()[..=index].windows(2);
    pairs.filter(|pair| pair[0].turn() != pair[1].turn()).nth(1).is_some()
}

pub fn has_begun(game: &Game) -> bool {
    had_begun(game, game.cursor())
}

/// Whose clock runs at the cursor. One who is sure to win can no longer lose on time.
pub fn side_on_clock(game: &Game) -> Option<Side> {
    let position = game.position();
    position.turn().filter(|&side| has_begun(game) && position.outcome(side) != Some(Outcome::Win))
}

impl Clocks {
    pub fn new(control: TimeControl) -> Clocks {
        Clocks { control, left: [60_000 * u32::from(control.minutes); 2] }
    }

    pub fn left(&self, side: Side) -> u32 {
        self.left[side as usize]
    }

    /// A time below zero, which was free, takes nothing.
    pub fn charge(&mut self, side: Side, spent: i64) {
        let left = i64::from(self.left(side));
        self.left[side as usize] = (left - spent.clamp(0, left)) as u32;
    }

    /// For the move before the cursor, if that has ended a turn on the clock.
    pub fn add_increment(&mut self, game: &Game) {
        let index = game.cursor().checked_sub(1).filter(|&index| had_begun(game, index));
        if let Some(ply) = index.and_then(|index| game.ply(index))
            && ply.after.turn() == Some(!ply.side)
        {
            let left = &mut self.left[ply.side as usize];
            *left = left.saturating_add(1000 * u32::from(self.control.increment));
        }
    }
}

/// Times the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stopwatch {
    /// When it starts, or did.
    from: Option<i64>,
    /// The moves so far have been shown by then, and watching them is free.
    shown_at: i64,
}

impl Stopwatch {
    /// Does nothing if it runs already.
    pub fn start(&mut self, now: i64) {
        self.from.get_or_insert(now.max(self.shown_at));
    }

    /// While it runs. It is below zero for as long as the time is free.
    pub fn spent(&self, now: i64) -> Option<i64> {
        self.from.map(|from| now - from)
    }

    pub fn stop(&mut self) {
        self.from = None;
    }

    /// For showing the move before the cursor, after any before it in the same turn.
    pub fn allow_time(&mut self, game: &Game, afar: bool, now: i64) {
        let goes_on =
            matches!(game.positions()[..game.cursor()], [.., a, b] if a.turn() == b.turn());
        let begins = if goes_on { self.shown_at.max(now) } else { now };
        self.shown_at = (begins + showing_ms(game, afar) as i64).min(now + TURN_MS as i64);
    }
}
