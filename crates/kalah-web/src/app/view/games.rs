//! The history sheet: unfinished games, totals, finished games, export and import.

use kalah_core::{Rules, bot::Level};

use super::{
    Node, element,
    icons::Icon,
    widgets::{button, level_name, opponent_name, variant_name},
};
use crate::app::{Action, App, narration, record::Record, text::Text};

const PAGE: usize = 15;

impl App {
    pub(super) fn history(&self) -> Vec<Node> {
        let mut nodes = self.game_list(Text::Unfinished, false);
        nodes.push(self.text("h3", "", Text::Results));
        let variants = self.shelf.variants();
        nodes.push(element("div", "").children(variants.iter().map(|&key| self.totals(key))));
        let note = if variants.is_empty() { Text::NoResults } else { Text::AboutApart };
        nodes.push(self.text("p", "note", note));
        nodes.extend(self.game_list(Text::Finished, true));
        nodes.extend([
            self.text("h3", "", Text::Backup),
            self.text("p", "note", Text::AboutBackup),
            element("div", "buttons")
                .child(self.text_button("plain", "export", Text::Export, Action::Export))
                .child(self.text_button("plain", "import", Text::Import, Action::Import)),
        ]);
        nodes
    }

    fn totals(&self, (rules, seeds): (Rules, u8)) -> Node {
        let head = [Text::LevelColumn, Text::Won, Text::Drew, Text::Lost];
        let head = head.map(|text| self.text("th", "", text).with("scope", "col"));
        let rows = Level::ALL.into_iter().flat_map(|level| [(level, false), (level, true)]);
        let rows = rows.filter_map(|(level, assisted)| {
            let totals = self.shelf.totals((rules, seeds), level, assisted);
            let name = level_name(level, (rules, seeds) == (Rules::Kalah, 4));
            let name = if assisted { Text::Apart.nest("level", name) } else { name.into() };
            (totals != [0; 3]).then(|| {
                element("tr", "")
                    .with("data-level", level)
                    .flag("data-assisted", assisted)
                    .child(self.text("th", "", name).with("scope", "row"))
                    .children(totals.map(|total| element("td", "").child(total.to_string())))
            })
        });
        element("table", "totals")
            .with("data-totals", format!("{rules} {seeds}"))
            .child(self.text("caption", "", variant_name(rules, seeds)))
            .child(element("thead", "").child(element("tr", "").children(head)))
            .child(element("tbody", "").children(rows))
    }

    fn game_list(&self, title: Text, finished: bool) -> Vec<Node> {
        let mut games = self.shelf.games.iter().filter(|game| game.is_open() != finished);
        let shown = games.by_ref().take(PAGE * (self.shelf.pages + 1));
        let list = element("ul", "games").children(shown.map(|record| self.listed_game(record)));
        let more = games
            .next()
            .map(|_| self.text_button("link", "more", Text::More, Action::ShowMoreGames));
        let any = !list.children.is_empty();
        [any.then(|| self.text("h3", "", title)), any.then_some(list), more]
            .map(Node::from)
            .to_vec()
    }

    fn listed_game(&self, record: &Record) -> Node {
        let Record { id, game, players, .. } = record;
        let (name, action, summary) = if !record.is_open() {
            ("replay", Action::Replay(id.clone()), narration::standing(*players, &record.latest()))
        } else if let Some(series) = &record.series {
            let set = series.earlier.len() + 1 + usize::from(record.is_finished());
            (
                "resume",
                Action::Resume(id.clone()),
                Text::MatchAt.with("n", set).with("all", series.sets),
            )
        } else {
            let text = if *id == self.record.id { Text::OnTheBoardNow } else { Text::MovesPlayed };
            ("resume", Action::Resume(id.clone()), text.with("n", game.cursor()))
        };
        let opponent = opponent_name(record, record.level);
        let facts = [
            variant_name(game.rules(), record.seeds()),
            opponent.into(),
            crate::words::names::date(self.clock, record.played),
        ];
        let open = button("listed", name, action)
            .child(self.text("b", "", summary))
            .child(element("span", "").child(facts.map(|fact| self.say(fact)).join(" · ")));
        let discard = (record.is_open() && *id != self.record.id).then(|| {
            self.icon_button("discard", Icon::BIN, Text::Discard, Action::Discard(id.clone()))
        });
        element("li", "").child(open).child(discard)
    }
}
