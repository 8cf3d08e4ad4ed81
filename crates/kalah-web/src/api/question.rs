//! What the engine is asked, worked on a slice at a time.

use kalah_core::{
    Game, IllegalMove, Pit,
    bot::{Level, Thought},
    solver::{Book, Bounds, Network, Proof, Solver},
};
use serde::Serialize;

/// Under a millisecond of search, so the caller's clock decides when to yield.
const SLICE: u64 = 10_000;
/// What a proof may spend unless told otherwise: enough for the four-seed start with no book.
const NODES: u64 = 1_000_000_000;
/// More is not used, since wasm cannot make one allocation much larger.
const MOST_MEMORY: u64 = 1 << 30;
/// With fewer seeds in the pits, a proof is over before a network could be fetched.
const GUIDED_SEEDS: u8 = 20;

enum Work {
    Move(Box<Thought>),
    Value { proof: Box<Proof>, nodes_left: u64 },
}

pub struct Question {
    work: Work,
    /// For the tables, if it uses them.
    memory: Option<usize>,
    files: Vec<String>,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Answer {
    Move { pit: Pit, proved: bool },
    Value { value: Option<i16>, pit: Pit, low: i16, high: i16 },
}

impl Question {
    pub fn best_move(game: &Game, level: Level, seed: u64) -> Result<Question, IllegalMove> {
        let work = Work::Move(Box::new(Thought::in_game(game, level, seed)?));
        Ok(match level {
            Level::Perfect => Question::with_tables(work, files(game)),
            _ => Question { work, memory: None, files: Vec::new() },
        })
    }

    pub fn value(game: &Game, nodes: Option<u64>) -> Result<Question, IllegalMove> {
        let usual = Proof::usual_limit(game.rules()).unwrap_or(NODES);
        let (proof, nodes_left) = (Box::new(Proof::in_game(game)?), nodes.unwrap_or(usual));
        Ok(Question::with_tables(Work::Value { proof, nodes_left }, files(game)))
    }

    fn with_tables(work: Work, files: Vec<String>) -> Question {
        Question { work, memory: Some(Solver::BROWSER_MEMORY), files }
    }

    /// With tables of at most this many bytes.
    pub fn within(self, memory: Option<u64>) -> Question {
        let allowed = memory.map(|bytes| bytes.min(MOST_MEMORY) as usize);
        Question { memory: self.memory.map(|usual| allowed.unwrap_or(usual)), ..self }
    }

    /// The names of the data files that would help to answer it.
    pub fn files(&self) -> &[String] {
        &self.files
    }
}

fn files(game: &Game) -> Vec<String> {
    let (rules, position) = (game.rules(), &game.position());
    let mut files = Vec::new();
    if let Some(book) = Book::file_name(rules, position) {
        files.push(book.to_owned());
    }
    if position.in_pits() >= GUIDED_SEEDS || !Solver::fits(rules) {
        files.push(Network::file_name(rules));
    }
    files
}

/// What a data file holds.
#[derive(Clone)]
pub enum Aid {
    Book(Book),
    Network(Network),
}

impl Aid {
    pub fn from_bytes(bytes: &[u8]) -> Option<Aid> {
        let network = || Network::from_bytes(bytes).ok().map(Aid::Network);
        Book::from_bytes(bytes).ok().map(Aid::Book).or_else(network)
    }

    fn give_to(&self, solver: &mut Solver) {
        match self.clone() {
            Aid::Book(book) => solver.set_book(book),
            Aid::Network(network) => solver.set_network(network),
        }
    }
}

/// The tables, which last from one question to the next while the memory allowed is the same.
#[derive(Default)]
pub struct Engine {
    solver: Option<(usize, Solver)>,
    aids: Vec<Aid>,
}

impl Engine {
    pub fn add(&mut self, aid: Aid) {
        self.solver.iter_mut().for_each(|(_, solver)| aid.give_to(solver));
        self.aids.push(aid);
    }

    pub fn advance(&mut self, question: &mut Question) -> Option<Answer> {
        self.solver.take_if(|(memory, _)| question.memory.is_some_and(|own| own != *memory));
        let (_, solver) = self.solver.get_or_insert_with(|| {
            let memory = question.memory.unwrap_or(Solver::BROWSER_MEMORY);
            let mut solver = Solver::new(memory);
            self.aids.iter().for_each(|aid| aid.give_to(&mut solver));
            (memory, solver)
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
    use kalah_core::{Position, Rules};

    use super::*;

    #[test]
    fn only_a_search_that_they_would_help_wants_files() {
        let (rules, start) = (Rules::EmptyCapture, Position::START);
        let game = Game::new(rules, start);
        let files = |question: Result<Question, _>| question.unwrap().files().join(" ");
        let both = "book-empty-capture-4.bin network-empty-capture.bin";
        assert_eq!(files(Question::value(&game, None)), both);
        assert_eq!(files(Question::best_move(&game, Level::Perfect, 0)), both);
        assert_eq!(files(Question::best_move(&game, Level::Hard, 0)), "");
        assert_eq!(
            files(Question::value(&Game::new(Rules::Mangala, start), None)),
            "network-mangala.bin"
        );
        let ending = "0,1,2,0,2,1/4,0,3,2,1,0/18,14/s".parse().unwrap();
        assert_eq!(files(Question::value(&Game::new(rules, ending), None)), "");
    }

    #[test]
    fn a_proof_that_runs_out_of_nodes_gives_its_bounds() {
        let position = "0,1,2,0,2,1/4,0,3,2,1,0/18,14/s".parse().unwrap();
        let answers = [Some(0), None].map(|nodes| {
            let mut question =
                Question::value(&Game::new(Rules::Kalah, position), nodes).unwrap().within(Some(0));
            let mut engine = Engine::default();
            std::iter::repeat_with(|| engine.advance(&mut question)).flatten().next()
        });
        let pit = Pit::new(6).unwrap();
        assert_eq!(answers[0], Some(Answer::Value { value: None, pit, low: -12, high: 20 }));
        assert_eq!(answers[1], Some(Answer::Value { value: Some(4), pit, low: 4, high: 4 }));
    }
}
