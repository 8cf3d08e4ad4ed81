//! A tab as one of two friends uses it.

use kalah_core::Hole;
use kalah_web::{
    messages::{Event, Field, Passed, Sheet, Timer, action::Action},
    settings::Setting,
};

use super::Tab;

impl Tab {
    /// A new device, on which a game by link has been started with these choices.
    pub fn inviting(name: &str, choices: &[Setting]) -> Tab {
        let mut tab = Tab::open("");
        tab.act(Action::Open(Sheet::Invite));
        tab.send(Event::Typed(Field::OwnName, name.to_owned()));
        choices.iter().for_each(|&choice| tab.act(Action::Set(choice)));
        tab.click("invite");
        tab
    }

    /// What Send would pass on.
    pub fn link(&self) -> String {
        self.attribute("data-link")
    }

    /// Sends the link, and gives it.
    pub fn post(&mut self) -> String {
        self.click("send");
        let (fragment, _) = self.passed_on();
        assert_eq!(fragment, self.link());
        self.send(Event::LinkPassed(fragment.clone(), Passed::Shared));
        format!("#{fragment}")
    }

    pub fn follow(&mut self, link: &str) {
        self.send(Event::Link(link.to_owned()));
        self.finish_animation();
    }

    /// Plays the first pit that it can, until the turn is over.
    pub fn take_turn(&mut self) {
        self.finish_animation();
        self.ring(Timer::DoubleTap);
        while let Some(side) = self.position().turn().filter(|_| self.state() == "human") {
            self.play(Hole::Pit(side, self.rules().moves(&self.position()).next().unwrap()));
        }
    }

    pub fn state(&self) -> String {
        self.attribute("data-state")
    }

    pub fn banner(&self) -> String {
        self.text_of("data-banner")
    }

    pub fn offers(&self, name: &str) -> bool {
        self.all("data-action", Some(name)).iter().any(|control| control.action.is_some())
    }
}

/// Ayşe has opened, and Can has answered. Gives them, and the two links.
pub fn after_a_turn_each() -> (Tab, Tab, [String; 2]) {
    let mut ayse = Tab::inviting("Ayşe", &[]);
    ayse.take_turn();
    let first = ayse.post();
    let mut can = Tab::open(&first);
    can.click("give-name");
    can.send(Event::Typed(Field::OwnName, "Can".into()));
    can.click("close");
    can.take_turn();
    let second = can.post();
    ayse.follow(&second);
    (ayse, can, [first, second])
}

/// Plays until the game or set is over and both know it. Gives every link.
pub fn play_out(one: &mut Tab, other: &mut Tab) -> Vec<String> {
    let (mut links, mut pair) = (Vec::new(), [one, other]);
    while pair.iter().any(|tab| tab.state() != "over") {
        let [mover, waiter] = &mut pair;
        if mover.state() == "human" {
            mover.take_turn();
            links.push(mover.post());
            waiter.follow(links.last().unwrap());
            assert_eq!(mover.position(), waiter.position());
        } else {
            assert_eq!(waiter.state(), "human");
        }
        pair.reverse();
    }
    links
}

pub fn near_side(tab: &Tab) -> String {
    tab.all("class", Some("hole near"))[0].attribute("data-side").unwrap().to_owned()
}
