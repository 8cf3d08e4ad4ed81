//! A game, with what the page adds to it.

use kalah_core::{Game, Hole, Outcome, Pit, Ply, Position, Rules, Side, bot::Level};
use oorandom::Rand32;
use serde::{Deserialize, Serialize};

use super::{seats::Seats, series::Series, settings::Players};
use crate::protocol::Seed;

/// Ids start with the time, so they sort by age.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameId(pub(crate) String);

impl GameId {
    pub(crate) fn new(now: i64, random: &mut Rand32) -> GameId {
        GameId(format!("{now:011x}{:08x}", random.rand_u32()))
    }

    pub(crate) fn is_sound(&self) -> bool {
        (1..=64).contains(&self.0.len()) && self.0.bytes().all(|byte| byte.is_ascii_alphanumeric())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub id: GameId,
    pub game: Game,
    pub players: Players,
    pub level: Level,
    pub seed: Seed,
    /// It had an undo, a hint, a change of level or a set-up start, and is counted apart.
    pub assisted: bool,
    /// Its winner has been settled once. No later result counts.
    pub counted: bool,
    /// The top level has played a move that it could not prove.
    pub guessed: bool,
    pub series: Option<Series>,
    /// The game that New game put aside for this one, which undo brings back.
    pub replaced: Option<GameId>,
    /// When it was last played, in milliseconds since 1970.
    pub played: i64,
}

/// The seeds a pit, if this is how a game normally begins.
pub(crate) fn seeds_a_pit(start: &Position) -> Option<u8> {
    let seeds = start.seeds(Hole::Pit(Side::South, Pit::ALL[0]));
    let normal = (3..=6).contains(&seeds) && Position::start(seeds, start.turn()?) == Ok(*start);
    normal.then_some(seeds)
}

/// Whether the top level can prove its moves from this start.
pub fn is_solved(rules: Rules, seeds: u8) -> bool {
    match rules {
        Rules::Kalah => seeds == 4,
        Rules::EmptyCapture | Rules::Mangala => false,
    }
}

impl Record {
    pub fn new(id: GameId, game: Game, players: Players, level: Level, seed: Seed) -> Record {
        Record {
            id,
            players,
            level,
            seed,
            assisted: !game.moves().is_empty() || seeds_a_pit(&game.start()).is_none(),
            counted: game.position().outcome(Side::South).is_some(),
            guessed: false,
            series: None,
            replaced: None,
            played: 0,
            game,
        }
    }

    pub fn seats(&self) -> Seats {
        Seats::of(self.players)
    }

    pub fn play(&mut self, pit: Pit) -> Option<Ply> {
        self.game.play(pit).ok()?;
        self.game.ply(self.game.cursor() - 1)
    }

    pub fn has_next_set(&self) -> bool {
        self.result().is_some() && self.awaits_next_set()
    }

    pub fn is_sound(&self) -> bool {
        self.id.is_sound() && self.series.as_ref().is_none_or(Series::is_sound)
    }

    /// The position after the last move, wherever the cursor is.
    pub fn latest(&self) -> Position {
        self.game.positions()[self.game.moves().len()]
    }

    pub fn is_finished(&self) -> bool {
        self.latest().turn().is_none()
    }

    /// Whether a match is waiting for the set after this one.
    pub fn awaits_next_set(&self) -> bool {
        let result = self.latest().outcome(Side::South).filter(|_| self.is_finished());
        let standing = self.series.as_ref().zip(result);
        standing
            .is_some_and(|(series, result)| !series.continued && series.outcome(result).is_none())
    }

    /// There is more to play, in this game or in its match.
    pub fn is_open(&self) -> bool {
        !self.is_finished() || self.awaits_next_set()
    }

    /// Leaving it would interrupt something.
    pub fn is_under_way(&self) -> bool {
        !self.is_blank() && (self.result().is_none() || self.awaits_next_set())
    }

    /// The seeds a pit that it is filed under. A set-up start goes with the usual four.
    pub fn seeds(&self) -> u8 {
        seeds_a_pit(&self.game.start()).unwrap_or(4)
    }

    /// South's outcome, if the game is over at its cursor.
    pub fn result(&self) -> Option<Outcome> {
        let position = self.game.position();
        position.outcome(Side::South).filter(|_| position.turn().is_none())
    }

    pub fn has_local_moves(&self) -> bool {
        self.game.plies().any(|ply| self.seats().is_local(ply.side))
    }

    /// Nothing would be lost by throwing it away.
    pub fn is_blank(&self) -> bool {
        let mid_match = self.series.as_ref().is_some_and(|series| !series.earlier.is_empty());
        let set_up = seeds_a_pit(&self.game.start()).is_none();
        !self.has_local_moves() && !set_up && !mid_match
    }

    /// Whether the top level may call itself perfect in this game.
    pub fn is_provable(&self) -> bool {
        is_solved(self.game.rules(), self.seeds()) && !self.guessed
    }

    fn is_decision(&self, index: usize) -> bool {
        self.game.positions()[index].turn().is_some_and(|side| self.seats().is_local(side))
    }

    pub fn undo_target(&self) -> Option<usize> {
        (0..self.game.cursor()).rfind(|&index| self.is_decision(index))
    }

    pub fn redo_target(&self) -> Option<usize> {
        let end = self.game.moves().len();
        (self.game.cursor() + 1..=end).find(|&index| index == end || self.is_decision(index))
    }

    /// The game that undo would bring back, while nothing has been played in this one.
    pub fn take_back_target(&self) -> Option<&GameId> {
        self.replaced.as_ref().filter(|_| !self.has_local_moves())
    }
}
