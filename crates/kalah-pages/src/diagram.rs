//! Small boards for How to play. What follows a move comes from the rules, never from a table.

use kalah_core::{Hole, Position, Rules, Side, Step};
use kalah_web::{
    games::examples::Example,
    view::{Node, element},
};

const PITCH: i32 = 24;

/// A hole's centre. North's holes are South's, turned about the middle of the board.
fn centre(hole: Hole) -> (i32, i32) {
    let (x, y) = match hole {
        Hole::Pit(_, pit) => (PITCH * i32::from(pit.number()) - 7 * PITCH / 2, 14),
        Hole::Store(_) => (7 * PITCH / 2 + 1, 0),
    };
    if hole.side() == Side::South { (x, y) } else { (-x, -y) }
}

fn outline(hole: Hole, class: &str) -> Node {
    let (x, y) = centre(hole);
    let reach = if let Hole::Store(_) = hole { 25 } else { 11 };
    element("rect", class)
        .with("x", x - 11)
        .with("y", y - reach)
        .with("width", 22)
        .with("height", 2 * reach)
        .with("rx", 11)
}

/// The empty board, which every diagram refers to.
pub fn shared() -> Node {
    let wood = element("rect", "diagram-wood").with("x", -102).with("y", -32).with("rx", 22);
    let board = element("g", "")
        .with("id", "small-board")
        .child(wood.with("width", 204).with("height", 64))
        .children(Rules::default().width().holes().map(|hole| outline(hole, "dip")));
    element("svg", "unseen").with("aria-hidden", true).child(element("defs", "").child(board))
}

/// The text beside a diagram says all that it shows, so screen readers skip it.
fn board(position: &Position, marks: impl IntoIterator<Item = Node>) -> Node {
    let counts = position.width().holes().map(|hole| {
        let ((x, y), seeds) = (centre(hole), position.seeds(hole));
        let class = if seeds == 0 { "none" } else { "" };
        element("text", class).with("x", x).with("y", y + 4).child(seeds.to_string())
    });
    element("svg", "diagram")
        .with("viewBox", "-102 -32 204 64")
        .with("aria-hidden", true)
        .child(element("use", "").with("href", "#small-board"))
        .children(marks)
        .children(counts)
}

/// South's holes, and arrows for the way round.
pub fn sowing_order(position: &Position) -> Node {
    let own = position
        .width()
        .holes()
        .filter(|hole| hole.side() == Side::South)
        .map(|hole| outline(hole, "sown"));
    let arrows =
        element("path", "arrow").with("d", "M-30 28.5h60l-4-2m4 2-4 2M30-28.5h-60l4-2m-4 2 4 2");
    board(position, own.chain([arrows]))
}

pub fn before_and_after(example: Example) -> [Node; 2] {
    let before = example.game().position();
    let mut marks = Vec::new();
    let after = example.rules.sow(&before, example.pit(), |step| match step {
        Step::Drop(hole) | Step::DropInTuzdyk(hole) => marks.push(outline(hole, "sown")),
        Step::Capture { by, facing, .. } => {
            marks.extend(facing.map(|hole| outline(hole, "sown")));
            marks.push(outline(Hole::Store(by), "played"));
        }
        Step::ExtraTurn(side) | Step::Sweep { to: side, .. } => {
            marks.push(outline(Hole::Store(side), "played"));
        }
        Step::Lift { .. }
        | Step::Relay { .. }
        | Step::GrandSlam(_)
        | Step::Tuzdyk(_)
        | Step::End(_) => {}
    });
    let played = outline(Hole::Pit(Side::South, example.pit()), "played");
    [board(&before, [played]), board(&after.expect("an example's move is legal"), marks)]
}
