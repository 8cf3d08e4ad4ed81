//! A friend on another device, whose links come late, twice, cut short and out of order.

use kalah_core::Side;
use kalah_web::messages::{
    Event, Field, Passed,
    action::{Action, FriendAction},
};

use super::dice::Dice;
use crate::support::{Disk, Tab};

/// Near its end, so that games and sets finish.
const INVITATION: &str =
    "#players=2&game=monkey&seat=north&rules=mangala&sets=3&pos=1,0,0,2,0,1/0,1,0,0,2,1/20,20/n";

pub struct Friend {
    /// Half of the sequences have none.
    tab: Option<Tab>,
    /// Both players', the latest last.
    links: Vec<String>,
}

impl Friend {
    pub fn new(seed: u64) -> Friend {
        let tab = (seed % 2 == 1).then(|| Tab::on(Disk::of_device(seed + 1), ""));
        Friend { tab, links: vec![INVITATION.to_owned()] }
    }

    pub fn is_about(&self) -> bool {
        self.tab.is_some()
    }

    /// Something that happens to the player.
    pub fn event(&mut self, player: &Tab, dice: &mut Dice) -> Event {
        let own = player.offers("send").then(|| player.link());
        let any = dice.pick(&self.links).unwrap();
        match (dice.below(12), own) {
            (0..=2, Some(own)) => Event::Link(self.answer(own, dice)),
            (3..=5, Some(own)) => Event::LinkPassed(own, Passed::Shared),
            (6, _) => Event::Act(Action::Friend(FriendAction::Begin)),
            (7, _) => {
                Event::Typed(Field::Link, any[..dice.below(any.len() + 20).min(any.len())].into())
            }
            (8, _) => {
                let field = dice.pick(&[Field::OwnName, Field::Name(Side::North)]).unwrap();
                Event::Typed(field, dice.pick(&["Işık", "A&B", ""]).unwrap().to_owned())
            }
            _ => Event::Link(any),
        }
    }

    fn answer(&mut self, link: String, dice: &mut Dice) -> String {
        let tab = self.tab.as_mut().unwrap();
        tab.follow(&link);
        self.links.push(link);
        for step in ["next-set", "rematch"] {
            if tab.offers(step) {
                tab.click(step);
            }
        }
        match dice.below(10) {
            0 => tab.act(Action::Friend(FriendAction::Resign)),
            _ => tab.take_turn(),
        }
        self.links.extend(tab.offers("send").then(|| tab.post()));
        self.links.last().unwrap().clone()
    }
}
