//! A position played out with the engine as judge: a puzzle, a tip, a second try at a
//! mistake, or the best line.

use kalah_core::{
    Game, Outcome, Pit, Position, Side,
    coach::{Appraisal, Puzzle},
};

use super::{
    App, Players, TIPS,
    review::{Review, is_mistake},
    scene::Scene,
};
use crate::protocol::Job;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Puzzle(Puzzle),
    Tip(usize),
    /// The mistake with this index in the review.
    Retry(usize),
    BestLine,
}

/// A move that did not keep the result.
#[derive(Clone, Copy, PartialEq)]
pub struct Slip {
    pub index: usize,
    pub leads_to: Outcome,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Trying,
    /// The engine answers a slip, for one turn or to the end of the game.
    Refuting(Slip, Reach),
    Refuted(Slip),
    /// The engine plays both sides.
    Showing,
    Done,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Turn,
    End,
}

pub struct Exercise {
    pub kind: Kind,
    pub game: Game,
    pub phase: Phase,
    pub hinted: bool,
    /// The verdict on the learner's last move rests on proof.
    pub proved: bool,
    /// The review to go back to.
    pub review: Option<Box<Review>>,
    /// The side that the learner plays.
    side: Side,
    /// Of the position at the cursor, while the learner is to choose.
    appraisal: Option<Appraisal>,
}

impl Exercise {
    pub fn new(kind: Kind, game: Game, review: Option<Box<Review>>) -> Box<Exercise> {
        let side = game.position().turn().unwrap_or(Side::South);
        let phase = if kind == Kind::BestLine { Phase::Showing } else { Phase::Trying };
        let mut exercise = Exercise {
            kind,
            game,
            phase,
            hinted: false,
            proved: false,
            review,
            side,
            appraisal: None,
        };
        exercise.appraisal = exercise.reviewed_appraisal();
        Box::new(exercise)
    }

    /// A second try is judged as the review judged the first.
    fn reviewed_appraisal(&self) -> Option<Appraisal> {
        let Kind::Retry(index) = self.kind else { return None };
        self.review.as_ref()?.appraisal(index)
    }

    pub fn players(&self) -> Players {
        self.review.as_ref().map_or(Players::One, |review| review.players)
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        if let Kind::Puzzle(puzzle) = self.kind { Some(puzzle) } else { None }
    }

    pub fn awaits_player(&self) -> bool {
        self.appraisal.is_some()
    }

    pub fn hint(&self) -> Option<Pit> {
        self.appraisal.filter(|_| self.hinted).map(|appraisal| appraisal.best())
    }

    pub fn slip(&self) -> Option<Slip> {
        match self.phase {
            Phase::Refuting(slip, _) | Phase::Refuted(slip) => Some(slip),
            _ => None,
        }
    }

    pub fn job(&self) -> Option<Job> {
        let (rules, position) = (self.game.rules(), self.game.position());
        let running = !matches!(self.phase, Phase::Refuted(_) | Phase::Done);
        let wanted = running && !self.awaits_player() && position.turn().is_some();
        wanted.then_some(Job::Appraise { rules, position })
    }

    /// Judges the learner's move, before it is played.
    pub fn judge(&mut self, pit: Pit) {
        self.hinted = false;
        let Some(appraisal) = self.appraisal.take() else { return };
        let Some((grade, score)) = appraisal.grade(pit).zip(appraisal.pit(pit)) else { return };
        let best_case = Outcome::of_margin(appraisal.value().upper);
        self.proved = grade.proved || score.outcome().is_some_and(|kept| kept >= best_case);
        if is_mistake(grade) {
            let leads_to = Outcome::of_margin(score.estimate);
            let slip = Slip { index: self.game.cursor(), leads_to };
            self.phase = Phase::Refuting(slip, Reach::Turn);
        }
    }

    fn opponent_has_replied(&self) -> bool {
        let last = self.game.cursor().checked_sub(1).and_then(|index| self.game.ply(index));
        last.is_some_and(|ply| ply.side != self.side && ply.after.turn() == Some(self.side))
    }

    /// The phase that the move just shown leads to.
    fn next_phase(&self) -> Phase {
        let position = self.game.position();
        let over = position.turn().is_none();
        match (self.phase, self.kind) {
            (Phase::Trying, Kind::Retry(_)) => Phase::Done,
            (Phase::Trying, _) if position.outcome(self.side).is_some() => Phase::Done,
            (Phase::Showing, _) if over => Phase::Done,
            (Phase::Refuting(slip, _), _) if over => Phase::Refuted(slip),
            (Phase::Refuting(slip, Reach::Turn), _) if self.opponent_has_replied() => {
                Phase::Refuted(slip)
            }
            (phase, _) => phase,
        }
    }

    /// A puzzle's point is made once the best defence leaves more than one way to win.
    fn point_is_made(&self, appraisal: &Appraisal) -> bool {
        let wins = |pit: &Pit| appraisal.pit(*pit).and_then(|s| s.outcome()) == Some(Outcome::Win);
        self.puzzle().is_some()
            && self.opponent_has_replied()
            && self.game.position().moves().filter(wins).count() > 1
    }
}

/// The same position as the other side sees it.
fn turned_round(position: Position) -> Position {
    let sides = [Side::North, Side::South];
    let (rows, stores) = (sides.map(|side| position.row(side)), sides.map(|s| position.store(s)));
    Position::new(rows, stores, position.turn().map(|side| !side)).unwrap_or(position)
}

impl App {
    pub(super) fn begin_exercise(&mut self, exercise: Box<Exercise>) {
        self.enter(Scene::Exercise(exercise));
        self.announce_status();
    }

    pub(super) fn try_tip(&mut self, index: usize) {
        if let Some(example) = TIPS.get(index) {
            self.begin_exercise(Exercise::new(Kind::Tip(index), example.game(), None));
        }
    }

    /// Leaves the review for an exercise from one of its positions.
    fn branch(&mut self, kind: Kind, index: usize) {
        let Some(mut review) = self.take_review() else { return self.restage() };
        review.game.seek(index);
        let game = review.game.clone();
        self.begin_exercise(Exercise::new(kind, game, Some(review)));
    }

    pub(super) fn retry(&mut self, index: usize) {
        self.branch(Kind::Retry(index), index);
    }

    /// Plays best moves from here to the end, after a first move of the player's if given.
    pub(super) fn best_line(&mut self, first: Option<Pit>) {
        let (cursor, over) = (self.game().cursor(), self.game().position().turn().is_none());
        match &mut self.scene {
            _ if over => {}
            Scene::Exercise(exercise) if let Some(slip) = exercise.slip() => {
                exercise.phase = Phase::Refuting(slip, Reach::End);
            }
            Scene::Review(_) => {
                self.branch(Kind::BestLine, cursor);
                if let Some(pit) = first {
                    self.commit(pit, true);
                }
            }
            _ => {}
        }
    }

    pub(super) fn try_again(&mut self) {
        let Scene::Exercise(exercise) = &mut self.scene else { return };
        let Some(slip) = exercise.slip() else { return };
        exercise.game.seek(slip.index);
        exercise.phase = Phase::Trying;
        exercise.appraisal = exercise.reviewed_appraisal();
        self.restage();
        self.announce_status();
    }

    /// Makes the board a new game against the bot.
    pub(super) fn play_on(&mut self) {
        let mut game = self.game().clone();
        game.truncate();
        let learner = match &self.scene {
            Scene::Exercise(exercise) => Some(exercise.side),
            _ => game.position().turn(),
        };
        if self.players() == Players::Two && learner == Some(Side::North) {
            game = Game::new(game.rules(), turned_round(game.position()));
        }
        let mut record = self.new_record(game, Players::One);
        record.assisted = true;
        self.begin_keeping_old(record);
    }

    pub(super) fn appraised(&mut self, appraisal: Appraisal) {
        let Scene::Exercise(exercise) = &mut self.scene else { return };
        if exercise.phase != Phase::Trying || exercise.game.position().turn() != Some(exercise.side)
        {
            self.commit(appraisal.best(), false);
        } else if exercise.point_is_made(&appraisal) {
            self.set_phase(Phase::Done);
        } else {
            exercise.appraisal = Some(appraisal);
            if exercise.game.cursor() > 0 {
                self.announce_verdict();
            }
        }
    }

    pub(super) fn after_exercise_move_shown(&mut self) {
        if let Scene::Exercise(exercise) = &self.scene {
            self.set_phase(exercise.next_phase());
        }
    }

    fn set_phase(&mut self, phase: Phase) {
        let Scene::Exercise(exercise) = &mut self.scene else { return };
        if exercise.phase == phase {
            return;
        }
        exercise.phase = phase;
        if let Some(puzzle) = exercise.puzzle().filter(|_| phase == Phase::Done) {
            self.puzzle_solved(puzzle);
        }
        self.announce_verdict();
    }
}
