//! What a game's own page adds: it opens that game, and its address follows the board.

use kalah_core::Rules;

use super::App;
use crate::{
    games::Descriptor,
    messages::{Copying, Effect, action::Action},
    session::Session,
    settings::{GameOptions, Setting},
    shell::notices::Notice,
    words::{names::rules_name, text::Text},
};

impl App {
    /// With any house rule that the player has chosen for it.
    fn rules_of_page(&self) -> Option<Rules> {
        let (game, own) = (Descriptor::of(self.page.game?), self.settings.chosen().options);
        [own.rules, own.kalah_rules, game.rules].into_iter().find(|&rules| game.has(rules))
    }

    /// The game to begin a visit with. One under way stays, and so does any after a reload.
    pub(super) fn game_for_page(&mut self, session: Session, is_reload: bool) -> Session {
        let Some(rules) = self.rules_of_page() else { return session };
        let is_its = Descriptor::of(rules).has(session.game().rules());
        if !is_its && (is_reload || session.is_under_way()) {
            return session;
        }
        self.settings.borrow_options(Some(GameOptions { rules, ..self.settings.chosen().options }));
        match is_its && (is_reload || !session.is_blank()) {
            true => session,
            false => self.new_games().instead_of(&session, &[]).dealt_as_in_html(),
        }
    }

    pub(super) fn offer_game_of_page(&mut self) {
        let is_other =
            |&rules: &Rules| !Descriptor::of(rules).has(self.play.session().game().rules());
        if let Some(rules) = self.rules_of_page().filter(is_other) {
            let offer = Notice::new(Text::PageOffer.nest("rules", rules_name(rules)));
            self.notify(offer.offering(Text::NewGame, Action::StartWith(Setting::Rules(rules))));
        }
    }

    pub(super) fn path_of_board(&self) -> Option<String> {
        self.page.path_for(self.settings.language(), self.play.session().game().rules())
    }

    /// So that a reload or a bookmark finds the language and the game that the player has gone on to.
    pub(super) fn follow_board_in_address(&mut self) {
        let path = self.path_of_board();
        if self.path != path {
            self.path = path.clone();
            self.effects.extend(path.map(Effect::SetPath));
        }
    }

    pub(super) fn copy_frame(&mut self, fragment: &str) {
        let words = self.words();
        let escaped = |text: String| text.replace('&', "&amp;").replace('"', "&quot;");
        let source = escaped(self.page.address(words.language, words.rules, fragment));
        let title = escaped(words.say(rules_name(words.rules)));
        self.effects.push(Effect::Copy(Copying::EmbedCode, format!(
            "<iframe src=\"{source}\" title=\"{title}\" width=\"720\" height=\"540\" \
             style=\"max-width:100%;border:0\" loading=\"lazy\" allow=\"clipboard-write; web-share\"></iframe>"
        )));
    }
}
