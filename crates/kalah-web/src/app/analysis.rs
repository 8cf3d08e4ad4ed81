//! The ways to the analysis board, and what it means for the game in progress.

use kalah_core::{Game, Position};

use super::App;
use crate::{
    model::{
        message::{Action, Study},
        pasted,
        seats::Seats,
    },
    protocol::Job,
    scenes::{Scene, analysis::Analysis, setup::Setup},
    shell::{notices::Notice, stack::Cover},
    words::text::Text,
};

impl App {
    /// Back leads to the scene that it was opened from.
    pub(super) fn analyse(&mut self) {
        if self.in_game() && !self.play.record().allows_help() {
            return self.notify(Notice::passing(Text::NoHelpYet));
        }
        let (game, seats) = (self.scene().game().clone(), self.scene().seats());
        match (self.scene().route().scene().as_str(), self.scene().link()) {
            (Analysis::SCENE, _) => self.close_sheet(),
            (_, Err(why)) => self.notify(Notice::passing(why)),
            (scene, Ok(_)) => {
                if scene == Setup::SCENE {
                    self.archive.keep_draft(None);
                }
                self.open_analysis(game, seats);
            }
        }
    }

    pub(super) fn open_position_sheet(&mut self) {
        self.tell_scene(|scene| scene.act(&Action::Study(Study::CheckPuzzle)).unwrap_or_default());
        self.cover_with(Cover::Position);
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
        let route = Analysis::route_to(game, seats);
        let route = match scenes.get(beneath) {
            Some(old) => Analysis::in_place_of(&old.route(), route),
            None => route,
        };
        self.open_over(beneath, &route);
    }

    /// Marks the game in progress as helped by the scene's job, or hides the values if it allows none.
    pub(super) fn watch_for_help(&mut self) {
        match self.scene().job().filter(|job| self.is_help(job)) {
            Some(Job::Analyse { .. }) if !self.play.record().allows_help() => {
                self.offer_to_scenes(&Action::Study(Study::Hide(true)));
                self.notify(Notice::new(Text::NoHelpYet));
            }
            Some(_) => self.play.note_help(),
            None => {}
        }
    }

    /// Whether a job tells the values of the game in progress.
    fn is_help(&self, job: &Job) -> bool {
        let game = self.play.game();
        let is_its =
            |rules, position: Position| (rules, position) == (game.rules(), game.position());
        match *job {
            Job::Review(ref reviewed) => reviewed.moves() == game.moves(),
            Job::Analyse { rules, position, .. } | Job::ProvePuzzle { rules, position } => {
                is_its(rules, position)
            }
            _ => false,
        }
    }
}
