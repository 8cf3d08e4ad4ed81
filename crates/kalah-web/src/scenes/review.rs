//! Stepping through a game, with or without the engine's view of it.

use std::collections::HashMap;

use kalah_core::{
    Game, Hole, Outcome, Pit, Side,
    bot::Level,
    coach::{Appraisal, Costliest, Grade, Hint, Summary, Verdict},
};

use super::{
    Command, Commands, Input, Scene, Status,
    exercise::{Exercise, play_on},
};
use crate::{
    games::steps::Sown,
    messages::{
        action::{Action, PracticeAction},
        route::{ExerciseKind, ReviewRoute, Route},
    },
    protocol::{Answer, Job},
    session::{
        Session,
        id::GameId,
        link::Link,
        report::Report,
        seats::{Seat, Seats},
    },
    words::{
        coaching::{self, Moment, grade_told},
        narration::{self, about},
        text::{Phrase, Text},
    },
};

pub struct Review {
    game: Game,
    seats: Seats,
    level: Level,
    /// The engine has been asked. Without it this is a plain replay.
    analysed: bool,
    done: bool,
    summary: Summary,
    /// The moves listed as mistakes. Findings only add to the end, so nothing moves under a finger.
    listed: Vec<usize>,
    /// It stays on the key move as the findings change, until the player steers.
    follows: bool,
    /// By index of move, where another would have been better.
    better: HashMap<usize, Hint>,
    /// The stored game, if this is the whole of one.
    id: Option<GameId>,
    /// The most that this review or an earlier one has found.
    report: Option<Report>,
}

fn replay(session: &Session, cursor: usize) -> ReviewRoute {
    let mut game = session.game().clone();
    game.seek(cursor);
    ReviewRoute {
        game,
        seats: session.seats(),
        level: session.level(),
        analysed: false,
        follows: false,
        id: (session.is_finished() && !session.is_shared()).then(|| session.id().clone()),
        report: session.report().cloned(),
    }
}

impl Review {
    /// To a plain replay.
    pub fn route_to(session: &Session, cursor: usize) -> Route {
        Route::Review(replay(session, cursor))
    }

    /// That of a finished game goes to its key move.
    pub fn analysed(session: &Session) -> Route {
        let route = replay(session, session.game().cursor());
        Route::Review(ReviewRoute { analysed: true, follows: session.result().is_some(), ..route })
    }

    pub fn open(
        ReviewRoute { game, seats, level, analysed, follows, id, report }: ReviewRoute,
    ) -> Review {
        let mut review = Review {
            seats,
            level,
            analysed,
            follows,
            id,
            report,
            better: HashMap::new(),
            done: false,
            listed: Vec::new(),
            summary: Summary::new(&game),
            game,
        };
        review.listed = review.retries();
        review.follow();
        review
    }

    pub fn is_analysed(&self) -> bool {
        self.analysed
    }

    pub fn listed(&self) -> &[usize] {
        &self.listed
    }

    pub fn is_done(&self) -> bool {
        self.done
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    fn is_by_person(&self, index: usize) -> bool {
        self.game.ply(index).is_some_and(|ply| self.seats.seat(ply.side) != Seat::Bot)
    }

    /// The person who has most to learn from it: the loser, or the one who played the bot.
    fn learner(&self) -> Option<Side> {
        let end = self.game.positions().last()?;
        let is_person = |side: &Side| self.seats.seat(*side) != Seat::Bot;
        let mut people = Side::ALL.into_iter().filter(is_person);
        let loser = people.clone().find(|&side| end.outcome(side) == Some(Outcome::Loss));
        loser.or(self.seats.you()).or(people.next().filter(|_| self.seats.has_bot()))
    }

    /// The last move that changed the result.
    pub fn turning_point(&self) -> Option<usize> {
        self.summary.mistakes().next_back()
    }

    fn costliest(&self) -> Option<Costliest> {
        self.summary.costliest(self.learner()?)
    }

    /// Where the game turned, or else the move that cost most.
    fn key_move(&self) -> Option<usize> {
        self.turning_point().or(self.costliest().map(|it| it.index))
    }

    /// The moves to try again before any other: where a person turned it, and the costliest.
    pub fn lessons(&self) -> Vec<usize> {
        let turned = self.turning_point().filter(|&index| self.is_by_person(index));
        let costliest = self.costliest().map(|it| it.index).filter(|&it| Some(it) != turned);
        turned.into_iter().chain(costliest).collect()
    }

    /// The moves to try again that it has found, in order.
    fn costly(&self) -> Vec<usize> {
        let mistakes = self.summary.mistakes().filter(|&index| self.is_by_person(index));
        self.in_order(mistakes.chain(self.lessons()).collect())
    }

    /// With those of an earlier review, until this one has graded them.
    fn retries(&self) -> Vec<usize> {
        let kept = self.report.iter().flat_map(|it| &it.costly).map(|it| it.index());
        let kept = kept.filter(|&at| self.is_by_person(at) && self.summary.appraisal(at).is_none());
        self.in_order(kept.chain(self.costly()).collect())
    }

    /// Each of these moves once.
    fn in_order(&self, moves: Vec<usize>) -> Vec<usize> {
        (0..self.game.moves().len()).filter(|index| moves.contains(index)).collect()
    }

    pub fn accuracy(&self) -> Option<[u8; 2]> {
        self.report.as_ref().map(|report| report.accuracy)
    }

    /// The move at the cursor, if it is a costly one.
    pub fn to_punish(&self) -> Option<usize> {
        let index = self.game.cursor();
        (self.better.contains_key(&index) && self.costly().contains(&index)).then_some(index)
    }

    /// Why another move was better than the one at the cursor.
    fn better_told(&self) -> Option<Phrase> {
        let (hint, grade) =
            (self.better.get(&self.game.cursor())?, self.summary.grade(self.game.cursor())?);
        let (why, text) = (
            coaching::hint_told(&self.game, *hint),
            if grade.proved { Text::BetterWas } else { Text::BetterSeems },
        );
        Some(text.quoting("why", why))
    }

    fn update_report(&mut self) -> Option<Command> {
        let report = Report::new(&self.game, &self.summary, &self.costly());
        let report = self.report.insert(report.filter(|it| it.replaces(self.report.as_ref()))?);
        Some(Command::KeepReport(self.id.clone()?, report.clone()))
    }

    fn retry(&mut self, index: usize) -> Commands {
        self.game.seek(index);
        let next = self.retries().into_iter().find(|&other| other > index);
        let kept_result = !self.summary.grade(index).is_some_and(Grade::is_mistake);
        let to_better = self.game.ply(index).map(|ply| ply.pit).filter(|_| kept_result);
        self.branch(ExerciseKind::Retry { next, to_better })
    }

    /// Says whether the cursor has moved. Until there is a key move, the last one has a board.
    fn follow(&mut self) -> bool {
        let goal = self.key_move().unwrap_or(self.game.moves().len().saturating_sub(1));
        let moves = self.follows && goal != self.game.cursor();
        if moves {
            self.game.seek(goal);
        }
        moves
    }

    fn lost_from_the_start(&self) -> Option<Phrase> {
        let side = self.learner()?;
        let (start, end) = (self.summary.score(0, side)?, self.game.positions().last()?);
        let texts = match start.outcome() {
            _ if end.outcome(side) > Some(Outcome::Loss) => return None,
            Some(Outcome::Loss) => [Text::YouWereLost, Text::TheyWereLost],
            None if start.estimate < 0 => [Text::YouSeemedLost, Text::TheySeemedLost],
            _ => return None,
        };
        Some(about(self.seats, side, texts))
    }

    /// How the game went, as far as is known yet.
    fn story(&self) -> Vec<Phrase> {
        let turned = self.turning_point().and_then(|index| {
            let (ply, grade) = (self.game.ply(index)?, self.summary.grade(index)?);
            let text = if grade.proved { Text::Turned } else { Text::ProbablyTurned };
            let texts = match grade.verdict {
                Verdict::GaveAwayWin => [Text::YouLetWinSlip, Text::TheyLetWinSlip],
                _ => [Text::YouLetDrawSlip, Text::TheyLetDrawSlip],
            };
            Some(text.with("n", index + 1).nest("what", about(self.seats, ply.side, texts)))
        });
        let costliest = self.costliest().map(|Costliest { index, seeds, proved }| {
            let text = if proved { Text::Costliest } else { Text::SeemsCostliest };
            text.with("move", index + 1).with("n", seeds)
        });
        let mut told: Vec<_> =
            [self.lost_from_the_start(), turned, costliest].into_iter().flatten().collect();
        if told.is_empty() {
            told.push(if self.done { Text::NeverTurned } else { Text::Analysing }.into());
        }
        told
    }

    /// Who stands better at a position, in words.
    pub fn standing(&self, index: usize, moment: Moment) -> Phrase {
        if let Some(end) = self.game.positions().get(index).filter(|end| end.turn().is_none()) {
            return narration::standing(self.seats, end);
        }
        let score = self.summary.score(index, Side::South);
        score.map_or(Text::Analysing.into(), |it| coaching::standing(self.seats, it, moment))
    }

    /// The move played from a position, with its grade and a better pit.
    fn move_told(&self, index: usize) -> Vec<Phrase> {
        let Some(ply) = self.game.ply(index) else { return self.story() };
        if self.follows {
            let (mut told, better) = (self.story(), self.better_told());
            // There is no room for all, and the turning point says more than the cost.
            let costs = [Text::Costliest, Text::SeemsCostliest];
            told.retain(|it| {
                better.is_none() || self.turning_point().is_none() || !costs.contains(&it.text)
            });
            return told.into_iter().chain(better).collect();
        }
        let mut told = vec![narration::played(self.seats, ply)];
        if self.summary.appraisal(index).is_some() {
            told.push(self.summary.grade(index).map_or(Text::TooClose.into(), grade_told));
            told.extend(self.better_told());
        }
        told
    }

    /// One step forward is sown; anything else is a jump.
    fn seek(&mut self, cursor: usize) -> Commands {
        let from = self.game.cursor();
        self.game.seek(cursor);
        match Sown::of(&self.game, from).filter(|_| cursor == from + 1) {
            Some(sown) => {
                vec![Command::SayStatus(Vec::new()), Command::Sow { sown, by_hand: true }]
            }
            None => vec![Command::Redraw],
        }
    }

    fn branch(&self, kind: ExerciseKind) -> Commands {
        let open = self.game.position().turn().is_some();
        // Whoever made the mistake, it is the player who tries again.
        let seats =
            if kind == ExerciseKind::BestLine { self.seats } else { self.seats.brought_here() };
        let route = open.then(|| Exercise::route_to(kind, &self.game, seats));
        vec![route.map(Box::new).map_or(Command::Redraw, Command::Branch)]
    }
}

impl Scene for Review {
    fn game(&self) -> &Game {
        &self.game
    }

    fn seats(&self) -> Seats {
        self.seats
    }

    fn status(&self) -> Status {
        let (game, cursor, all) = (&self.game, self.game.cursor(), self.game.moves().len());
        if self.analysed && cursor < all {
            let headline = Text::MoveOf.with("n", cursor + 1).with("all", all);
            return Status { headline, detail: self.move_told(cursor) };
        }
        let headline = match cursor {
            _ if game.position().turn().is_none() => {
                narration::standing(self.seats, &game.position())
            }
            0 => Text::TheStart.into(),
            _ => Text::AfterMove.with("n", cursor).with("all", all),
        };
        match self.analysed {
            true => Status { headline, detail: self.story() },
            false => Status { headline, detail: narration::last_turn(self.seats, game) },
        }
    }

    fn input(&self) -> Input {
        let turn = self.game.position().turn().filter(|_| self.analysed);
        turn.map_or(Input::Closed(Text::NotNow), Input::Move)
    }

    fn route(&self) -> Route {
        let Review { seats, level, analysed, follows, .. } = *self;
        let (game, id, report) = (self.game.clone(), self.id.clone(), self.report.clone());
        Route::Review(ReviewRoute { game, seats, level, analysed, follows, id, report })
    }

    /// Shows the best line after that move.
    fn choose(&mut self, hole: Hole) -> Commands {
        self.follows = false;
        self.branch(ExerciseKind::BestLine).into_iter().chain([Command::Choose(hole)]).collect()
    }

    fn act(&mut self, action: &Action) -> Option<Commands> {
        // The player is doing something else, so the list can be put in order.
        (self.listed, self.follows) = (self.retries(), false);
        Some(match *action {
            Action::Seek(cursor) | Action::Visit(cursor) => self.seek(cursor),
            Action::Review => {
                let at_an_end = [0, self.game.moves().len()].contains(&self.game.cursor());
                (self.analysed, self.follows) = (true, at_an_end);
                self.follow();
                vec![Command::Redraw]
            }
            Action::Practice(PracticeAction::BestLine) => self.branch(ExerciseKind::BestLine),
            Action::Practice(PracticeAction::Retry(index)) => self.retry(index),
            Action::Practice(PracticeAction::Punish(index)) => {
                let ply = self.game.ply(index)?;
                self.retry(index)
                    .into_iter()
                    .chain([Command::Choose(Hole::Pit(ply.side, ply.pit))])
                    .collect()
            }
            Action::Practice(PracticeAction::PlayOn) => {
                vec![play_on(&self.game, self.seats, self.game.position().turn()?)]
            }
            _ => return None,
        })
    }

    fn link(&self) -> Result<Link, Phrase> {
        Ok(Link::to_game(self.game.clone(), self.seats.players(), Some(self.level)))
    }

    fn job(&self) -> Option<Job> {
        (self.analysed && !self.done).then(|| {
            // Stepping through the game must not make it a new job.
            let mut whole = self.game.clone();
            whole.seek(usize::MAX);
            Job::Review(whole)
        })
    }

    fn answer(&mut self, answer: Answer) -> Commands {
        let Answer::Appraisals(found) = answer else {
            self.done = true;
            return vec![Command::Say(self.story())];
        };
        for (index, appraisal, better) in found {
            self.summary.learn(index, appraisal);
            if self.summary.appraisal(index) == Some(appraisal) {
                self.better.remove(&index);
                self.better.extend(better.map(|hint| (index, hint)));
            }
        }
        let mut found = self.retries();
        found.retain(|index| !self.listed.contains(index) && !self.lessons().contains(index));
        self.listed.extend(found);
        self.update_report().into_iter().chain(self.follow().then_some(Command::Redraw)).collect()
    }

    fn judged(&self) -> [Option<Pit>; 2] {
        let index = self.game.cursor();
        let played = self.game.ply(index).map(|ply| ply.pit);
        let best = self.values().and_then(|values| values.proved_best());
        match self.summary.grade(index).filter(|grade| grade.proved).map(|grade| grade.verdict) {
            Some(Verdict::Best) => [played, None],
            verdict => [best, verdict.and(played)],
        }
    }

    fn values(&self) -> Option<Appraisal> {
        self.summary.appraisal(self.game.cursor())
    }

    fn arrow(&self, forward: bool) -> Option<Action> {
        Some(Action::Seek(self.game.cursor().saturating_add_signed(if forward { 1 } else { -1 })))
    }
}
