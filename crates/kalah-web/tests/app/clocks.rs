//! The clock of two players at one device.

use kalah_core::{Pit, Rules};
use kalah_web::{
    messages::{Event, Sheet, Timer, action::Action},
    settings::{Players, Setting},
};

use crate::{live::BULLET, support::Tab};

/// To watch North's first move.
const FREE_MS: i64 = 1244;

fn sow(tab: &mut Tab, pit: u8) {
    tab.act(Action::Sow(Pit::new(pit).unwrap()));
    tab.finish_animation();
}

fn wait(tab: &mut Tab, ms: i64) {
    tab.clock.now += ms;
    tab.ring(Timer::Clock);
}

fn clocks(tab: &Tab) -> String {
    tab.text_of("data-clock")
}

/// After each side's first turn, which is free.
fn timed() -> Tab {
    let mut tab = Tab::open("");
    [Setting::Players(Players::Two), BULLET].into_iter().for_each(|it| tab.act(Action::Set(it)));
    for _ in 0..2 {
        wait(&mut tab, 600_000);
        sow(&mut tab, 1);
    }
    wait(&mut tab, FREE_MS);
    tab
}

#[test]
fn a_turn_costs_its_thinking_and_gains_one_increment() {
    let mut tab = timed();
    assert_eq!(clocks(&tab), "1:00 | 1:00");
    wait(&mut tab, 10_000);
    sow(&mut tab, 2);
    assert_eq!(clocks(&tab), "0:50 | 1:00");
    sow(&mut tab, 6);
    assert_eq!(clocks(&tab), "0:52 | 1:00");
    assert_eq!(tab.all("data-running", None)[0].attribute("data-clock"), Some("north"));
    assert_eq!(tab.live, []);
}

#[test]
fn it_stands_while_the_board_is_out_of_sight() {
    let mut tab = timed();
    for (away, back) in [
        (Event::Act(Action::Open(Sheet::Menu)), Event::Act(Action::CloseSheet)),
        (Event::Act(Action::LessonStep(0)), Event::Act(Action::Back)),
        (Event::Hidden, Event::Returned),
    ] {
        wait(&mut tab, 5000);
        tab.send(away);
        wait(&mut tab, 600_000);
        assert!(!tab.timers.contains(&Timer::Clock));
        tab.send(back);
    }
    tab.send(Event::Hidden);
    tab.reload();
    assert_eq!((&*clocks(&tab), &*tab.state()), ("0:45 | 1:00", "human"));
}

#[test]
fn a_game_is_lost_on_time_for_good() {
    let mut tab = timed();
    wait(&mut tab, 59_000);
    assert_eq!((&*clocks(&tab), tab.all("data-low", None).len()), ("0:01 | 1:00", 1));
    wait(&mut tab, 1000);
    tab.reload();
    tab.act(Action::Undo);
    assert_eq!(tab.status(), "Player 1 ran out of time Player 2 wins.");
    assert_eq!((&*tab.state(), tab.rows()), ("over", vec!["Player 1 ran out of time".to_owned()]));
    tab.click("play-again");
    assert_eq!(clocks(&tab), "1:00 | 1:00");
}

#[test]
fn in_a_match_it_costs_one_set() {
    let mut tab = Tab::open("");
    for choice in [
        Setting::Players(Players::Two),
        BULLET,
        Setting::Rules(Rules::Mangala),
        Setting::Sets(Some(3)),
    ] {
        tab.act(Action::Set(choice));
    }
    [1, 1].into_iter().for_each(|pit| sow(&mut tab, pit));
    wait(&mut tab, 70_000);
    assert!(tab.status().ends_with("wins the set."));
    tab.click("next-set");
    assert_eq!(clocks(&tab), "1:00 | 1:00");
    assert!(tab.sets()[0].contains("won"), "{:?}", tab.sets());
}

#[test]
fn a_game_against_the_bot_has_none() {
    let mut tab = Tab::open("");
    tab.act(Action::Set(BULLET));
    assert_eq!(clocks(&tab), "");
}

#[test]
fn undo_earns_no_time_and_does_not_stop_it_running_out() {
    let mut tab = timed();
    sow(&mut tab, 6);
    for _ in 0..3 {
        [Action::Undo, Action::Redo].into_iter().for_each(|it| tab.act(it));
    }
    tab.act(Action::Undo);
    assert_eq!(clocks(&tab), "1:02 | 1:00");
    wait(&mut tab, 70_000);
    tab.reload();
    assert_eq!(tab.rows(), ["Player 1 ran out of time"]);
}
