//! Nothing that the player has made goes, unless they delete it.

use kalah_web::messages::{
    Event, Sheet,
    action::{Action, PracticeAction},
};

use crate::support::{Disk, Tab, json, north, south};

const POSITION: &str = "0,1,2,0,2,1/4,0,3,2,1,0/18,14/s";

fn to_the_board(tab: &mut Tab) {
    tab.click("menu");
    tab.click("analysis");
}

/// A typed position with two lines, at the end of the second.
fn worked_on() -> Tab {
    let mut tab = Tab::open("");
    to_the_board(&mut tab);
    tab.send(Event::Submitted(POSITION.into()));
    tab.play(south(2));
    tab.click("previous");
    tab.play(south(3));
    tab.play(north(1));
    tab
}

fn lines(tab: &Tab) -> String {
    tab.text_of("data-moves")
}

#[test]
fn an_analysis_outlasts_every_way_of_leaving_it() {
    let ways: [fn(&mut Tab); 4] = [
        |tab| assert!(tab.go_back()),
        |tab| {
            tab.act(Action::Practice(PracticeAction::PlayOn));
            tab.play_out();
        },
        |tab| {
            tab.click("enter");
            tab.click("analyse");
        },
        |tab| *tab = Tab::on(tab.disk.new_tab(), ""),
    ];
    for leave in ways {
        let mut tab = worked_on();
        let before = (lines(&tab), tab.position());
        leave(&mut tab);
        to_the_board(&mut tab);
        assert_eq!((lines(&tab), tab.position()), before);
    }
}

#[test]
fn a_game_played_since_is_analysed_first_and_each_board_leads_to_the_other() {
    let mut tab = worked_on();
    let kept = lines(&tab);
    tab.go_back();
    tab.play(south(3));
    let played = tab.position();
    to_the_board(&mut tab);
    assert_eq!(tab.position(), played);
    tab.click("offer");
    assert_eq!(lines(&tab), kept);
    tab.click("previous");
    tab.go_back();
    to_the_board(&mut tab);
    tab.click("offer");
    assert_eq!(tab.position(), played);
}

#[test]
fn a_board_is_listed_exported_and_deleted_only_with_a_way_back() {
    let mut tab = worked_on();
    let (kept, file) = (lines(&tab), tab.export());
    let mut other = Tab::on(Disk::of_device(1), "");
    other.import(file.clone());
    assert!(other.import(file).contains("already here"));
    other.act(Action::Open(Sheet::History));
    other.click("delete-analysis");
    assert!(!other.offers("open-analysis"));
    other.click("offer");
    other.click("open-analysis");
    assert_eq!(lines(&other), kept);
}

#[test]
fn two_tabs_on_one_board_keep_each_others_lines() {
    let link = format!("#view=analysis&pos={POSITION}");
    let disk = Disk::default();
    let mut tabs = [(); 2].map(|()| Tab::on(disk.new_tab(), &link));
    assert!(disk.under("kalah.saved.analysis").is_empty(), "looking stores nothing");
    tabs[0].play(south(2));
    tabs[1].play(south(3));
    assert_eq!(Tab::on(disk.new_tab(), &link).all("data-action", Some("move")).len(), 2);
}

#[test]
fn with_the_storage_blocked_a_file_is_held_by_the_tab() {
    let mut source = Tab::open("");
    source.play(south(3));
    let disk = Disk::of_device(1);
    disk.blocked.set(true);
    let mut tab = Tab::on(disk, "");
    assert!(tab.import(source.export()).contains("Imported 1 game"));
    assert_eq!(tab.rows().len(), 1);
    assert!(!tab.all("data-unsaved", None).is_empty());
}

#[test]
fn a_file_whose_games_are_all_damaged_is_not_called_already_here() {
    let mut source = Tab::open("");
    source.play(south(3));
    let mut file = json(&source.export());
    file["games"][0]["game"]["moves"] = "33".into();
    let said = Tab::on(Disk::of_device(1), "").import(file.to_string());
    assert!(said.starts_with("Nothing was added. 1 game in the file is damaged"), "{said}");
}

#[test]
fn a_daily_puzzle_solved_without_its_list_joins_the_streak_when_the_list_comes() {
    let mut source = Tab::open("");
    source.act(Action::Open(Sheet::Puzzles));
    source.settle();
    source.click("daily");
    let mut tab = Tab::open(&format!("#puzzle={}", source.position()));
    let data = tab.files.pop().unwrap();
    tab.send(Event::Fetched(data, None));
    tab.solve_with_hints();
    tab.reload();
    tab.act(Action::Open(Sheet::Puzzles));
    tab.settle();
    assert_eq!(tab.attribute("data-streak"), "1");
}
