//! The public interface of release 0.1. This file stops compiling when a change would break
//! a program written against it, so lines are added here and never altered.

#![allow(clippy::type_complexity, reason = "the signatures are quoted whole")]

#[macro_use]
#[path = "released/pins.rs"]
mod pins;

use std::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    ops::{Neg, Not},
    str::FromStr,
};

use kalah_core::{bot::*, coach::*, solver::*, *};

closed_enums! {
    Side { South, North }
    Hole { Pit(Side, Pit), Store(Side) }
    Rules { Kalah, EmptyCapture, Mangala }
    Outcome { Loss, Draw, Win }
    Step {
        Lift { from: Hole, seeds: u8 }, Drop(Hole), ExtraTurn(Side),
        Capture { by: Side, landed: Hole, facing: Option<Hole>, seeds: u8 },
        Sweep { from: Side, to: Side, seeds: u8 }
    }
    IllegalMove { EmptyPit(Pit), GameOver }
    PositionError { TooManySeeds(u32), EmptyRow(Side), Unswept }
    NotationError {
        Parts(usize), Counts { expected: usize, text: String }, Count(String), Turn(String),
        Position(PositionError), Move { number: usize, found: char }, Rules(String)
    }
    Level { Beginner, Easy, Medium, Hard, Perfect }
    Verdict { Best, LostSeeds(u8), GaveAwayWin, GaveAwayDraw }
    Theme { Chain, Capture, Defence, Hoarding, ForcingTheEnd }
    Reason { EndsAhead, Captures(u8), Chain(u8), ExtraTurn, SavesPit(Pit), KeepsSeeds, Leads(Score) }
    BookError { NotABook, Damaged }
}

structs! {
    Ply { side: Side, pit: Pit, before: Position, after: Position }
    ReplayError { number: usize, cause: IllegalMove }
    Choice { pit: Pit, proved: bool }
    Grade { verdict: Verdict, proved: bool }
    Hint { pit: Pit, reason: Reason, proved: bool }
    Puzzle { position: Position, pit: Pit, level: Level, theme: Theme }
    Score { lower: i8, upper: i8, estimate: i8 }
    Bounds { lower: i8, upper: i8 }
}

traits! {
    Side, Pit, Rules, Outcome, Level, Theme => [Copy + Debug + Hash + Ord];
    Hole, Position => [Copy + Debug + Eq + Hash];
    Ply, Step, Choice, Appraisal, Grade, Verdict, Hint, Puzzle, Reason, Score, Bounds
        => [Copy + Debug + Eq];
    Game, Book => [Clone + Debug + Eq];
    IllegalMove, PositionError, ReplayError, BookError => [Copy + Eq + Error];
    NotationError, UnknownLevel, PuzzleError => [Clone + Eq + Error];
    Decision, Proof => [Clone];
    Solver, Thought, Appraiser, Hinter, Reviewer => [Sized];
    Rules, Level, Book => [Default];
    Pit, Position, Rules, Level, Puzzle => [Display];
    Position, Rules => [FromStr<Err = NotationError>];
    Level => [FromStr<Err = UnknownLevel>];
    NotationError => [From<PositionError>];
    Side => [Not<Output = Side>];
    Score => [Neg<Output = Score>];
}

#[cfg(feature = "serde")]
traits! {
    Pit, Position, Rules, Game, Outcome, Level, Choice, Appraisal, Hint, Reason, Score
        => [serde::Serialize + serde::de::DeserializeOwned];
}

items! {
    Side::ALL: [Side; 2];
    Pit::ALL: [Pit; 6];
    Pit::new: fn(u8) -> Option<Pit>;
    Pit::number: fn(Pit) -> u8;
    Pit::index: fn(Pit) -> usize;
    Pit::facing: fn(Pit) -> Pit;
    Hole::index: fn(Hole) -> usize;
    Hole::side: fn(Hole) -> Side;
    Outcome::of_margin: fn(i8) -> Outcome;
    Position::MAX_SEEDS: u8;
    Position::START: Position;
    Position::new: fn([[u8; 6]; 2], [u8; 2], Option<Side>) -> Result<Position, PositionError>;
    Position::start: fn(u8, Side) -> Result<Position, PositionError>;
    Position::turn: fn(&Position) -> Option<Side>;
    Position::seeds: fn(&Position, Hole) -> u8;
    Position::row: fn(&Position, Side) -> [u8; 6];
    Position::store: fn(&Position, Side) -> u8;
    Position::in_pits: fn(&Position) -> u8;
    Position::total: fn(&Position) -> u8;
    Position::margin: fn(&Position, Side) -> i8;
    Position::outcome: fn(&Position, Side) -> Option<Outcome>;
    Rules::ALL: [Rules; 3];
    Rules::name: fn(Rules) -> &'static str;
    Rules::perft: fn(Rules, &Position, u32) -> u64;
    Rules::play: fn(Rules, &Position, Pit) -> Result<Position, IllegalMove>;
    Game::new: fn(Rules, Position) -> Game;
    Game::with_moves: fn(Rules, Position, &[Pit]) -> Result<Game, ReplayError>;
    Game::rules: fn(&Game) -> Rules;
    Game::start: fn(&Game) -> Position;
    Game::position: fn(&Game) -> Position;
    Game::positions: fn(&Game) -> &[Position];
    Game::moves: fn(&Game) -> &[Pit];
    Game::cursor: fn(&Game) -> usize;
    Game::ply: fn(&Game, usize) -> Option<Ply>;
    Game::play: fn(&mut Game, Pit) -> Result<(), IllegalMove>;
    Game::seek: fn(&mut Game, usize);
    Game::truncate: fn(&mut Game);
    parse_moves: fn(&str) -> Result<Vec<Pit>, NotationError>;
    format_moves: fn(&[Pit]) -> String;

    Level::ALL: [Level; 5];
    Level::name: fn(Level) -> &'static str;
    Thought::new: fn(Rules, Position, Level, u64) -> Result<Thought, IllegalMove>;
    Thought::advance: fn(&mut Thought, &mut Solver, u64) -> Option<Choice>;

    Appraisal::pit: fn(&Appraisal, Pit) -> Option<Score>;
    Appraisal::value: fn(&Appraisal) -> Score;
    Appraisal::best: fn(&Appraisal) -> Pit;
    Appraisal::grade: fn(&Appraisal, Pit) -> Option<Grade>;
    Appraiser::new: fn(Rules, Position) -> Result<Appraiser, IllegalMove>;
    Appraiser::advance: fn(&mut Appraiser, &mut Solver, u64) -> Option<Appraisal>;
    Hinter::new: fn(Rules, Position) -> Result<Hinter, IllegalMove>;
    Hinter::advance: fn(&mut Hinter, &mut Solver, u64) -> Option<Hint>;
    Reviewer::new: fn(&Game) -> Reviewer;
    Reviewer::advance: fn(&mut Reviewer, &mut Solver, u64) -> Vec<(usize, Appraisal)>;
    Reviewer::is_done: fn(&Reviewer) -> bool;
    Theme::ALL: [Theme; 5];
    Theme::name: fn(Theme) -> &'static str;
    Puzzle::parse_all: fn(&str) -> Result<Vec<Puzzle>, PuzzleError>;
    Score::exact: fn(Score) -> Option<i8>;
    Score::outcome: fn(Score) -> Option<Outcome>;

    Solver::BROWSER_MEMORY: usize;
    Solver::new: fn(usize) -> Solver;
    Solver::set_book: fn(&mut Solver, Book);
    Solver::nodes: fn(&Solver) -> u64;
    Solver::prepare: fn(&mut Solver, Rules, &mut u64) -> Option<()>;
    Solver::fork: fn(&Solver, usize) -> Solver;
    Book::from_bytes: fn(&[u8]) -> Result<Book, BookError>;
    Book::to_bytes: fn(&Book) -> Vec<u8>;
    Book::serves: fn(Rules, &Position) -> bool;
    Book::len: fn(&Book) -> usize;
    Book::is_empty: fn(&Book) -> bool;
    Book::get: fn(&Book, &Position) -> Option<(Pit, i8)>;
    Book::insert: fn(&mut Book, &Position, Pit, i8);
    Decision::new: fn(Rules, &Position, &[Pit]) -> Result<Decision, IllegalMove>;
    Decision::advance: fn(&mut Decision, &mut Solver, &mut u64) -> Option<Pit>;
    Decision::is_proved: fn(&Decision) -> bool;
    Bounds::exact: fn(Bounds) -> Option<i8>;
    Bounds::outcome: fn(Bounds) -> Option<Outcome>;
    Proof::new: fn(Rules, &Position) -> Result<Proof, IllegalMove>;
    Proof::of_move: fn(Rules, &Position, Pit) -> Result<Proof, IllegalMove>;
    Proof::bounds: fn(&Proof) -> Bounds;
    Proof::pit: fn(&Proof) -> Pit;
    Proof::at_least: fn(&mut Proof, &mut Solver, i8, &mut u64) -> Option<bool>;
    Proof::outcome: fn(&mut Proof, &mut Solver, &mut u64) -> Option<Outcome>;
    Proof::value: fn(&mut Proof, &mut Solver, &mut u64) -> Option<i8>;
}

// The functions that are `const`.
const _: () = {
    let pit = Pit::new(1).unwrap().facing();
    let hole = Hole::Pit(Side::South, pit);
    let _ = (pit.number(), pit.index(), hole.index(), hole.side());
    let _ = (Rules::Kalah.name(), Level::Easy.name(), Theme::Chain.name());
};

// The functions that take or give an `impl Trait`.
const _: fn(Rules, &Position, Pit, &Game) = |rules, position, pit, game| {
    fn yields<T>(_: impl Iterator<Item = T>) {}
    fn owns<T>(_: impl DoubleEndedIterator<Item = T> + 'static) {}
    yields::<Hole>(Hole::all());
    yields::<Ply>(game.plies());
    owns::<Pit>(position.moves());
    owns::<(Pit, Position)>(rules.successors(position));
    let observe: &mut dyn FnMut(Step) = pins::any();
    let _: Result<Position, IllegalMove> = rules.sow(position, pit, observe);
};
