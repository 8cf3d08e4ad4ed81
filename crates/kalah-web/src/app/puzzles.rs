//! The puzzle collection, and the player's way through it.

use kalah_core::{Game, Position, Rules, coach::Puzzle};

use super::{
    App, Data, Effect, Lazy,
    exercise::{Exercise, Kind},
    notices::Banner,
    text::Text,
};

/// A prime larger than the collection: stepping by it visits every puzzle before any
/// repeats, and mixes easy days with hard ones.
const DAILY_STRIDE: i64 = 7919;

#[derive(Default)]
pub struct Puzzles {
    pub(super) list: Lazy<Vec<Puzzle>>,
    solved: Vec<Position>,
    /// The puzzle to open when the list arrives.
    awaited: Option<Position>,
}

impl Puzzles {
    pub fn all(&self) -> &[Puzzle] {
        if let Lazy::Here(list) = &self.list { list } else { &[] }
    }

    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.position)
    }

    pub fn daily(&self, day: i64) -> Option<&Puzzle> {
        let index = (day * DAILY_STRIDE).checked_rem_euclid(self.all().len() as i64)?;
        self.all().get(index as usize)
    }

    /// The next unsolved puzzle, going round from this one.
    pub fn after(&self, current: &Puzzle) -> Option<&Puzzle> {
        let index = self.all().iter().position(|puzzle| puzzle == current)?;
        let mut others = self.all()[index + 1..].iter().chain(&self.all()[..index]);
        others.clone().find(|puzzle| !self.is_solved(puzzle)).or_else(|| others.next())
    }
}

impl App {
    pub(super) fn load_puzzles(&mut self) {
        self.puzzles.solved = self.archive.solved_puzzles();
        if let Lazy::Unasked | Lazy::Failed = self.puzzles.list {
            self.puzzles.list = Lazy::Awaited;
            self.effects.push(Effect::Fetch(Data::Puzzles));
        }
    }

    pub(super) fn puzzles_arrived(&mut self, bytes: Option<Vec<u8>>) {
        let list = bytes.and_then(|bytes| Puzzle::parse_all(&String::from_utf8_lossy(&bytes)).ok());
        self.puzzles.list = list.filter(|list| !list.is_empty()).map_or(Lazy::Failed, Lazy::Here);
        match self.puzzles.awaited.take() {
            Some(_) if self.puzzles.all().is_empty() => {
                self.notify(Banner::new(Text::PuzzlesFailed))
            }
            Some(position) => self.open_puzzle(position),
            None => {}
        }
    }

    pub(super) fn open_puzzle(&mut self, position: Position) {
        self.load_puzzles();
        match self.puzzles.all().iter().find(|puzzle| puzzle.position == position) {
            Some(&puzzle) => {
                let game = Game::new(Rules::Kalah, position);
                self.begin_exercise(Exercise::new(Kind::Puzzle(puzzle), game, None));
            }
            None if self.puzzles.list == Lazy::Awaited => self.puzzles.awaited = Some(position),
            None => self.notify(Banner::new(Text::BadLink.nest("cause", Text::LinkNoPuzzle))),
        }
    }

    pub(super) fn puzzle_solved(&mut self, puzzle: Puzzle) {
        self.archive.add_solved_puzzles(&[puzzle.position]);
        self.puzzles.solved = self.archive.solved_puzzles();
    }
}
