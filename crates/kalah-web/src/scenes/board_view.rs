//! A scene as the player meets it this instant: with a move in the air or a finger on a pit.

use kalah_core::{Hole, IllegalMove, Pit, Side, Step};
use kalah_live::pace::Beat;

use super::{Input, Scene, Status};
use crate::{
    board::{animation::Animation, pointer::Pointer},
    words::{
        narration, preview,
        text::{Phrase, Text},
    },
};

#[derive(Clone, Copy)]
pub struct BoardView<'a> {
    pub scene: &'a dyn Scene,
    pub animation: &'a Animation,
    pub pointer: &'a Pointer,
    pub remark: Option<&'a Phrase>,
    pub previews: bool,
    /// False for the page that stands in the HTML.
    pub started: bool,
}

impl BoardView<'_> {
    /// The side whose pits take a tap now.
    fn side_to_play(&self) -> Option<Side> {
        match self.scene.input() {
            _ if !self.started || !self.animation.is_idle() => None,
            Input::Move(side) | Input::Unjudged(side) => Some(side),
            Input::Edit(_) | Input::Wait(_) | Input::Elsewhere(_) | Input::Closed(_) => None,
        }
    }

    pub fn is_playable(&self, hole: Hole) -> bool {
        let (game, Hole::Pit(side, pit)) = (self.scene.game(), hole) else { return false };
        self.side_to_play() == Some(side) && game.rules().check_move(&game.position(), pit).is_ok()
    }

    /// The playable pit under the finger, the mouse or the focus.
    pub fn previewed(&self) -> Option<Pit> {
        match self.pointer.over().filter(|_| self.previews)? {
            hole @ Hole::Pit(_, pit) if self.is_playable(hole) => Some(pit),
            _ => None,
        }
    }

    /// The side whose win is being celebrated.
    pub fn cheer(&self) -> Option<Side> {
        self.scene.cheer().filter(|_| self.animation.is_idle())
    }

    /// Why a pit cannot be played.
    pub fn refusal(&self, row: Side, pit: Pit) -> Phrase {
        let (seats, game) = (self.scene.seats(), self.scene.game());
        let why_not = match game.rules().check_move(&game.position(), pit) {
            Err(IllegalMove::DoesNotFeed(_)) => Text::MustFeed,
            _ if game.position().is_marked(Hole::Pit(row, pit)) => Text::PitIsTuzdyk,
            _ => Text::PitEmpty,
        };
        match self.scene.input() {
            Input::Wait(why) | Input::Elsewhere(why) | Input::Closed(why) => why.into(),
            Input::Move(side) | Input::Unjudged(side) | Input::Edit(side) => match side {
                _ if side == row => why_not.pit(side, pit),
                _ if seats.you() == Some(side) && seats.has_bot() => Text::NotYourPit.into(),
                _ if seats.you() == Some(side) => Text::NotYourRow.into(),
                _ => Text::NotThatRow.nest("who", narration::name(seats, side)),
            },
        }
    }

    pub fn status(&self) -> Status {
        if !self.started {
            return Status { headline: Text::Loading.into(), detail: Vec::new() };
        }
        let (scene, seats) = (self.scene, self.scene.seats());
        let mut status = scene.status();
        if let Some((ply, beat)) = self.animation.showing().filter(|_| !scene.keeps_status()) {
            status.headline = scene.headline_during(ply).unwrap_or(status.headline);
            status.detail = vec![narration::played(seats, ply)];
            if let Beat::Foretell(step) | Beat::Show(step) = beat {
                status.detail.extend(narration::step_told(
                    scene.game().rules(),
                    seats,
                    ply.side,
                    step,
                ));
                if let Step::Sweep { .. } | Step::End(_) = step {
                    status.detail.remove(0);
                }
            }
        }
        if let Some(remark) = self.remark {
            status.detail = vec![remark.clone()];
        } else if let Some(pit) = self.previewed().filter(|&pit| !scene.speaks_of(pit)) {
            status.detail = preview::preview(scene.game(), pit);
        }
        status
    }
}
