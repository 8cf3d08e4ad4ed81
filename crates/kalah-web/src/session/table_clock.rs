//! The clock of two players at one device. It runs only while their board is in sight, so a
//! session holds the time that is left and never the time of day.

use kalah_core::Side;
use kalah_live::clock::{Stopwatch, side_on_clock};

use super::Session;

#[derive(Default)]
pub struct TableClock {
    stopwatch: Stopwatch,
    side: Option<Side>,
    /// Where the game stood when it was last looked at.
    cursor: Option<usize>,
    /// The longest that it has been. Moves that are played again earn nothing.
    most_moves: usize,
}

impl TableClock {
    /// Whose time is running, and how much of it the session has yet to be charged.
    pub fn running(&self, now: i64) -> Option<(Side, i64)> {
        self.side.zip(self.stopwatch.spent(now))
    }

    /// Follows whatever has happened to the game. Says whether a player has run out of time.
    pub fn keep(&mut self, session: &mut Session, in_sight: bool, now: i64) -> bool {
        let is_timed = !session.is_remote() && session.out_of_time.is_none();
        let Some(clocks) = session.clocks.as_mut().filter(|_| is_timed) else {
            *self = TableClock::default();
            return false;
        };
        let game = &mut session.game;
        let cursor = self.cursor.replace(game.cursor());
        let has_moved = cursor != self.cursor;
        if let Some((side, spent)) = self.running(now)
            && (has_moved || !in_sight || spent >= clocks.left(side).into())
        {
            clocks.charge(side, spent);
            self.stopwatch.stop();
            if !has_moved && clocks.left(side) == 0 {
                game.truncate();
                session.out_of_time = Some(side);
                return true;
            }
        }
        if cursor.map(|it| it + 1) == self.cursor {
            self.stopwatch.allow_time(game, false, now);
            if game.cursor() > self.most_moves {
                clocks.add_increment(game);
            }
        }
        self.most_moves = self.most_moves.max(game.moves().len());
        self.side = side_on_clock(game).filter(|_| in_sight);
        if self.side.is_some() {
            self.stopwatch.start(now);
        }
        false
    }
}
