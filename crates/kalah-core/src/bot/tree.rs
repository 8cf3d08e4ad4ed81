//! What the lookahead needs of a game, on the solver's packed rows or on plain positions.

use super::evaluation;
use crate::{
    Game, Pit, Position, Rules,
    solver::{Board, PLAIN_COST, PackedRules, SEED, Sower},
};

pub trait Tree {
    /// An unfinished position.
    type Board: Copy;

    /// The nodes that a sowing counts as.
    const COST: u64;

    /// Gives `each` the legal moves in sowing order.
    fn moves(&self, board: &Self::Board, each: impl FnMut(Move<Self::Board>));

    /// The search has gone down to this board.
    fn enter(&mut self, _board: &Self::Board) {}

    /// The search has come back from the board that it last entered.
    fn leave(&mut self) {}
}

/// A legal move, and what it leads to.
#[derive(Clone, Copy)]
pub struct Move<Board> {
    pub pit: Pit,
    pub board: Board,
    /// The game is over, and so the board is not to be searched.
    pub ends: bool,
    /// The same side is to move.
    pub again: bool,
    /// What it adds to its player's margin, in [`SEED`]s.
    pub gain: i32,
    /// What the next to move can expect to gain from the seeds in the pits.
    pub to_come: i32,
}

/// A game that the solver fits.
pub struct Packed(&'static Sower);

impl Packed {
    /// With the board at the game's cursor.
    pub fn new(game: &Game) -> Option<(Packed, Board)> {
        Some((Packed(Sower::of(PackedRules::of(game.rules())?)), Board::of(&game.position())?))
    }
}

impl Tree for Packed {
    type Board = Board;

    const COST: u64 = 1;

    #[inline(always)]
    fn moves(&self, &before: &Board, mut each: impl FnMut(Move<Board>)) {
        let Packed(sower) = self;
        for index in before.mover.occupied() {
            let (board, again) = sower.play(before, index);
            let (ends, gain) = (board.is_over(), i32::from(before.seeds() - board.seeds()) * SEED);
            let to_come = match ends {
                true => board.margin(sower.sweep(board)),
                false => evaluation::packed(sower.rules, board),
            };
            each(Move { pit: Pit::at(index), board, ends, again, gain, to_come });
        }
    }
}

/// Any game, played by its rules.
pub struct Plain {
    rules: Rules,
    /// The game's positions, and then those of the line being searched.
    history: Vec<Position>,
}

impl Plain {
    /// With the position at the game's cursor.
    pub fn new(game: &Game) -> (Plain, Position) {
        let history = game.positions()[..=game.cursor()].to_vec();
        (Plain { rules: game.rules(), history }, game.position())
    }
}

impl Tree for Plain {
    type Board = Position;

    const COST: u64 = PLAIN_COST;

    fn moves(&self, before: &Position, mut each: impl FnMut(Move<Position>)) {
        let Some(mover) = before.turn() else { return };
        for (pit, board) in self.rules.successors_after(&self.history, *before) {
            let (ends, again) = (board.turn().is_none(), board.turn() == Some(mover));
            let gain = i32::from(board.margin(mover) - before.margin(mover)) * SEED;
            let to_come = if ends { 0 } else { evaluation::plain(self.rules, &board) };
            each(Move { pit, board, ends, again, gain, to_come });
        }
    }

    fn enter(&mut self, position: &Position) {
        self.history.push(*position);
    }

    fn leave(&mut self) {
        self.history.pop();
    }
}
