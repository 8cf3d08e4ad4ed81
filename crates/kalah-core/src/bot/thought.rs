//! Choosing a move.

use std::cmp::Reverse;

use oorandom::Rand32;

use super::{Level, Lookahead, sort_moves};
use crate::{
    IllegalMove, Pit, Position, Rules,
    solver::{Decision, Solver},
};

/// The move that the bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Choice {
    /// The pit to sow.
    pub pit: Pit,
    /// Whether the move is known to keep the result. Only [`Level::Perfect`] proves its moves.
    pub proved: bool,
}

/// The bot thinking about one move, a slice at a time.
///
/// Below [`Level::Perfect`] the move depends only on the rules, position, level and seed.
pub struct Thought {
    rules: Rules,
    position: Position,
    level: Level,
    seed: u64,
    lookahead: Lookahead,
    /// The perfect level's proof, which starts from the lookahead's ranking.
    decision: Option<Decision>,
}

impl Thought {
    /// Starts to think. Fails if the game is over.
    pub fn new(
        rules: Rules,
        position: Position,
        level: Level,
        seed: u64,
    ) -> Result<Thought, IllegalMove> {
        let lookahead = Lookahead::new(rules, position, level.limits())?;
        Ok(Thought { rules, position, level, seed, lookahead, decision: None })
    }

    /// Thinks for about `nodes` nodes, and gives the move once it is chosen.
    /// Only [`Level::Perfect`] uses the solver.
    pub fn advance(&mut self, solver: &mut Solver, mut nodes: u64) -> Option<Choice> {
        if self.level == Level::Perfect
            && let Some(pit) = solver.book_move(self.rules, &self.position)
        {
            return Some(Choice { pit, proved: true });
        }
        if self.decision.is_none() {
            let ranking = self.ranking(&mut nodes)?;
            if self.level < Level::Perfect {
                return Some(Choice { pit: ranking[0], proved: false });
            }
            self.decision = Decision::new(self.rules, &self.position, &ranking).ok();
        }
        let decision = self.decision.as_mut()?;
        let pit = decision.advance(solver, &mut nodes)?;
        Some(Choice { pit, proved: decision.is_proved() })
    }

    /// The legal pits as this level judges them, best first.
    fn ranking(&mut self, nodes: &mut u64) -> Option<Vec<Pit>> {
        let mut scores = self.lookahead.advance(nodes)?.to_vec();
        let errors = errors(&self.position, self.level.noise(), self.seed);
        sort_moves(&mut scores, |&(pit, score)| Reverse(score + errors[pit.index()]));
        Some(scores.into_iter().map(|(pit, _)| pit).collect())
    }
}

/// Noise for each pit, within `±most` and mostly small. It is drawn afresh for each position,
/// so that one seed serves a whole game.
fn errors(position: &Position, most: i32, seed: u64) -> [i32; 6] {
    let stir = |state: u64, &seeds: &u8| {
        (state ^ u64::from(seeds)).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29)
    };
    let mut random = Rand32::new(position.holes.iter().fold(seed, stir));
    let mut roll = || random.rand_range(0..most as u32 + 1) as i32;
    Pit::ALL.map(|_| roll() - roll())
}
