//! A game with a friend by link: inviting, sending and receiving.

use kalah_core::{Game, Side};

use super::App;
use crate::{
    messages::{Action, Effect, Errand, Field, Sheet},
    plumbing::document::Document,
    session::{Record, friend::Post, friend_link::Letter, link::Link, series::Series},
    settings::name::Name,
    shell::notices::Notice,
    storage::Arrival,
    words::{
        friend_game,
        reports::bad_link,
        text::{Phrase, Text},
    },
};

impl App {
    pub(super) fn run_errand(&mut self, errand: Errand) {
        match errand {
            Errand::Begin => self.invite(),
            Errand::Send => {
                let greeting = self.words().say(friend_game::greeting(self.play.record()));
                self.letter_to_send().inspect(|link| self.pass_on(link, Some(greeting)));
            }
            Errand::Copy => _ = self.letter_to_send().map(|link| self.copy_link(link.fragment())),
            Errand::Rematch => self.rematch(),
            Errand::Resign => self.amend(&Record::resign),
            Errand::SwapSeat => {
                let own = self.prefs.settings().name;
                self.amend(&|record| record.swap_seat(own));
            }
            Errand::PutAway => self.put_away(),
        }
    }

    fn amend(&mut self, change: &dyn Fn(&mut Record)) {
        self.play.amend(change);
        self.stack.truncate(0);
        self.change_scene();
    }

    fn invite(&mut self) {
        let (settings, variant) = (*self.prefs.settings(), self.prefs.variant());
        let first = if settings.friend_starts { Side::North } else { Side::South };
        let game = self.lay_out(first);
        self.invite_to(game, Side::South, variant.match_sets().map(Series::new));
    }

    pub(super) fn invite_to(&mut self, game: Game, seat: Side, series: Option<Series>) {
        let id = format!("{:08x}{:08x}", self.random.rand_u32(), self.random.rand_u32());
        let mut names = [Name::default(); 2];
        names[seat as usize] = self.prefs.settings().name;
        self.begin_keeping_old(Record::by_post(Post::new(id, seat), game, series, names));
    }

    fn rematch(&mut self) {
        let Some(record) = self.play.record().rematch() else { return };
        // The friend may have asked first.
        match self.archive.game(&record.id) {
            Some(_) => self.resume(&record.id),
            None => self.begin(record),
        }
    }

    fn put_away(&mut self) {
        self.play.amend(&Record::put_away);
        self.save();
        let record = self.record_after(None);
        self.begin(record);
        self.notify(Notice::passing(Text::PutAwayDone));
    }

    /// Whoever sends from a seat is sure of it.
    fn letter_to_send(&mut self) -> Option<Link> {
        self.play.amend(&|record| record.post.iter_mut().for_each(|post| post.sure = true));
        Letter::of(self.play.record()).map(Link::Friend)
    }

    /// It has left this device, whatever the player has done in the meantime.
    pub(super) fn posted(&mut self, letter: Letter) {
        self.archive.deliver(letter, self.clock.now);
        self.catch_up(true);
        self.announce_status(&[]);
        self.effects.push(Effect::Persist);
    }

    pub(super) fn receive(&mut self, letter: Letter) {
        let (record, arrival) = self.archive.deliver(letter, self.clock.now);
        self.prefs.borrow_variant(None);
        if self.play.record().post.is_some() {
            self.switch_to(record);
        } else {
            self.begin_keeping_old(record);
        }
        let own = self.prefs.settings().name;
        self.play.amend(&|record| record.sign(record.own_name().or(own)));
        match arrival {
            Arrival::News => {
                let wishes = self.play.show_friends_turn();
                self.grant(wishes);
            }
            Arrival::Old => self.notify(Notice::new(Text::OldLink)),
            Arrival::Own => self.notify(Notice::new(Text::OwnLink)),
            Arrival::Parted(parting, id) => {
                let notice = Notice::new(friend_game::parted(parting));
                self.notify(notice.offering(Text::OpenOther, Action::Resume(id)));
            }
        }
    }

    pub(super) fn typed(&mut self, field: Field, text: &str) {
        let name = Name::new(text);
        let key = match field {
            Field::Link => return self.pasted(text),
            Field::OwnName => {
                if self.stack.cover() == Some(Sheet::Friend) {
                    self.play.amend(&|record| record.sign(name));
                }
                "name"
            }
            Field::Name(side) => {
                self.play.amend(&|record| record.name_at_table(side, name));
                ["south_name", "north_name"][side as usize]
            }
        };
        self.remember_all(Document::default().with(key, &name));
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
