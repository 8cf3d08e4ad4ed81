//! What the player has, and the rule that it never shrinks unasked.

use std::collections::BTreeSet;

use kalah_core::{Game, Position, Side};
use kalah_web::{
    messages::action::{Action, HistoryAction},
    view::Node,
};
use serde_json::{Value, json};

use crate::support::{Disk, Tab, descendants, json};

struct Kept {
    id: Value,
    game: Game,
    /// A link that was only looked at.
    shared: bool,
    /// In a game by link, the moves that have been sent. The rest give way to the friend's word.
    sent: Option<usize>,
}

/// What the player has asked to lose. A failing storage may carry it out much later.
#[derive(Default)]
pub struct Consent {
    /// Each with its line, which a reload might have filed under a related id.
    deleted: Vec<(Value, Game)>,
    /// The lines that damage to a save has written over, and those that it has made up.
    spoilt: Vec<(Value, Game)>,
    /// The positions that Undo has led to.
    pub undone_to: Vec<Position>,
}

impl Consent {
    /// The player is about to delete this row of Your games, with the sets that it lists.
    pub fn delete(&mut self, id: &str, tab: &mut Tab) {
        let rows = tab.all("data-key", Some(id));
        let set = |node: &Node| match &node.action {
            Some(Action::History(HistoryAction::Replay(set))) => Some(json!(set)),
            _ => None,
        };
        let ids: Vec<_> = rows.iter().flat_map(descendants).filter_map(set).collect();
        let file = json(&tab.export());
        let records = file["games"].as_array().unwrap().iter();
        let listed = records.filter(|it| it["id"] == id || ids.contains(&it["id"]));
        self.deleted.extend(listed.map(|it| (it["id"].clone(), game_of(it))));
    }

    /// A stored value, before and after it was damaged.
    pub fn spoil(&mut self, values: [&str; 2]) {
        for value in values {
            let record: Value = serde_json::from_str(value).unwrap_or_default();
            let game = serde_json::from_value(record["game"].clone()).ok();
            self.spoilt.extend(game.map(|game| (record["id"].clone(), game)));
        }
    }

    fn covers(&self, id: &Value, game: &Game) -> bool {
        self.deleted.iter().any(|(deleted, _)| deleted == id)
            || is_among(&self.deleted, id, game)
            || is_among(&self.spoilt, id, game)
    }
}

fn is_among(lines: &[(Value, Game)], id: &Value, game: &Game) -> bool {
    lines
        .iter()
        .any(|(other, line)| stem(other) == stem(id) && holds(line, game, game.moves().len()))
}

/// All that a reload of each tab would find, once the storage works again.
#[derive(Default)]
pub struct Belongings {
    games: Vec<Kept>,
    results: BTreeSet<(String, String)>,
}

impl Belongings {
    pub fn of(disks: [&Disk; 2], consent: &Consent) -> Belongings {
        let mut all = Belongings::default();
        for disk in disks {
            let mut tab = Tab::on(disk.copy(), "");
            let file = json(&tab.export());
            let list = |name: &str| file[name].as_array().unwrap().iter();
            let results: BTreeSet<_> =
                list("results").map(|it| name(&it["id"], &it["outcome"])).collect();
            let mut own = 0;
            for record in list("games") {
                let game = game_of(record);
                let end = game.positions().last().unwrap();
                let outcome = serde_json::to_value(end.outcome(Side::South)).unwrap();
                // The totals are of games against the bot.
                let by_link = !record["post"].is_null();
                // A line that branched off has a related id, and its result names its moves.
                let is_its_own = |it: &Value| {
                    let moves = record["game"]["moves"].as_str().unwrap();
                    (stem(&it["id"]), &it["outcome"]) == (stem(&record["id"]), &outcome)
                        && it["moves"].as_str().is_some_and(|won_by| moves.starts_with(won_by))
                };
                let counted = by_link
                    || list("results").any(is_its_own)
                    || is_among(&consent.spoilt, &record["id"], &game)
                    || results.contains(&name(&record["id"], &outcome));
                own += usize::from(end.turn().is_none() && counted);
                all.games.push(Kept {
                    id: record["id"].clone(),
                    game,
                    sent: record["post"]["fixed"].as_u64().map(|moves| moves as usize),
                    shared: !record["heir"].is_null(),
                });
            }
            // A row may call a result the player's only if it is counted.
            let claims =
                |row: &&String| ["You win", "Bot wins"].iter().any(|it| row.starts_with(it));
            assert!(tab.rows().iter().filter(claims).count() <= own);
            // A result follows its game, if that has to take a related id.
            all.results
                .extend(list("results").map(|it| (stem(&it["id"]), it["outcome"].to_string())));
        }
        all
    }

    pub fn assert_holds(&self, earlier: &Belongings, consent: &Consent) {
        assert!(self.results.is_superset(&earlier.results), "a result is gone");
        for Kept { id, game, shared, sent } in &earlier.games {
            // In an unfinished game, moves that were undone give way to others.
            let undone = game.positions().iter().position(|at| consent.undone_to.contains(at));
            let kept = match game.positions().last().unwrap().turn() {
                _ if let Some(sent) = sent => game.cursor().min(*sent),
                Some(_) if *shared => 0,
                Some(_) => undone.unwrap_or(usize::MAX).min(game.cursor()),
                None => game.moves().len(),
            };
            let found = self.games.iter().any(|later| holds(&later.game, game, kept));
            assert!(found || consent.covers(id, game), "{id} is gone: {:?}", game.moves());
        }
    }
}

/// Whether a line has this many of a game's moves.
fn holds(line: &Game, game: &Game, moves: usize) -> bool {
    (line.rules(), line.start()) == (game.rules(), game.start())
        && line.moves().starts_with(&game.moves()[..moves])
}

fn game_of(record: &Value) -> Game {
    serde_json::from_value(record["game"].clone()).unwrap()
}

/// What related ids have in common.
fn stem(id: &Value) -> String {
    id.as_str().unwrap().chars().take(19).collect()
}

fn name(id: &Value, outcome: &Value) -> String {
    format!("{id} {outcome}")
}
