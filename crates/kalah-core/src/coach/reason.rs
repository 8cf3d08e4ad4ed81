//! Why a move is good, read off the steps of its sowing and the line that follows.

use std::iter;

use super::{ChainFinder, Score};
use crate::{Game, Hole, Pit, Position, Rules, Side, Step};

/// The least sweep that is worth keeping seeds for.
const SWEEP_WORTH_NAMING: u8 = 3;

/// What a hinted move does. The first of these that holds is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Reason {
    /// It ends the game, and the mover wins.
    EndsAhead,
    /// It makes a tuzdyk.
    MakesTuzdyk,
    /// In Avalanche a turn that begins with it can bank this many seeds: two or more.
    Banks(u8),
    /// It captures this many seeds, the last one sown included.
    Captures(u8),
    /// With best play the turn goes on for this many sowings in all: three or more.
    Chain(u8),
    /// It earns an extra turn.
    ExtraTurn,
    /// The opponent threatens to make a tuzdyk, and after the move cannot.
    StopsTuzdyk,
    /// This pit is the largest that the opponent threatens to capture with one sowing. After the
    /// move no turn of the opponent's captures it, nor as many seeds from another pit.
    SavesPit(Pit),
    /// It leaves every seed in the mover's row where another move would send some across, and
    /// best play ends with the mover sweeping three or more seeds from that row.
    KeepsSeeds,
    /// In Oware or Togyzkumalak it sets up a capture of this many seeds, unless the opponent
    /// prevents it. None so large was there before.
    Threatens(u8),
    /// No simple reason holds: this is what the move leads to.
    Leads(Score),
}

/// One legal move, and what it does.
struct Move {
    rules: Rules,
    mover: Side,
    before: Position,
    after: Position,
    /// The seeds captured.
    captured: u8,
    /// The other side's pits that they came from.
    victims: Vec<Pit>,
    /// The seeds that the end of the game sweeps to each side from its own row.
    kept: [u8; 2],
}

/// The simple reason for `pit` as the move of `line` with index `from`. The line ends before that
/// move, or goes on with it and with best play.
pub(super) fn explain(pit: Pit, line: &Game, from: usize) -> Option<Reason> {
    let first = Move::new(line, from, pit)?;
    let mut plies = line.plies().skip(from);
    if first.after.turn().is_none() && first.after.margin(first.mover) > 0 {
        Some(Reason::EndsAhead)
    } else if first.makes_tuzdyk() {
        Some(Reason::MakesTuzdyk)
    } else if let Some(seeds) = first.chain(pit) {
        Some(Reason::Banks(seeds))
    } else if first.captured > 0 {
        Some(Reason::Captures(first.captured))
    } else if first.moves_again() {
        let sowings = plies.position(|ply| ply.after.turn() != Some(first.mover));
        Some(match sowings {
            Some(last @ 2..) => Reason::Chain(last as u8 + 1),
            _ => Reason::ExtraTurn,
        })
    } else if first.stops_tuzdyk() {
        Some(Reason::StopsTuzdyk)
    } else if let Some(pit) = first.saved_pit() {
        Some(Reason::SavesPit(pit))
    } else {
        let last = plies.last().and_then(|ply| Move::new(line, line.moves().len() - 1, ply.pit));
        let pays = last.is_some_and(|it| it.kept[first.mover as usize] >= SWEEP_WORTH_NAMING);
        let keeps = (pays && first.holds_back()).then_some(Reason::KeepsSeeds);
        keeps.or_else(|| first.threat().map(Reason::Threatens))
    }
}

/// Whether the reason for the move with index `from` could depend on moves still to come.
pub(super) fn needs_more_of(line: &Game, from: usize) -> bool {
    let Some(turn) = line.position().turn() else { return false };
    let first = line.moves().get(from).and_then(|&pit| Move::new(line, from, pit));
    first.is_none_or(|first| first.holds_back() || first.moves_again() && turn == first.mover)
}

impl Move {
    fn new(game: &Game, index: usize, pit: Pit) -> Option<Move> {
        let (rules, before) = (game.rules(), *game.positions().get(index)?);
        let mover = before.turn()?;
        let (mut captured, mut victims, mut kept) = (0, Vec::new(), [0; 2]);
        let after = game.sow(index, pit, |step| match step {
            Step::Capture { landed, facing, seeds, .. } => {
                captured += seeds;
                if let Hole::Pit(side, pit) = facing.unwrap_or(landed)
                    && side != mover
                {
                    victims.push(pit);
                }
            }
            Step::Sweep { from, to, seeds } if from == to => kept[to as usize] = seeds,
            _ => {}
        });
        Some(Move { rules, mover, before, after: after.ok()?, captured, victims, kept })
    }

    /// With no history, which decides only whether a move ends the game.
    fn all(rules: Rules, position: Position) -> impl Iterator<Item = Move> {
        let game = Game::new(rules, position);
        rules.moves(&position).filter_map(move |pit| Move::new(&game, 0, pit))
    }

    fn moves_again(&self) -> bool {
        self.after.turn() == Some(self.mover)
    }

    /// What the opponent could do if the mover passed.
    fn threats(&self) -> impl Iterator<Item = Move> {
        let mut passed = self.before;
        passed.set_turn(self.after.turn());
        Move::all(self.rules, passed)
    }

    fn makes_tuzdyk(&self) -> bool {
        self.after.mark(!self.mover) != self.before.mark(!self.mover)
    }

    fn stops_tuzdyk(&self) -> bool {
        self.threats().any(|it| it.makes_tuzdyk())
            && !turn_has(self.rules, self.after, &Move::makes_tuzdyk)
    }

    fn chain(&self, pit: Pit) -> Option<u8> {
        let game = Game::new(self.rules, self.before);
        let finder =
            (play(self.rules) == Play::Chains).then(|| ChainFinder::beginning_with(&game, pit));
        Some(finder?.ok()?.advance(u64::MAX)?.banked).filter(|&seeds| seeds > 1)
    }

    fn threat(&self) -> Option<u8> {
        let most = |position| Move::all(self.rules, position).map(|it| it.captured).max();
        let mut passed = self.after;
        passed.set_turn(self.after.turn().map(|_| self.mover));
        most(passed)
            .filter(|&seeds| play(self.rules) == Play::Threats && Some(seeds) > most(self.before))
    }

    fn saved_pit(&self) -> Option<Pit> {
        let (seeds, pit) = self
            .threats()
            .flat_map(|threat| iter::repeat(threat.captured).zip(threat.victims))
            .filter(|&(_, pit)| self.before.seeds(Hole::Pit(self.mover, pit)) > 0)
            .max()?;
        let as_bad = |reply: &Move| reply.captured >= seeds || reply.victims.contains(&pit);
        (!turn_has(self.rules, self.after, &as_bad)).then_some(pit)
    }

    fn holds_back(&self) -> bool {
        let Move { rules, mover, before, after, .. } = *self;
        let feeds = |other: Move| other.after.in_row(!mover) > before.in_row(!mover);
        play(rules) != Play::Racing
            && after.in_row(mover) == before.in_row(mover)
            && Move::all(rules, before).any(feeds)
    }
}

/// What a game's good moves are mostly about, beyond captures and extra turns.
#[derive(PartialEq)]
enum Play {
    Hoarding,
    /// The seeds left in a row at the end are not its owner's.
    Racing,
    Threats,
    Chains,
}

fn play(rules: Rules) -> Play {
    match rules {
        Rules::Kalah | Rules::EmptyCapture => Play::Hoarding,
        Rules::Mangala => Play::Racing,
        Rules::Oware | Rules::Togyzkumalak => Play::Threats,
        Rules::Avalanche => Play::Chains,
    }
}

/// Whether the side to move can make such a move in this turn, extra turns included.
fn turn_has(rules: Rules, position: Position, such: &impl Fn(&Move) -> bool) -> bool {
    Move::all(rules, position)
        .any(|it| such(&it) || it.moves_again() && turn_has(rules, it.after, such))
}
