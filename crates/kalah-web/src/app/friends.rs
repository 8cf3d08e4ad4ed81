//! A game with a friend by link: inviting, sending and receiving.

use kalah_core::{Game, Side};

use super::App;
use crate::{
    messages::{Action, Effect, Field, FriendAction, Sheet},
    session::{
        Session, friend::Friend, friend_link::FriendLink, link::Link, match_score::MatchScore,
    },
    settings::{Setting, name::Name},
    shell::notices::Notice,
    storage::LinkNews,
    words::{
        friend_game,
        reports::bad_link,
        text::{Phrase, Text},
    },
};

impl App {
    pub(super) fn act_on_friend_game(&mut self, action: FriendAction) {
        match action {
            FriendAction::Begin => self.invite(),
            FriendAction::Send => {
                let greeting = self.words().say(friend_game::greeting(self.play.session()));
                self.letter_to_send().inspect(|link| self.pass_on(link, Some(greeting)));
            }
            FriendAction::Copy => {
                _ = self.letter_to_send().map(|link| self.copy_link(link.fragment()))
            }
            FriendAction::Rematch => self.rematch(),
            FriendAction::Resign => self.amend(&Session::resign),
            FriendAction::SwapSeat => {
                let own = self.prefs.settings().name;
                self.amend(&|session| session.swap_seat(own));
            }
            FriendAction::PutAway => self.put_away(),
        }
    }

    fn amend(&mut self, change: &dyn Fn(&mut Session)) {
        self.play.amend(change);
        self.stack.truncate(0);
        self.change_scene();
    }

    fn invite(&mut self) {
        let (settings, options) = (*self.prefs.settings(), self.prefs.options());
        let first = if settings.friend_starts { Side::North } else { Side::South };
        let game = self.lay_out(first);
        self.invite_to(game, Side::South, options.match_sets().map(MatchScore::new));
    }

    pub(super) fn invite_to(&mut self, game: Game, seat: Side, series: Option<MatchScore>) {
        let id = format!("{:08x}{:08x}", self.random.rand_u32(), self.random.rand_u32());
        let mut names = [Name::default(); 2];
        names[seat as usize] = self.prefs.settings().name;
        self.begin_keeping_old(Session::by_post(Friend::new(id, seat), game, series, names));
    }

    fn rematch(&mut self) {
        let Some(session) = self.play.session().rematch() else { return };
        // The friend may have asked first.
        match self.archive.game(&session.id) {
            Some(_) => self.resume(&session.id),
            None => self.begin(session),
        }
    }

    fn put_away(&mut self) {
        self.play.amend(&Session::put_away);
        self.save();
        let session = self.record_after(None);
        self.begin(session);
        self.notify(Notice::passing(Text::PutAwayDone));
    }

    /// Whoever sends from a seat is sure of it.
    fn letter_to_send(&mut self) -> Option<Link> {
        self.play.amend(&|session| session.post.iter_mut().for_each(|post| post.sure = true));
        FriendLink::of(self.play.session()).map(Link::Friend)
    }

    /// It has left this device, whatever the player has done in the meantime.
    pub(super) fn posted(&mut self, link: FriendLink) {
        self.archive.merge_link(link, self.clock.now);
        self.catch_up(true);
        self.announce_status(&[]);
        self.effects.push(Effect::Persist);
    }

    pub(super) fn receive(&mut self, link: FriendLink) {
        let (session, arrival) = self.archive.merge_link(link, self.clock.now);
        self.prefs.borrow_options(None);
        if self.play.session().post.is_some() {
            self.switch_to(session);
        } else {
            self.begin_keeping_old(session);
        }
        let own = self.prefs.settings().name;
        self.play.amend(&|session| session.sign(session.own_name().or(own)));
        match arrival {
            LinkNews::News => {
                let commands = self.play.show_friends_turn();
                self.apply(commands);
            }
            LinkNews::Old => self.notify(Notice::new(Text::OldLink)),
            LinkNews::Own => self.notify(Notice::new(Text::OwnLink)),
            LinkNews::Conflict(conflict, id) => {
                let notice = Notice::new(friend_game::conflict(conflict));
                self.notify(notice.offering(Text::OpenOther, Action::Resume(id)));
            }
        }
    }

    pub(super) fn typed(&mut self, field: Field, text: &str) {
        let name = Name::new(text);
        let choice = match field {
            Field::Link => return self.pasted(text),
            Field::OwnName => {
                if self.stack.cover() == Some(Sheet::Friend) {
                    self.play.amend(&|session| session.sign(name));
                }
                Setting::Name(name)
            }
            Field::Name(side) => {
                self.play.amend(&|session| session.name_at_table(side, name));
                [Setting::SouthName, Setting::NorthName][side as usize](name)
            }
        };
        self.remember(choice);
    }

    /// A link opens as soon as it is whole.
    fn pasted(&mut self, text: &str) {
        let trouble: Phrase = match Link::parse(text) {
            _ if text.trim().is_empty() => return self.notices.clear_notice(),
            Err(error) => bad_link(&error),
            Ok(None) => Text::NoLink.into(),
            Ok(Some(link)) => return self.follow_link(link),
        };
        if self.notices.banner().is_none_or(|shown| shown.phrase != trouble) {
            self.notify(Notice::new(trouble));
        }
    }
}
