//! Oware, Togyzkumalak and Avalanche on the board.

use kalah_core::{Hole, Position, Rules, Side};
use kalah_web::{
    messages::{Effect, Event, Sheet, Timer, Touch, action::Action},
    settings::{Setting, Speed},
};

use crate::support::{Tab, friend::play_out, north, south};

const COUSINS: [Rules; 3] = [Rules::Oware, Rules::Togyzkumalak, Rules::Avalanche];

fn choose(tab: &mut Tab, rules: Rules) {
    tab.click("rules");
    let cards = tab.all("data-value", Some(rules.name()));
    tab.act(cards[0].action.clone().unwrap());
}

/// Plays a pit, and gives each callout that is shown with the pits that are ringed under it.
fn watch(tab: &mut Tab, pit: u8) -> Vec<String> {
    tab.tap(south(pit));
    let mut seen = Vec::new();
    while tab.state() == "sowing" && tab.timers.contains(&Timer::Beat) {
        let taken = tab.all("data-taken", None);
        let pits: String = taken.iter().filter_map(|it| it.attribute("data-pit")).collect();
        seen.push(format!("{} {pits}", tab.text_of("data-callout")).trim().to_owned());
        tab.ring(Timer::Beat);
    }
    seen.retain(|it| !it.is_empty());
    seen
}

#[test]
fn a_game_is_two_taps_away_and_shows_only_its_own_options() {
    for rules in COUSINS {
        let mut tab = Tab::open("");
        assert!(tab.guides.is_empty() && tab.files.is_empty());
        choose(&mut tab, rules);
        assert_eq!((tab.rules(), tab.position().total()), (rules, rules.start().total()));
        assert_eq!(tab.guides, [format!("guide-{rules}-en.txt")]);
        assert!(
            !["set-seeds", "empty-capture", "fair-start", "set-sets"]
                .iter()
                .any(|it| tab.offers(it))
        );
        assert_eq!(tab.offers("usual-start"), rules == Rules::Avalanche);
    }
}

#[test]
fn avalanche_is_dealt_unless_the_usual_start_is_chosen() {
    let mut tab = Tab::open("");
    choose(&mut tab, Rules::Avalanche);
    let deals = String::from_utf8(crate::support::file("deals-avalanche.txt")).unwrap();
    assert!(deals.contains(&tab.position().to_string()));
    tab.click("usual-start");
    assert_eq!(tab.position(), Position::START);
}

#[test]
fn a_guide_is_shown_only_if_it_is_whole_and_still_wanted() {
    let (mut tab, name) = (Tab::open("#rules=oware"), "guide-oware-en.txt".to_owned());
    let shown =
        |tab: &Tab| tab.effects.iter().filter(|it| matches!(it, Effect::ShowGuide(_))).count();
    tab.send(Event::Fetched(name.clone(), Some(b"<html>Not found</html>".to_vec())));
    tab.act(Action::Open(Sheet::Guide));
    assert_eq!((shown(&tab), tab.guides.len()), (0, 2));
    tab.send(Event::Fetched(name.clone(), Some(b"<article></article>".to_vec())));
    assert_eq!(shown(&tab), 1);
    tab.follow("#rules=kalah");
    tab.send(Event::Fetched(name, Some(b"<article></article>".to_vec())));
    assert_eq!(
        tab.effects.iter().rfind(|it| matches!(it, Effect::ShowGuide(_))),
        Some(&Effect::ShowGuide(String::new()))
    );
}

#[test]
fn a_capture_runs_backwards_and_is_told_as_one() {
    let mut tab = Tab::open("#rules=oware&players=2&pos=2,1,0,3,0,4/4,1,2,1,3,5/11,11/s");
    tab.send(Event::Hover(Some(south(6))));
    assert!(tab.status().ends_with("This captures 7 seeds!"));
    let seen = watch(&mut tab, 6);
    assert_eq!(
        seen,
        [
            "Capture! +2 4",
            "Capture! +2",
            "Capture! +3 3",
            "Capture! +3",
            "Capture! +2 2",
            "Capture! +2"
        ]
    );
    assert!(tab.announced.last().unwrap().contains("captured 7 seeds"));
}

#[test]
fn a_grand_slam_and_the_duty_to_feed_are_explained() {
    let mut tab = Tab::open("#rules=oware&players=2&pos=3,1,0,4,0,2/1,2,0,0,0,0/17,18/s");
    assert_eq!(watch(&mut tab, 6), ["Grand slam: no capture"]);
    assert!(tab.status().ends_with("so it takes none."));
    tab.follow("#rules=oware&pos=2,1,0,1,3,0/0,0,0,0,0,0/20,21/s");
    tab.settle();
    tab.tap(south(1));
    assert!(tab.status().ends_with("you must feed it. Pit 1 doesn’t reach it."));
    assert_eq!(tab.all("data-playable", None).len(), 1);
}

#[test]
fn a_repetition_is_foretold_and_outlasts_a_reload() {
    let mut tab =
        Tab::open("#rules=oware&players=2&pos=0,0,0,0,0,1/0,0,0,0,0,1/23,23/s&moves=661122334");
    assert_eq!(tab.text_of("data-repetition"), "");
    tab.play(north(4));
    assert!(tab.text_of("data-repetition").contains("may soon repeat"));
    tab.play(south(5));
    assert!(tab.announced.last().unwrap().contains("pit 5 repeats a position"));
    tab.reload();
    tab.play(north(5));
    assert!(tab.status().starts_with("A draw, 24–24 A position came back"), "{}", tab.status());
}

#[test]
fn a_tuzdyk_is_made_marked_and_undone() {
    let mut tab = Tab::open(
        "#rules=togyzkumalak&players=2&pos=10,3,11,1,12,2,11,4,3/4,2,11,12,1,12,3,10,10/20,20/s",
    );
    assert_eq!(watch(&mut tab, 9).last().unwrap(), "Tuzdyk!");
    let label = |tab: &Tab| {
        tab.all("data-tuzdyk", None).pop().map(|it| it.attribute("aria-label").unwrap().to_owned())
    };
    assert_eq!(label(&tab).unwrap(), "Player 2, pit 2: Player 1’s tuzdyk");
    tab.play(north(2));
    assert!(tab.status().contains("never holds stones"));
    tab.play(north(1));
    assert!(tab.announced.last().unwrap().contains("Player 1’s tuzdyk took 1."));
    tab.click("undo");
    tab.click("undo");
    assert_eq!(label(&tab), None);
}

#[test]
fn a_tuzdyk_can_be_set_up() {
    let mut tab = Tab::open("#rules=togyzkumalak");
    tab.act(Action::SetUp);
    tab.click("tuzdyk");
    tab.play(north(9));
    tab.click("play");
    assert!(tab.status().contains("No tuzdyk lies in pit 9"));
    tab.play(north(3));
    tab.reload();
    tab.click("play");
    assert_eq!(tab.position().to_string(), "9,9,9,9,9,9,9,9,9/9,9,x,9,9,9,9,9,0/0,0/s");
}

/// The milliseconds for which each move of the bot's turn is shown, with a tap during one of them.
fn bots_turn(speed: Speed, tap_after: usize) -> Vec<u32> {
    let mut tab = Tab::open("");
    tab.act(Action::Set(Setting::Speed(speed)));
    tab.send(Event::Link(
        "#rules=avalanche&level=hard&seed=1&pos=4,4,4,4,4,4/4,4,4,4,4,4/0,0/n".into(),
    ));
    let (mut moves, mut shown) = (Vec::new(), tab.position());
    while tab.advance() {
        if std::mem::replace(&mut shown, tab.position()) != tab.position() {
            moves.push(0);
        }
        let beats = std::mem::take(&mut tab.beats_ms);
        moves.last_mut().into_iter().for_each(|ms| *ms += beats.iter().sum::<u32>());
        if moves.len() == tap_after && tab.state() == "sowing" {
            tab.send(Event::Press(None, Touch::default()));
        }
    }
    assert!(moves.len() > 5);
    moves
}

#[test]
fn a_long_turn_is_quick_to_watch_and_a_tap_skips_the_rest() {
    for speed in [Speed::Slow, Speed::Normal] {
        let moves = bots_turn(speed, usize::MAX);
        assert!(
            moves.iter().all(|&ms| ms <= 5100) && moves.iter().sum::<u32>() <= 12_700,
            "{moves:?}"
        );
    }
    assert!(bots_turn(Speed::Slow, 1).iter().sum::<u32>() < 1500);
}

#[test]
fn each_game_is_played_out_counted_apart_and_stored() {
    let mut tab = Tab::open("#level=beginner&seed=1");
    for rules in COUSINS {
        choose(&mut tab, rules);
        tab.act(Action::NewGame);
        tab.play_out();
        let end = tab.position();
        tab.reload();
        assert_eq!((tab.rules(), tab.position()), (rules, end));
        tab.act(Action::Set(Setting::Level(kalah_core::bot::Level::Beginner)));
    }
    let mut other = Tab::open("");
    other.import(tab.export());
    other.act(Action::Open(Sheet::History));
    let tables = other.all("data-totals", None);
    let tables: Vec<_> = tables.iter().filter_map(|it| it.attribute("data-totals")).collect();
    assert_eq!(tables, ["oware 4", "togyzkumalak 9", "avalanche 4"]);
    assert!(other.all("data-assisted", None).is_empty());
}

#[test]
fn friends_play_each_game_by_link() {
    for rules in COUSINS {
        let mut ayse = Tab::inviting("Ayşe", &[Setting::Rules(rules)]);
        ayse.take_turn();
        let mut can = Tab::open(&ayse.post());
        can.finish_animation();
        play_out(&mut can, &mut ayse);
        assert_eq!(
            (can.rules(), can.position().seeds(Hole::Store(Side::South))),
            (rules, ayse.position().store(Side::South))
        );
    }
}
