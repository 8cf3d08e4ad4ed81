//! What a search or the trainer needs of a game, on packed rows or on plain positions.

use super::{Board, PLAIN_COST, PackedRules, SEED, Sower, table_store::TableStore};
use crate::{Game, Hole, Pit, Position, Rules, Side};

/// What a marked pit counts as. No pit holds so many.
pub const MARKED: u8 = u8::MAX;

/// An unfinished position, as its mover sees it.
pub trait Pits: Copy {
    /// The seeds in both rows.
    fn seeds(&self) -> u8;

    /// Within [`Board::KEY_BITS`]. Two plain positions may share one, though hardly ever.
    fn key(&self) -> u64;

    /// Gives `count` each pit's seeds in sowing order, from the mover's first.
    fn each_pit(&self, count: impl FnMut(u8));

    /// The same with nothing banked, so that no lead ends the game.
    fn without_stores(self) -> Self {
        self
    }
}

pub trait Tree {
    type Board: Pits;

    /// The nodes that a sowing counts as.
    const COST: u64;

    /// The indices of the legal pits, in sowing order.
    fn pits(&self, board: &Self::Board) -> impl Iterator<Item = usize> + use<Self>;

    fn play(&self, board: &Self::Board, pit: usize) -> Move<Self::Board>;

    /// The search has gone down to this board.
    fn enter(&mut self, _board: &Self::Board) {}

    /// The search has come back from the board that it last entered.
    fn leave(&mut self) {}
}

/// A legal move, and what it leads to.
#[derive(Clone, Copy)]
pub struct Move<Board> {
    pub board: Board,
    /// The rest is known and counted in the gain, so the board is not to be searched.
    pub ends: bool,
    /// The same side is to move.
    pub again: bool,
    /// What it adds to its player's margin, in [`SEED`]s.
    pub gain: i32,
}

impl<Board> Move<Board> {
    /// Its worth to its player, given what the next to move will gain from the seeds in the pits.
    #[inline(always)]
    pub fn score(&self, to_come: impl FnOnce(&Board) -> i32) -> i32 {
        let rest = if self.ends { 0 } else { to_come(&self.board) };
        self.gain + if self.again { rest } else { -rest }
    }
}

/// A game that the solver fits.
pub struct Packed<'a> {
    pub sower: &'static Sower,
    /// If given, their endgame table ends a line.
    pub tables: Option<&'a TableStore>,
}

impl Packed<'_> {
    /// With the board at the game's cursor.
    pub fn new(game: &Game) -> Option<(Self, Board)> {
        let sower = Sower::of(PackedRules::of(game.rules())?);
        Some((Packed { sower, tables: None }, Board::of(&game.position())?))
    }
}

impl<'a> Tree for Packed<'a> {
    type Board = Board;

    const COST: u64 = 1;

    #[inline(always)]
    fn pits(&self, board: &Board) -> impl Iterator<Item = usize> + use<'a> {
        board.mover.occupied()
    }

    #[inline(always)]
    fn play(&self, &before: &Board, pit: usize) -> Move<Board> {
        let (board, again) = self.sower.play(before, pit);
        let share = match board.is_over() {
            true => Some(self.sower.sweep(board)),
            false => self.tables.and_then(|tables| tables.share(board)),
        };
        let rest = share.map_or(0, |share| board.margin(share));
        let banked = i32::from(before.seeds() - board.seeds()) * SEED;
        Move {
            board,
            ends: share.is_some(),
            again,
            gain: banked + if again { rest } else { -rest },
        }
    }
}

impl Pits for Board {
    #[inline(always)]
    fn seeds(&self) -> u8 {
        Board::seeds(*self)
    }

    #[inline(always)]
    fn key(&self) -> u64 {
        Board::key(*self)
    }

    #[inline(always)]
    fn each_pit(&self, mut count: impl FnMut(u8)) {
        (0..6).for_each(|pit| count(self.mover.pit(pit)));
        (0..6).for_each(|pit| count(self.waiting.pit(pit)));
    }
}

/// Any game, played by its rules.
pub struct Plain {
    pub rules: Rules,
    /// The game's positions, and then those of the line being searched.
    history: Vec<Position>,
    /// Whether an ending gives its winner all that was left. Where a majority ends the game, a
    /// sure win would otherwise look smaller than the hope of one.
    pub winner_takes_all: bool,
}

impl Plain {
    /// With the position at the game's cursor.
    pub fn new(game: &Game) -> (Plain, Position) {
        let history = game.positions()[..=game.cursor()].to_vec();
        (Plain { rules: game.rules(), history, winner_takes_all: false }, game.position())
    }
}

fn mover(position: &Position) -> Side {
    position.turn().unwrap_or(Side::South)
}

impl Tree for Plain {
    type Board = Position;

    const COST: u64 = PLAIN_COST;

    fn pits(&self, position: &Position) -> impl Iterator<Item = usize> + use<> {
        self.rules.moves_of(*position, mover(position)).map(Pit::index)
    }

    fn play(&self, before: &Position, pit: usize) -> Move<Position> {
        let mover = mover(before);
        let board = self.rules.play_legal(&self.history, *before, mover, Pit::at(pit));
        let (ends, again) = (board.turn().is_none(), board.turn() == Some(mover));
        let gain = match board.margin(mover) {
            margin if ends && margin != 0 && self.winner_takes_all => {
                margin.signum() * i16::from(before.in_pits())
            }
            margin => margin - before.margin(mover),
        };
        Move { board, ends, again, gain: i32::from(gain) * SEED }
    }

    fn enter(&mut self, position: &Position) {
        self.history.push(*position);
    }

    fn leave(&mut self) {
        self.history.pop();
    }
}

impl Pits for Position {
    fn seeds(&self) -> u8 {
        self.in_pits()
    }

    fn key(&self) -> u64 {
        self.fingerprint() >> (64 - Board::KEY_BITS)
    }

    #[inline(always)]
    fn each_pit(&self, mut count: impl FnMut(u8)) {
        for side in [mover(self), !mover(self)] {
            let mark = self.mark(side).map(Pit::index);
            for (pit, &seeds) in self.row(side).iter().enumerate() {
                count(if mark == Some(pit) { MARKED } else { seeds });
            }
        }
    }

    fn without_stores(mut self) -> Position {
        Side::ALL.into_iter().for_each(|side| *self.seeds_mut(Hole::Store(side)) = 0);
        self
    }
}
