//! Which game is in progress: starting one, and going back to one.

use kalah_core::{Game, Side, bot::Level};

use super::App;
use crate::{
    games::fair,
    messages::Action,
    protocol::Seed,
    scenes::play::Play,
    session::{Session, id::GameId, match_score::MatchScore},
    settings::{Players, Setting, Starter},
    shell::notices::Notice,
    words::text::Text,
};

impl App {
    pub(super) fn new_record(&mut self, game: Game, players: Players) -> Session {
        let id = GameId::new(self.clock.now, &mut self.random);
        let seed = Seed(self.random.rand_u32().into());
        Session::new(id, game, players, self.prefs.options().level, seed)
    }

    /// A board by the settings.
    pub(super) fn lay_out(&mut self, first: Side) -> Game {
        let options = self.prefs.options();
        let deal = options.starts_fair().then(|| fair::deal(self.random.rand_u32(), first));
        Game::new(options.rules, deal.flatten().unwrap_or(options.start(first)))
    }

    /// A new game by the settings, from which undo leads back to the one that was left.
    pub(super) fn record_after(&mut self, left: Option<&Session>) -> Session {
        let replaced =
            left.and_then(
                |old| if old.is_blank() { old.replaced.clone() } else { Some(old.id.clone()) },
            );
        let last_first = left.and_then(|old| old.game.start().turn());
        let options = self.prefs.options();
        let first = match self.prefs.settings().starter {
            // A match draws lots.
            _ if options.match_sets().is_some() => Side::ALL[self.random.rand_range(0..2) as usize],
            Starter::Player => Side::South,
            Starter::Bot => Side::North,
            Starter::Alternate => last_first.map_or(Side::South, |side| !side),
        };
        let game = self.lay_out(first);
        let series = options.match_sets().map(MatchScore::new);
        let mut session = Session { series, replaced, ..self.new_record(game, options.players) };
        if session.seats().face_to_face() {
            let settings = self.prefs.settings();
            (session.names, session.unaided) = (settings.names, settings.unaided);
        }
        session
    }

    pub(super) fn new_game(&mut self) {
        let old = self.play.session().clone();
        let session = self.record_after(Some(&old));
        self.begin(session);
        if old.is_under_way() {
            self.remark(Text::TakeBack.into(), None);
        }
    }

    /// Where the lesson leads.
    pub(super) fn play_beginner(&mut self) {
        self.remember(Setting::Rules(self.scene().game().rules()));
        self.remember(Setting::Players(Players::One));
        self.remember(Setting::Level(Level::Beginner));
        self.new_game();
    }

    pub(super) fn next_set(&mut self) {
        let old = self.play.session().clone();
        let Some(session) = old.next_set(self.prefs.options().level) else { return };
        // Another tab may have begun it already.
        match self.archive.game(&session.id) {
            Some(begun) => self.switch_to(begun),
            None => self.begin(session),
        }
        self.archive.close_set(&old.id);
    }

    pub(super) fn resume(&mut self, id: &GameId) {
        match self.archive.game(id) {
            Some(session) => {
                self.prefs.borrow_options(None);
                self.switch_to(session);
            }
            None => self.notify(Notice::passing(Text::GameGone)),
        }
    }

    /// Begins a game, and offers the way back to an unfinished one.
    pub(super) fn begin_keeping_old(&mut self, session: Session) {
        let old = self.play.session();
        let unfinished = (old.is_under_way() && old.id != session.id).then(|| old.id.clone());
        self.begin(session);
        if let Some(id) = unfinished {
            self.notify(Notice::new(Text::GameKept).offering(Text::Resume, Action::Resume(id)));
        }
    }

    pub(super) fn begin(&mut self, session: Session) {
        self.switch_to(session);
        self.save_now();
    }

    pub(super) fn switch_to(&mut self, session: Session) {
        self.archive.mark_latest(&session);
        self.take_up(session);
        self.change_scene();
    }

    /// Changes the game beneath whatever is open.
    pub(super) fn put_in_place(&mut self, session: Session) {
        self.archive.mark_latest(&session);
        self.archive.adopt(session.clone());
        self.play = Play::new(session);
        if self.in_game() {
            self.redraw();
        }
    }

    pub(super) fn take_up(&mut self, session: Session) {
        self.archive.adopt(session.clone());
        self.play = Play::new(session);
        self.jobs.allow_retry();
        self.stack.truncate(0);
        self.redraw();
    }
}
