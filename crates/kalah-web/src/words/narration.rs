//! The game in words. Every sentence about a move is read off its steps.

use kalah_core::{Game, Hole, Outcome, Pit, Ply, Position, Rules, Side, Step};

use super::text::{Phrase, Text};
use crate::model::{settings::Players, steps::steps};

pub(crate) fn name(players: Players, side: Side) -> Text {
    match (players, side) {
        (Players::One, Side::South) => Text::You,
        (Players::One, Side::North) => Text::Bot,
        (Players::Two, Side::South) => Text::PlayerOne,
        (Players::Two, Side::North) => Text::PlayerTwo,
    }
}

/// One of two whole sentences, since verbs change with the person.
pub(crate) fn about(players: Players, side: Side, [you, they]: [Text; 2]) -> Phrase {
    match name(players, side) {
        Text::You => you.into(),
        who => they.nest("who", who),
    }
}

pub(crate) fn turn(players: Players, side: Side) -> Phrase {
    about(players, side, [Text::YourTurn, Text::TheirTurn])
}

pub(crate) fn winner(outcome: Outcome) -> Option<Side> {
    match outcome {
        Outcome::Win => Some(Side::South),
        Outcome::Draw => None,
        Outcome::Loss => Some(Side::North),
    }
}

/// Whose turn it is, or who has won and by what score.
pub(crate) fn standing(players: Players, position: &Position) -> Phrase {
    if let Some(side) = position.turn() {
        return turn(players, side);
    }
    let won = position.outcome(Side::South).and_then(winner);
    let first = won.unwrap_or(Side::South);
    won.map_or(Text::Drawn.into(), |side| about(players, side, [Text::YouWin, Text::TheyWin]))
        .with("score", format!("{}–{}", position.store(first), position.store(!first)))
}

pub(crate) fn settled(players: Players, position: &Position) -> Phrase {
    let side = position.outcome(Side::South).and_then(winner).unwrap_or(Side::South);
    about(players, side, [Text::SettledYou, Text::SettledThey])
}

/// A capture, an extra turn or the sweep.
pub(crate) fn step_told(players: Players, step: Step) -> Option<Phrase> {
    let (side, texts, seeds) = match step {
        Step::Lift { .. } | Step::Drop(_) => return None,
        Step::ExtraTurn(side) => (side, [Text::YouGoAgain, Text::TheyGoAgain], 0),
        Step::Capture { by, landed, seeds, .. } if landed.side() != by => {
            (by, [Text::YouMadeEven, Text::TheyMadeEven], seeds)
        }
        Step::Capture { by, seeds, .. } => (by, [Text::YouCaptured, Text::TheyCaptured], seeds),
        Step::Sweep { to, seeds, .. } => (to, [Text::YouSwept, Text::TheySwept], seeds),
    };
    Some(about(players, side, texts).with("n", seeds))
}

pub(crate) fn played(players: Players, ply: Ply) -> Phrase {
    about(players, ply.side, [Text::YouPlayed, Text::TheyPlayed]).pit(ply.side, ply.pit)
}

pub(crate) fn move_told(players: Players, rules: Rules, ply: Ply) -> Vec<Phrase> {
    let steps = steps(rules, &ply.before, ply.pit).into_iter();
    [played(players, ply)].into_iter().chain(steps.filter_map(|s| step_told(players, s))).collect()
}

/// The result, or the next turn if a person must now act and has not just been told so.
pub(crate) fn what_follows(players: Players, ply: Ply) -> Option<Phrase> {
    let is_news = ply.after.turn().is_none_or(|next| next != ply.side && players.is_human(next));
    is_news.then(|| standing(players, &ply.after))
}

/// The turn that led to the cursor: its pits, and how its last sowing ended.
pub(crate) fn last_turn(players: Players, game: &Game) -> Vec<Phrase> {
    let before = game.plies().take(game.cursor()).collect::<Vec<_>>();
    let Some(turn @ &[.., last]) = before.chunk_by(|a, b| a.side == b.side).next_back() else {
        return Vec::new();
    };
    let mut told = move_told(players, game.rules(), last);
    if last.after.turn().is_none() && told.len() > 1 {
        // At the end the sweep needs the room.
        return told.split_off(told.len() - 1);
    }
    if turn.len() > 1 {
        let pits: Vec<String> = turn.iter().map(|ply| ply.pit.to_string()).collect();
        told[0] = about(players, last.side, [Text::YouPlayedMany, Text::TheyPlayedMany])
            .with("pits", pits.join(", "));
        told[0].named = turn.iter().map(|ply| Hole::Pit(ply.side, ply.pit)).collect();
    }
    told
}

/// What a move would do, addressed to its mover.
pub(crate) fn preview(rules: Rules, position: &Position, pit: Pit) -> Vec<Phrase> {
    let Some(mover) = position.turn() else { return Vec::new() };
    let mut landing: Phrase = Text::LandsInStore.into();
    let mut ending = None;
    for step in steps(rules, position, pit) {
        match step {
            Step::Lift { .. } => {}
            Step::Drop(Hole::Store(_)) => landing = Text::LandsInStore.into(),
            Step::Drop(Hole::Pit(side, pit)) => {
                landing =
                    if side == mover { Text::LandsHome } else { Text::LandsAway }.pit(side, pit);
            }
            Step::ExtraTurn(_) => landing = Text::WouldGoAgain.into(),
            Step::Capture { seeds, .. } => landing = Text::WouldCapture.with("n", seeds),
            Step::Sweep { to, seeds, .. } => {
                let text = if to == mover { Text::WouldSweep } else { Text::WouldGiveSweep };
                ending = Some(text.with("n", seeds));
            }
        }
    }
    [landing].into_iter().chain(ending).collect()
}

/// Both rows and stores, from counts indexed by hole.
pub(crate) fn board(players: Players, counts: &[u8; 14]) -> Vec<Phrase> {
    let row = |side| {
        let pits = Pit::ALL.map(|pit| counts[Hole::Pit(side, pit).index()].to_string());
        about(players, side, [Text::YourRow, Text::TheirRow])
            .with("pits", pits.join(", "))
            .with("n", counts[Hole::Store(side).index()])
    };
    Side::ALL.map(row).to_vec()
}

/// A hole's name and count.
pub(crate) fn hole(players: Players, hole: Hole, seeds: u8) -> Phrase {
    match hole {
        Hole::Pit(side, pit) => {
            about(players, side, [Text::YourPit, Text::TheirPit]).with("pit", pit)
        }
        Hole::Store(side) => about(players, side, [Text::YourStore, Text::TheirStore]),
    }
    .nest("seeds", Text::Seeds.with("n", seeds))
}
