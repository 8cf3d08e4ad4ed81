//! What a move would do, addressed to its mover.

use kalah_core::{End, Game, Hole, Pit, Step};

use super::text::{Phrase, Text};
use crate::games::steps::{allows_repetition, captured, relays, repeating_pit, steps};

pub fn preview(game: &Game, pit: Pit) -> Vec<Phrase> {
    let Some(mover) = game.position().turn() else { return Vec::new() };
    let steps = steps(game, pit);
    let (mut landing, mut ending) = (Phrase::from(Text::LandsInStore), None);
    for &step in &steps {
        match step {
            Step::Lift { .. } | Step::Relay { .. } => {}
            Step::Drop(Hole::Store(_)) => landing = Text::LandsInStore.into(),
            Step::Drop(Hole::Pit(side, pit)) => {
                landing =
                    if side == mover { Text::LandsHome } else { Text::LandsAway }.pit(side, pit);
            }
            Step::DropInTuzdyk(hole) if hole.side() == mover => {
                landing = Text::LandsInTheirTuzdyk.into();
            }
            Step::DropInTuzdyk(_) => landing = Text::LandsInYourTuzdyk.into(),
            Step::ExtraTurn(_) => landing = Text::WouldGoAgain.into(),
            Step::Capture { .. } => landing = Text::WouldCapture.with("n", captured(&steps)),
            Step::GrandSlam(_) => landing = Text::WouldSlam.into(),
            Step::Tuzdyk(_) => landing = Text::WouldMakeTuzdyk.into(),
            Step::End(End::Majority) => ending = Some(Text::WouldEnd.into()),
            Step::End(End::NoMove) => ending = Some(Text::WouldLeaveNoMove.into()),
            Step::End(End::Repetition) => ending = Some(Text::WouldRepeat.into()),
            Step::Sweep { to, seeds, .. } => {
                let text = if to == mover { Text::WouldSweep } else { Text::WouldGiveSweep };
                ending.get_or_insert(text.with("n", seeds));
            }
        }
    }
    let ending = ending.or_else(|| allows_repetition(game, pit).then(|| Text::MayRepeat.into()));
    let banked = steps.iter().filter(|&&step| step == Step::Drop(Hole::Store(mover))).count();
    let relayed = Some(relays(&steps)).filter(|&count| count > 0 && ending.is_none());
    let relayed = relayed.map(|count| Text::WouldRelay.with("relays", count).with("n", banked));
    relayed.into_iter().chain([landing]).chain(ending).collect()
}

/// While this move or the reply to it could end the game by repetition.
pub fn repetition_warning(game: &Game) -> Option<Phrase> {
    let (rules, position) = (game.rules(), game.position());
    let mover = position.turn().filter(|_| rules.shape().can_repeat)?;
    let is_near = || rules.moves(&position).any(|pit| allows_repetition(game, pit));
    let now = repeating_pit(game).map(|pit| Text::PitRepeats.pit(mover, pit));
    now.or_else(|| is_near().then(|| Text::RepetitionNear.into()))
}
