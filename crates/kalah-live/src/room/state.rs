//! All that a request can change. It is changed on a copy, which counts once it is on disk.

use kalah_core::{Pit, Side};
use serde::{Deserialize, Serialize};

use crate::{
    clock::{Stopwatch, has_begun},
    game::LiveGame,
    ids::Secret,
    messages::{Create, Request},
    refusal::Refusal,
};

/// Lag is refunded from a quota of this much, to which each move adds some.
const QUOTA_MS: i64 = 2000;
const QUOTA_GAIN_MS: i64 = 500;
/// The rounds before the present one that a page can still fetch.
const ROUNDS_KEPT: usize = 10;

/// What the server stores of a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredRoom {
    /// The hashes of South's and North's secrets.
    seats: [String; 2],
    pub game: LiveGame,
    pub earlier: Vec<LiveGame>,
}

#[derive(Clone)]
pub struct State {
    pub stored: StoredRoom,
    stopwatch: Stopwatch,
    /// The clocks wait until both players are here: to begin a set, and after a restart.
    waits: bool,
    quota_ms: [i64; 2],
}

impl State {
    pub fn new(stored: StoredRoom) -> State {
        State { stored, stopwatch: Stopwatch::default(), waits: true, quota_ms: [QUOTA_MS; 2] }
    }

    pub fn create(
        own: Secret,
        Create { terms, seat, invitation }: Create,
    ) -> Result<State, Refusal> {
        let seats = Side::ALL.map(|side| if side == seat { own } else { invitation }.hash());
        let stored = StoredRoom { seats, game: LiveGame::new(terms)?, earlier: Vec::new() };
        (own != invitation).then(|| State::new(stored)).ok_or(Refusal::Illegal)
    }

    pub fn seat_of(&self, secret: Secret) -> Result<Side, Refusal> {
        let hash = secret.hash();
        let seat = Side::ALL.into_iter().find(|&side| self.stored.seats[side as usize] == hash);
        seat.ok_or(Refusal::WrongSecret)
    }

    pub fn spent_ms(&self, now: i64) -> Option<i64> {
        self.stopwatch.spent(now)
    }

    pub fn run_clock(&mut self, both_present: bool, now: i64) {
        let game = &self.stored.game;
        self.waits = !has_begun(&game.set.game) || self.waits && !both_present;
        if game.side_on_clock().is_some() && !self.waits {
            self.stopwatch.start(now);
        }
    }

    /// Nobody pays for a turn in which the server could not store a move.
    pub fn forgive_turn(&mut self) {
        self.stopwatch.stop();
    }

    /// How long it is until not even a move that lagged could be in time.
    pub fn ms_to_deadline(&self, now: i64) -> Option<i64> {
        let (side, clocks) = self.stored.game.side_on_clock().zip(self.stored.game.clocks)?;
        Some(i64::from(clocks.left(side)) + self.quota_ms[side as usize] - self.spent_ms(now)?)
    }

    /// Charges the running clock. Says whether that has ended the set.
    pub fn stop_clock(&mut self, refund_ms: i64, now: i64) -> bool {
        let (game, spent) = (&mut self.stored.game, self.stopwatch.spent(now));
        self.stopwatch.stop();
        let Some(((side, spent), clocks)) =
            game.side_on_clock().zip(spent).zip(game.clocks.as_mut())
        else {
            return false;
        };
        clocks.charge(side, spent - refund_ms);
        let is_out = clocks.left(side) == 0;
        if is_out {
            game.run_out_of_time(side);
        }
        is_out
    }

    /// What a seat asks of the game.
    pub fn apply(&mut self, side: Side, request: &Request, now: i64) -> Result<(), Refusal> {
        let game = &mut self.stored.game;
        match *request {
            Request::Move { line, ply, pit, .. } if game.has_move(line, ply, pit) => {
                let is_own = game.set.game.ply(ply).is_some_and(|it| it.side == side);
                return is_own.then_some(()).ok_or(Refusal::OutOfTurn);
            }
            Request::Move { line, ply, pit, thought_ms } => {
                game.check_move(side, line, ply, pit)?;
                self.play(side, pit, thought_ms, now)?;
            }
            Request::Resign { round } if round == game.round => {
                if !self.stop_clock(0, now) || !self.stored.game.is_over() {
                    self.stored.game.resign(side)?;
                }
            }
            Request::Takeback { version } if version == game.version => {
                let agrees = game.takeback == Some(!side);
                if !(agrees && self.stop_clock(0, now)) {
                    self.stored.game.take_back(side)?;
                }
            }
            Request::Decline { version } if version == game.version => game.takeback = None,
            Request::Rematch { round } if round == game.round => {
                let earlier = &mut self.stored.earlier;
                earlier.extend(game.rematch(side)?);
                earlier.drain(..earlier.len().saturating_sub(ROUNDS_KEPT));
            }
            _ => return Err(Refusal::Stale),
        }
        Ok(())
    }

    fn play(&mut self, side: Side, pit: Pit, thought_ms: u32, now: i64) -> Result<(), Refusal> {
        let lag = self.spent_ms(now).unwrap_or(0) - i64::from(thought_ms);
        let quota = &mut self.quota_ms[side as usize];
        let refund = lag.clamp(0, *quota);
        *quota = QUOTA_MS.min(*quota - refund + QUOTA_GAIN_MS);
        if self.stop_clock(refund, now) {
            return Ok(());
        }
        self.stored.game.play(pit, |game| self.stopwatch.allow_time(game, true, now))
    }
}
