//! The puzzle collections, one for each rule set, and the player's way through them.

use kalah_core::{Position, Rules, coach::Puzzle};

use crate::{
    messages::Effect,
    plumbing::loading::Loading,
    practice::solved::{Day, Solved, streak},
};

/// A prime larger than a collection: stepping by it visits every puzzle before any
/// repeats, and mixes easy days with hard ones.
const DAILY_STRIDE: i64 = 7919;

#[derive(Default)]
pub struct Puzzles {
    /// In the order of `Rules::ALL`.
    lists: [Loading<Vec<Puzzle>>; Rules::ALL.len()],
    solved: Vec<Solved>,
}

/// The puzzles of one rule set.
#[derive(Clone, Copy)]
pub struct Collection<'a> {
    rules: Rules,
    list: &'a Loading<Vec<Puzzle>>,
    solved: &'a [Solved],
}

fn file_name(rules: Rules) -> String {
    if rules == Rules::default() {
        "puzzles.txt".to_owned()
    } else {
        format!("puzzles-{rules}.txt")
    }
}

/// The rules whose puzzles a file of `Effect::Fetch` holds.
pub fn rules_of_file(name: &str) -> Option<Rules> {
    Rules::ALL.into_iter().find(|&rules| file_name(rules) == name)
}

impl Puzzles {
    /// Fetches a collection, unless it is here or on its way.
    pub fn load(&mut self, rules: Rules, effects: &mut Vec<Effect>) {
        if let list @ (Loading::Unasked | Loading::Failed) = &mut self.lists[rules as usize] {
            *list = Loading::Awaited;
            effects.push(Effect::Fetch(file_name(rules)));
        }
    }

    pub fn arrived(&mut self, rules: Rules, bytes: Option<Vec<u8>>) {
        let list = bytes.and_then(|bytes| Puzzle::parse_all(&String::from_utf8_lossy(&bytes)).ok());
        let list = list.filter(|list| !list.is_empty());
        self.lists[rules as usize] = list.map_or(Loading::Failed, Loading::Here);
    }

    pub fn set_solved(&mut self, solved: Vec<Solved>) {
        self.solved = solved;
    }

    /// The daily puzzle of any rule set keeps it going.
    pub fn streak(&self, today: Day) -> usize {
        streak(&self.solved, today)
    }

    pub fn of(&self, rules: Rules) -> Collection<'_> {
        Collection { rules, list: &self.lists[rules as usize], solved: &self.solved }
    }
}

impl<'a> Collection<'a> {
    pub fn has_failed(self) -> bool {
        matches!(self.list, Loading::Failed)
    }

    pub fn all(self) -> &'a [Puzzle] {
        if let Loading::Here(list) = self.list { list } else { &[] }
    }

    pub fn find(self, position: Position) -> Option<&'a Puzzle> {
        self.all().iter().find(|puzzle| puzzle.position == position)
    }

    pub fn is_solved(self, puzzle: &Puzzle) -> bool {
        self.solved.iter().any(|it| (it.rules, it.position) == (self.rules, puzzle.position))
    }

    pub fn daily(self, day: Day) -> Option<&'a Puzzle> {
        let index = (day.number * DAILY_STRIDE).checked_rem_euclid(self.all().len() as i64)?;
        self.all().get(index as usize)
    }

    /// The day whose puzzle this is: today, or yesterday for one that was begun before midnight.
    pub fn day_of(self, position: Position, today: Day) -> Option<Day> {
        let is_its = |&day: &Day| self.daily(day).is_some_and(|it| it.position == position);
        [today, today.before()].into_iter().find(is_its)
    }

    /// It was solved as that day's puzzle, and not only at some other time.
    pub fn is_daily_solved(self, day: Day) -> bool {
        let is_it = |it: &Solved| it.day.is_some_and(|it| it.number == day.number);
        self.solved.iter().any(|it| it.rules == self.rules && is_it(it))
    }

    /// The next unsolved puzzle, going round from this one.
    pub fn after(self, current: &Puzzle) -> Option<&'a Puzzle> {
        let index = self.all().iter().position(|puzzle| puzzle == current)?;
        let mut others = self.all()[index + 1..].iter().chain(&self.all()[..index]);
        others.clone().find(|puzzle| !self.is_solved(puzzle)).or_else(|| others.next())
    }
}
