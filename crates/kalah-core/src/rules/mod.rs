//! The rule sets, which are the only authority on a game.
//!
//! Each game is a file that implements [`Variant`]. What all of them share is here.

mod avalanche;
mod errors;
mod kalah;
mod mangala;
mod oware;
mod sowing;
mod togyzkumalak;
mod variant;

use std::slice;

pub use errors::{IllegalMove, PositionError};
pub use sowing::{End, Step};
pub use variant::Shape;

use crate::{Hole, Pit, Position, Side, Width};
use avalanche::Avalanche;
use kalah::Kalah;
use mangala::Mangala;
use oware::Oware;
use sowing::{Observer, Sowing};
use togyzkumalak::Togyzkumalak;
use variant::Variant;

/// Declares the enum with its `ALL`, so that no rule set can be left out of that.
macro_rules! with_all {
    ($(#[$about:meta])* pub enum Rules { $($(#[$each:meta])* $name:ident,)* }) => {
        $(#[$about])* pub enum Rules { $($(#[$each])* $name,)* }

        impl Rules {
            /// Every rule set.
            pub const ALL: [Rules; [$(Rules::$name),*].len()] = [$(Rules::$name),*];
        }
    };
}

with_all! {
    /// A rule set. The seeds a pit are not part of it: they belong to the start position.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
    pub enum Rules {
        /// Kalah: a capture needs seeds in the facing pit.
        #[default]
        Kalah,
        /// Kalah, but a last seed in an empty pit is stored even when it faces an empty pit.
        EmptyCapture,
        /// The Turkish game: the first stone stays, making a pit even captures it,
        /// and the side whose row is empty takes the rest.
        Mangala,
        /// The abapa rules: twos and threes are captured, and an empty row must be fed.
        Oware,
        /// Nine pits of nine stones: an even pit is captured, and three make a tuzdyk.
        Togyzkumalak,
        /// Kalah's board with no captures: a last seed in an occupied pit sows that pit on.
        Avalanche,
    }
}

impl Rules {
    /// The name used in links, saves and commands.
    pub const fn name(self) -> &'static str {
        match self {
            Rules::Kalah => "kalah",
            Rules::EmptyCapture => "empty-capture",
            Rules::Mangala => "mangala",
            Rules::Oware => "oware",
            Rules::Togyzkumalak => "togyzkumalak",
            Rules::Avalanche => "avalanche",
        }
    }

    fn variant(self) -> &'static dyn Variant {
        match self {
            Rules::Kalah => &Kalah { empty_capture: false },
            Rules::EmptyCapture => &Kalah { empty_capture: true },
            Rules::Mangala => &Mangala,
            Rules::Oware => &Oware,
            Rules::Togyzkumalak => &Togyzkumalak,
            Rules::Avalanche => &Avalanche,
        }
    }

    /// The board that the game is played on.
    pub fn shape(self) -> Shape {
        self.variant().shape()
    }

    /// The pits in a row.
    pub fn width(self) -> Width {
        self.shape().width
    }

    /// The usual start, with South to move.
    pub fn start(self) -> Position {
        self.shape().start()
    }

    /// A start with `seeds` in every pit.
    pub fn start_with(self, seeds: u8, first: Side) -> Result<Position, PositionError> {
        let row = vec![seeds; self.width().get()];
        self.position([&row, &row], [0, 0], Some(first))
    }

    /// A position from its rows and stores, each given South first. `turn` is `None` at the end.
    pub fn position(
        self,
        rows: [impl AsRef<[u8]>; 2],
        stores: [u8; 2],
        turn: Option<Side>,
    ) -> Result<Position, PositionError> {
        let (shape, [south, north]) = (self.shape(), rows.each_ref().map(AsRef::as_ref));
        shape.check_width(south.len()).and(shape.check_width(north.len()))?;
        let counts = [south, &stores[..1], north, &stores[1..]].concat();
        shape.check_total(counts.iter().copied().map(u32::from).sum())?;
        let mut position = Position::even(shape.width, 0, turn);
        for (hole, seeds) in shape.width.holes().zip(counts) {
            *position.seeds_mut(hole) = seeds;
        }
        self.check(&position).map(|()| position)
    }

    /// The position with a pit of this side's row marked.
    pub fn with_mark(
        self,
        mut position: Position,
        side: Side,
        pit: Pit,
    ) -> Result<Position, PositionError> {
        position.set_mark(side, pit);
        self.check(&position).map(|()| position)
    }

    /// Whether a position, which may be another game's, is one of this game.
    pub fn check(self, position: &Position) -> Result<(), PositionError> {
        let shape = self.shape();
        shape.check_width(position.width().get())?;
        shape.check_total(position.total().into())?;
        for side in Side::ALL {
            if let Some(pit) = position.mark(side)
                && !(shape.has_marks
                    && shape.width.has(pit)
                    && position.seeds(Hole::Pit(side, pit)) == 0)
            {
                return Err(PositionError::Mark(pit));
            }
        }
        match position.turn() {
            Some(mover) => self.variant().check(position, mover),
            None if position.in_pits() > 0 => Err(PositionError::Unswept),
            None => Ok(()),
        }
    }

    /// The side to move, if this is an unfinished position of this game. It then has a move.
    pub(crate) fn mover(self, position: &Position) -> Result<Side, IllegalMove> {
        self.check(position)?;
        position.turn().ok_or(IllegalMove::GameOver)
    }

    /// The side that may play this pit, or why nobody may.
    pub fn check_move(self, position: &Position, pit: Pit) -> Result<Side, IllegalMove> {
        let mover = self.mover(position)?;
        if !position.width().has(pit) {
            return Err(IllegalMove::NoSuchPit(pit, position.width()));
        }
        self.variant().check_move(position, mover, pit).map(|()| mover)
    }

    /// The pits that can be played, in sowing order.
    pub fn moves(self, position: &Position) -> impl DoubleEndedIterator<Item = Pit> + use<> {
        self.legal(*position).map(|(_, pit)| pit)
    }

    /// The position after a move, with no history. A [`Game`](crate::Game) keeps one.
    pub fn play(self, position: &Position, pit: Pit) -> Result<Position, IllegalMove> {
        self.sow_after(slice::from_ref(position), position, pit, None)
    }

    /// Like [`Rules::play`], and reports each step of the move. An illegal move reports none.
    pub fn sow(
        self,
        position: &Position,
        pit: Pit,
        mut observe: impl FnMut(Step),
    ) -> Result<Position, IllegalMove> {
        self.sow_after(slice::from_ref(position), position, pit, Some(&mut observe))
    }

    /// Every legal move, with the position that [`Rules::play`] gives for it.
    pub fn successors(
        self,
        position: &Position,
    ) -> impl DoubleEndedIterator<Item = (Pit, Position)> + use<> {
        self.successors_after([*position], *position)
    }

    /// Counts the sequences of exactly `depth` sowings.
    pub fn perft(self, position: &Position, depth: u32) -> u64 {
        self.perft_after(&mut Vec::new(), *position, depth)
    }

    /// Here and below, `history` is every position of the game up to and with this one.
    pub(crate) fn sow_after(
        self,
        history: &[Position],
        position: &Position,
        pit: Pit,
        observer: Observer,
    ) -> Result<Position, IllegalMove> {
        let mover = self.check_move(position, pit)?;
        Ok(Sowing::new(*position, mover, observer).play(self.variant(), pit, history))
    }

    pub(crate) fn successors_after(
        self,
        history: impl AsRef<[Position]>,
        position: Position,
    ) -> impl DoubleEndedIterator<Item = (Pit, Position)> {
        self.legal(position)
            .map(move |(mover, pit)| (pit, self.play_legal(history.as_ref(), position, mover, pit)))
    }

    /// For a search, which knows that the position is one of this game, and who is to move.
    pub(crate) fn moves_of(
        self,
        position: Position,
        mover: Side,
    ) -> impl DoubleEndedIterator<Item = Pit> {
        let variant = self.variant();
        position
            .width()
            .pits()
            .filter(move |&pit| variant.check_move(&position, mover, pit).is_ok())
    }

    pub(crate) fn play_legal(
        self,
        history: &[Position],
        position: Position,
        mover: Side,
        pit: Pit,
    ) -> Position {
        Sowing::new(position, mover, None).play(self.variant(), pit, history)
    }

    fn legal(self, position: Position) -> impl DoubleEndedIterator<Item = (Side, Pit)> {
        let moves = move |mover| self.moves_of(position, mover).map(move |pit| (mover, pit));
        self.mover(&position).into_iter().flat_map(moves)
    }

    fn perft_after(self, earlier: &mut Vec<Position>, position: Position, depth: u32) -> u64 {
        match depth {
            0 => return 1,
            1 => return self.moves(&position).count() as u64,
            _ => earlier.push(position),
        }
        let mut count = 0;
        for (mover, pit) in self.legal(position) {
            let next = self.play_legal(earlier, position, mover, pit);
            count += self.perft_after(earlier, next, depth - 1);
        }
        earlier.pop();
        count
    }
}
