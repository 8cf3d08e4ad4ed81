//! What the player has, and the rule that it never shrinks unasked.

use std::collections::BTreeSet;

use kalah_core::{Game, Side};
use serde_json::Value;

use crate::support::{Disk, Tab, json};

/// All that a reload of each tab would find, once the storage works again.
#[derive(Default)]
pub struct Belongings {
    /// Each with whether it is a link that was only looked at.
    games: Vec<(Game, bool)>,
    results: BTreeSet<String>,
}

impl Belongings {
    pub fn of(disks: [&Disk; 2]) -> Belongings {
        let mut all = Belongings::default();
        for disk in disks {
            let mut tab = Tab::on(disk.copy(), "");
            let file = json(&tab.export());
            let list = |name: &str| file[name].as_array().unwrap().iter();
            let results: BTreeSet<_> =
                list("results").map(|it| name(&it["id"], &it["outcome"])).collect();
            let mut own = 0;
            for record in list("games") {
                let game: Game = serde_json::from_value(record["game"].clone()).unwrap();
                let end = game.positions().last().unwrap();
                let outcome = serde_json::to_value(end.outcome(Side::South)).unwrap();
                own += usize::from(
                    end.turn().is_none() && results.contains(&name(&record["id"], &outcome)),
                );
                all.games.push((game, !record["heir"].is_null()));
            }
            // A row may call a result the player's only if it is counted.
            let claims =
                |row: &&String| ["You win", "Bot wins"].iter().any(|it| row.starts_with(it));
            assert!(tab.rows().iter().filter(claims).count() <= own);
            all.results.extend(results);
        }
        all
    }

    pub fn assert_holds(&self, earlier: &Belongings, deleted: bool) {
        assert!(self.results.is_superset(&earlier.results), "a result is gone");
        let gone = earlier.games.iter().filter(|(game, shared)| {
            // In an unfinished game, moves that were undone give way to others.
            let kept = match game.positions().last().unwrap().turn() {
                Some(_) if *shared => 0,
                Some(_) => game.cursor(),
                None => game.moves().len(),
            };
            !self.games.iter().any(|(later, _)| {
                (later.rules(), later.start()) == (game.rules(), game.start())
                    && later.moves().starts_with(&game.moves()[..kept])
            })
        });
        let gone: Vec<_> = gone.map(|(game, _)| (game.start().to_string(), game.moves())).collect();
        // Each tab has its own view of the game that was deleted.
        assert!(gone.len() <= if deleted { 2 } else { 0 }, "gone: {gone:?}");
    }
}

fn name(id: &Value, outcome: &Value) -> String {
    format!("{id} {outcome}")
}
