//! Reading and fetching what is about to be shown.

use kalah_core::Rules;

use super::App;
use crate::{
    messages::{Effect, Sheet},
    practice::{mistakes::Mistake, solved::Day},
    session::link::Link,
    shell::site_page::guide_file,
    words::{tables, text::Words},
};

impl App {
    pub(super) fn load_history(&mut self) {
        if let Some(sheet @ (Sheet::History | Sheet::Level)) = self.stack.sheet() {
            self.archive.recover();
            let games = if sheet == Sheet::History { self.archive.games() } else { Vec::new() };
            let analyses =
                if sheet == Sheet::History { self.archive.analyses() } else { Vec::new() };
            self.history.stock(games, analyses, self.archive.results());
            self.progress = self.archive.progress_afresh(Day::of(self.clock));
        }
    }

    /// After the stored games have changed.
    pub(super) fn list_games_again(&mut self) {
        self.load_history();
        self.waiting.forget(&mut self.effects);
    }

    pub(super) fn load_progress(&mut self) {
        self.progress = self.archive.progress(Day::of(self.clock));
    }

    pub(super) fn load_puzzles(&mut self, rules: Rules) {
        let solved = self.archive.solved_puzzles();
        // The streak counts every rule set's.
        let waiting = solved.iter().filter(|it| it.unchecked.is_some()).map(|it| it.rules);
        waiting.chain([rules]).for_each(|rules| self.puzzles.load(rules, &mut self.effects));
        self.puzzles.set_solved(solved, self.archive.tries());
    }

    pub(super) fn load_solved(&mut self) {
        self.puzzles.set_solved(self.archive.solved_puzzles(), self.archive.tries());
        self.load_progress();
    }

    pub(super) fn load_open_puzzle(&mut self) {
        if let Ok(Link::Puzzle(rules, _)) = self.scene().link() {
            self.load_puzzles(rules);
        } else if self.scene().task().is_some() {
            self.load_mistakes();
            self.load_solved();
        }
    }

    pub(super) fn load_mistakes(&mut self) {
        self.puzzles.set_mistakes(Mistake::all_in(&self.archive.reviewed_games()));
    }

    pub(super) fn load_waiting_games(&mut self) {
        match self.play.session().is_fresh() {
            true => self.waiting.load(|| self.archive.games_by_link(), &mut self.effects),
            false => self.waiting.forget(&mut self.effects),
        }
    }

    pub(super) fn load_guide(&mut self) {
        let Words { language, rules } = self.words();
        let is_needed = !self.page.has_guide(language, rules) && !self.page.is_embedded;
        self.guide.want(is_needed.then(|| guide_file(language, rules)), &mut self.effects);
    }

    pub(super) fn fetch_language(&mut self) {
        let wanted = self.settings.language();
        if self.words().language != wanted {
            self.effects.push(Effect::Fetch(tables::file_name(wanted)));
        }
    }
}
