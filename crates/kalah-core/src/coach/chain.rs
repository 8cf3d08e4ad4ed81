//! The turn that banks the most, which is what Avalanche is about.

use crate::{Game, IllegalMove, Pit, Position, Rules, Side, solver::PLAIN_COST};

/// Half a second in a browser.
const PATIENCE: u64 = 6_000_000;

/// The moves of one whole turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Chain {
    /// In order. Each but the last earns another move.
    pub moves: Vec<Pit>,
    /// What they add to the mover's store, with any sweep.
    pub banked: u8,
    /// Whether every other turn has been tried, and none banks more.
    pub proved: bool,
}

/// Tries every way to play a turn. Of chains that bank as much, it gives the shortest.
pub struct ChainFinder {
    rules: Rules,
    side: Side,
    store: u8,
    line: Vec<Pit>,
    /// Each with the number of moves before it, and the position that it leads to.
    untried: Vec<(usize, Pit, Position)>,
    best: Chain,
    budget: u64,
}

impl ChainFinder {
    /// Starts on the turn at a game's cursor. Fails if the game is over there.
    pub fn new(game: &Game) -> Result<ChainFinder, IllegalMove> {
        let (rules, position) = (game.rules(), game.position());
        let side = rules.mover(&position)?;
        let first = |pit| Some((0, pit, game.sow(game.cursor(), pit, |_| {}).ok()?));
        Ok(ChainFinder {
            rules,
            side,
            store: position.store(side),
            line: Vec::new(),
            untried: rules.moves(&position).filter_map(first).collect(),
            best: Chain::default(),
            budget: PATIENCE,
        })
    }

    /// The same, among the chains that begin with this pit.
    pub fn beginning_with(game: &Game, pit: Pit) -> Result<ChainFinder, IllegalMove> {
        game.rules().check_move(&game.position(), pit)?;
        let mut finder = ChainFinder::new(game)?;
        finder.untried.retain(|&(_, first, _)| first == pit);
        Ok(finder)
    }

    /// Works for about `nodes` nodes. Answers once it has tried all, or spent its budget.
    pub fn advance(&mut self, mut nodes: u64) -> Option<Chain> {
        while self.budget > 0
            && let Some((before, pit, position)) = self.untried.pop()
        {
            self.line.truncate(before);
            self.line.push(pit);
            let banked = position.store(self.side) - self.store;
            if position.turn() == Some(self.side) {
                let next = self.rules.successors(&position);
                self.untried.extend(next.map(|(pit, next)| (before + 1, pit, next)));
            } else if self.best.moves.is_empty()
                || (banked, self.best.moves.len()) > (self.best.banked, self.line.len())
            {
                self.best = Chain { moves: self.line.clone(), banked, proved: false };
            }
            self.budget = self.budget.saturating_sub(PLAIN_COST);
            nodes = nodes.checked_sub(PLAIN_COST)?;
        }
        Some(Chain { proved: self.untried.is_empty(), ..self.best.clone() })
    }
}
