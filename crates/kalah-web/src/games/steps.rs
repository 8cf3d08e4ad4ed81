//! What a move does, step by step.

use kalah_core::{Game, Hole, Pit, Ply, Position, Rules, Step, Width};

/// The steps of a move; none if it is illegal.
pub fn steps(rules: Rules, position: &Position, pit: Pit) -> Vec<Step> {
    let mut steps = Vec::new();
    rules.sow(position, pit, |step| steps.push(step)).map_or_else(|_| Vec::new(), |_| steps)
}

/// A move that has been played, with all that is needed to show it.
pub struct Sown {
    /// Its place in its game.
    pub index: usize,
    pub ply: Ply,
    pub steps: Vec<Step>,
}

impl Sown {
    pub fn of(game: &Game, index: usize) -> Option<Sown> {
        let (ply, mut steps) = (game.ply(index)?, Vec::new());
        game.sow(index, ply.pit, |step| steps.push(step)).ok()?;
        Some(Sown { index, ply, steps })
    }

    /// The move before the cursor.
    pub fn last(game: &Game) -> Option<Sown> {
        Sown::of(game, game.cursor().checked_sub(1)?)
    }
}

/// The holes that a step empties into a store, on a board of any width.
pub fn taken(step: Step) -> Vec<Hole> {
    match step {
        Step::Capture { landed, facing, .. } => facing.into_iter().chain([landed]).collect(),
        Step::Sweep { from, .. } => Width::MAX.pits().map(|pit| Hole::Pit(from, pit)).collect(),
        _ => Vec::new(),
    }
}
