//! What a move does, step by step.

use kalah_core::{End, Game, Hole, Pit, Ply, Rules, Step, Width};

use super::Descriptor;

/// The steps of a move at the cursor; none if it is illegal.
pub fn steps(game: &Game, pit: Pit) -> Vec<Step> {
    let mut steps = Vec::new();
    _ = game.sow(game.cursor(), pit, |step| steps.push(step));
    steps
}

/// A pit that would end the game at its cursor by bringing a position back.
pub fn repeating_pit(game: &Game) -> Option<Pit> {
    let repeats = |&pit: &Pit| steps(game, pit).contains(&Step::End(End::Repetition));
    game.rules().shape().can_repeat.then(|| game.rules().moves(&game.position()).find(repeats))?
}

/// Whether the opponent would have such a pit after this move.
pub fn allows_repetition(game: &Game, pit: Pit) -> bool {
    let mut game = game.relevant_part();
    game.play(pit).is_ok() && repeating_pit(&game).is_some()
}

/// A move that has been played, with all that is needed to show it.
pub struct Sown {
    /// Its place in its game.
    pub index: usize,
    pub rules: Rules,
    pub ply: Ply,
    pub steps: Vec<Step>,
}

impl Sown {
    pub fn of(game: &Game, index: usize) -> Option<Sown> {
        let (ply, mut steps) = (game.ply(index)?, Vec::new());
        game.sow(index, ply.pit, |step| steps.push(step)).ok()?;
        Some(Sown { index, rules: game.rules(), ply, steps })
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

/// The seeds that a move captures, from however many pits.
pub fn captured(steps: &[Step]) -> u8 {
    steps.iter().map(|step| if let Step::Capture { seeds, .. } = step { *seeds } else { 0 }).sum()
}

/// How often a move picks up the pit where its last seed fell.
pub fn relays(steps: &[Step]) -> usize {
    steps.iter().filter(|step| matches!(step, Step::Relay { .. })).count()
}

/// Whether a capture was won by making a pit even. Three stones make a tuzdyk instead.
pub fn is_by_making_even(rules: Rules, step: Step) -> bool {
    let Step::Capture { by, landed, seeds, .. } = step else { return false };
    Descriptor::of(rules).captures_even && landed.side() != by && seeds.is_multiple_of(2)
}
