//! What the board says about each hole, as attributes that the styles turn into rings and badges.

use kalah_core::{Hole, Side, Step};
use kalah_live::pace::Beat;

use super::{Frame, node::Node};
use crate::{
    games::steps::{steps, taken},
    scenes::{Input, Status},
};

pub struct Marks<'a> {
    frame: &'a Frame<'a>,
    mover: Option<Side>,
    /// Each attribute, with a hole that has it.
    marks: Vec<(&'static str, Hole)>,
}

impl<'a> Marks<'a> {
    pub fn new(frame: &'a Frame, status: &Status) -> Marks<'a> {
        let (now, scene) = (frame.now, frame.scene);
        let position = scene.game().position();
        let (ply, beat) = now.animation.showing().unzip();
        let mover = match scene.input() {
            Input::Edit(side) => Some(side),
            _ => ply.map(|ply| ply.side).or(position.turn()),
        };
        let mut marks = Vec::new();
        let mut mark = |name, hole: Option<Hole>| marks.extend(hole.map(|hole| (name, hole)));

        let preview = now.previewed().map(|pit| steps(scene.game(), pit));
        let (mut doomed, mut last_drop) = (Vec::new(), None);
        for &step in preview.iter().flatten() {
            doomed.extend(taken(step));
            match step {
                Step::Drop(hole) | Step::DropInTuzdyk(hole) => {
                    last_drop = Some(hole);
                    mark("data-path", last_drop);
                }
                Step::Relay { from, .. } => mark("data-relay", Some(from)),
                _ => {}
            }
        }
        mark("data-lands", last_drop);
        match beat {
            Some(
                Beat::Mark(hole)
                | Beat::Show(
                    Step::Relay { from: hole, .. } | Step::DropInTuzdyk(hole) | Step::Tuzdyk(hole),
                ),
            ) => mark("data-chosen", Some(hole)),
            Some(Beat::Foretell(step)) => doomed = taken(step),
            Some(Beat::Show(
                Step::ExtraTurn(side)
                | Step::Capture { by: side, .. }
                | Step::Sweep { to: side, .. },
            )) => mark("data-gains", Some(Hole::Store(side))),
            Some(Beat::Show(Step::GrandSlam(by))) => {
                let row = position.width().pits().map(|pit| Hole::Pit(!by, pit));
                row.for_each(|hole| {
                    mark("data-spared", Some(hole).filter(|&it| position.seeds(it) > 0))
                });
            }
            Some(Beat::Show(Step::Lift { .. } | Step::Drop(_) | Step::End(_))) | None => {}
        }
        let is_sown = |hole| preview.iter().flatten().any(|&step| step == Step::Drop(hole));
        for hole in doomed {
            mark(
                "data-taken",
                Some(hole).filter(|&it| is_sown(it) || now.animation.seed_layout().count(it) > 0),
            );
        }
        let pit = |pit| mover.map(|side| Hole::Pit(side, pit));
        let winner =
            Side::ALL.into_iter().find(|&side| mover.is_none() && position.margin(side) > 0);
        mark("data-won", winner.map(Hole::Store));
        mark("data-pressed", now.pointer.pressed());
        mark("data-refused", frame.notices.refused());
        mark("data-hint", scene.hinted().and_then(pit));
        let [best, mistake] = if beat.is_none() { scene.judged() } else { [None; 2] };
        mark("data-best", best.and_then(pit));
        mark("data-mistake", mistake.and_then(pit));
        for &hole in status.detail.iter().flat_map(|phrase| &phrase.named) {
            mark("data-named", Some(hole));
        }
        Marks { frame, mover, marks }
    }

    pub fn put_on(&self, node: Node, hole: Hole) -> Node {
        let own = self.marks.iter().filter(|(_, at)| *at == hole);
        own.fold(node, |node, &(name, _)| {
            let is_new = node.attribute(name).is_none();
            node.flag(name, is_new)
        })
        .flag("data-turn", matches!(hole, Hole::Store(side) if self.mover == Some(side)))
        .flag("data-playable", self.frame.now.is_playable(hole))
    }
}
