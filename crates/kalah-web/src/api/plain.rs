//! The rules' values, in the shapes that `kalah.d.ts` gives them.

use kalah_core::{IllegalMove, Outcome, Pit, Position, Rules};
use serde::{Serialize, Serializer};

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Side {
    South,
    North,
}

impl From<kalah_core::Side> for Side {
    fn from(side: kalah_core::Side) -> Side {
        match side {
            kalah_core::Side::South => Side::South,
            kalah_core::Side::North => Side::North,
        }
    }
}

#[derive(Serialize)]
struct Hole {
    side: Side,
    #[serde(serialize_with = "pit_or_store")]
    pit: Option<Pit>,
}

fn pit_or_store<S: Serializer>(pit: &Option<Pit>, serializer: S) -> Result<S::Ok, S::Error> {
    match pit {
        Some(pit) => pit.serialize(serializer),
        None => serializer.serialize_str("store"),
    }
}

impl From<kalah_core::Hole> for Hole {
    fn from(hole: kalah_core::Hole) -> Hole {
        let pit = if let kalah_core::Hole::Pit(_, pit) = hole { Some(pit) } else { None };
        Hole { side: hole.side().into(), pit }
    }
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
enum Step {
    Lift { from: Hole, seeds: u8 },
    Drop { hole: Hole },
    Capture { by: Side, landed: Hole, facing: Option<Hole>, seeds: u8 },
    DropInTuzdyk { hole: Hole },
    Relay { from: Hole, seeds: u8 },
    GrandSlam { side: Side },
    Tuzdyk { hole: Hole },
    End { cause: &'static str },
    ExtraTurn { side: Side },
    Sweep { from: Side, to: Side, seeds: u8 },
}

impl From<kalah_core::Step> for Step {
    fn from(step: kalah_core::Step) -> Step {
        use kalah_core::Step::*;
        match step {
            Lift { from, seeds } => Step::Lift { from: from.into(), seeds },
            Drop(hole) => Step::Drop { hole: hole.into() },
            Capture { by, landed, facing, seeds } => Step::Capture {
                by: by.into(),
                landed: landed.into(),
                facing: facing.map(Hole::from),
                seeds,
            },
            DropInTuzdyk(hole) => Step::DropInTuzdyk { hole: hole.into() },
            Relay { from, seeds } => Step::Relay { from: from.into(), seeds },
            GrandSlam(side) => Step::GrandSlam { side: side.into() },
            Tuzdyk(hole) => Step::Tuzdyk { hole: hole.into() },
            End(kalah_core::End::Majority) => Step::End { cause: "majority" },
            End(kalah_core::End::NoMove) => Step::End { cause: "no-move" },
            End(kalah_core::End::Repetition) => Step::End { cause: "repetition" },
            ExtraTurn(side) => Step::ExtraTurn { side: side.into() },
            Sweep { from, to, seeds } => Step::Sweep { from: from.into(), to: to.into(), seeds },
        }
    }
}

/// A position, with all that a game is asked about it.
#[derive(Serialize)]
pub struct State {
    position: Position,
    /// The move that led here.
    pit: Option<Pit>,
    turn: Option<Side>,
    legal: Vec<Pit>,
    outcome: Option<&'static str>,
}

impl State {
    fn new(rules: Rules, position: Position, pit: Option<Pit>) -> State {
        let outcome =
            position.outcome(kalah_core::Side::South).filter(|_| position.turn().is_none());
        State {
            position,
            pit,
            turn: position.turn().map(Side::from),
            legal: rules.moves(&position).collect(),
            outcome: outcome.map(|outcome| match outcome {
                Outcome::Win => "south",
                Outcome::Draw => "draw",
                Outcome::Loss => "north",
            }),
        }
    }
}

#[derive(Serialize)]
pub struct Game {
    rules: Rules,
    /// The start, and the state after each move.
    line: Vec<State>,
}

impl From<kalah_core::Game> for Game {
    fn from(game: kalah_core::Game) -> Game {
        let after = game.plies().map(|ply| State::new(game.rules(), ply.after, Some(ply.pit)));
        let line =
            [State::new(game.rules(), game.start(), None)].into_iter().chain(after).collect();
        Game { rules: game.rules(), line }
    }
}

#[derive(Serialize)]
pub struct Sowing {
    steps: Vec<Step>,
    state: State,
}

impl Sowing {
    pub fn new(game: &kalah_core::Game, pit: Pit) -> Result<Sowing, IllegalMove> {
        let mut steps = Vec::new();
        let after = game.sow(game.cursor(), pit, |step| steps.push(step.into()))?;
        Ok(Sowing { steps, state: State::new(game.rules(), after, Some(pit)) })
    }
}

#[derive(Serialize)]
struct Row {
    pits: Vec<u8>,
    store: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    tuzdyk: Option<Pit>,
}

#[derive(Serialize)]
pub struct Board {
    south: Row,
    north: Row,
}

impl From<Position> for Board {
    fn from(position: Position) -> Board {
        let row = |side| Row {
            pits: position.row(side).to_vec(),
            store: position.store(side),
            tuzdyk: position.mark(side),
        };
        let [south, north] = kalah_core::Side::ALL.map(row);
        Board { south, north }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_sowing_is_plain_steps_and_the_state_that_they_lead_to() {
        let position = "1,0,0,0,0,0/0,0,0,1,5,0/20,21/s".parse().unwrap();
        let sowing =
            Sowing::new(&kalah_core::Game::new(Rules::Kalah, position), Pit::new(1).unwrap())
                .unwrap();
        let hole = |side, pit| json!({ "side": side, "pit": pit });
        let steps = [
            json!({ "type": "lift", "from": hole("south", 1), "seeds": 1 }),
            json!({ "type": "drop", "hole": hole("south", 2) }),
            json!({ "type": "capture", "by": "south", "landed": hole("south", 2), "facing": hole("north", 5), "seeds": 6 }),
            json!({ "type": "sweep", "from": "north", "to": "north", "seeds": 1 }),
        ];
        let end = "0,0,0,0,0,0/0,0,0,0,0,0/26,22/-";
        let state =
            json!({ "position": end, "pit": 1, "turn": null, "legal": [], "outcome": "south" });
        assert_eq!(json!(sowing), json!({ "steps": steps, "state": state }));
    }
}
