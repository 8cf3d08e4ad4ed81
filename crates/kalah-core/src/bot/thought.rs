//! Choosing a move.

use std::cmp::Reverse;

use oorandom::Rand32;

use super::{Estimator, Level, level::TOP};
use crate::{
    Game, IllegalMove, Pit, Position, Rules,
    solver::{Decision, Solver},
};

/// The nodes for putting the moves in order before a proof.
const GLANCE: u64 = 200_000;
/// Noise cannot lift a move that is further behind the best than this.
const SLACK: Option<i32> = Some(2 * TOP.noise);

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
/// Below [`Level::Perfect`] the move depends only on the game, the level and the seed.
pub struct Thought {
    rules: Rules,
    position: Position,
    level: Level,
    seed: u64,
    /// For `perfect` a glance before the decision, and then a deep look in case it proves nothing.
    estimator: Estimator,
    decision: Option<Decision>,
}

impl Thought {
    /// Starts to think about a position that has no history. Fails if the game is over.
    pub fn new(
        rules: Rules,
        position: Position,
        level: Level,
        seed: u64,
    ) -> Result<Thought, IllegalMove> {
        Thought::in_game(&Game::new(rules, position), level, seed)
    }

    /// Starts to think about the move at a game's cursor. Fails if the game is over there.
    pub fn in_game(game: &Game, level: Level, seed: u64) -> Result<Thought, IllegalMove> {
        let (rules, position) = (game.rules(), game.position());
        let estimator = match level {
            _ if level.proves(rules) => Estimator::new(game, GLANCE, SLACK),
            Level::Perfect => Estimator::new(game, level.limits(rules).nodes, SLACK),
            _ => Estimator::without_network(game, level.limits(rules)),
        }?;
        Ok(Thought { rules, position, level, seed, estimator, decision: None })
    }

    /// Thinks for about `nodes` nodes, and gives the move once it is chosen.
    /// Only [`Level::Perfect`] uses the solver.
    pub fn advance(&mut self, solver: &mut Solver, mut nodes: u64) -> Option<Choice> {
        let Thought { rules, position, level, .. } = *self;
        if level.proves(rules)
            && let Some(pit) = solver.book_move(rules, &position)
        {
            return Some(Choice { pit, proved: true });
        }
        if self.decision.is_none() {
            let ranking = self.ranking(solver, &mut nodes)?;
            if !level.proves(rules) {
                return Some(Choice { pit: ranking[0], proved: false });
            }
            self.decision = Decision::new(rules, &position, &ranking).ok();
            // The solver's games need no history.
            let game = Game::new(rules, position);
            self.estimator = Estimator::new(&game, level.limits(rules).nodes, SLACK).ok()?;
        }
        let pit = self.decision.as_mut()?.advance(solver, &mut nodes)?;
        if self.decision.as_ref()?.is_proved() {
            return Some(Choice { pit, proved: true });
        }
        let (ranking, decision) = (self.ranking(solver, &mut nodes)?, self.decision.as_ref()?);
        let hopeful = ranking.into_iter().find(|&pit| decision.has_hope(pit));
        Some(Choice { pit: hopeful.unwrap_or(pit), proved: false })
    }

    /// The legal pits as this level judges them, best first.
    fn ranking(&mut self, solver: &mut Solver, nodes: &mut u64) -> Option<Vec<Pit>> {
        let mut scores = self.estimator.advance(solver, nodes)?.to_vec();
        let errors = errors(&self.position, self.level.noise(self.rules), self.seed);
        scores.sort_by_key(|&(pit, score)| Reverse(score + errors[pit.index()]));
        Some(scores.into_iter().map(|(pit, _)| pit).collect())
    }
}

/// Noise for each pit, within `±most` and mostly small. It is drawn afresh for each position,
/// so that one seed serves a whole game.
fn errors(position: &Position, most: i32, seed: u64) -> Vec<i32> {
    let stir = |state: u64, seeds: u8| {
        (state ^ u64::from(seeds)).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29)
    };
    let counts = position.width().holes().map(|hole| position.seeds(hole));
    let mut random = Rand32::new(counts.fold(seed, stir));
    let mut roll = || random.rand_range(0..most as u32 + 1) as i32;
    position.width().pits().map(|_| roll() - roll()).collect()
}
