//! From presses, hovers and keys to moves, previews and gentle refusals.

use kalah_core::{Hole, Pit};

use super::App;
use crate::{
    model::{
        message::{Effect, Timer, Touch},
        seats::Seat,
    },
    scenes::Input,
    words::text::Text,
};

impl App {
    pub(super) fn hover(&mut self, hole: Option<Hole>) {
        self.pointer.hover(hole);
        if self.situation().previewed().is_some() {
            self.notices.clear_remark();
        }
    }

    pub(super) fn press(&mut self, hole: Option<Hole>, start: Touch) {
        self.pointer.press(hole, start, !self.stage.is_idle());
        self.notices.clear_remark();
        self.hurry();
    }

    pub(super) fn release(&mut self, touch: Touch) {
        let Some(press) = self.pointer.release() else { return };
        if press.early {
            self.ask_for_patience(press.hole);
        } else if press.is_hold(touch) && self.situation().is_playable(press.hole) {
            self.remark(Text::HeldTooLong.into(), None);
        } else {
            self.activate(press.hole);
        }
    }

    pub(super) fn sow_by_key(&mut self, pit: Pit) {
        let side = match self.scene().input() {
            Input::Move(side) | Input::Unjudged(side) => side,
            Input::Edit(_) | Input::Wait(_) | Input::Closed(_) => {
                self.scene().seats().viewpoint().near
            }
        };
        self.activate(Hole::Pit(side, pit));
    }

    pub(super) fn activate(&mut self, hole: Hole) {
        self.notices.clear_remark();
        if !self.stage.is_idle() {
            self.hurry();
            self.ask_for_patience(hole);
        } else if self.just_played == Some(hole) {
        } else if let Input::Edit(_) = self.scene().input() {
            self.tell_scene(|scene| scene.choose(hole));
        } else if self.situation().is_playable(hole) {
            self.close_sheet();
            self.notices.clear_notice();
            self.tell_scene(|scene| scene.choose(hole));
            // The preview would hide the reply, so it waits for the pointer to move on.
            self.pointer.hover(None);
            self.just_played = Some(hole);
            self.effects.push(Effect::Timer(Timer::DoubleTap, Some(450)));
        } else if let Hole::Pit(side, pit) = hole {
            self.remark(self.situation().refusal(side, pit), Some(hole));
        }
    }

    fn ask_for_patience(&mut self, hole: Hole) {
        let sowing = self.stage.showing().map(|(ply, _)| ply.side);
        let mover = sowing.or(self.scene().game().position().turn()).filter(|_| self.in_game());
        let bots_turn = mover.is_some_and(|side| self.scene().seats().seat(side) == Seat::Bot);
        if bots_turn && matches!(hole, Hole::Pit(..)) && self.just_played != Some(hole) {
            self.remark(Text::WaitForBot.into(), None);
        }
    }
}
