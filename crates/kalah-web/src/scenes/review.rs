//! Stepping through a game, with or without the engine's view of it.

use kalah_core::{
    Game, Hole, Pit, Ply,
    bot::Level,
    coach::{Appraisal, Grade, Score, Verdict},
};

use super::{
    Input, Scene, Status, Wish, Wishes,
    exercise::{Exercise, Kind, play_on},
};
use crate::{
    model::{
        findings::{firm_grade, is_mistake, proved_best, south_score},
        link::Link,
        message::Action,
        record::Record,
        route::Route,
        seats::{Seat, Seats},
    },
    protocol::{Answer, Job},
    words::{
        coaching::{self, grade_told},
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
    /// By index of position.
    appraisals: Vec<Option<Appraisal>>,
    /// The moves listed as mistakes. Findings only add to the end, so nothing moves under a finger.
    listed: Vec<usize>,
    /// It goes to the turning point as soon as one is found, unless the player moves first.
    seeks_turn: bool,
}

fn route(game: &Game, seats: Seats, level: Level) -> Route {
    Route::to(Review::SCENE).with("game", game).with("seats", &seats).with("level", &level)
}

impl Review {
    pub const SCENE: &str = "review";

    /// To a plain replay.
    pub fn route_to(record: &Record, cursor: usize) -> Route {
        let mut game = record.game.clone();
        game.seek(cursor);
        route(&game, record.seats(), record.level)
    }

    pub fn analysed(replay: Route) -> Route {
        replay.with("analysed", &true)
    }

    pub fn at_turning_point(replay: Route) -> Route {
        Review::analysed(replay).with("seeks_turn", &true)
    }

    pub fn open(route: &Route) -> Option<Review> {
        let game: Game = route.get("game")?;
        Some(Review {
            seats: route.get("seats")?,
            level: route.get("level")?,
            analysed: route.has("analysed"),
            seeks_turn: route.has("seeks_turn"),
            done: false,
            listed: Vec::new(),
            appraisals: vec![None; game.positions().len()],
            game,
        })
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

    fn appraisal(&self, index: usize) -> Option<Appraisal> {
        *self.appraisals.get(index)?
    }

    /// South's final margin with best play from a position.
    pub fn score(&self, index: usize) -> Option<Score> {
        south_score(self.game.positions().get(index)?, self.appraisal(index))
    }

    pub fn grade(&self, index: usize) -> Option<Grade> {
        firm_grade(&self.appraisal(index)?, self.game.ply(index)?.pit)
    }

    fn errors(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.game.moves().len()).filter(|&index| self.grade(index).is_some_and(is_mistake))
    }

    /// The players' own moves that gave away a win or a draw.
    fn mistakes(&self) -> impl Iterator<Item = usize> {
        let by_person = |ply: Ply| self.seats.seat(ply.side) != Seat::Bot;
        self.errors().filter(move |&index| self.game.ply(index).is_some_and(by_person))
    }

    /// The last move that changed the result.
    pub fn turning_point(&self) -> Option<usize> {
        self.errors().next_back()
    }

    /// Where the game turned, as far as is known yet.
    fn summary(&self) -> Vec<Phrase> {
        let turned = self.turning_point().and_then(|index| {
            let (ply, grade) = (self.game.ply(index)?, self.grade(index)?);
            let text = if grade.proved { Text::Turned } else { Text::ProbablyTurned };
            let texts = match grade.verdict {
                Verdict::GaveAwayWin => [Text::YouLetWinSlip, Text::TheyLetWinSlip],
                _ => [Text::YouLetDrawSlip, Text::TheyLetDrawSlip],
            };
            Some(text.with("n", index + 1).nest("what", about(self.seats, ply.side, texts)))
        });
        match turned {
            Some(turned) => vec![turned],
            None if !self.done => vec![Text::Analysing.into()],
            None => self.lost_cause().unwrap_or_else(|| vec![Text::NeverTurned.into()]),
        }
    }

    /// For a person who never had a chance: that, and the move that cost them most.
    fn lost_cause(&self) -> Option<Vec<Phrase>> {
        let loser = !narration::winner(self.score(0)?.outcome()?)?;
        let cost = |(index, ply): (usize, Ply)| match self.grade(index)? {
            Grade { verdict: Verdict::LostSeeds(seeds), proved: true } if ply.side == loser => {
                Some((seeds, index + 1))
            }
            _ => None,
        };
        let costliest = self.game.plies().enumerate().filter_map(cost).max();
        let mut told = vec![about(self.seats, loser, [Text::YouWereLost, Text::TheyWereLost])];
        told.extend(costliest.map(|(n, number)| Text::Costliest.with("move", number).with("n", n)));
        (self.seats.seat(loser) != Seat::Bot).then_some(told)
    }

    /// Who stands better at a position, in words.
    pub fn standing(&self, index: usize) -> Phrase {
        if let Some(end) = self.game.positions().get(index).filter(|end| end.turn().is_none()) {
            return narration::standing(self.seats, end);
        }
        self.score(index).map_or(Text::Analysing.into(), |it| coaching::standing(self.seats, it))
    }

    /// The move played from a position, with its grade and a better pit.
    fn move_told(&self, index: usize) -> Vec<Phrase> {
        let Some(ply) = self.game.ply(index) else { return self.summary() };
        let mut told = vec![narration::played(self.seats, ply)];
        let Some(appraisal) = self.appraisal(index) else { return told };
        let grade = self.grade(index);
        told.push(grade.map_or(Text::TooClose.into(), grade_told));
        if let Some(grade) = grade.filter(|grade| grade.verdict != Verdict::Best) {
            let text = if grade.proved { Text::BetterWas } else { Text::BetterSeems };
            told.push(text.pit(ply.side, appraisal.advice().0));
        }
        told
    }

    /// One step forward is sown; anything else is a jump.
    fn seek(&mut self, cursor: usize) -> Wishes {
        let from = self.game.cursor();
        self.game.seek(cursor);
        match self.game.ply(from).filter(|_| cursor == from + 1) {
            Some(ply) => vec![Wish::SayStatus(Vec::new()), Wish::Sow { ply, by_hand: true }],
            None => vec![Wish::Restage],
        }
    }

    fn branch(&self, kind: Kind) -> Wishes {
        let open = self.game.position().turn().is_some();
        // Whoever made the mistake, it is the player who tries again.
        let seats = if kind == Kind::BestLine { self.seats } else { self.seats.brought_here() };
        let route = open.then(|| Exercise::route_to(kind, &self.game, seats));
        vec![route.map_or(Wish::Restage, Wish::Branch)]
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
            true => Status { headline, detail: self.summary() },
            false => Status { headline, detail: narration::last_turn(self.seats, game) },
        }
    }

    fn input(&self) -> Input {
        let turn = self.game.position().turn().filter(|_| self.analysed);
        turn.map_or(Input::Closed(Text::NotNow), Input::Move)
    }

    fn route(&self) -> Route {
        route(&self.game, self.seats, self.level).with("analysed", &self.analysed)
    }

    /// Shows the best line after that move.
    fn choose(&mut self, hole: Hole) -> Wishes {
        self.branch(Kind::BestLine).into_iter().chain([Wish::Choose(hole)]).collect()
    }

    fn act(&mut self, action: &Action) -> Option<Wishes> {
        // The player is doing something else, so the list can be put in order.
        (self.listed, self.seeks_turn) = (self.mistakes().collect(), false);
        Some(match *action {
            Action::Seek(cursor) | Action::Visit(cursor) => self.seek(cursor),
            Action::Review => {
                self.analysed = true;
                if self.game.cursor() == 0 {
                    // The last position is where the turning point is called out.
                    self.game.seek(usize::MAX);
                }
                vec![Wish::Restage]
            }
            Action::BestLine => self.branch(Kind::BestLine),
            Action::Retry(index) => {
                self.game.seek(index);
                self.branch(Kind::Retry(self.mistakes().find(|&other| other > index)))
            }
            Action::PlayOn => vec![play_on(&self.game, self.seats, self.game.position().turn()?)],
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

    fn answer(&mut self, answer: Answer) -> Wishes {
        let Answer::Appraisals(found) = answer else {
            self.done = true;
            return vec![Wish::Say(self.summary())];
        };
        for (index, appraisal) in found {
            if let Some(slot) = self.appraisals.get_mut(index) {
                *slot = Some(appraisal);
            }
        }
        let found: Vec<usize> = self.mistakes().filter(|it| !self.listed.contains(it)).collect();
        self.listed.extend(found);
        let Some(turn) = self.turning_point().filter(|_| self.seeks_turn) else {
            return Vec::new();
        };
        self.seeks_turn = false;
        self.seek(turn)
    }

    fn judged(&self) -> [Option<Pit>; 2] {
        let index = self.game.cursor();
        let played = self.game.ply(index).map(|ply| ply.pit);
        let best = self.values().and_then(|values| proved_best(&values));
        match self.grade(index).filter(|grade| grade.proved).map(|grade| grade.verdict) {
            Some(Verdict::Best) => [played, None],
            verdict => [best, verdict.and(played)],
        }
    }

    fn values(&self) -> Option<Appraisal> {
        self.appraisal(self.game.cursor())
    }

    fn arrow(&self, forward: bool) -> Option<Action> {
        Some(Action::Seek(self.game.cursor().saturating_add_signed(if forward { 1 } else { -1 })))
    }
}
