//! Stepping through a game, with or without the engine's view of it.

use kalah_core::{
    Game, Outcome, Ply, Side,
    bot::Level,
    coach::{Appraisal, Grade, Score, Verdict},
};

use super::{
    App, Players,
    narration::{self, about},
    notices::Banner,
    record::{GameId, Record},
    scene::Scene,
    text::{Phrase, Text},
};
use crate::protocol::Job;

pub struct Review {
    pub game: Game,
    pub players: Players,
    pub level: Level,
    /// The engine has been asked. Without it this is a plain replay.
    pub analysed: bool,
    pub done: bool,
    /// By index of position.
    appraisals: Vec<Option<Appraisal>>,
}

pub fn is_mistake(grade: Grade) -> bool {
    matches!(grade.verdict, Verdict::GaveAwayWin | Verdict::GaveAwayDraw)
}

/// Proved, or else expected.
fn outcome(score: Score) -> Outcome {
    Outcome::of_margin(score.estimate)
}

impl Review {
    fn of(record: &Record) -> Box<Review> {
        let (game, players, level) = (record.game.clone(), record.players, record.level);
        let appraisals = vec![None; game.positions().len()];
        Box::new(Review { game, players, level, analysed: false, done: false, appraisals })
    }

    pub fn job(&self) -> Option<Job> {
        // Stepping through the game must not make it a new job.
        (self.analysed && !self.done).then(|| Job::Review(self.whole_game()))
    }

    pub fn whole_game(&self) -> Game {
        let mut game = self.game.clone();
        game.seek(usize::MAX);
        game
    }

    pub fn learn(&mut self, found: Vec<(usize, Appraisal)>) {
        for (index, appraisal) in found {
            if let Some(slot) = self.appraisals.get_mut(index) {
                *slot = Some(appraisal);
            }
        }
    }

    pub fn appraisal(&self, index: usize) -> Option<Appraisal> {
        *self.appraisals.get(index)?
    }

    /// South's final margin with best play from a position.
    pub fn score(&self, index: usize) -> Option<Score> {
        let position = self.game.positions().get(index)?;
        let margin = position.margin(Side::South);
        match position.turn() {
            None => Some(Score { lower: margin, upper: margin, estimate: margin }),
            Some(Side::South) => Some(self.appraisal(index)?.value()),
            Some(Side::North) => Some(-self.appraisal(index)?.value()),
        }
    }

    pub fn grade(&self, index: usize) -> Option<Grade> {
        self.appraisal(index)?.grade(self.game.ply(index)?.pit)
    }

    fn errors(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.game.moves().len()).filter(|&index| self.grade(index).is_some_and(is_mistake))
    }

    /// The players' own moves that gave away a win or a draw.
    pub fn mistakes(&self) -> impl Iterator<Item = usize> {
        let by_human = |ply: Ply| self.players.is_human(ply.side);
        self.errors().filter(move |&index| self.game.ply(index).is_some_and(by_human))
    }

    /// The last move that changed the result.
    pub fn turning_point(&self) -> Option<usize> {
        self.errors().next_back()
    }

    /// Where the game turned, as far as is known yet.
    pub(super) fn summary(&self) -> Phrase {
        let turned = self.turning_point().and_then(|index| {
            let (ply, grade) = (self.game.ply(index)?, self.grade(index)?);
            let text = if grade.proved { Text::Turned } else { Text::ProbablyTurned };
            let texts = match grade.verdict {
                Verdict::GaveAwayWin => [Text::YouLetWinSlip, Text::TheyLetWinSlip],
                _ => [Text::YouLetDrawSlip, Text::TheyLetDrawSlip],
            };
            Some(text.with("n", index + 1).nest("what", about(self.players, ply.side, texts)))
        });
        turned.unwrap_or_else(|| if self.done { Text::NeverTurned } else { Text::Analysing }.into())
    }

    /// Who stands better at a position, in words.
    pub(super) fn standing(&self, index: usize) -> Phrase {
        if let Some(end) = self.game.positions().get(index).filter(|end| end.turn().is_none()) {
            return narration::standing(self.players, end);
        }
        let Some(score) = self.score(index) else { return Text::Analysing.into() };
        let leader = narration::winner(outcome(score));
        let texts = match (score.exact(), score.outcome()) {
            (Some(_), _) => [Text::YouLeadBy, Text::TheyLeadBy],
            (None, Some(_)) => [Text::YouLead, Text::TheyLead],
            (None, None) => [Text::YouSeemAhead, Text::TheySeemAhead],
        };
        match leader {
            Some(side) => about(self.players, side, texts).with("n", score.estimate.abs()),
            None if score.outcome().is_some() => Text::Level.into(),
            None => Text::SeemsLevel.into(),
        }
    }

    /// The move played from a position, with its grade and a better pit.
    pub(super) fn move_told(&self, index: usize) -> Vec<Phrase> {
        let Some(ply) = self.game.ply(index) else { return vec![self.summary()] };
        let mut told = vec![narration::played(self.players, ply)];
        if let Some((appraisal, grade)) = self.appraisal(index).zip(self.grade(index)) {
            told.push(grade_told(grade));
            if grade.verdict != Verdict::Best {
                let text = if grade.proved { Text::BetterWas } else { Text::BetterSeems };
                told.push(text.pit(ply.side, appraisal.best()));
            }
        }
        told
    }
}

pub(super) fn grade_told(grade: Grade) -> Phrase {
    let ([proved, estimated], seeds) = match grade.verdict {
        Verdict::Best => ([Text::GradeBest, Text::GuessBest], 0),
        Verdict::LostSeeds(seeds) => ([Text::GradeLostSeeds, Text::GuessLostSeeds], seeds),
        Verdict::GaveAwayWin => ([Text::GradeWinGone, Text::GuessWinGone], 0),
        Verdict::GaveAwayDraw => ([Text::GradeDrawGone, Text::GuessDrawGone], 0),
    };
    if grade.proved { proved } else { estimated }.with("n", seeds)
}

impl App {
    pub(super) fn replay(&mut self, id: &GameId) {
        let Some(mut record) = self.archive.game(id) else {
            return self.notify(Banner::passing(Text::GameGone));
        };
        record.game.seek(0);
        self.enter(Scene::Review(Review::of(&record)));
        self.announce_status();
    }

    pub(super) fn review(&mut self) {
        let mut review = self.take_review().unwrap_or_else(|| Review::of(&self.record));
        if review.game.moves() == self.record.game.moves() && !self.record.counted {
            // The values of a game still open are the strongest hint there is.
            self.record.assisted = true;
            self.save();
        }
        if review.game.cursor() == 0 {
            // The last position is where the turning point is called out.
            review.game.seek(usize::MAX);
        }
        review.analysed = true;
        self.enter(Scene::Review(review));
        self.announce_status();
    }

    /// Shows a position of the game. One step forward is sown; anything else is a jump.
    pub(super) fn seek(&mut self, cursor: usize) {
        let stepping = matches!(self.scene, Scene::Review(_)) && self.sheet.is_none();
        let mut review = self.take_review().unwrap_or_else(|| Review::of(&self.record));
        let from = review.game.cursor();
        let step = review.game.ply(from).filter(|_| stepping && cursor == from + 1);
        review.game.seek(if step.is_some() { from } else { cursor });
        self.scene = Scene::Review(review);
        self.close_sheet();
        self.restage();
        if let Scene::Review(review) = &mut self.scene {
            review.game.seek(cursor);
        }
        self.announce_status();
        if let Some(ply) = step {
            self.animate(self.rules(), ply, true);
        }
    }
}
