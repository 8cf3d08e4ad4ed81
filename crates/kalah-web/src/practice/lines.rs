//! Lines of play from one start. Going back and playing another move keeps both.

use kalah_core::{Game, Pit, Ply, Position};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Lines {
    /// Never empty. The cursor is the current one's.
    all: Vec<Game>,
    current: usize,
}

crate::plumbing::json::checked_as_read!(Lines);

impl Lines {
    pub fn new(game: Game) -> Lines {
        Lines { all: vec![game], current: 0 }
    }

    fn is_sound(&self) -> bool {
        let origin = |game: &Game| (game.rules(), game.start());
        self.current < self.all.len() && self.all.iter().all(|it| origin(it) == origin(self.game()))
    }

    pub fn all(&self) -> &[Game] {
        &self.all
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn game(&self) -> &Game {
        &self.all[self.current]
    }

    /// The moves that lead to the cursor.
    pub fn way(&self) -> &[Pit] {
        &self.game().moves()[..self.game().cursor()]
    }

    /// How many of a line's first moves an earlier line has too.
    pub fn shared(&self, line: usize) -> usize {
        let moves = self.all[line].moves();
        let alike =
            |other: &Game| moves.iter().zip(other.moves()).take_while(|(a, b)| a == b).count();
        self.all[..line].iter().map(alike).max().unwrap_or(0)
    }

    pub fn go(&mut self, line: usize, cursor: usize) {
        if let Some(game) = self.all.get_mut(line) {
            game.seek(cursor);
            self.current = line;
        }
    }

    /// Goes to a position, if a line has it.
    pub fn go_to(&mut self, position: Position) -> Option<()> {
        let lines = [self.current].into_iter().chain(0..self.all.len());
        let cursor = |line: usize| self.all[line].positions().iter().position(|it| *it == position);
        let (line, cursor) = lines.into_iter().find_map(|line| Some((line, cursor(line)?)))?;
        self.go(line, cursor);
        Some(())
    }

    /// Adds the lines that it lacks, and stays where it is.
    pub fn add_all(&mut self, other: &Lines) {
        let (current, cursor) = (self.current, self.game().cursor());
        for game in &other.all {
            let holds = |long: &Game, short: &Game| long.moves().starts_with(short.moves());
            if !self.all.iter().any(|own| holds(own, game)) {
                match self.all.iter_mut().find(|own| holds(game, own)) {
                    Some(own) => *own = game.clone(),
                    None => self.all.push(game.clone()),
                }
            }
        }
        self.go(current, cursor);
    }

    /// Follows a line that has this move, lengthens this one, or else begins another.
    pub fn play(&mut self, pit: Pit) -> Option<Ply> {
        let (mut next, cursor) = (self.game().clone(), self.game().cursor());
        next.play(pit).ok()?;
        let has_it = |&line: &usize| self.all[line].moves().starts_with(next.moves());
        match [self.current].into_iter().chain(0..self.all.len()).find(has_it) {
            Some(line) => self.go(line, cursor + 1),
            None if cursor == self.game().moves().len() => self.all[self.current] = next,
            None => {
                self.current = self.all.len();
                self.all.push(next);
            }
        }
        self.game().ply(cursor)
    }
}
