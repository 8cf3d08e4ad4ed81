//! Where each button and key goes.

use super::App;
use crate::{
    messages::{Copying, Effect, Sheet, action::Action, route::Route},
    practice::draft::Draft,
    scenes::{exercise::Exercise, lesson::Lesson, setup::Setup},
};

impl App {
    pub(super) fn act(&mut self, action: Action) {
        self.guard.disarm();
        if !matches!(action, Action::Sow(_)) {
            self.notices.clear_remark();
        }
        match action {
            Action::Sow(pit) => self.sow_by_key(pit),
            Action::NewGame => self.new_game(),
            Action::PlayBeginner => self.play_beginner(),
            Action::Flip => self.orientation.set_flipped(!self.orientation.is_flipped()),
            Action::NextSet => self.next_set(),
            Action::Hint => self.tell_scene(|scene| scene.ask_hint()),
            Action::ReadBoard => self.read_board(),
            Action::Set(setting) => self.set(setting),
            Action::StartWith(setting) => {
                self.remember(setting);
                self.new_game();
            }
            Action::DeclineLesson => self.stop_offering_lesson(),
            Action::Open(sheet) => self.open(sheet),
            Action::CloseSheet => self.close_sheet(),
            Action::DismissBanner => self.notices.dismiss(),
            Action::Back => self.back(),
            Action::Share => self.share(),
            Action::ShareWin => self.share_win(),
            Action::History(action) => self.act_on_history(action),
            Action::Friend(action) => self.act_on_friend_game(action),
            Action::Live(action) => self.act_on_live_game(action),
            Action::Record(action) => self.act_on_records(action),
            Action::CopyLink(fragment) => self.copy_link(fragment),
            Action::Embed(fragment) => self.copy_frame(&fragment),
            Action::Reload => self.effects.push(Effect::Reload),
            Action::Resume(id) => self.resume(&id),
            Action::Enter(route) => self.enter(&route),
            Action::LessonStep(step) => self.enter_lesson(step),
            Action::Tip(index) => self.enter_tip(index),
            Action::Puzzle(rules, position) => self.enter_puzzle(rules, position),
            Action::Daily => self.open_daily(),
            Action::ShowProgress => {
                self.open(Sheet::History);
                self.effects.push(Effect::ScrollToProgress);
            }
            Action::ChooseWorksheet(choice) => self.choose_worksheet(choice),
            Action::Print => self.effects.push(Effect::Print),
            Action::ShareDaily(rules) => self.share_daily(rules),
            Action::SetUp => self.enter_setup(),
            Action::Analyse => self.analyse(),
            Action::AnalyseGame => self.analyse_game(),
            Action::GoToAnalysis => self.go_to_analysis(),
            Action::Copy(text) => self.effects.push(Effect::Copy(Copying::Notation, text)),
            _ => self.offer_to_scenes(&action),
        }
    }

    /// The list of puzzles stands in for it until its collection has come.
    fn open_daily(&mut self) {
        self.open(Sheet::Puzzles);
        self.puzzles.want_daily(true);
        self.enter_wanted_daily();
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
        let position = if open { game.position() } else { game.rules().start() };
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
