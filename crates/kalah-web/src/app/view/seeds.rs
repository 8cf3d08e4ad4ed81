//! The seeds. Each keeps its element for the whole game, and the styles move it.

use kalah_core::{Hole, Pit, Side, Step};

use super::{Node, board::place_classes, element};
use crate::app::{App, spot, stage::Beat, table::Place};

const COLOURS: usize = 5;
const SHAPES: usize = 3;
/// Seeds in the hand huddle as they would in this pit.
const HAND: Hole = Hole::Pit(Side::South, Pit::ALL[0]);

/// Whole hundredths spare the download the code for printing floats.
fn hundredths(value: f32) -> i32 {
    (value * 100.0) as i32
}

impl App {
    pub(super) fn seeds(&self) -> Node {
        let places = self.stage.table.places().into_iter().enumerate();
        let seeds = places.map(|(id, place)| place.map(|place| self.seed(id, place)).into());
        element("div", "seeds").with("aria-hidden", true).children(seeds)
    }

    fn seed(&self, id: usize, place: Place) -> Node {
        let Place { hole, slot, held } = place;
        let spot = spot(if held { HAND } else { hole }, slot);
        let (across, along) = (hundredths(spot.across), hundredths(spot.along));
        let (colour, shape) = ((id * 2 + id / 7) % COLOURS, id % SHAPES);
        let flight = self.flight(place);
        let order = flight.unwrap_or(0);
        let class = format!("seed colour-{colour} shape-{shape} {}", place_classes(hole));
        element("i", &class)
            .with("data-seed", id)
            .flag("data-held", held)
            .flag("data-flying", flight.is_some())
            .with(
                "style",
                format!("--across:{across};--along:{along};--slot:{slot};--order:{order}"),
            )
    }

    /// For a seed on its way to a store: how late it sets off, from 0 to 99.
    fn flight(&self, place: Place) -> Option<usize> {
        let (_, Beat::Show(step)) = self.stage.showing? else { return None };
        let (Step::Capture { by: side, seeds, .. } | Step::Sweep { to: side, seeds, .. }) = step
        else {
            return None;
        };
        let earlier = self.stage.table.count(Hole::Store(side)) - seeds;
        let order = place.slot.checked_sub(earlier.into())?;
        (place.hole == Hole::Store(side)).then(|| 100 * order / usize::from(seeds))
    }
}
