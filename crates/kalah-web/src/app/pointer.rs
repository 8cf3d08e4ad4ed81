//! From presses and hovers to moves, previews and gentle refusals.

use kalah_core::{Hole, Pit, Side};

use super::{App, Players, Timer, Touch, narration, notices::Stay, scene::Scene, text::Text};

/// A press that lasts longer is a look, not a move.
const LONG_HOLD_MS: f64 = 550.0;
/// A finger may stray this far over a pit's edge and still tap it.
const DRIFT_PX: f64 = 14.0;
const DOUBLE_TAP_MS: u32 = 450;

#[derive(Clone, Copy)]
struct Press {
    hole: Hole,
    start: Touch,
    /// It came during an animation, which it hurried. That is all it does.
    early: bool,
}

#[derive(Default)]
pub struct Pointer {
    press: Option<Press>,
    pub hover: Option<Hole>,
    /// The pit just played, which ignores the second half of a double tap.
    pub just_played: Option<Hole>,
    /// The pit that the current remark is about.
    pub refused: Option<Hole>,
}

impl Pointer {
    pub fn pressed(&self) -> Option<Hole> {
        self.press.filter(|press| !press.early).map(|press| press.hole)
    }

    pub fn drag(&mut self, over: Option<Hole>, touch: Touch) {
        self.press = self.press.filter(|Press { hole, start, .. }| {
            let (x, y) = (touch.x - start.x, touch.y - start.y);
            over == Some(*hole) || x * x + y * y <= DRIFT_PX * DRIFT_PX
        });
    }

    pub fn cancel(&mut self) {
        self.press = None;
    }
}

impl App {
    /// The playable pit under the finger, the mouse or the focus.
    pub(super) fn previewed(&self) -> Option<Pit> {
        let hole =
            self.pointer.pressed().or(self.pointer.hover).filter(|_| self.settings.preview)?;
        match hole {
            Hole::Pit(_, pit) if self.is_playable(hole) => Some(pit),
            _ => None,
        }
    }

    pub(super) fn is_playable(&self, hole: Hole) -> bool {
        matches!(hole, Hole::Pit(..))
            && self.tappable_side() == Some(hole.side())
            && self.game().position().seeds(hole) > 0
    }

    pub(super) fn hover(&mut self, hole: Option<Hole>) {
        self.pointer.hover = hole;
        if self.previewed().is_some() {
            self.clear_remark();
        }
    }

    pub(super) fn press(&mut self, hole: Option<Hole>, start: Touch) {
        let early = !self.stage.is_idle();
        self.pointer.press = hole.map(|hole| Press { hole, start, early });
        self.clear_remark();
        self.hurry();
    }

    pub(super) fn release(&mut self, touch: Touch) {
        let Some(Press { hole, start, early }) = self.pointer.press.take() else { return };
        if early {
            self.ask_for_patience(hole);
        } else if touch.ms - start.ms > LONG_HOLD_MS && self.is_playable(hole) {
            self.remark(Text::HeldTooLong);
        } else {
            self.activate(hole);
        }
    }

    pub(super) fn sow_by_key(&mut self, pit: Pit) {
        let turn = self.game().position().turn();
        let only_south = self.players() == Players::One && !matches!(self.scene, Scene::Review(_));
        let side = turn.filter(|_| !only_south).unwrap_or(Side::South);
        self.activate(Hole::Pit(side, pit));
    }

    pub(super) fn activate(&mut self, hole: Hole) {
        if let Scene::Setup(_) = self.scene {
            return self.edit_hole(hole);
        }
        if !self.stage.is_idle() {
            self.hurry();
            return self.ask_for_patience(hole);
        }
        let Hole::Pit(_, pit) = hole else { return };
        if self.pointer.just_played == Some(hole) {
            return;
        }
        if !self.is_playable(hole) {
            return self.refuse(hole, pit);
        }
        self.banners.retain(|banner| banner.stay != Stay::UntilNextMove);
        self.choose(pit);
        // The preview would hide the reply, so it waits for the pointer to move on.
        self.pointer.hover = None;
        self.pointer.just_played = Some(hole);
        self.start_timer(Timer::DoubleTap, DOUBLE_TAP_MS);
    }

    fn ask_for_patience(&mut self, hole: Hole) {
        let is_bot = |side| self.scene.is_play() && !self.record.players.is_human(side);
        let sowing = self.stage.showing.map(|(ply, _)| ply.side);
        let bots_turn = sowing.or(self.game().position().turn()).is_some_and(is_bot);
        if bots_turn && matches!(hole, Hole::Pit(..)) && self.pointer.just_played != Some(hole) {
            self.remark(Text::WaitForBot);
        }
    }

    fn refuse(&mut self, hole: Hole, pit: Pit) {
        let players = self.players();
        let why = match (self.tappable_side(), self.game().position().turn()) {
            (Some(side), _) if side == hole.side() => Text::PitEmpty.pit(side, pit),
            (Some(Side::South), _) if players == Players::One => Text::NotYourPit.into(),
            (Some(side), _) => Text::NotThatRow.nest("who", narration::name(players, side)),
            (None, Some(_)) if self.scene.is_play() => Text::WaitForBot.into(),
            (None, None) if self.scene.is_play() => Text::GameIsOver.into(),
            (None, _) => Text::NotNow.into(),
        };
        self.remark(why);
        self.pointer.refused = Some(hole);
    }
}
