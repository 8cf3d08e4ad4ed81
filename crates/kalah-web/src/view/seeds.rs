//! The seeds. Each keeps its element for the whole game, and the styles move it.

use kalah_core::{Hole, Pit, Side, Step};

use super::{Frame, Node, board::place_classes, element};
use crate::board::{
    packing::spot,
    stage::{Beat, Stage},
    table::Place,
};

const COLOURS: usize = 5;
const SHAPES: usize = 3;
/// Seeds in the hand huddle as they would in this pit.
const HAND: Hole = Hole::Pit(Side::South, Pit::ALL[0]);

/// Whole hundredths spare the download the code for printing floats.
fn hundredths(value: f32) -> i32 {
    (value * 100.0) as i32
}

pub fn seeds(frame: &Frame) -> Node {
    let places = frame.now.stage.table().places().into_iter().enumerate();
    let seeds = places.map(|(id, place)| place.map(|place| seed(frame, id, place)).into());
    // How long seeds take to glide back after an undo or a new game.
    let glide = frame
        .now
        .started
        .then(|| format!("--beat:{}ms", 4 * frame.prefs.settings().speed.percent()));
    element("div", "seeds").with("aria-hidden", true).maybe("style", glide).children(seeds)
}

fn seed(frame: &Frame, id: usize, place: Place) -> Node {
    let (stage, Place { hole, slot, held }) = (frame.now.stage, place);
    let spot = spot(if held { HAND } else { hole }, slot);
    let (across, along) = (hundredths(spot.across), hundredths(spot.along));
    let (colour, shape) = ((id * 2 + id / 7) % COLOURS, id % SHAPES);
    let flight = flight(stage, place);
    let mut style = format!("--across:{across};--along:{along};--slot:{slot}");
    // Only the seeds that move get the beat. Inherited by all, it would restyle all.
    if held || flight.is_some() || is_falling(stage, place) {
        let (beat, order) = (stage.beat_ms(frame.prefs.settings().speed), flight.unwrap_or(0));
        style += &format!(";--beat:{beat}ms;--order:{order}");
    }
    let class = format!(
        "seed colour-{colour} shape-{shape} {}",
        place_classes(frame.scene.seats().viewpoint(), hole)
    );
    element("i", &class)
        .with("data-seed", id)
        .flag("data-held", held)
        .flag("data-flying", flight.is_some())
        .with("style", style)
}

fn is_falling(stage: &Stage, Place { hole, slot, .. }: Place) -> bool {
    stage.showing().is_some_and(|(_, beat)| beat == Beat::Show(Step::Drop(hole)))
        && slot + 1 == usize::from(stage.table().count(hole))
}

/// For a seed on its way to a store: how late it sets off, from 0 to 99.
fn flight(stage: &Stage, place: Place) -> Option<usize> {
    let (_, Beat::Show(step)) = stage.showing()? else { return None };
    let (Step::Capture { by: side, seeds, .. } | Step::Sweep { to: side, seeds, .. }) = step else {
        return None;
    };
    let earlier = stage.table().count(Hole::Store(side)) - seeds;
    let order = place.slot.checked_sub(earlier.into())?;
    (place.hole == Hole::Store(side)).then(|| 100 * order / usize::from(seeds))
}
