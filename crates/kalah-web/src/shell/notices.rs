//! What the page has to tell the player, besides the scene's own words.

use kalah_core::{Hole, Side};

use crate::{
    messages::{
        Effect, Timer,
        action::{Action, HistoryAction},
    },
    words::text::{Phrase, Text},
};

const PASSING_MS: u32 = 7000;
const REACTION_MS: u32 = 3500;

/// The answer to one event. It goes when the player moves on: to another scene, sheet or move.
#[derive(Clone, PartialEq)]
pub struct Notice {
    pub phrase: Phrase,
    pub offers: Vec<(Text, Action)>,
    /// It also goes by itself.
    passing: bool,
}

impl Notice {
    pub fn new(phrase: impl Into<Phrase>) -> Notice {
        Notice { phrase: phrase.into(), offers: Vec::new(), passing: false }
    }

    pub fn passing(phrase: impl Into<Phrase>) -> Notice {
        Notice { passing: true, ..Notice::new(phrase) }
    }

    pub fn offering(mut self, label: Text, action: Action) -> Notice {
        self.offers.push((label, action));
        self
    }
}

/// A trouble that is told for as long as it lasts.
#[derive(Clone, Copy, PartialEq)]
pub enum Warning {
    Unsaved,
    WorkerLost,
    /// The server speaks a later protocol.
    OldPage,
}

impl Warning {
    pub fn notice(self) -> Notice {
        match self {
            Warning::Unsaved => Notice::new(Text::StorageRefused)
                .offering(Text::Export, Action::History(HistoryAction::Export)),
            Warning::WorkerLost => {
                Notice::new(Text::WorkerLost).offering(Text::Reload, Action::Reload)
            }
            Warning::OldPage => Notice::new(Text::OldPage).offering(Text::Reload, Action::Reload),
        }
    }
}

#[derive(Default)]
pub struct Notices {
    notice: Option<Notice>,
    /// Each with whether its banner has been dismissed.
    warnings: Vec<(Warning, bool)>,
    /// A passing answer in the status line, with the pit that it is about.
    remark: Option<(Phrase, Option<Hole>)>,
    /// What a player of a live game has just said.
    reaction: Option<(Side, Text)>,
}

impl Notices {
    /// The one that is shown: the latest event's, or else a warning.
    pub fn banner(&self) -> Option<Notice> {
        let warning = || self.warnings.iter().find(|(_, dismissed)| !dismissed);
        self.notice.clone().or_else(|| Some(warning()?.0.notice()))
    }

    pub fn warns_of(&self, warning: Warning) -> bool {
        self.warnings.iter().any(|&(other, _)| other == warning)
    }

    pub fn remark(&self) -> Option<&Phrase> {
        self.remark.as_ref().map(|(phrase, _)| phrase)
    }

    pub fn refused(&self) -> Option<Hole> {
        self.remark.as_ref()?.1
    }

    pub fn raise(&mut self, notice: Notice, effects: &mut Vec<Effect>) {
        effects.push(Effect::Timer(Timer::Banner, notice.passing.then_some(PASSING_MS)));
        self.notice = Some(notice);
    }

    /// Says whether the trouble is new.
    pub fn warn(&mut self, warning: Warning, holds: bool) -> bool {
        let is_new = holds && !self.warns_of(warning);
        self.warnings.retain(|&(other, _)| other != warning || holds);
        self.warnings.extend(is_new.then_some((warning, false)));
        is_new
    }

    pub fn dismiss(&mut self) {
        if self.notice.take().is_none()
            && let Some((_, dismissed)) = self.warnings.iter_mut().find(|(_, dismissed)| !dismissed)
        {
            *dismissed = true;
        }
    }

    pub fn set_remark(&mut self, phrase: Phrase, about: Option<Hole>) {
        self.remark = Some((phrase, about));
    }

    pub fn reaction(&self) -> Option<(Side, Text)> {
        self.reaction
    }

    pub fn set_reaction(&mut self, reaction: Option<(Side, Text)>, effects: &mut Vec<Effect>) {
        effects.push(Effect::Timer(Timer::Reaction, reaction.map(|_| REACTION_MS)));
        self.reaction = reaction;
    }

    pub fn clear_remark(&mut self) {
        self.remark = None;
    }

    /// The player has moved on, or a passing notice's time is up.
    pub fn clear_notice(&mut self) {
        self.notice = None;
    }
}
