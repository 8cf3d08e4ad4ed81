//! A game, with what the page adds to it.

pub mod friend;
pub mod friend_link;
pub mod id;
pub mod link;
pub mod match_score;
pub mod result;
pub mod seats;

use std::ops::Not;

use kalah_core::{Game, Hole, Outcome, Pit, Ply, Position, Rules, Side, bot::Level};
use serde::{Deserialize, Serialize};

use self::{friend::Friend, id::GameId, match_score::MatchScore, result::GameResult, seats::Seats};
use crate::{
    games::fair::is_fair,
    plumbing::json::Document,
    protocol::Seed,
    settings::{Players, name::Name},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Session {
    pub id: GameId,
    pub game: Game,
    pub players: Players,
    pub level: Level,
    pub seed: Seed,
    /// It had an undo, a hint, a change of level or a set-up start, and is counted apart.
    pub assisted: bool,
    /// The top level has played a move that it could not prove.
    pub guessed: bool,
    pub series: Option<MatchScore>,
    /// South's and North's.
    #[serde(default, skip_serializing_if = "are_unnamed")]
    pub names: [Name; 2],
    /// Two players have agreed to do without undo, previews and hints.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub unaided: bool,
    /// It is played by link.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub post: Option<Friend>,
    /// The game that New game put aside for this one, which undo brings back.
    pub replaced: Option<GameId>,
    /// When it was last played, in milliseconds since 1970.
    pub played: i64,
    /// How many of its moves came with it. A winner that they settle is not counted.
    pub given: usize,
    /// Set while it is somebody else's game: the id that it takes when the player moves in it.
    pub heir: Option<GameId>,
    /// Goes up with each save, so a tab can tell a later save from one made at the same time.
    pub revision: i64,
    /// The fields of a later build.
    #[serde(flatten)]
    pub unknown: Document,
}

/// Most games are, and a browser's storage is small.
fn are_unnamed(names: &[Name; 2]) -> bool {
    names.iter().all(Name::is_empty)
}

/// The seeds a pit, if this is how a game normally begins.
pub fn seeds_a_pit(start: &Position) -> Option<u8> {
    let seeds = start.seeds(Hole::Pit(Side::South, Pit::ALL[0]));
    let normal = (3..=6).contains(&seeds) && Position::start(seeds, start.turn()?) == Ok(*start);
    normal.then_some(seeds)
}

fn is_set_up(game: &Game) -> bool {
    seeds_a_pit(&game.start()).is_none() && !is_fair(game)
}

/// Whether the top level can prove its moves from this start.
pub fn is_solved(rules: Rules, seeds: u8) -> bool {
    match rules {
        Rules::Kalah | Rules::EmptyCapture => matches!(seeds, 3 | 4),
        Rules::Mangala => false,
    }
}

impl Session {
    pub fn new(id: GameId, game: Game, players: Players, level: Level, seed: Seed) -> Session {
        Session {
            id,
            players,
            level,
            seed,
            assisted: !game.moves().is_empty() || is_set_up(&game),
            guessed: false,
            series: None,
            names: [Name::NONE; 2],
            unaided: false,
            post: None,
            replaced: None,
            played: 0,
            given: game.moves().len(),
            heir: None,
            revision: 0,
            unknown: Document::default(),
            game,
        }
    }

    /// The match's next set. Its id and seed follow from this one's, so every device makes the same.
    pub fn next_set(&self, level: Level) -> Option<Session> {
        let mut series = self.series.clone().filter(|_| self.awaits_next_set())?;
        series.earlier.push(self.result()?);
        let game = Game::new(self.game.rules(), MatchScore::next_start(&self.game));
        if let Some(old) = &self.post {
            let post = Friend { owed: false, fixed: 0, ..old.clone() };
            return Some(Session::by_post(post, game, Some(series), self.names));
        }
        let seed = Seed(self.seed.0.wrapping_add(1));
        let session = Session::new(self.id.next_set(), game, self.players, level, seed);
        Some(Session { series: Some(series), names: self.names, unaided: self.unaided, ..session })
    }

    /// How many sets of its match came before it.
    pub fn set_index(&self) -> usize {
        self.series.as_ref().map_or(0, |series| series.earlier.len())
    }

    /// Who played it. A shared game that is over was never the player's.
    pub fn seats(&self) -> Seats {
        let seats = self.post.as_ref().map_or(Seats::of(self.players), |it| Seats::apart(it.seat));
        let afar = self.is_shared() && self.result().is_some();
        if afar { seats.seen_from_afar() } else { seats.named(self.names) }
    }

    /// Names one of two players at this device.
    pub fn name_at_table(&mut self, side: Side, name: Name) {
        if self.seats().face_to_face() {
            self.names[side as usize] = name;
        }
    }

    /// Whether the engine may say anything about it yet.
    pub fn allows_help(&self) -> bool {
        self.post.is_none() && !self.unaided || self.is_finished()
    }

    /// Plays at the cursor. The move that the line already has there leaves the line whole.
    pub fn play(&mut self, pit: Pit, by_hand: bool) -> Option<Ply> {
        let index = self.game.cursor();
        let repeats = self.game.moves().get(index) == Some(&pit);
        let takes_over = by_hand && !(repeats && self.is_finished());
        if repeats {
            self.game.seek(index + 1);
        } else {
            self.game.play(pit).ok()?;
        }
        if takes_over || !repeats {
            self.given = self.given.min(index);
        }
        if let Some(heir) = self.heir.take_if(|_| takes_over) {
            self.id = heir;
        }
        self.post.iter_mut().for_each(|post| (post.owed, post.put_away) = (true, false));
        self.game.ply(index)
    }

    /// What it adds to the totals, once its winner is settled.
    pub fn tally(&self) -> Option<GameResult> {
        let you = Seats::of(self.players).you().filter(|_| !self.is_shared())?;
        let was_open = self.game.positions().get(self.given)?.outcome(you).is_none();
        Some(GameResult {
            id: self.id.clone(),
            rules: self.game.rules(),
            seeds: self.seeds(),
            level: self.level,
            outcome: self.latest().outcome(you).filter(|_| was_open)?,
            assisted: self.assisted,
            unknown: Document::default(),
        })
    }

    /// South's outcome, if the line has settled it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.latest().outcome(Side::South)
    }

    /// Whether it holds all of another's play.
    pub fn contains(&self, other: &Session) -> bool {
        let setting =
            |session: &Session| (session.game.rules(), session.game.start(), session.players);
        setting(self) == setting(other) && self.game.moves().starts_with(other.game.moves())
    }

    /// Takes on what has happened to another copy of the game and cannot be taken back.
    pub fn join(&mut self, other: &Session) {
        self.assisted |= other.assisted;
        self.guessed |= other.guessed;
        self.revision = self.revision.max(other.revision);
        self.unknown = other.unknown.clone().into_iter().chain(self.unknown.clone()).collect();
        if let Some((ours, theirs)) = self.series.as_mut().zip(other.series.as_ref()) {
            ours.continued |= theirs.continued;
        }
        self.names = [0, 1].map(|side| self.names[side].or(other.names[side]));
        let level = other.contains(self);
        if let Some((ours, theirs)) = self.post.as_mut().zip(other.post.as_ref()) {
            ours.join(theirs, level);
        }
    }

    pub fn is_shared(&self) -> bool {
        self.heir.is_some()
    }

    pub fn is_set_up(&self) -> bool {
        is_set_up(&self.game)
    }

    /// The position after the last move, wherever the cursor is.
    pub fn latest(&self) -> Position {
        self.game.positions()[self.game.moves().len()]
    }

    pub fn is_finished(&self) -> bool {
        self.latest().turn().is_none() || self.resigned().is_some()
    }

    /// Whether a match is waiting for the set after this one.
    fn awaits_next_set(&self) -> bool {
        let result = self.outcome().filter(|_| self.latest().turn().is_none());
        let standing = self.series.as_ref().zip(result);
        standing
            .is_some_and(|(series, result)| !series.continued && series.outcome(result).is_none())
    }

    pub fn has_next_set(&self) -> bool {
        self.result().is_some() && self.awaits_next_set() && !self.is_due()
    }

    /// There is more to play, in this game or in its match.
    pub fn is_open(&self) -> bool {
        // The link with the end of a set may never be opened.
        let passed = self.series.as_ref().is_some_and(|series| series.continued);
        let left = self.post.as_ref().is_some_and(|post| post.put_away || passed);
        !left && (!self.is_finished() || self.awaits_next_set() || self.is_due())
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
        let conceded = self.resigned().map(|side| [Outcome::Loss, Outcome::Win][side as usize]);
        position.outcome(Side::South).filter(|_| position.turn().is_none()).or(conceded)
    }

    pub fn has_local_moves(&self) -> bool {
        (0..self.game.moves().len()).any(|index| self.is_decision(index))
    }

    /// Nothing would be lost by throwing it away.
    pub fn is_blank(&self) -> bool {
        !self.has_local_moves() && !self.is_set_up() && self.set_index() == 0 && self.post.is_none()
    }

    /// Whether the top level may call itself perfect in this game.
    pub fn is_provable(&self) -> bool {
        is_solved(self.game.rules(), self.seeds()) && !self.guessed
    }

    fn is_decision(&self, index: usize) -> bool {
        let turn = self.game.positions()[index].turn();
        turn.is_some_and(|side| Seats::of(self.players).is_local(side))
    }

    pub fn undo_target(&self) -> Option<usize> {
        (0..self.game.cursor()).rfind(|&index| self.is_decision(index)).filter(|_| !self.unaided)
    }

    pub fn can_undo(&self) -> bool {
        match self.post {
            Some(_) => self.can_take_back(),
            None => self.undo_target().is_some() || self.take_back_target().is_some(),
        }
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
