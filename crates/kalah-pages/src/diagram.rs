//! Small boards for How to play. What follows a move comes from the rules, never from a table.

use kalah_core::{Hole, Position, Rules, Side, Step};
use kalah_web::{
    games::examples::Example,
    settings::language::Language,
    view::{Node, element},
};

const PITCH: i32 = 24;

/// The board of one article's diagrams.
pub struct Board {
    rules: Rules,
    id: String,
    /// From its middle to that of a store.
    reach: i32,
}

impl Board {
    pub fn new(language: Language, rules: Rules) -> Board {
        let reach = (rules.width().get() as i32 + 1) * PITCH / 2;
        Board { rules, id: format!("board-{rules}-{}", language.code()), reach }
    }

    /// The empty board, which every diagram refers to.
    pub fn definition(&self) -> Node {
        let half = self.half_length();
        let wood = element("rect", "diagram-wood").with("x", -half).with("y", -32).with("rx", 22);
        let board = element("g", "")
            .with("id", &self.id)
            .child(wood.with("width", 2 * half).with("height", 64))
            .children(self.rules.width().holes().map(|hole| self.outline(hole, "dip")));
        element("svg", "unseen").with("aria-hidden", true).child(element("defs", "").child(board))
    }

    /// South's holes, and arrows for the way round.
    pub fn sowing_order(&self) -> Node {
        let own = self.rules.width().holes().filter(|hole| hole.side() == Side::South);
        let arrows = element("path", "arrow")
            .with("d", "M-30 28.5h60l-4-2m4 2-4 2M30-28.5h-60l4-2m-4 2 4 2");
        self.diagram(
            &self.rules.start(),
            own.map(|hole| self.outline(hole, "sown")).chain([arrows]),
        )
    }

    pub fn before_and_after(&self, example: Example) -> [Node; 2] {
        let (before, mut marks) = (example.game().position(), Vec::new());
        let after = example.rules.sow(&before, example.pit(), |step| match step {
            Step::Drop(hole) | Step::DropInTuzdyk(hole) => marks.push(self.outline(hole, "sown")),
            Step::Capture { by, facing, .. } => {
                marks.extend(facing.map(|hole| self.outline(hole, "sown")));
                marks.push(self.outline(Hole::Store(by), "played"));
            }
            Step::ExtraTurn(side) | Step::Sweep { to: side, .. } => {
                marks.push(self.outline(Hole::Store(side), "played"));
            }
            Step::Relay { from: hole, .. } | Step::Tuzdyk(hole) => {
                marks.push(self.outline(hole, "played"))
            }
            Step::Lift { .. } | Step::GrandSlam(_) | Step::End(_) => {}
        });
        let played = self.outline(Hole::Pit(Side::South, example.pit()), "played");
        [
            self.diagram(&before, [played]),
            self.diagram(&after.expect("an example's move is legal"), marks),
        ]
    }

    fn half_length(&self) -> i32 {
        self.reach + 18
    }

    /// North's holes are South's, turned about the middle of the board.
    fn centre(&self, hole: Hole) -> (i32, i32) {
        let (x, y) = match hole {
            Hole::Pit(_, pit) => (PITCH * i32::from(pit.number()) - self.reach, 14),
            Hole::Store(_) => (self.reach + 1, 0),
        };
        if hole.side() == Side::South { (x, y) } else { (-x, -y) }
    }

    fn outline(&self, hole: Hole, class: &str) -> Node {
        let (x, y) = self.centre(hole);
        let reach = if let Hole::Store(_) = hole { 25 } else { 11 };
        element("rect", class)
            .with("x", x - 11)
            .with("y", y - reach)
            .with("width", 22)
            .with("height", 2 * reach)
            .with("rx", 11)
    }

    /// The text beside a diagram says all that it shows, so screen readers skip it.
    fn diagram(&self, position: &Position, marks: impl IntoIterator<Item = Node>) -> Node {
        let counts = position.width().holes().map(|hole| {
            let ((x, y), seeds) = (self.centre(hole), position.seeds(hole));
            let (class, count) = match seeds {
                _ if position.is_marked(hole) => ("", "×".to_owned()),
                0 => ("none", seeds.to_string()),
                _ => ("", seeds.to_string()),
            };
            element("text", class).with("x", x).with("y", y + 4).child(count)
        });
        element("svg", "diagram")
            .with("viewBox", format!("-{} -32 {} 64", self.half_length(), 2 * self.half_length()))
            .with("aria-hidden", true)
            .child(element("use", "").with("href", format!("#{}", self.id)))
            .children(marks)
            .children(counts)
    }
}
