//! What stands under the toolbar: a quiet line or two in a game, more in other scenes.

use kalah_core::{Rules, Side};

use super::{
    Node, element,
    icons::Icon,
    widgets::{Pick, level_name, variant_name},
};
use crate::app::{
    Action, App, Edit, Players, Setting, narration,
    scene::Scene,
    setup::Setup,
    text::{Phrase, Text},
};

impl App {
    pub(super) fn panel(&self) -> Node {
        element("div", "panel").children(match &self.scene {
            Scene::Play if self.started => self.quiet_lines(),
            Scene::Review(review) => self.review_panel(review),
            Scene::Setup(setup) => self.setup_panel(setup),
            _ => Vec::new(),
        })
    }

    fn quiet_lines(&self) -> Vec<Node> {
        let record = &self.record;
        let offer = |name, label: Phrase, action| {
            element("p", "quiet").child(self.text_button("link", name, label, action))
        };
        let level = self.suggested_level.filter(|_| self.shows_result() && !self.has_next_set());
        let level = level.map(|level| {
            let text = if level > record.level { Text::OfferHarder } else { Text::OfferEasier };
            let label = text.nest("level", level_name(level, record.is_provable()));
            offer("offer-level", label, Action::StartWith(Setting::Level(level)))
        });
        let untouched = !record.has_human_moves();
        let lesson = (self.settings.offer_lesson && untouched).then(|| {
            offer("offer-lesson", Text::OfferLesson.into(), Action::LessonStep(0)).child(
                self.icon_button(
                    "decline-lesson",
                    Icon::CLOSE,
                    Text::NoThanks,
                    Action::DeclineLesson,
                ),
            )
        });
        let seeks_mangala =
            self.say(Text::HomeGame) == Rules::Mangala.name() && self.rules() != Rules::Mangala;
        let mangala = (seeks_mangala && untouched).then(|| {
            let action = Action::StartWith(Setting::Rules(Rules::Mangala));
            offer("offer-mangala", Text::OfferMangala.into(), action)
        });
        [self.rules_line(), level, lesson, mangala].map(Node::from).to_vec()
    }

    /// The match's score, or the house rules in force.
    fn rules_line(&self) -> Option<Node> {
        let game = &self.record.game;
        let Some(series) = &self.record.series else {
            let seeds = self.record.seeds();
            let house = seeds != 4 || game.rules() == Rules::EmptyCapture;
            return house.then(|| self.text("p", "quiet", variant_name(game.rules(), seeds)));
        };
        let verdict = self.match_verdict().filter(|_| self.shows_result());
        let decided = verdict.is_some();
        let standing = verdict.unwrap_or_else(|| {
            let score =
                series.score(self.record.result().filter(|_| self.shows_result()), Side::South);
            let [south, north] = Side::ALL.map(|side| narration::name(self.players(), side));
            Text::SetOf
                .with("n", series.earlier.len() + 1)
                .with("all", series.sets)
                .nest("south", south)
                .with("score", score)
                .nest("north", north)
        });
        Some(
            self.text("p", "quiet", standing)
                .flag("data-match", true)
                .flag("data-decided", decided),
        )
    }

    fn setup_panel(&self, setup: &Setup) -> Vec<Node> {
        let pick = |value: &str, label: Text, edit, chosen| {
            Pick(value.to_owned(), label.into(), Action::Edit(edit), chosen)
        };
        let turn = |value, label, side| pick(value, label, Edit::Turn(side), setup.turn == side);
        let players = |value, label, to| pick(value, label, Edit::Players(to), setup.players == to);
        let rules = |label, to: Rules| pick(to.name(), label, Edit::Rules(to), setup.rules == to);
        let button = |name, label: Text, action| self.text_button("plain", name, label, action);
        vec![
            element("div", "buttons")
                .child(button("clear", Text::Clear, Action::Edit(Edit::Clear)))
                .child(button("reset", Text::TheStart, Action::Edit(Edit::Reset)))
                .child(button("turn-round", Text::TurnRound, Action::Edit(Edit::TurnRound)))
                .child(button("share", Text::Share, Action::Share)),
            self.picker(
                "setup-turn",
                Text::ToMove,
                vec![
                    turn("south", Text::BottomRow, Side::South),
                    turn("north", Text::TopRow, Side::North),
                ],
            ),
            self.picker(
                "setup-players",
                Text::Opponent,
                vec![
                    players("1", Text::Bot, Players::One),
                    players("2", Text::TwoPlayers, Players::Two),
                ],
            ),
            self.picker(
                "setup-rules",
                Text::Rules,
                vec![
                    rules(Text::Kalah, Rules::Kalah),
                    rules(Text::EmptyCapture, Rules::EmptyCapture),
                    rules(Text::Mangala, Rules::Mangala),
                ],
            ),
        ]
    }
}
