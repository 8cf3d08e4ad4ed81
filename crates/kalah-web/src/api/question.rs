//! What the engine is asked, worked on a slice at a time.

use kalah_core::{
    IllegalMove, Pit, Position, Rules,
    bot::{Level, Thought},
    solver::{Book, Bounds, Proof, Solver},
};
use serde::Serialize;

/// Under a millisecond of search, so the caller's clock decides when to yield.
const SLICE: u64 = 10_000;
/// What a proof may spend unless told otherwise: enough for the four-seed start with no book.
pub const NODES: u64 = 1_000_000_000;
/// More is not used, since wasm cannot make one allocation much larger.
const MOST_MEMORY: u64 = 1 << 30;

enum Work {
    Move(Box<Thought>),
    Value { proof: Box<Proof>, nodes_left: u64 },
}

pub struct Question {
    work: Work,
    memory: usize,
    wants_book: bool,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Answer {
    Move { pit: Pit, proved: bool },
    Value { value: Option<i8>, pit: Pit, low: i8, high: i8 },
}

impl Question {
    pub fn best_move(
        rules: Rules,
        position: Position,
        level: Level,
        seed: u64,
    ) -> Result<Question, IllegalMove> {
        let work = Work::Move(Box::new(Thought::new(rules, position, level, seed)?));
        Ok(Question::new(work, level == Level::Perfect && Book::serves(rules, &position)))
    }

    pub fn value(rules: Rules, position: Position, nodes: u64) -> Result<Question, IllegalMove> {
        let work =
            Work::Value { proof: Box::new(Proof::new(rules, &position)?), nodes_left: nodes };
        Ok(Question::new(work, Book::serves(rules, &position)))
    }

    fn new(work: Work, wants_book: bool) -> Question {
        Question { work, memory: Solver::BROWSER_MEMORY, wants_book }
    }

    /// With tables of at most this many bytes.
    pub fn within(self, memory: Option<u64>) -> Question {
        Question {
            memory: memory.map_or(self.memory, |bytes| bytes.min(MOST_MEMORY) as usize),
            ..self
        }
    }

    pub fn wants_book(&self) -> bool {
        self.wants_book
    }
}

/// The tables, which last from one question to the next while the memory allowed is the same.
#[derive(Default)]
pub struct Engine {
    solver: Option<(usize, Solver)>,
    book: Book,
}

impl Engine {
    pub fn set_book(&mut self, book: Book) {
        self.solver.iter_mut().for_each(|(_, solver)| solver.set_book(book.clone()));
        self.book = book;
    }

    pub fn advance(&mut self, question: &mut Question) -> Option<Answer> {
        self.solver.take_if(|(memory, _)| *memory != question.memory);
        let (_, solver) = self.solver.get_or_insert_with(|| {
            let mut solver = Solver::new(question.memory);
            solver.set_book(self.book.clone());
            (question.memory, solver)
        });
        match &mut question.work {
            Work::Move(thought) => {
                let choice = thought.advance(solver, SLICE)?;
                Some(Answer::Move { pit: choice.pit, proved: choice.proved })
            }
            Work::Value { proof, nodes_left } => {
                let slice = SLICE.min(*nodes_left);
                *nodes_left -= slice;
                let value = proof.value(solver, &mut { slice });
                let Bounds { lower: low, upper: high } = proof.bounds();
                let answer = Answer::Value { value, pit: proof.pit(), low, high };
                (value.is_some() || *nodes_left == 0).then_some(answer)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proof_that_runs_out_of_nodes_gives_its_bounds() {
        let position = "0,1,2,0,2,1/4,0,3,2,1,0/18,14/s".parse().unwrap();
        let answers = [0, NODES].map(|nodes| {
            let mut question =
                Question::value(Rules::Kalah, position, nodes).unwrap().within(Some(0));
            let mut engine = Engine::default();
            std::iter::repeat_with(|| engine.advance(&mut question)).flatten().next()
        });
        let pit = Pit::ALL[5];
        assert_eq!(answers[0], Some(Answer::Value { value: None, pit, low: -12, high: 20 }));
        assert_eq!(answers[1], Some(Answer::Value { value: Some(4), pit, low: 4, high: 4 }));
    }
}
