//! What a move does, step by step.

use kalah_core::{Hole, Pit, Position, Rules, Step};

/// The steps of a move; none if it is illegal.
pub fn steps(rules: Rules, position: &Position, pit: Pit) -> Vec<Step> {
    let mut steps = Vec::new();
    rules.sow(position, pit, |step| steps.push(step)).map_or_else(|_| Vec::new(), |_| steps)
}

/// The holes that a step empties into a store.
pub fn taken(step: Step) -> Vec<Hole> {
    match step {
        Step::Capture { landed, facing, .. } => facing.into_iter().chain([landed]).collect(),
        Step::Sweep { from, .. } => Pit::ALL.map(|pit| Hole::Pit(from, pit)).to_vec(),
        _ => Vec::new(),
    }
}
