//! Games, results and solved puzzles merge to the same in any order, and any number of times.

use kalah_core::{Hole, Rules};
use kalah_web::{
    messages::{Sheet, action::Action},
    session::Session,
};
use proptest::{collection::vec, prelude::*, sample::Index};
use serde_json::Value;

use crate::{
    seeded,
    support::{Disk, PUZZLE, Tab, json},
};

/// Short enough to be finished in many ways.
const ENDGAME: &str = "#pos=0,1,2,0,2,1/1,0,3,2,1,0/18,17/s&level=beginner&seed=1";

fn play(tab: &mut Tab, choice: Index) {
    tab.settle();
    if let Some(side) = tab.position().turn() {
        let pits: Vec<_> = Rules::Kalah.moves(&tab.position()).collect();
        tab.play(Hole::Pit(side, *choice.get(&pits)));
    }
}

/// The exports of three devices that each went on from one game.
fn exports(common: Index, devices: Vec<(Vec<Index>, bool, bool)>) -> Vec<String> {
    let mut first = Tab::open(ENDGAME);
    play(&mut first, common);
    let file = first.export();
    let export = |((choices, deletes, solves), number): ((Vec<Index>, bool, bool), u64)| {
        let mut tab = Tab::on(Disk::of_device(number), "");
        tab.import(file.clone());
        tab.act(Action::Open(Sheet::History));
        tab.click(if tab.offers("resume") { "resume" } else { "close" });
        choices.into_iter().for_each(|choice| play(&mut tab, choice));
        tab.act(Action::Open(Sheet::History));
        tab.click(if deletes { "discard" } else { "close" });
        if solves {
            tab.follow(PUZZLE);
            tab.solve_with_hints();
        }
        tab.export()
    };
    devices.into_iter().zip(2..).map(export).collect()
}

/// All but which line of a game has which of its ids.
fn contents(tab: &mut Tab) -> [Vec<String>; 4] {
    let file = json(&tab.export());
    let all = |list: &str, part: fn(&Value) -> String| {
        file[list].as_array().unwrap().iter().map(part).collect()
    };
    let result = |it: &Value| format!("{} {} {}", it["moves"], it["outcome"], it["assisted"]);
    let mut lists: [Vec<_>; 4] = [
        all("games", |it| it["game"].to_string()),
        all("results", result),
        all("solved", Value::to_string),
        tab.rows(),
    ];
    lists.iter_mut().for_each(|list| list.sort());
    lists
}

fn after_importing(files: &[String], order: &[usize]) -> Tab {
    let mut tab = Tab::open("");
    order.iter().for_each(|&index| _ = tab.import(files[index].clone()));
    tab
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn imports_give_the_same_in_any_order_any_number_of_times_and_at_second_hand(
        common: Index,
        devices in vec((vec(any::<Index>(), 0..14), prop::bool::weighted(0.2), prop::bool::weighted(0.2)), 3),
        order in Just(vec![0, 0, 1, 1, 2, 2]).prop_shuffle(),
    ) {
        let mut files = exports(common, devices);
        let expected = contents(&mut after_importing(&files, &[0, 1, 2]));
        prop_assert_eq!(&contents(&mut after_importing(&files, &order)), &expected);
        files.push(after_importing(&files, &[2, 1]).export());
        prop_assert_eq!(&contents(&mut after_importing(&files, &[0, 1, 3, 2])), &expected);
    }

    #[test]
    fn two_copies_merge_alike_either_way_round_and_again(common: Index, choices in vec(any::<Index>(), 0..6), cut in 0..6_usize) {
        let copies = exports(common, vec![(choices.iter().copied().take(cut).collect(), false, false), (choices, false, false)]);
        let read = |file: &String| serde_json::from_value::<Session>(json(file)["games"][0].clone()).unwrap();
        let (short, long) = (read(&copies[0]), read(&copies[1]));
        let merged = short.merged(&long).unwrap();
        prop_assert_eq!(merged.game(), long.game());
        for again in [long.merged(&short), merged.merged(&short), long.merged(&merged)] {
            prop_assert_eq!(again.as_ref(), Some(&merged));
        }
    }
}
