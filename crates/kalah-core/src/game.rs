//! A game: rules, a start, moves and a cursor.

use crate::{IllegalMove, Pit, Position, Rules, Side, Step};

/// A legal line of moves with a cursor in it. Moves past the cursor can be redone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    moves: Vec<Pit>,
    /// The start, then the position after each move.
    positions: Vec<Position>,
    cursor: usize,
}

/// One sowing of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    /// Who sowed.
    pub side: Side,
    /// From which pit.
    pub pit: Pit,
    /// The position that it was played in.
    pub before: Position,
    /// The position that it led to.
    pub after: Position,
}

/// The first move of a line that cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}: {cause}")]
pub struct ReplayError {
    /// Which move, counting from 1.
    pub number: usize,
    /// What is wrong with it.
    pub cause: IllegalMove,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(rules: Rules, start: Position) -> Game {
        Game { rules, moves: Vec::new(), positions: vec![start], cursor: 0 }
    }

    /// Replays a line through the rules. The cursor ends after its last move.
    pub fn with_moves(rules: Rules, start: Position, moves: &[Pit]) -> Result<Game, ReplayError> {
        let mut game = Game::new(rules, start);
        game.play_all(moves).map(|()| game)
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The position before the first move.
    pub fn start(&self) -> Position {
        self.positions[0]
    }

    /// The position at the cursor.
    pub fn position(&self) -> Position {
        self.positions[self.cursor]
    }

    /// The start and the position after each move, past the cursor too.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The whole line, past the cursor too.
    pub fn moves(&self) -> &[Pit] {
        &self.moves
    }

    /// How many moves lie before the cursor.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The move with this index, counting from 0.
    pub fn ply(&self, index: usize) -> Option<Ply> {
        let pit = *self.moves.get(index)?;
        let (before, after) = (self.positions[index], self.positions[index + 1]);
        Some(Ply { side: before.turn()?, pit, before, after })
    }

    /// Every move of the line, past the cursor too.
    pub fn plies(&self) -> impl Iterator<Item = Ply> {
        (0..).map_while(|index| self.ply(index))
    }

    /// What a move does in the position with this index, given the moves before it: its steps,
    /// and the position that it leads to. Past the end of the line, the last position is meant.
    pub fn sow(
        &self,
        index: usize,
        pit: Pit,
        mut observe: impl FnMut(Step),
    ) -> Result<Position, IllegalMove> {
        let index = index.min(self.moves.len());
        self.rules.sow_after(self.history(index), &self.positions[index], pit, Some(&mut observe))
    }

    /// Plays a move at the cursor, forgetting the moves past it.
    pub fn play(&mut self, pit: Pit) -> Result<(), IllegalMove> {
        let next = self.rules.sow_after(self.history(self.cursor), &self.position(), pit, None)?;
        self.truncate();
        self.moves.push(pit);
        self.positions.push(next);
        self.cursor += 1;
        Ok(())
    }

    /// Plays moves one after another, up to the first that is illegal.
    pub fn play_all(&mut self, moves: &[Pit]) -> Result<(), ReplayError> {
        let mut moves = moves.iter().zip(1..);
        moves.try_for_each(|(&pit, number)| {
            self.play(pit).map_err(|cause| ReplayError { number, cause })
        })
    }

    /// Moves the cursor, at most to the end of the line.
    pub fn seek(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.moves.len());
    }

    /// Forgets the moves past the cursor.
    pub fn truncate(&mut self) {
        self.moves.truncate(self.cursor);
        self.positions.truncate(self.cursor + 1);
    }

    /// The least of the game that plays on from the cursor as the whole does: the position, and
    /// where positions can repeat, the moves since a store last grew.
    pub fn relevant_part(&self) -> Game {
        let (now, can_repeat) = (self.position(), self.rules.shape().can_repeat);
        let may_return = |it: &&Position| can_repeat && it.in_pits() == now.in_pits();
        let cursor = self.positions[..self.cursor].iter().rev().take_while(may_return).count();
        let moves = self.moves[self.cursor - cursor..self.cursor].to_vec();
        let positions = self.positions[self.cursor - cursor..=self.cursor].to_vec();
        Game { rules: self.rules, moves, positions, cursor }
    }

    fn history(&self, index: usize) -> &[Position] {
        &self.positions[..=index]
    }
}
