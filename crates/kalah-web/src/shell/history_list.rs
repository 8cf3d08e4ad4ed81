//! What the history and the ladder show. It is read when their sheet opens, so that the page
//! starts as fast with many games as with few.

use kalah_core::{Outcome, Rules, bot::Level};

use crate::{
    games::Family,
    practice::saved_analysis::SavedAnalysis,
    session::{Session, result::GameResult},
};

const PAGE: usize = 15;

#[derive(Clone, Copy, PartialEq)]
pub enum List {
    /// Games by link that go on.
    Friends,
    Unfinished,
    Finished,
}

impl List {
    pub fn of(session: &Session) -> List {
        match session.post {
            _ if !session.is_open() => List::Finished,
            Some(_) => List::Friends,
            None => List::Unfinished,
        }
    }
}

#[derive(Default)]
pub struct HistoryList {
    /// The most recently played first.
    games: Vec<Session>,
    analyses: Vec<SavedAnalysis>,
    /// In order of name.
    results: Vec<GameResult>,
    /// How many times the player has asked for more of the list.
    pages: usize,
    /// The games deleted since the sheet was opened, for Undo, and whether each was on the board.
    bin: Vec<(Session, bool)>,
    binned_analyses: Vec<SavedAnalysis>,
    /// An export that the player has to copy by hand.
    export: Option<String>,
}

impl HistoryList {
    pub fn stock(
        &mut self,
        games: Vec<Session>,
        analyses: Vec<SavedAnalysis>,
        results: Vec<GameResult>,
    ) {
        (self.games, self.analyses, self.results) = (games, analyses, results);
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.analyses.is_empty() && self.results.is_empty()
    }

    /// Those on show, and whether there are more.
    pub fn analyses(&self) -> (&[SavedAnalysis], bool) {
        let shown = self.analyses.len().min(PAGE * (self.pages + 1));
        (&self.analyses[..shown], shown < self.analyses.len())
    }

    pub fn bin_analysis(&mut self, analysis: SavedAnalysis) {
        self.binned_analyses.push(analysis);
    }

    pub fn take_binned_analyses(&mut self) -> Vec<SavedAnalysis> {
        std::mem::take(&mut self.binned_analyses)
    }

    /// Without help, under any of a game's rules.
    pub fn has_beaten(&self, level: Level, family: Family) -> bool {
        let wanted = (level, family, Outcome::Win, false);
        self.results
            .iter()
            .any(|it| (it.level, Family::of(it.rules), it.outcome, it.assisted) == wanted)
    }

    pub fn show_export(&mut self, json: String) {
        self.export = Some(json);
    }

    pub fn export(&self) -> Option<&str> {
        self.export.as_deref()
    }

    pub fn show_more(&mut self) {
        self.pages += 1;
    }

    pub fn bin(&mut self, session: Session, on_board: bool) {
        self.bin.push((session, on_board));
    }

    pub fn empty_bin(&mut self) -> Vec<(Session, bool)> {
        std::mem::take(&mut self.bin)
    }

    /// The games on show in one list, and whether it has more.
    pub fn listed(&self, list: List) -> (Vec<&Session>, bool) {
        let mut games = self.games.iter().filter(|game| List::of(game) == list);
        (games.by_ref().take(PAGE * (self.pages + 1)).collect(), games.next().is_some())
    }

    /// The result that a game has in the totals, if it has one.
    pub fn result_of(&self, session: &Session) -> Option<&GameResult> {
        let name = GameResult::name_of(&session.id, session.outcome()?);
        self.results.get(self.results.binary_search_by_key(&name, GameResult::name).ok()?)
    }

    /// The rules and seeds a pit that have been played.
    pub fn variants(&self) -> Vec<(Rules, u8)> {
        let all = Rules::ALL.into_iter().flat_map(|rules| [4, 3, 5, 6].map(|seeds| (rules, seeds)));
        all.filter(|&key| self.results.iter().any(|tally| (tally.rules, tally.seeds) == key))
            .collect()
    }

    /// Wins, draws and losses.
    pub fn totals(&self, options: (Rules, u8), level: Level, assisted: bool) -> [usize; 3] {
        [Outcome::Win, Outcome::Draw, Outcome::Loss].map(|outcome| {
            let key = (options, level, assisted, outcome);
            let counts =
                |t: &&GameResult| ((t.rules, t.seeds), t.level, t.assisted, t.outcome) == key;
            self.results.iter().filter(counts).count()
        })
    }
}
