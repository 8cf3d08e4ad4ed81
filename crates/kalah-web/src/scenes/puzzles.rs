//! The puzzle collection, and the player's way through it.

use kalah_core::{Position, coach::Puzzle};

use crate::model::{
    lazy::Lazy,
    message::{Data, Effect},
    seats::Seats,
};

/// A prime larger than the collection: stepping by it visits every puzzle before any
/// repeats, and mixes easy days with hard ones.
const DAILY_STRIDE: i64 = 7919;

#[derive(Default)]
pub struct Puzzles {
    list: Lazy<Vec<Puzzle>>,
    solved: Vec<Position>,
}

impl Puzzles {
    /// Fetches the collection, unless it is here or on its way.
    pub fn load(&mut self, solved: Vec<Position>, effects: &mut Vec<Effect>) {
        self.solved = solved;
        if let Lazy::Unasked | Lazy::Failed = self.list {
            self.list = Lazy::Awaited;
            effects.push(Effect::Fetch(Data::Puzzles));
        }
    }

    pub fn arrived(&mut self, bytes: Option<Vec<u8>>) {
        let list = bytes.and_then(|bytes| Puzzle::parse_all(&String::from_utf8_lossy(&bytes)).ok());
        self.list = list.filter(|list| !list.is_empty()).map_or(Lazy::Failed, Lazy::Here);
    }

    pub fn has_failed(&self) -> bool {
        self.list == Lazy::Failed
    }

    pub fn find(&self, position: Position) -> Option<&Puzzle> {
        self.all().iter().find(|puzzle| puzzle.position == position)
    }

    /// Whether a position is known to be none of them.
    pub fn rules_out(&self, position: Position) -> bool {
        position.turn() != Seats::SOLO.you()
            || !self.all().is_empty() && self.find(position).is_none()
    }

    pub fn mark_solved(&mut self, position: Position) {
        self.solved.push(position);
    }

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
