//! Why a move is good, read off the steps of its sowing and the line that follows.

use super::Score;
use crate::{Game, Hole, Pit, Position, Rules, Side, Step};

/// The least sweep that is worth keeping seeds for.
const SWEEP_WORTH_NAMING: u8 = 3;

/// What a hinted move does. The first of these that holds is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Reason {
    /// It ends the game, and the mover wins.
    EndsAhead,
    /// It captures this many seeds, the last one sown included.
    Captures(u8),
    /// With best play the turn goes on for this many sowings in all: three or more.
    Chain(u8),
    /// It earns an extra turn.
    ExtraTurn,
    /// This pit is the largest that the opponent threatens to capture with one sowing. After the
    /// move no turn of the opponent's captures it, nor as many seeds from another pit.
    SavesPit(Pit),
    /// It leaves every seed in the mover's row where another move would send some across, and
    /// best play ends with the mover sweeping three or more seeds from that row.
    KeepsSeeds,
    /// No simple reason holds: this is what the move leads to.
    Leads(Score),
}

/// One legal move, and what it does.
struct Sowing {
    rules: Rules,
    mover: Side,
    before: Position,
    after: Position,
    /// The seeds captured, and the other side's pit that they came from, if any did.
    capture: Option<(u8, Option<Pit>)>,
    /// The seeds that the end of the game sweeps, and who gets them.
    sweep: Option<(u8, Side)>,
}

/// The simple reason for `pit` at the start of `line`, which is empty or begins with that pit.
pub(super) fn explain(pit: Pit, line: &Game) -> Option<Reason> {
    let first = Sowing::new(line.rules(), line.start(), pit)?;
    if first.after.turn().is_none() && first.after.margin(first.mover) > 0 {
        Some(Reason::EndsAhead)
    } else if let Some((seeds, _)) = first.capture {
        Some(Reason::Captures(seeds))
    } else if first.moves_again() {
        let sowings = line.plies().position(|ply| ply.after.turn() != Some(first.mover));
        Some(match sowings {
            Some(last @ 2..) => Reason::Chain(last as u8 + 1),
            _ => Reason::ExtraTurn,
        })
    } else if let Some(pit) = first.saved_pit() {
        Some(Reason::SavesPit(pit))
    } else {
        let last = line.plies().last()?;
        let (seeds, to) = Sowing::new(line.rules(), last.before, last.pit)?.sweep?;
        let pays = to == first.mover && seeds >= SWEEP_WORTH_NAMING;
        (first.holds_back() && pays).then_some(Reason::KeepsSeeds)
    }
}

/// Whether the reason for the line's first move could depend on moves still to come.
pub(super) fn needs_more_of(line: &Game) -> bool {
    let Some(turn) = line.position().turn() else { return false };
    let first = line.moves().first().and_then(|&pit| Sowing::new(line.rules(), line.start(), pit));
    first.is_none_or(|first| first.holds_back() || first.moves_again() && turn == first.mover)
}

impl Sowing {
    fn new(rules: Rules, before: Position, pit: Pit) -> Option<Sowing> {
        let mover = before.turn()?;
        let (mut capture, mut sweep) = (None, None);
        let after = rules.sow(&before, pit, |step| match step {
            Step::Capture { landed, facing, seeds, .. } => {
                let victim = match facing.unwrap_or(landed) {
                    Hole::Pit(side, pit) if side != mover => Some(pit),
                    _ => None,
                };
                capture = Some((seeds, victim));
            }
            Step::Sweep { to, seeds, .. } => sweep = Some((seeds, to)),
            _ => {}
        });
        Some(Sowing { rules, mover, before, after: after.ok()?, capture, sweep })
    }

    fn all(rules: Rules, position: Position) -> impl Iterator<Item = Sowing> {
        rules.moves(&position).filter_map(move |pit| Sowing::new(rules, position, pit))
    }

    fn moves_again(&self) -> bool {
        self.after.turn() == Some(self.mover)
    }

    fn saved_pit(&self) -> Option<Pit> {
        let mut passed = self.before;
        passed.set_turn(Some(self.after.turn()?));
        let (seeds, pit) = Sowing::all(self.rules, passed)
            .filter_map(|threat| threat.capture.and_then(|(seeds, pit)| Some((seeds, pit?))))
            .filter(|&(_, pit)| self.before.seeds(Hole::Pit(self.mover, pit)) > 0)
            .max()?;
        let as_bad = |(taken, victim)| taken >= seeds || victim == Some(pit);
        (!can_capture(self.rules, self.after, &as_bad)).then_some(pit)
    }

    fn holds_back(&self) -> bool {
        let feeds =
            |other: Sowing| other.after.in_row(!self.mover) > self.before.in_row(!self.mover);
        hoarding_pays(self.rules)
            && self.after.in_row(self.mover) == self.before.in_row(self.mover)
            && Sowing::all(self.rules, self.before).any(feeds)
    }
}

/// Whether the seeds left in a row at the end are its owner's.
fn hoarding_pays(rules: Rules) -> bool {
    match rules {
        Rules::Kalah | Rules::EmptyCapture => true,
        Rules::Mangala => false,
    }
}

/// Whether the side to move can end its turn, extra turns included, with such a capture.
fn can_capture(
    rules: Rules,
    position: Position,
    such: &impl Fn((u8, Option<Pit>)) -> bool,
) -> bool {
    Sowing::all(rules, position).any(|sowing| {
        sowing.capture.is_some_and(such)
            || sowing.moves_again() && can_capture(rules, sowing.after, such)
    })
}
