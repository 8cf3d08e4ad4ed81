//! The row of buttons under the board. New game ends it in every scene.

use super::{Node, element, icons::Icon, widgets::button};
use crate::app::{
    Action, App, Edit,
    exercise::{Exercise, Kind, Phase},
    lesson::Lesson,
    review::Review,
    scene::Scene,
    text::Text,
};

impl App {
    pub(super) fn toolbar(&self) -> Node {
        let tools = match &self.scene {
            Scene::Play => self.play_tools(),
            Scene::Review(review) => self.review_tools(review),
            Scene::Exercise(exercise) => self.exercise_tools(exercise),
            Scene::Lesson(lesson) => self.lesson_tools(lesson),
            Scene::Setup(setup) => {
                let mode = |name, icon, label, removing| {
                    self.tool(name, icon, label, Action::Edit(Edit::Removing(removing)))
                        .with("aria-pressed", setup.removing == removing)
                };
                [
                    mode("add", Icon::PLUS, Text::Add, false),
                    mode("remove", Icon::MINUS, Text::Remove, true),
                    self.lead("play", Icon::PLAY, Text::Play, Action::Edit(Edit::Play)),
                ]
            }
        };
        let new_game = self.tool("new-game", Icon::NEW, Text::NewGame, Action::NewGame);
        let next = self.scene.is_play() && self.shows_result() && !self.has_next_set();
        element("div", "toolbar").children(tools).child(new_game.flag("data-lead", next))
    }

    pub(super) fn shows_result(&self) -> bool {
        self.stage.is_idle() && self.record.result().is_some()
    }

    fn tool(&self, name: &str, icon: Icon, label: Text, action: Action) -> Node {
        self.labelled(button("tool", name, action), icon, label)
    }

    /// The tool that the player most likely wants next.
    fn lead(&self, name: &str, icon: Icon, label: Text, action: Action) -> Node {
        self.tool(name, icon, label, action).flag("data-lead", true)
    }

    /// Next, or Done where nothing follows.
    fn onward(&self, next: Option<Action>, leads: bool) -> Node {
        match next {
            Some(action) => self.tool("next", Icon::RIGHT, Text::Next, action),
            None => self.tool("finish", Icon::CHECK, Text::Finish, Action::Back),
        }
        .flag("data-lead", leads)
    }

    fn play_tools(&self) -> [Node; 3] {
        let record = &self.record;
        [
            self.tool("undo", Icon::UNDO, Text::Undo, Action::Undo).enabled(self.can_undo()),
            if self.shows_result() && self.has_next_set() {
                self.lead("next-set", Icon::PLAY, Text::NextSet, Action::NextSet)
            } else {
                let redo = self.tool("redo", Icon::REDO, Text::Redo, Action::Redo);
                redo.enabled(record.redo_target().is_some())
            },
            if self.shows_result() {
                self.tool("review", Icon::REVIEW, Text::Review, Action::Review)
            } else {
                self.tool("hint", Icon::HINT, Text::Hint, Action::Hint)
            },
        ]
    }

    fn review_tools(&self, review: &Review) -> [Node; 3] {
        let (game, cursor) = (&review.game, review.game.cursor());
        let back = Action::Seek(cursor.saturating_sub(1));
        [
            self.tool("previous", Icon::LEFT, Text::Previous, back).enabled(cursor > 0),
            self.tool("next", Icon::RIGHT, Text::Next, Action::Seek(cursor + 1))
                .enabled(cursor < game.moves().len()),
            if review.analysed {
                self.tool("best-line", Icon::PLAY, Text::BestLine, Action::BestLine)
                    .enabled(game.position().turn().is_some())
            } else {
                self.tool("review", Icon::REVIEW, Text::Review, Action::Review)
            },
        ]
    }

    fn exercise_tools(&self, exercise: &Exercise) -> [Node; 3] {
        let open = exercise.game.position().turn().is_some();
        let done = exercise.phase == Phase::Done && self.stage.is_idle();
        let play_on =
            || self.tool("play-on", Icon::PLAY, Text::PlayOn, Action::PlayOn).enabled(open);
        let next = match exercise.kind {
            Kind::Puzzle(puzzle) => self.puzzles.after(&puzzle).map(|p| Action::Puzzle(p.position)),
            Kind::Retry(index) => {
                let mut mistakes = exercise.review.iter().flat_map(|review| review.mistakes());
                mistakes.find(|&other| other > index).map(Action::Retry)
            }
            Kind::Tip(_) | Kind::BestLine => None,
        };
        let [first, second] = match exercise.slip() {
            Some(_) => [
                self.lead("try-again", Icon::UNDO, Text::TryAgain, Action::TryAgain),
                self.tool("best-line", Icon::PLAY, Text::PlayItOut, Action::BestLine).enabled(open),
            ],
            None => [
                self.tool("hint", Icon::HINT, Text::Hint, Action::Hint)
                    .enabled(exercise.awaits_player()),
                play_on(),
            ],
        };
        [first, second, self.onward(next, done)]
    }

    fn lesson_tools(&self, lesson: &Lesson) -> [Node; 3] {
        let step = lesson.step;
        let next = (step + 1 < lesson.steps()).then_some(Action::LessonStep(step + 1));
        let back = Action::LessonStep(step.saturating_sub(1));
        [
            self.tool("previous", Icon::LEFT, Text::Previous, back).enabled(step > 0),
            self.tool("again", Icon::UNDO, Text::Again, Action::LessonStep(step))
                .enabled(lesson.is_played()),
            self.onward(next, lesson.is_played() && self.stage.is_idle()),
        ]
    }
}
