//! What the board is being used for, and the one way that a move is made on it.

use std::mem;

use kalah_core::{Game, Pit, Ply, Rules, Side};

use super::{
    App, Effect, Lazy, Players, Timer, exercise::Exercise, lesson::Lesson, narration,
    review::Review, setup::Setup, stage::Stage,
};

pub enum Scene {
    Play,
    Review(Box<Review>),
    Exercise(Box<Exercise>),
    Lesson(Lesson),
    Setup(Setup),
}

impl Scene {
    pub fn is_play(&self) -> bool {
        matches!(self, Scene::Play)
    }
}

impl App {
    /// The game on the board. A set-up has none, and leaves the game in progress in place.
    pub(super) fn game(&self) -> &Game {
        match &self.scene {
            Scene::Play | Scene::Setup(_) => &self.record.game,
            Scene::Review(review) => &review.game,
            Scene::Exercise(exercise) => &exercise.game,
            Scene::Lesson(lesson) => &lesson.game,
        }
    }

    fn game_mut(&mut self) -> &mut Game {
        match &mut self.scene {
            Scene::Play | Scene::Setup(_) => &mut self.record.game,
            Scene::Review(review) => &mut review.game,
            Scene::Exercise(exercise) => &mut exercise.game,
            Scene::Lesson(lesson) => &mut lesson.game,
        }
    }

    pub(super) fn rules(&self) -> Rules {
        match &self.scene {
            Scene::Setup(setup) => setup.rules,
            _ => self.game().rules(),
        }
    }

    pub(super) fn players(&self) -> Players {
        match &self.scene {
            Scene::Play => self.record.players,
            Scene::Review(review) => review.players,
            Scene::Exercise(exercise) => exercise.players(),
            Scene::Lesson(_) => Players::One,
            Scene::Setup(setup) => setup.players,
        }
    }

    /// The side whose pits take a tap now.
    pub(super) fn tappable_side(&self) -> Option<Side> {
        let turn = self.game().position().turn().filter(|_| self.started && self.stage.is_idle());
        turn.filter(|&side| match &self.scene {
            Scene::Play => self.record.players.is_human(side),
            Scene::Review(review) => review.analysed,
            Scene::Exercise(exercise) => exercise.awaits_player(),
            Scene::Lesson(lesson) => !lesson.is_played(),
            Scene::Setup(_) => false,
        })
    }

    /// Puts a scene on the board, cutting short whatever was there.
    pub(super) fn enter(&mut self, scene: Scene) {
        self.scene = scene;
        self.close_sheet();
        self.restage();
        self.effects.push(Effect::ScrollToBoard);
    }

    /// Shows the game as it stands, with no animation pending.
    pub(super) fn restage(&mut self) {
        self.stage = Stage::of(self.game());
        self.effects.push(Effect::Timer(Timer::Beat, None));
        self.pointer = Default::default();
        self.hint = Lazy::Unasked;
        self.clear_remark();
    }

    /// Takes the review from the board, or from behind the exercise that came out of it.
    pub(super) fn take_review(&mut self) -> Option<Box<Review>> {
        match mem::replace(&mut self.scene, Scene::Play) {
            Scene::Review(review) => Some(review),
            Scene::Exercise(exercise) => exercise.review,
            _ => None,
        }
    }

    pub(super) fn back(&mut self) {
        let from_exercise = matches!(self.scene, Scene::Exercise(_));
        let review = self.take_review().filter(|_| from_exercise);
        self.enter(review.map_or(Scene::Play, Scene::Review));
        self.announce_status();
    }

    /// The player's own choice of a legal pit.
    pub(super) fn choose(&mut self, pit: Pit) {
        match &mut self.scene {
            Scene::Play => self.commit(pit, true),
            Scene::Setup(_) => {}
            Scene::Review(_) => self.best_line(Some(pit)),
            Scene::Exercise(exercise) => {
                exercise.judge(pit);
                self.commit(pit, true);
            }
            Scene::Lesson(_) => self.lesson_move(pit),
        }
    }

    /// Plays a move in the game on the board, then starts showing it.
    pub(super) fn commit(&mut self, pit: Pit, by_hand: bool) {
        if self.scene.is_play() {
            self.before_game_move();
        }
        let game = self.game_mut();
        let (rules, index) = (game.rules(), game.cursor());
        let Some(ply) = game.play(pit).ok().and_then(|()| game.ply(index)) else { return };
        self.hint = Lazy::Unasked;
        self.clear_remark();
        let mut told = narration::move_told(self.players(), rules, ply);
        if self.scene.is_play() {
            self.after_game_move();
            told.extend(narration::what_follows(self.players(), ply));
        }
        self.announce(&told);
        self.animate(rules, ply, by_hand);
    }

    /// The last seed of a move has come to rest.
    pub(super) fn move_shown(&mut self, ply: Ply) {
        self.clear_remark();
        match self.scene {
            Scene::Play => self.after_game_move_shown(ply),
            Scene::Exercise(_) => self.after_exercise_move_shown(),
            Scene::Lesson(_) => self.announce_status(),
            Scene::Review(_) | Scene::Setup(_) => {}
        }
    }
}
