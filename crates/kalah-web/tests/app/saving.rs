use kalah_core::{Position, bot::Level};
use kalah_web::app::{Action, Event, Setting, Sheet, Theme};

use crate::support::{Disk, Tab, south, text};

/// Pit 6 wins it.
const ALMOST_WON: &str = "#pos=0,0,0,0,0,1/1,0,0,0,0,0/24,22/s";

pub fn totals(tab: &mut Tab) -> String {
    tab.act(Action::Open(Sheet::History));
    let totals = tab.text_of("data-level");
    tab.act(Action::CloseSheet);
    totals
}

#[test]
fn a_reload_resumes_exactly_also_with_the_bot_to_move() {
    let mut tab = Tab::open("#seed=5");
    tab.act(Action::Set(Setting::Theme(Theme::Dark)));
    tab.tap(south(1));
    let mut unbroken = Tab::open("#seed=5");
    unbroken.play(south(1));
    tab.reload();
    assert_eq!(tab.attribute("data-state"), "thinking");
    tab.settle();
    assert_eq!(tab.position(), unbroken.position());
    assert_eq!(tab.all("data-seed", None), unbroken.all("data-seed", None));
    assert_eq!(tab.app.view().theme, Theme::Dark);
}

#[test]
fn with_storage_blocked_or_full_play_goes_on_with_one_notice() {
    for blocked in [true, false] {
        let disk = Disk::default();
        (if blocked { &disk.blocked } else { &disk.full }).set(true);
        let mut tab = Tab::on(disk, "#level=beginner");
        tab.play_out();
        assert_eq!(tab.announced.iter().filter(|said| said.contains("blocked or full")).count(), 1);
        assert_eq!(
            Tab::open("").import(tab.export()),
            "Imported 1 game, 1 result and 0 solved puzzles."
        );
    }
}

#[test]
fn an_unusable_save_is_kept_aside_untouched_and_the_rest_loads() {
    for (sound, spoilt, told) in [
        ("}", "", "damaged"),
        ("\"moves\":\"3\"", "\"moves\":\"33\"", "damaged"),
        ("\"cursor\":1", "\"cursor\":9", "damaged"),
        ("\"version\":1", "\"version\":2", "newer version"),
    ] {
        let mut tab = Tab::open("#moves=3");
        tab.act(Action::Set(Setting::Theme(Theme::Dark)));
        let (key, save) = tab.disk.under("kalah.game.").remove(0);
        tab.disk.put(&key, &save.replace(sound, spoilt));
        tab.reload();
        assert!(tab.text_of("data-banner").contains(told));
        assert_eq!((tab.position(), tab.app.view().theme), (Position::START, Theme::Dark));
        assert_eq!(tab.disk.under("kalah.aside.")[0].1, save.replace(sound, spoilt));
        tab.reload();
        assert_eq!(tab.text_of("data-banner"), "");
    }
}

#[test]
fn a_save_that_cannot_be_put_aside_is_never_overwritten() {
    let disk = Disk::default();
    disk.put("kalah.settings", "{\"version\":7}");
    disk.full.set(true);
    let mut tab = Tab::on(disk, "");
    tab.disk.full.set(false);
    tab.act(Action::Set(Setting::Sound(true)));
    assert_eq!(tab.disk.under("kalah.settings")[0].1, "{\"version\":7}");
}

#[test]
fn two_tabs_that_take_one_game_different_ways_each_keep_theirs() {
    let mut one = Tab::open("#moves=3&players=2");
    let mut two = Tab::on(one.disk.new_tab(), "");
    assert_eq!(one.position(), two.position());
    one.play(south(1));
    two.play(south(2));
    let positions = [one.position(), two.position()];
    one.reload();
    two.reload();
    assert_eq!([one.position(), two.position()], positions);
    one.act(Action::Open(Sheet::History));
    assert_eq!(one.all("data-action", Some("resume")).len(), 2);
}

#[test]
fn games_deleted_by_a_double_tap_can_be_restored() {
    let mut tab = Tab::open("#moves=3");
    tab.send(Event::Link("#moves=36&players=2".into()));
    tab.click("new-game");
    let before = tab.disk.under("kalah.game.");
    tab.act(Action::Open(Sheet::History));
    tab.click("discard");
    tab.click("discard");
    assert_eq!(tab.disk.under("kalah.game.").len(), before.len() - 2);
    tab.click("offer");
    assert_eq!(tab.disk.under("kalah.game."), before);
}

#[test]
fn a_game_taken_back_is_the_one_that_the_next_visit_resumes() {
    let mut tab = Tab::open("#moves=3");
    tab.click("new-game");
    tab.click("undo");
    assert_eq!(Tab::on(tab.disk.new_tab(), "").position(), tab.position());
}

#[test]
fn a_game_finished_in_two_tabs_counts_once() {
    let mut one = Tab::open(ALMOST_WON);
    let mut two = Tab::on(one.disk.new_tab(), "");
    one.play_out();
    two.play_out();
    assert_eq!(totals(&mut two), "Medium, with help 1 0 0");
}

#[test]
fn a_finished_game_stays_in_the_history_when_it_is_undone_and_played_anew() {
    let mut tab = Tab::open("#moves=4156214132436153264125645312354163354126&players=2");
    (0..40).for_each(|_| tab.click("undo"));
    tab.play(south(1));
    tab.act(Action::Open(Sheet::History));
    assert!(text(&tab.all("data-action", Some("replay"))[0]).contains("31–17"));
}

#[test]
fn one_damaged_result_does_not_cost_the_others() {
    let mut tab = Tab::open(ALMOST_WON);
    tab.play_out();
    let damaged = tab.disk.under("kalah.results")[0].1.replace('[', "[{\"id\":0},");
    tab.disk.put("kalah.results", &damaged);
    assert_eq!(totals(&mut tab), "Medium, with help 1 0 0");
    assert_eq!(tab.disk.under("kalah.aside.")[0].1, damaged);
}

#[test]
fn the_first_result_counts_and_a_settled_game_counts_when_left() {
    let mut tab = Tab::open("#pos=1,0,0,0,0,1/1,1,1,0,0,0/24,19/s&level=easy");
    tab.play(south(6));
    tab.click("undo");
    tab.play_out();
    assert_eq!(totals(&mut tab), "Easy, with help 1 0 0");
    tab.send(Event::Link("#pos=1,0,0,0,0,1/1,1,1,0,0,0/24,19/s&level=hard".into()));
    tab.play(south(6));
    tab.click("new-game");
    assert_eq!(totals(&mut tab), "Easy, with help 1 0 0 | Hard, with help 1 0 0");
}

#[test]
fn an_undo_a_hint_or_a_change_of_level_sets_a_game_apart() {
    let level = Action::Set(Setting::Level(Level::Hard));
    for (help, apart) in [(Action::ReadBoard, 0), (Action::Undo, 1), (Action::Hint, 1), (level, 1)]
    {
        let mut tab = Tab::open("#seed=1&level=easy");
        tab.play(south(1));
        tab.act(help);
        // A hint is given up before the engine would start on it.
        tab.reload();
        tab.play_out();
        assert_eq!(totals(&mut tab).matches("with help").count(), apart);
    }
}

#[test]
fn three_losses_in_a_row_offer_the_level_below() {
    let mut tab = Tab::open("");
    for game in 1..=3 {
        tab.click("new-game");
        tab.play_out();
        assert_eq!(tab.all("data-action", Some("offer-level")).len(), usize::from(game == 3));
    }
    tab.click("offer-level");
    assert_eq!(text(&tab.all("data-action", Some("level"))[0]), "Easy");
}

#[test]
fn the_last_500_finished_games_are_kept_and_the_totals_outlive_them() {
    let mut tab = Tab::open("#moves=3");
    for _ in 0..503 {
        tab.send(Event::Link(ALMOST_WON.into()));
        tab.tap(south(6));
    }
    assert_eq!(tab.disk.under("kalah.game.").len(), 501, "the unfinished game stays too");
    assert_eq!(totals(&mut tab), "Medium, with help 503 0 0");
}

#[test]
fn storage_of_format_1_opens_whole() {
    let disk = Disk::default();
    for line in include_str!("../fixtures/storage-v1.tsv").lines() {
        let (key, value) = line.split_once('\t').unwrap();
        disk.put(key, value);
    }
    crate::transfer::assert_holds_fixture(&mut Tab::on(disk, ""));
}
