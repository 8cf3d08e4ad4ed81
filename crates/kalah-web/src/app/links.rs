//! Opening a link, and making one.

use std::mem;

use super::App;
use crate::{
    model::{
        fair::is_fair,
        game_id::GameId,
        link::Link,
        message::Effect,
        record::seeds_a_pit,
        seats::Seats,
        settings::{Players, Variant},
    },
    protocol::Seed,
    scenes::analysis::Analysis,
    shell::notices::Notice,
    words::reports::bad_link,
};

impl App {
    pub(super) fn follow_link(&mut self, fragment: &str) {
        match Link::parse(fragment) {
            Ok(None) => return,
            Ok(Some(Link::Friend(letter))) => self.receive(letter),
            Ok(Some(Link::Puzzle(rules, position))) => {
                self.enter_puzzle(rules, position);
                self.stack.mark_linked();
            }
            Ok(Some(Link::Analysis(game))) => {
                self.enter(&Analysis::route_to(game, Seats::SOLO));
                self.stack.mark_linked();
            }
            Ok(Some(link @ Link::Game { .. })) => self.open_game(link),
            Err(error) => self.notify(Notice::new(bad_link(&error))),
        }
        self.keep_tab();
        // With no storage, the link is all that a reload has to go on.
        if self.archive.survives_reload() {
            self.effects.push(Effect::ForgetLink);
        }
    }

    fn open_game(&mut self, link: Link) {
        let id = GameId::of_link(&link.fragment());
        let Link::Game { game, players, level, seed } = link else { return };
        let own = self.prefs.settings().variant;
        let (usual, fair) = (seeds_a_pit(&game.start()), is_fair(&game));
        let seeds = usual.unwrap_or(if fair { 4 } else { own.seeds });
        let (rules, level) = (game.rules(), level.unwrap_or(own.level));
        self.prefs.borrow_variant(Some(Variant { rules, seeds, players, level, fair, ..own }));
        let mut record = self.new_record(game, players);
        record.seed = seed.map_or(record.seed, Seed);
        if !record.is_blank() {
            (record.heir, record.played) = (Some(mem::replace(&mut record.id, id)), self.clock.now);
            self.archive.keep_shared(&record);
        }
        self.begin_keeping_old(record);
    }

    pub(super) fn share(&mut self) {
        self.close_sheet();
        match self.scene().link() {
            Ok(mut link) => {
                if let Link::Game { players, level, .. } = &mut link {
                    // A position with no level of its own goes with the one that Play would give it.
                    *level = match players {
                        Players::One => level.or(Some(self.prefs.variant().level)),
                        Players::Two => None,
                    };
                }
                self.effects.push(Effect::Share(link.fragment()));
            }
            Err(why) => self.notify(Notice::passing(why)),
        }
    }
}
