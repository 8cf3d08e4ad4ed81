//! The ways to the analysis board, and what it means for the game in progress.

use kalah_core::{Game, Position};

use super::App;
use crate::{
    model::{pasted, seats::Seats},
    protocol::Job,
    scenes::{Scene, analysis::Analysis},
    shell::notices::Notice,
    words::text::Text,
};

impl App {
    /// Back leads to the scene that it was opened from.
    pub(super) fn analyse(&mut self) {
        if self.in_game() && !self.play.record().allows_help() {
            return self.notify(Notice::passing(Text::NoHelpYet));
        }
        let (game, seats) = (self.scene().game().clone(), self.scene().seats());
        match self.scene().link() {
            Ok(_) => self.open_analysis(game, seats),
            Err(why) => self.notify(Notice::passing(why)),
        }
    }

    /// The sheet stays open on a mistake, with the entry in it.
    pub(super) fn submitted(&mut self, text: &str) {
        match pasted::read(text, self.scene().game()) {
            Ok(game) => self.open_analysis(game, Seats::SOLO),
            Err(error) => self.notify(Notice::new(error.phrase())),
        }
    }

    /// There is one analysis board at most, so a new one takes the place of any that is open.
    fn open_analysis(&mut self, game: Game, seats: Seats) {
        let scenes = self.stack.scenes();
        let beneath = scenes.iter().take_while(|it| it.route().scene() != Analysis::SCENE).count();
        self.open_over(beneath, &Analysis::route_to(game, seats));
    }

    /// Whether a job tells the values of the game in progress.
    pub(super) fn is_help(&self, job: &Job) -> bool {
        let game = self.play.game();
        let is_its =
            |rules, position: Position| (rules, position) == (game.rules(), game.position());
        match *job {
            Job::Review(ref reviewed) => reviewed.moves() == game.moves(),
            Job::Analyse { rules, position, .. } | Job::Outcomes { rules, position } => {
                is_its(rules, position)
            }
            _ => false,
        }
    }
}
