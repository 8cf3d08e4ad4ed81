//! From the state to the page.

mod board;
mod choices;
mod games;
mod icons;
mod moves;
mod node;
mod panel;
mod puzzles;
mod review;
mod seeds;
mod sheet;
mod status;
mod toolbar;
mod widgets;

use kalah_core::Rules;
pub use node::{Node, element};

use self::{
    icons::Icon,
    widgets::{button, level_name, opponent_name, rules_name},
};
use super::{
    Action, App, Language, Sheet, Theme,
    exercise::Kind,
    scene::Scene,
    text::{Phrase, Text},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub language: Language,
    pub theme: Theme,
    /// Chooses the How to play that is shown.
    pub rules: Rules,
    pub title: String,
    pub game: Node,
}

impl App {
    pub fn view(&self) -> Page {
        let status = self.status();
        let (scene, _) = self.scene_name();
        let banner = self.banner();
        // A modal sheet makes the rest of the page inert, so it takes the banner in.
        let (outside, inside) = if self.sheet.is_some() { (None, banner) } else { (banner, None) };
        let game = element("div", "game")
            .with("data-scene", scene)
            .child(self.bar())
            .child(outside)
            .child(self.status_line(&status))
            .child(element("div", "board-frame").child(self.board(&status)))
            .child(self.graph())
            .child(self.toolbar())
            .child(self.panel())
            .child(self.dialog(inside));
        Page {
            language: self.language.language(),
            theme: self.settings.theme,
            rules: self.rules(),
            title: self.say(Text::Title),
            game,
        }
    }

    fn scene_name(&self) -> (&'static str, Phrase) {
        let (name, title) = match &self.scene {
            Scene::Play => ("play", rules_name(self.rules())),
            Scene::Review(review) if review.analysed => ("review", Text::ReviewTitle),
            Scene::Review(_) => ("replay", Text::Replay),
            Scene::Setup(_) => ("setup", Text::SetUp),
            Scene::Lesson(lesson) => {
                return (
                    "lesson",
                    Text::LessonStep.with("n", lesson.step + 1).with("all", lesson.steps()),
                );
            }
            Scene::Exercise(exercise) => match exercise.kind {
                Kind::Puzzle(puzzle) => {
                    return (
                        "puzzle",
                        Text::PuzzleTitle.nest("level", level_name(puzzle.level, true)),
                    );
                }
                Kind::Tip(_) => ("tip", Text::Tip),
                Kind::Retry(_) => ("retry", Text::TryAgain),
                Kind::BestLine => ("best-line", Text::BestLine),
            },
        };
        (name, title.into())
    }

    fn bar(&self) -> Node {
        let chip = |name, label: Text, purpose: Text, sheet| {
            button("chip", name, Action::Open(sheet))
                .with("aria-haspopup", "dialog")
                .with("aria-label", self.say(purpose.nest("name", label)))
                .child(self.text("span", "", label))
                .child(Icon::DOWN.node())
        };
        let opponent = opponent_name(&self.record, self.level());
        let playing = self.scene.is_play();
        let controls = if playing {
            [
                chip("rules", rules_name(self.rules()), Text::RulesAre, Sheet::Rules),
                chip("level", opponent, Text::OpponentIs, Sheet::Level),
            ]
        } else {
            let back = button("chip back", "back", Action::Back);
            [self.labelled(back, Icon::LEFT, Text::Back), Node::default()]
        };
        let menu = self.icon_button("menu", Icon::MENU, Text::Menu, Action::Open(Sheet::Menu));
        element("header", "bar")
            .children(controls)
            .child(self.text("h1", if playing { "unseen" } else { "" }, self.scene_name().1))
            .child(menu.with("aria-haspopup", "dialog"))
    }

    fn banner(&self) -> Option<Node> {
        let banner = self.banners.last()?;
        let offer = banner.offer.clone();
        let offer = offer.map(|(label, action)| self.text_button("link", "offer", label, action));
        let dismiss = self.icon_button("dismiss", Icon::CLOSE, Text::Close, Action::DismissBanner);
        let text = self.text("p", "", banner.phrase.clone());
        Some(
            element("div", "banner")
                .flag("data-banner", true)
                .child(text)
                .child(offer)
                .child(dismiss),
        )
    }
}

/// Where the browser appends announcements for screen readers. The page's own is written
/// into the HTML, since a region that has only just appeared is not read out.
pub fn log() -> Node {
    element("div", "unseen").flag("data-log", true).with("aria-live", "polite")
}
