//! The two lines above the board: how things stand, and what just happened or would.

use kalah_core::{
    Hole, Outcome, Side, Step,
    coach::{Hint, Reason},
};

use super::{Node, element};
use crate::app::{
    App, Lazy, Players,
    exercise::{Exercise, Kind, Phase},
    narration,
    review::Review,
    scene::Scene,
    stage::Beat,
    text::{Phrase, Text},
};

pub(in crate::app) struct Status {
    pub headline: Phrase,
    pub detail: Vec<Phrase>,
}

impl Status {
    fn new(headline: impl Into<Phrase>, detail: impl Into<Phrase>) -> Status {
        Status { headline: headline.into(), detail: vec![detail.into()] }
    }

    pub fn names(&self, hole: Hole) -> bool {
        self.detail.iter().any(|phrase| phrase.named.contains(&hole))
    }
}

const TIP_TASKS: [Text; crate::app::TIPS.len()] = [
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

impl App {
    pub(in crate::app) fn status(&self) -> Status {
        let mut status = match &self.scene {
            Scene::Play => self.play_status(),
            Scene::Review(review) => review_status(review),
            Scene::Exercise(exercise) => exercise_status(exercise),
            Scene::Lesson(lesson) => {
                let (title, told) = lesson.told();
                Status::new(title, told)
            }
            Scene::Setup(setup) => {
                let headline = if setup.removing { Text::TapToRemove } else { Text::TapToAdd };
                let total: u8 = self.shown_counts().iter().sum();
                Status::new(headline, Text::OnTheBoard.with("n", total))
            }
        };
        if let Some((ply, beat)) = self.stage.showing {
            if let Scene::Play | Scene::Exercise(_) = self.scene {
                status.headline = narration::turn(self.players(), ply.side);
            }
            status.detail = vec![narration::played(self.players(), ply)];
            if let Beat::Foretell(step) | Beat::Show(step) = beat {
                status.detail.extend(narration::step_told(self.players(), step));
                if let Step::Sweep { .. } = step {
                    status.detail.remove(0);
                }
            }
        }
        if let Some(remark) = &self.remark {
            status.detail = vec![remark.clone()];
        } else if let Some(pit) = self.previewed().filter(|_| self.preview_is_spoken()) {
            status.detail = narration::preview(self.rules(), &self.game().position(), pit);
        }
        status
    }

    /// A lesson's task, and a hint's reason for its own pit, say more than the preview would.
    fn preview_is_spoken(&self) -> bool {
        !matches!(self.scene, Scene::Lesson(_)) && self.previewed() != self.hinted_pit()
    }

    fn play_status(&self) -> Status {
        let (players, game) = (self.record.players, &self.record.game);
        let turn = game.position().turn();
        let headline = match turn {
            _ if !self.started => Text::Loading.into(),
            Some(side) if !players.is_human(side) => Text::Thinking.into(),
            _ => narration::standing(players, &game.position()),
        };
        let detail = match (&self.hint, turn) {
            _ if !self.started => Vec::new(),
            (Lazy::Awaited, _) => vec![Text::HintComing.into()],
            (Lazy::Here(hint), Some(side)) => hint_told(*hint, side),
            (_, Some(side)) if game.cursor() == 0 && players.is_human(side) => {
                vec![
                    if players == Players::One { Text::TapToSow } else { Text::TapToSowTwo }.into(),
                ]
            }
            _ => narration::last_turn(players, game),
        };
        Status { headline, detail }
    }

    pub(super) fn status_line(&self, status: &Status) -> Node {
        element("div", "status")
            .flag("data-status", true)
            .child(self.text("p", "headline", status.headline.clone()))
            .child(element("p", "detail").child(self.words().sentences(&status.detail)))
    }
}

fn hint_told(hint: Hint, side: Side) -> Vec<Phrase> {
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
    let guess = (!hint.proved).then(|| Text::HintGuess.into());
    [reason.pit(side, hint.pit)].into_iter().chain(guess).collect()
}

fn review_status(review: &Review) -> Status {
    let (game, cursor) = (&review.game, review.game.cursor());
    let all = game.moves().len();
    if review.analysed && cursor < all {
        let headline = Text::MoveOf.with("n", cursor + 1).with("all", all);
        return Status { headline, detail: review.move_told(cursor) };
    }
    let headline = match cursor {
        _ if cursor == all => narration::standing(review.players, &game.position()),
        0 => Text::TheStart.into(),
        _ => Text::AfterMove.with("n", cursor).with("all", all),
    };
    match review.analysed {
        true => Status::new(headline, review.summary()),
        false => Status { headline, detail: narration::last_turn(review.players, game) },
    }
}

fn exercise_status(exercise: &Exercise) -> Status {
    let (players, game) = (exercise.players(), &exercise.game);
    let standing = narration::standing(players, &game.position());
    let last_turn = narration::last_turn(players, game);
    let opening = game.cursor() == 0;
    match (exercise.phase, exercise.kind) {
        (Phase::Refuting(slip, _) | Phase::Refuted(slip), _) => {
            let verdict = match (exercise.proved, slip.leads_to) {
                (false, _) => Text::SlipSeems,
                (true, Outcome::Draw) => Text::SlipDraws,
                (true, _) => Text::SlipLoses,
            };
            let over = game.position().turn().is_none();
            let detail = [vec![verdict.into()], last_turn].concat();
            Status { headline: if over { standing } else { Text::NotQuite.into() }, detail }
        }
        (Phase::Trying, _)
            if let Some((side, pit)) = game.position().turn().zip(exercise.hint()) =>
        {
            Status::new(standing, Text::HintTry.pit(side, pit))
        }
        (Phase::Trying, Kind::Retry(_)) => Status::new(standing, Text::TaskRetry),
        (Phase::Trying, Kind::Tip(index)) if opening => Status::new(standing, TIP_TASKS[index]),
        (Phase::Trying, _) if opening => Status::new(standing, Text::TaskPuzzle),
        (Phase::Trying, _) => Status {
            headline: standing,
            detail: [last_turn, vec![Text::KeepGoing.into()]].concat(),
        },
        (Phase::Done, Kind::Retry(_)) => Status::new(
            Text::WellDone,
            if exercise.proved { Text::RetryKept } else { Text::RetrySeems },
        ),
        (Phase::Done, Kind::Puzzle(_) | Kind::Tip(_)) => Status::new(Text::Solved, Text::WinIsSafe),
        (Phase::Showing | Phase::Done, _) => Status { headline: standing, detail: last_turn },
    }
}
