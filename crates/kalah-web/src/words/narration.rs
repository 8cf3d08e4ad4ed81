//! The game in words. Every sentence about a move is read off its steps.

use kalah_core::{Game, Hole, Outcome, Pit, Ply, Position, Rules, Side, Step, Width};

use super::text::{Phrase, Text};
use crate::{
    games::{
        by_hole::Counts,
        steps::{Sown, steps},
        usual_seeds,
    },
    session::{
        Ending, Session,
        seats::{Seat, Seats},
    },
    settings::GameOptions,
};

pub fn name(seats: Seats, side: Side) -> Phrase {
    let text = match (seats.seat(side), side) {
        (Seat::Bot, _) => Text::Bot,
        _ if seats.you() == Some(side) => Text::You,
        _ if let Some(name) = seats.name(side) => return Text::Named.with("name", name.isolated()),
        _ if seats.has_bot() => Text::Player,
        _ if seats.you().is_some() => Text::Friend,
        (Seat::Local | Seat::Remote, Side::South) => Text::PlayerOne,
        (Seat::Local | Seat::Remote, Side::North) => Text::PlayerTwo,
    };
    text.into()
}

/// One of two whole sentences, since verbs change with the person.
pub fn about(seats: Seats, side: Side, [you, they]: [Text; 2]) -> Phrase {
    if seats.you() == Some(side) { you.into() } else { they.nest("who", name(seats, side)) }
}

pub fn turn(seats: Seats, side: Side) -> Phrase {
    about(seats, side, [Text::YourTurn, Text::TheirTurn])
}

pub fn winner(outcome: Outcome) -> Option<Side> {
    match outcome {
        Outcome::Win => Some(Side::South),
        Outcome::Draw => None,
        Outcome::Loss => Some(Side::North),
    }
}

/// Whose turn it is, or who has won and by what score.
pub fn standing(seats: Seats, position: &Position) -> Phrase {
    if let Some(side) = position.turn() {
        return turn(seats, side);
    }
    let won = position.outcome(Side::South).and_then(winner);
    let first = won.unwrap_or(Side::South);
    won.map_or(Text::Drawn.into(), |side| about(seats, side, [Text::YouWin, Text::TheyWin]))
        .with("score", score(position, first))
}

pub fn score(position: &Position, first: Side) -> String {
    format!("{}–{}", position.store(first), position.store(!first))
}

/// Who is sure to win a game that is not over yet.
pub fn settled(seats: Seats, position: &Position) -> Option<Phrase> {
    let side = winner(position.outcome(Side::South).filter(|_| position.turn().is_some())?)?;
    Some(about(seats, side, [Text::SettledYou, Text::SettledThey]))
}

/// Who has won a match, if its sets have decided it.
pub fn match_verdict(session: &Session) -> Option<Phrase> {
    let (score, Ending::PlayedOut(result)) = session.match_score().zip(session.ending())? else {
        return None;
    };
    let won = winner(score.outcome(result)?);
    let verdict = won.map_or(Text::MatchDrawn.into(), |side| {
        about(session.seats(), side, [Text::YouWinMatch, Text::TheyWinMatch])
    });
    Some(verdict.with("score", score.score(Some(result), won.unwrap_or(Side::South))))
}

/// A capture, an extra turn or the sweep.
pub fn step_told(seats: Seats, step: Step) -> Option<Phrase> {
    let (side, texts, seeds) = match step {
        Step::Lift { .. } | Step::Drop(_) => return None,
        Step::ExtraTurn(side) => (side, [Text::YouGoAgain, Text::TheyGoAgain], 0),
        Step::Capture { by, landed, seeds, .. } if landed.side() != by => {
            (by, [Text::YouMadeEven, Text::TheyMadeEven], seeds)
        }
        Step::Capture { by, seeds, .. } => (by, [Text::YouCaptured, Text::TheyCaptured], seeds),
        Step::Sweep { to, seeds, .. } => (to, [Text::YouSwept, Text::TheySwept], seeds),
    };
    Some(about(seats, side, texts).with("n", seeds))
}

pub fn played(seats: Seats, ply: Ply) -> Phrase {
    about(seats, ply.side, [Text::YouPlayed, Text::TheyPlayed]).pit(ply.side, ply.pit)
}

pub fn move_told(seats: Seats, &Sown { ply, ref steps, .. }: &Sown) -> Vec<Phrase> {
    let steps = steps.iter().copied();
    [played(seats, ply)].into_iter().chain(steps.filter_map(|s| step_told(seats, s))).collect()
}

/// The result, or the next turn if a person must now act and has not just been told so.
pub fn what_follows(seats: Seats, ply: Ply) -> Option<Phrase> {
    let is_news = ply.after.turn().is_none_or(|next| next != ply.side && seats.is_local(next));
    is_news.then(|| standing(seats, &ply.after))
}

/// The turn that led to the cursor: its pits, and how its last sowing ended.
pub fn last_turn(seats: Seats, game: &Game) -> Vec<Phrase> {
    let before = game.plies().take(game.cursor()).collect::<Vec<_>>();
    let Some(turn @ &[.., last]) = before.chunk_by(|a, b| a.side == b.side).next_back() else {
        return Vec::new();
    };
    let mut told = Sown::last(game).map_or_else(Vec::new, |sown| move_told(seats, &sown));
    if last.after.turn().is_none() && told.len() > 1 {
        // At the end the sweep needs the room.
        return told.split_off(told.len() - 1);
    }
    if turn.len() > 1 {
        let pits: Vec<String> = turn.iter().map(|ply| ply.pit.to_string()).collect();
        told[0] = about(seats, last.side, [Text::YouPlayedMany, Text::TheyPlayedMany])
            .with("pits", pits.join(", "));
        told[0].named = turn.iter().map(|ply| Hole::Pit(ply.side, ply.pit)).collect();
    }
    told
}

/// What a move would do, addressed to its mover.
pub fn preview(rules: Rules, position: &Position, pit: Pit) -> Vec<Phrase> {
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

/// Both rows and stores.
pub fn board(seats: Seats, width: Width, counts: Counts) -> Vec<Phrase> {
    let row = |side| {
        let pits: Vec<_> =
            width.pits().map(|pit| counts[Hole::Pit(side, pit)].to_string()).collect();
        about(seats, side, [Text::YourRow, Text::TheirRow])
            .with("pits", pits.join(", "))
            .with("n", counts[Hole::Store(side)])
    };
    Side::ALL.map(row).to_vec()
}

/// A warning, for a total that no game starts with.
pub fn odd_total(rules: Rules, total: usize) -> Option<Phrase> {
    let is_usual = |seeds: u8| usize::from(seeds) * 2 * rules.width().get() == total;
    let mut usual = GameOptions::SEEDS.into_iter().chain([usual_seeds(rules)]);
    (!usual.any(is_usual)).then(|| Text::OddTotal.with("n", total))
}

/// A hole's name and count.
pub fn hole(seats: Seats, hole: Hole, seeds: u8) -> Phrase {
    match hole {
        Hole::Pit(side, pit) => {
            about(seats, side, [Text::YourPit, Text::TheirPit]).with("pit", pit)
        }
        Hole::Store(side) => about(seats, side, [Text::YourStore, Text::TheirStore]),
    }
    .nest("seeds", Text::Seeds.with("n", seeds))
}
