//! Back closes the top sheet or scene, and a reload stays where the player was.

use kalah_core::Pit;
use kalah_web::{
    app::App,
    messages::{Effect, Event, Sheet, action::Action},
    settings::language::Language,
};

use crate::support::{PUZZLE, THROWN, Tab, south};

fn in_retry() -> Tab {
    let mut tab = Tab::open(THROWN);
    tab.play_out();
    tab.click("review");
    tab.settle();
    tab.click("retry");
    tab
}

#[test]
fn back_closes_one_thing_at_a_time_and_then_leaves() {
    let mut tab = in_retry();
    tab.click("menu");
    tab.click("settings");
    let mut places = vec![tab.place()];
    while tab.go_back() {
        places.push(tab.place());
    }
    assert_eq!(places, ["retry + settings", "retry", "review", "play"]);
}

#[test]
fn closing_any_other_way_removes_the_entry() {
    let mut tab = Tab::open("");
    for (open, close) in [
        (Action::Open(Sheet::Menu), Action::CloseSheet),
        (Action::Open(Sheet::Menu), Action::Share),
        (Action::LessonStep(1), Action::Back),
        (Action::SetUp, Action::NewGame),
        (Action::Open(Sheet::Guide), Action::Sow(Pit::new(3).unwrap())),
    ] {
        tab.act(open);
        assert_eq!(tab.depth, 1);
        tab.act(close);
        assert_eq!((tab.depth, tab.place()), (0, "play".into()));
    }
}

#[test]
fn forward_is_sent_back() {
    let mut tab = Tab::open("");
    tab.depth = 1;
    tab.send(Event::Navigated(1));
    assert_eq!((tab.depth, tab.place()), (0, "play".into()));
}

#[test]
fn back_leaves_the_site_from_a_scene_that_a_link_opened() {
    let mut tab = Tab::open(PUZZLE);
    tab.click("menu");
    tab.reload();
    assert!(tab.go_back() && !tab.go_back());
    assert_eq!(tab.place(), "puzzle");
}

#[test]
fn back_from_a_tip_returns_to_it() {
    for by_browser in [false, true] {
        let mut tab = Tab::open("");
        tab.act(Action::Tip(3));
        if by_browser {
            _ = tab.go_back()
        } else {
            tab.click("back")
        }
        assert_eq!(tab.effects.pop(), Some(Effect::ScrollToGuide(Some(3))));
    }
}

#[test]
fn a_reload_finds_every_scene_as_it_was() {
    let acting = |action: Action, pit| {
        let mut tab = Tab::open("#moves=3621");
        tab.act(action);
        tab.play(south(pit));
        tab
    };
    let [mut slipped, mut puzzle] = [in_retry(), Tab::open(PUZZLE)];
    slipped.play(south(3));
    puzzle.play(south(2));
    let mut history = Tab::open("#moves=3");
    history.act(Action::Open(Sheet::History));
    let others =
        [(Action::LessonStep(2), 3), (Action::SetUp, 1), (Action::Seek(2), 1), (Action::Tip(0), 6)];
    for mut tab in others
        .map(|(action, pit)| acting(action, pit))
        .into_iter()
        .chain([slipped, puzzle, history])
    {
        let seen = |tab: &mut Tab| {
            tab.settle();
            tab.act(Action::ReadBoard);
            (tab.place(), tab.depth, tab.position(), tab.text_of("data-scene"))
        };
        let before = seen(&mut tab);
        tab.reload();
        assert_eq!(seen(&mut tab), before);
    }
}

#[test]
fn a_new_visit_in_the_same_tab_opens_on_the_game() {
    let mut tab = Tab::open("");
    tab.act(Action::SetUp);
    tab.app = App::new(Box::new(tab.disk.clone()), Language::default(), 1);
    tab.app.arrive("", tab.clock);
    assert_eq!(tab.place(), "play");
}
