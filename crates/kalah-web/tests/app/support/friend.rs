//! A tab as one of two friends uses it.

use kalah_core::Hole;
use kalah_web::{
    messages::{Action, Event, Field, Passed, Sheet, Timer},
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
            self.play(Hole::Pit(side, self.position().moves().next().unwrap()));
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
