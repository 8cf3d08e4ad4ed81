//! The board: its holes, their counts, and the marks on them.

use kalah_core::{Hole, Side, Step};

use super::{Frame, Node, element, seeds::seeds, widgets::text};
use crate::{
    board::stage::Beat,
    model::{
        seats::{Seat, Viewpoint},
        steps::{steps, taken},
    },
    scenes::{Input, Status},
    words::{coaching::score_told, narration, text::Text},
};

/// The classes that put a hole, or a seed in it, in its place.
pub fn place_classes(viewpoint: Viewpoint, hole: Hole) -> String {
    let row = row_class(viewpoint, hole.side());
    match hole {
        Hole::Pit(_, pit) => format!("{row} at-pit at-{pit}"),
        Hole::Store(_) => format!("{row} at-store"),
    }
}

/// The styles call the near row south, as a map does.
pub fn row_class(viewpoint: Viewpoint, side: Side) -> &'static str {
    if side == viewpoint.near { "south" } else { "north" }
}

fn side_name(side: Side) -> &'static str {
    ["south", "north"][side as usize]
}

fn state(frame: &Frame) -> &'static str {
    match frame.scene.input() {
        _ if !frame.now.started => "loading",
        _ if !frame.now.stage.is_idle() => "sowing",
        Input::Wait(_) | Input::Unjudged(_) => "thinking",
        Input::Closed(_) if frame.scene.game().position().turn().is_none() => "over",
        // A program that waits for `human` must never have its tap taken for a double one.
        _ if frame.guarded => "sowing",
        Input::Move(_) | Input::Edit(_) | Input::Closed(_) => "human",
    }
}

pub fn board(frame: &Frame, status: &Status) -> Node {
    let (position, seats) = (frame.scene.game().position(), frame.scene.seats());
    let preview = frame.now.previewed().map(|pit| steps(frame.words.rules, &position, pit));
    let preview = preview.unwrap_or_default();
    let holes = Hole::all().map(|at| {
        marked(frame, hole(frame, at), at, &preview).flag("data-named", status.names(at))
    });
    element("div", "board")
        .flag("data-board", true)
        .with("role", "group")
        .with("aria-label", frame.words.say(Text::Board))
        .with("data-position", position)
        .with("data-state", state(frame))
        .flag("data-across", frame.in_game && Side::ALL.iter().all(|&side| seats.is_local(side)))
        .children(holes)
        .child(seeds(frame))
        .child(callout(frame))
}

fn hole(frame: &Frame, hole: Hole) -> Node {
    let (words, scene, seats) = (frame.words, frame.scene, frame.scene.seats());
    let position = scene.game().position();
    let seeds =
        if frame.now.started { frame.now.stage.table().count(hole) } else { position.seeds(hole) };
    let class = format!("hole {}", place_classes(seats.viewpoint(), hole));
    let button = || element("button", &class).with("type", "button");
    let mut label = words.say(narration::hole(seats, hole, seeds));
    let mut parts =
        vec![element("span", "hollow"), element("span", "count").child(seeds.to_string())];
    let node = match hole {
        Hole::Store(side) => {
            parts.push(text(words, "span", "name", narration::name(seats, side)));
            let editing = matches!(scene.input(), Input::Edit(_));
            let node = if editing { button() } else { element("div", &class).with("role", "img") };
            node.with("data-store", side_name(side))
        }
        Hole::Pit(side, pit) => {
            let playable = frame.now.is_playable(hole);
            let score = scene.values().filter(|_| playable).and_then(|values| values.pit(pit));
            let (value, told) = score.map(score_told).unzip();
            if let Some(told) = told {
                label = format!("{label}, {}", words.say(told));
            }
            let preview = (frame.now.previews && playable)
                .then(|| words.sentences(&narration::preview(words.rules, &position, pit)));
            let out_of_reach = frame.in_game && seats.seat(side) == Seat::Bot;
            button()
                .with("data-side", side_name(side))
                .with("data-pit", pit)
                .maybe("tabindex", out_of_reach.then_some(-1))
                .maybe("aria-description", preview)
                .maybe("data-value", value)
                .flag("data-estimate", score.is_some_and(|score| score.outcome().is_none()))
        }
    };
    node.with("data-seeds", seeds).with("aria-label", label).children(parts)
}

/// Adds the attributes that the styles turn into rings and motion.
fn marked(frame: &Frame, node: Node, hole: Hole, preview: &[Step]) -> Node {
    let (now, position) = (frame.now, frame.scene.game().position());
    let (ply, beat) = now.stage.showing().unzip();
    let mover = match frame.scene.input() {
        Input::Edit(side) => Some(side),
        _ => ply.map(|ply| ply.side).or(position.turn()),
    };
    let last_drop = preview.iter().rfind(|step| matches!(step, Step::Drop(_)));
    let doomed = match beat {
        Some(Beat::Foretell(step)) => taken(step),
        _ => preview.iter().flat_map(|&step| taken(step)).collect(),
    };
    let gains = matches!(beat, Some(Beat::Show(
        Step::ExtraTurn(side) | Step::Capture { by: side, .. } | Step::Sweep { to: side, .. }
    )) if hole == Hole::Store(side));
    let sown = preview.contains(&Step::Drop(hole));
    let won =
        mover.is_none() && hole == Hole::Store(hole.side()) && position.margin(hole.side()) > 0;
    let hinted = mover.zip(frame.scene.hinted()).is_some_and(|(s, p)| hole == Hole::Pit(s, p));
    node.flag("data-turn", mover == Some(hole.side()))
        .flag("data-playable", now.is_playable(hole))
        .flag("data-pressed", now.pointer.pressed() == Some(hole))
        .flag("data-refused", frame.notices.refused() == Some(hole))
        .flag("data-chosen", beat == Some(Beat::Mark(hole)))
        .flag("data-path", sown)
        .flag("data-lands", last_drop == Some(&Step::Drop(hole)))
        .flag("data-taken", doomed.contains(&hole) && (sown || now.stage.table().count(hole) > 0))
        .flag("data-gains", gains)
        .flag("data-won", won)
        .flag("data-hint", hinted)
}

/// A few words over the store that a capture, an extra turn or the sweep is about.
fn callout(frame: &Frame) -> Option<Node> {
    let (_, Beat::Foretell(step) | Beat::Show(step)) = frame.now.stage.showing()? else {
        return None;
    };
    let (side, kind, phrase) = match step {
        Step::Lift { .. } | Step::Drop(_) => return None,
        Step::ExtraTurn(side) => (side, "extra-turn", Text::CallExtraTurn.into()),
        Step::Capture { by, landed, seeds, .. } => {
            let text = match frame.scene.seats().seat(by) {
                _ if landed.side() != by => Text::CallEven,
                Seat::Local => Text::CallCapture,
                Seat::Bot | Seat::Remote => Text::CallTheirCapture,
            };
            (by, "capture", text.with("n", seeds))
        }
        Step::Sweep { to, seeds, .. } => (to, "sweep", Text::CallSweep.with("n", seeds)),
    };
    let place = place_classes(frame.scene.seats().viewpoint(), Hole::Store(side));
    let node = text(frame.words, "p", &format!("callout {place}"), phrase);
    Some(node.with("data-callout", kind).with("aria-hidden", true))
}
