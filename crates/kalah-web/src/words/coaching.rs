//! The engine's findings in words. What is proved and what is estimated never sound alike.

use kalah_core::{
    Hole, Outcome, Side,
    coach::{Appraisal, Claim, Grade, Hint, Reason, Score, Verdict},
};

use super::{
    narration::{about, winner},
    text::{Phrase, Text},
};
use crate::model::{
    examples::TIPS,
    findings::{is_puzzle, winners},
    seats::Seats,
};

pub const TIP_TASKS: [Text; TIPS.len()] = [
    Text::TaskChain,
    Text::TaskCapture,
    Text::TaskGuard,
    Text::TaskLastPit,
    Text::TaskHoard,
    Text::TaskEnd,
    Text::TaskLookAhead,
    Text::TaskChain,
    Text::TaskEven,
    Text::TaskEmptyRow,
];

pub fn hint_told(hint: Hint, side: Side) -> Phrase {
    let reason = match hint.reason {
        Reason::ExtraTurn => Text::HintExtraTurn.into(),
        Reason::Chain(sowings) => Text::HintChain.with("n", sowings),
        Reason::Captures(seeds) => Text::HintCaptures.with("n", seeds),
        Reason::SavesPit(saved) if saved == hint.pit => Text::HintEscapes.into(),
        Reason::SavesPit(saved) => {
            let mut phrase = Text::HintSaves.with("saved", saved);
            phrase.named.push(Hole::Pit(side, saved));
            phrase
        }
        Reason::KeepsSeeds => Text::HintKeeps.into(),
        Reason::EndsAhead => Text::HintEnds.into(),
        Reason::Leads(score) => match (score.outcome(), Outcome::of_margin(score.estimate)) {
            (Some(Outcome::Win), _) => Text::HintWins.with("n", score.lower),
            (Some(Outcome::Draw), _) => Text::HintDraws.into(),
            (Some(Outcome::Loss), _) => Text::HintLoses.into(),
            (None, Outcome::Win) => Text::HintSeemsAhead.into(),
            (None, Outcome::Draw) => Text::HintSeemsLevel.into(),
            (None, Outcome::Loss) => Text::HintSeemsBehind.into(),
        },
    };
    reason.pit(side, hint.pit)
}

pub fn claim_told(claim: Claim) -> Phrase {
    match claim {
        Claim::Best => Text::HintProved,
        Claim::KeepsResult => Text::HintKeepsWin,
        _ => Text::HintGuess,
    }
    .into()
}

/// Who stands better, by South's score.
pub fn standing(seats: Seats, score: Score) -> Phrase {
    let texts = match (score.exact(), score.outcome()) {
        (Some(_), _) => [Text::YouLeadBy, Text::TheyLeadBy],
        (None, Some(_)) => [Text::YouLead, Text::TheyLead],
        (None, None) => [Text::YouSeemAhead, Text::TheySeemAhead],
    };
    match winner(Outcome::of_margin(score.estimate)) {
        Some(side) => about(seats, side, texts).with("n", score.estimate.abs()),
        None if score.outcome().is_some() => Text::Level.into(),
        None => Text::SeemsLevel.into(),
    }
}

pub fn grade_told(grade: Grade) -> Phrase {
    let ([proved, estimated], seeds) = match grade.verdict {
        Verdict::Best => ([Text::GradeBest, Text::GuessBest], 0),
        Verdict::LostSeeds(seeds) => ([Text::GradeLostSeeds, Text::GuessLostSeeds], seeds),
        Verdict::GaveAwayWin => ([Text::GradeWinGone, Text::GuessWinGone], 0),
        Verdict::GaveAwayDraw => ([Text::GradeDrawGone, Text::GuessDrawGone], 0),
    };
    if grade.proved { proved } else { estimated }.with("n", seeds)
}

/// Why a position is no puzzle.
pub fn no_puzzle_told(appraisal: &Appraisal) -> Text {
    match (is_puzzle(appraisal), winners(appraisal)) {
        (None, _) => Text::PuzzleTooHard,
        (_, 0) => Text::PuzzleUnwon,
        _ => Text::PuzzleTooEasy,
    }
}

pub fn slip_told(leads_to: Outcome, proved: bool) -> Text {
    match leads_to {
        _ if !proved => Text::SlipSeems,
        Outcome::Draw => Text::SlipDraws,
        Outcome::Loss | Outcome::Win => Text::SlipLoses,
    }
}

fn signed(margin: i16) -> String {
    match margin {
        0 => "0".to_owned(),
        1.. => format!("+{margin}"),
        _ => format!("−{}", margin.unsigned_abs()),
    }
}

/// A pit's value in a few characters, and in words.
pub fn score_told(score: Score) -> (Phrase, Phrase) {
    let number = |sign: &str, margin| Text::Number.with("n", sign.to_owned() + &signed(margin));
    let (short, text, margin) = match score.exact() {
        Some(0) => (Text::TagDraw.into(), Text::ValueExact, 0),
        Some(margin) => (number("", margin), Text::ValueExact, margin),
        None if score.lower > 0 => (Text::TagWin.into(), Text::ValueAtLeast, score.lower),
        None if score.upper < 0 => (Text::TagLoss.into(), Text::ValueAtMost, score.upper),
        None => (number("≈", score.estimate), Text::ValueAbout, score.estimate),
    };
    (short, text.with("margin", signed(margin)))
}
