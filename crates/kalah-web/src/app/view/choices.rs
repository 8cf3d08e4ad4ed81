//! The sheets that change settings: opponent, rules, and the rest.

use kalah_core::{Rules, Side, bot::Level};

use super::{
    Node, element,
    widgets::{Pick, button, level_name},
};
use crate::app::{
    Action, App, Players, Setting, Speed, Starter, Theme, settings::Variant, text::Text,
};

impl App {
    pub(super) fn opponent_choices(&self) -> Vec<Node> {
        let provable = self.record.is_provable();
        let levels = Level::ALL.map(|level| {
            let about = match level {
                Level::Beginner => Text::AboutBeginner,
                Level::Easy => Text::AboutEasy,
                Level::Medium => Text::AboutMedium,
                Level::Hard => Text::AboutHard,
                Level::Perfect if provable => Text::AboutPerfect,
                Level::Perfect => Text::AboutStrongest,
            };
            button("level", "set-level", Action::Set(Setting::Level(level)))
                .with("data-value", level)
                .with("aria-pressed", self.is_set(Setting::Level(level)))
                .child(self.text("b", "", level_name(level, provable)))
                .child(self.text("span", "", about))
        });
        let players = vec![
            self.pick(1, Text::Bot, Setting::Players(Players::One)),
            self.pick(2, Text::TwoPlayers, Setting::Players(Players::Two)),
        ];
        let against_bot = self.is_set(Setting::Players(Players::One));
        vec![
            self.picker("set-players", Text::PlayAgainst, players),
            against_bot.then(|| element("div", "levels").children(levels)).into(),
            self.for_next_game(self.settings.variant.players != self.record.players).into(),
        ]
    }

    pub(super) fn rules_choices(&self) -> Vec<Node> {
        let variant = self.settings.variant;
        let mangala = variant.rules == Rules::Mangala;
        let kalah = if mangala { Rules::Kalah } else { variant.rules };
        let games = vec![
            self.pick(Rules::Kalah, Text::Kalah, Setting::Rules(kalah)),
            self.pick(Rules::Mangala, Text::Mangala, Setting::Rules(Rules::Mangala)),
        ];
        let about = if mangala { Text::AboutMangala } else { Text::AboutKalah };
        let number = |text: Text, n: u8, setting| self.pick(n, text.with("n", n), setting);
        let options = if mangala {
            let mut sets: Vec<Pick> = vec![self.pick("none", Text::NoMatch, Setting::Sets(None))];
            sets.extend(
                Variant::SETS.map(|sets| number(Text::Sets, sets, Setting::Sets(Some(sets)))),
            );
            [
                self.picker("set-sets", Text::MatchSets, sets),
                self.text("p", "note", Text::AboutMatch),
            ]
        } else {
            let seeds =
                Variant::SEEDS.map(|seeds| number(Text::Number, seeds, Setting::Seeds(seeds)));
            let capture = |on| Setting::Rules(if on { Rules::EmptyCapture } else { Rules::Kalah });
            [
                self.picker("set-seeds", Text::SeedsAPit, seeds.into()),
                element("div", "")
                    .child(self.switch("empty-capture", Text::EmptyCapture, &capture))
                    .child(self.text("p", "note", Text::AboutEmptyCapture)),
            ]
        };
        let (game, series) = (&self.record.game, &self.record.series);
        let start = variant.start(game.start().turn().unwrap_or(Side::South));
        let now = (game.rules(), game.start(), series.as_ref().map(|series| series.sets));
        let differs = now != (variant.rules, start, variant.match_sets());
        let mut nodes =
            vec![self.picker("set-rules", Text::Game, games), self.text("p", "note", about)];
        nodes.extend(options);
        nodes.push(self.for_next_game(differs).into());
        nodes
    }

    /// A game in progress keeps its rules and seats.
    fn for_next_game(&self, differs: bool) -> Option<Node> {
        differs.then(|| {
            element("div", "row key")
                .child(self.text("p", "", Text::ForNextGame))
                .child(self.text_button("filled", "start", Text::StartNow, Action::NewGame))
        })
    }

    pub(super) fn settings_choices(&self) -> Vec<Node> {
        let [first, second] = match self.settings.variant.players {
            Players::One => [Text::You, Text::Bot],
            Players::Two => [Text::PlayerOne, Text::PlayerTwo],
        };
        let starters = vec![
            self.pick("player", first, Setting::Starter(Starter::Player)),
            self.pick("bot", second, Setting::Starter(Starter::Bot)),
            self.pick("alternate", Text::Alternate, Setting::Starter(Starter::Alternate)),
        ];
        let speeds = vec![
            self.pick("slow", Text::Slow, Setting::Speed(Speed::Slow)),
            self.pick("normal", Text::Normal, Setting::Speed(Speed::Normal)),
            self.pick("fast", Text::Fast, Setting::Speed(Speed::Fast)),
            self.pick("instant", Text::Instant, Setting::Speed(Speed::Instant)),
        ];
        let themes = vec![
            self.pick("auto", Text::Auto, Setting::Theme(Theme::Auto)),
            self.pick("light", Text::Light, Setting::Theme(Theme::Light)),
            self.pick("dark", Text::Dark, Setting::Theme(Theme::Dark)),
        ];
        let languages = crate::app::Locale::all()
            .map(|locale| {
                let name =
                    crate::words::text::Words { locale, ..self.words() }.say(Text::LanguageName);
                self.pick(locale.code(), Text::Number.with("n", name), Setting::Locale(locale))
            })
            .collect();
        vec![
            self.picker("set-language", Text::Language, languages),
            self.picker("set-starter", Text::WhoStarts, starters),
            self.picker("set-speed", Text::Speed, speeds),
            self.picker("set-theme", Text::Theme, themes),
            element("div", "")
                .child(self.switch("sound", Text::Sound, &Setting::Sound))
                .child(self.switch("preview", Text::Preview, &Setting::Preview))
                .child(self.switch("shortcuts", Text::Shortcuts, &Setting::Shortcuts)),
        ]
    }
}
