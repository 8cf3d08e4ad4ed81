//! What an appraisal is good for: how far it can be trusted, and whether it makes a puzzle.

use kalah_core::{
    Pit, Position, Side,
    coach::{Appraisal, Claim, Grade, Score, Verdict},
};

/// In seeds. A swing rests on two estimates, and each errs by over two where that can be measured.
const LEAST_SWING: u16 = 6;

/// A move's grade, unless it blames the move for a swing that may be the estimates' own error.
pub fn firm_grade(appraisal: &Appraisal, played: Pit) -> Option<Grade> {
    let swing = appraisal.value().estimate.abs_diff(appraisal.pit(played)?.estimate);
    let is_firm = |it: &Grade| it.proved || it.verdict == Verdict::Best || swing >= LEAST_SWING;
    appraisal.grade(played).filter(is_firm)
}

pub fn is_mistake(grade: Grade) -> bool {
    matches!(grade.verdict, Verdict::GaveAwayWin | Verdict::GaveAwayDraw)
}

pub fn proved_best(appraisal: &Appraisal) -> Option<Pit> {
    let (pit, claim) = appraisal.advice();
    (claim == Claim::Best).then_some(pit)
}

/// South's final margin with best play. A finished game needs no appraisal.
pub fn south_score(position: &Position, appraisal: Option<Appraisal>) -> Option<Score> {
    let margin = position.margin(Side::South);
    match position.turn() {
        None => Some(Score { lower: margin, upper: margin, estimate: margin }),
        Some(Side::South) => Some(appraisal?.value()),
        Some(Side::North) => Some(-appraisal?.value()),
    }
}

fn scores(appraisal: &Appraisal) -> impl Iterator<Item = Score> {
    Pit::ALL.into_iter().filter_map(|pit| appraisal.pit(pit))
}

/// How many margins the bounds leave open, over all the pits. At 0 everything is proved.
pub fn doubt(appraisal: &Appraisal) -> usize {
    scores(appraisal).map(|score| usize::from(score.upper.abs_diff(score.lower))).sum()
}

/// How many pits are proved to win.
pub fn winners(appraisal: &Appraisal) -> usize {
    scores(appraisal).filter(|score| score.lower > 0).count()
}

/// Whether exactly one pit wins. It is a puzzle only once every pit's outcome is proved.
pub fn is_puzzle(appraisal: &Appraisal) -> Option<bool> {
    match winners(appraisal) {
        _ if appraisal.value().upper <= 0 => Some(false),
        2.. => Some(false),
        winners => scores(appraisal).all(|it| it.outcome().is_some()).then_some(winners == 1),
    }
}
