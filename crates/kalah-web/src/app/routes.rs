//! Opening and closing scenes and sheets.

use kalah_core::Position;

use super::App;
use crate::{
    board::pointer::Pointer,
    messages::{
        Action, AnalysisAction, Effect, Sheet,
        route::{Place, Route},
    },
    practice::draft::Draft,
    scenes::{
        Scene, analysis::Analysis, exercise::Exercise, lesson::Lesson, review::Review, setup::Setup,
    },
    shell::history_list::HistoryList,
    view::SceneView,
};

/// The one place that knows every scene. `beneath` is the scene that it is opened from.
fn open(route: &Route, beneath: &dyn Scene) -> Option<Box<dyn SceneView>> {
    Some(match route.clone() {
        Route::Analysis(route) => Box::new(Analysis::open(route)),
        Route::Exercise(route) => Box::new(Exercise::open(route, beneath)?),
        Route::Lesson(route) => Box::new(Lesson::open(route)?),
        Route::Review(route) => Box::new(Review::open(route)),
        Route::Setup(route) => Box::new(Setup::open(route)),
        Route::Play => return None,
    })
}

impl App {
    /// Opens a scene in place of those that are open.
    pub(super) fn enter(&mut self, route: &Route) {
        self.open_over(0, route);
    }

    /// Opens a scene over this many others.
    pub(super) fn open_over(&mut self, scenes: usize, route: &Route) {
        if let Some(scene) = open(route, self.scene()) {
            self.stack.truncate(scenes);
            self.stack.push(scene);
            self.load_open_puzzle();
            self.change_scene();
        }
    }

    pub(super) fn back(&mut self) {
        let commands = self.scene().left();
        self.stack.truncate(self.stack.scenes().len().saturating_sub(1));
        self.change_scene();
        self.apply(commands);
    }

    /// Closes what the browser's Back has left behind.
    pub(super) fn navigated(&mut self, depth: usize) {
        self.stack.history_moved(depth);
        while self.stack.depth() > depth {
            match self.stack.cover() {
                Some(Sheet::Guide) => self.change_scene(),
                Some(_) => self.close_sheet(),
                None => self.back(),
            }
        }
    }

    pub(super) fn place(&self) -> Place {
        Place {
            scenes: self.stack.scenes().iter().map(|scene| scene.route()).collect(),
            linked: self.stack.is_linked(),
            link: self.address.as_ref().map(|link| link.fragment.clone()),
            cover: self.stack.cover(),
            flipped: self.orientation.is_flipped(),
        }
    }

    pub(super) fn return_to(&mut self, place: &Place) {
        for route in &place.scenes {
            if let Some(scene) = open(route, self.scene()) {
                self.stack.push(scene);
            }
        }
        self.orientation.set_flipped(place.flipped);
        if place.linked {
            self.stack.mark_linked();
        }
        self.load_open_puzzle();
        self.redraw();
        match place.cover {
            // The browser restores the scrolling.
            cover @ (None | Some(Sheet::Guide)) => self.stack.set_cover(cover),
            Some(sheet) => self.open(sheet),
        }
    }

    /// Shows the scene that has come to the top.
    pub(super) fn change_scene(&mut self) {
        self.close_sheet();
        self.redraw();
        self.effects.push(Effect::ScrollToBoard);
        self.announce_status(&[]);
    }

    /// Shows the scene as it stands, with nothing left over from before.
    pub(super) fn redraw(&mut self) {
        self.animation.set(self.scene().seed_layout(), &mut self.effects);
        self.play.calm_down();
        self.pointer = Pointer::default();
        self.notices.clear_remark();
        self.notices.clear_notice();
    }

    pub(super) fn open(&mut self, sheet: Sheet) {
        self.close_sheet();
        self.notices.clear_notice();
        self.stack.set_cover(Some(sheet));
        self.prefs.set_inviting(sheet == Sheet::Invite);
        match sheet {
            Sheet::History | Sheet::Level => self.load_history(),
            Sheet::Puzzles => self.load_puzzles(self.words().rules),
            Sheet::Guide => self.effects.push(Effect::ScrollToGuide(None)),
            Sheet::Position => {
                self.tell_scene(|scene| {
                    scene
                        .act(&Action::AnalysisAction(AnalysisAction::CheckPuzzle))
                        .unwrap_or_default()
                });
            }
            _ => {}
        }
    }

    pub(super) fn close_sheet(&mut self) {
        if self.stack.cover().is_some() {
            self.stack.set_cover(None);
            self.prefs.set_inviting(false);
            self.history = HistoryList::default();
            self.notices.clear_notice();
        }
    }

    pub(super) fn enter_lesson(&mut self, step: usize) {
        self.stop_offering_lesson();
        self.enter(&Lesson::route_to(self.scene().game().rules(), step));
    }

    pub(super) fn enter_tip(&mut self, index: usize) {
        if let Some(route) = Exercise::tip(index) {
            self.enter(&route);
        }
    }

    pub(super) fn enter_setup(&mut self) {
        let (game, seats) = (self.scene().game(), self.scene().seats());
        // From there it is one tap to a hint.
        let open = !self.in_game() || self.play.session().allows_help();
        let position = if open { game.position() } else { Position::START };
        let board = Draft::of(game.rules(), seats.players(), position);
        let kept = self.archive.draft();
        if let Route::Analysis(_) = self.scene().route() {
            // The keypad hides the choice of rules, so they must be the board's.
            let route = Setup::route_to(kept.filter(|kept| kept.rules == board.rules), board, true);
            self.open_over(self.stack.scenes().len(), &route);
        } else {
            self.enter(&Setup::route_to(kept, board, false));
        }
    }
}
