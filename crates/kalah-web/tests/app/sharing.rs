//! Passing a link on, whatever the share sheet does, and the link in the address bar.

use kalah_web::messages::{Device, Effect, Event, Passed, Sheet, action::Action};

use crate::support::{Disk, PUZZLE, Tab, south};

const INVITATION: &str = "#players=2&game=Ab12Cd&seat=south";
const PHONE: Device = Device { shares: true, vibrates: true, is_handheld: true };
const DESKTOP: Device = Device { shares: true, vibrates: false, is_handheld: false };

fn ways_to_send(tab: &Tab) -> Vec<String> {
    let names = tab.all("data-action", None).into_iter().filter(|it| it.action.is_some());
    let mut names: Vec<_> =
        names.map(|it| it.attribute("data-action").unwrap().to_owned()).collect();
    names.retain(|name| ["send", "copy-link"].contains(&&**name));
    names
        .sort_by_key(|name| tab.all("data-action", Some(name))[0].attribute("data-lead").is_none());
    names
}

#[test]
fn copy_link_stands_beside_send_and_comes_first_on_a_desktop() {
    for (device, expected) in [(PHONE, ["send", "copy-link"]), (DESKTOP, ["copy-link", "send"])] {
        let mut tab = Tab::on_device(device, Disk::default(), INVITATION);
        tab.play(south(1));
        assert_eq!(ways_to_send(&tab), expected);
    }
}

#[test]
fn every_turn_can_be_sent_again_in_both_ways_even_from_the_history() {
    let mut players = [Tab::inviting("Ada", &[]), Tab::on(Disk::of_device(1), "")];
    while players[1].position().turn().is_some() {
        players[0].take_turn();
        let link = players[0].post();
        assert_eq!(ways_to_send(&players[0]).len(), 2);
        assert_eq!(players[0].post(), link);
        players[1].follow(&link);
        players.swap(0, 1);
    }
    let [_, last] = &mut players;
    let link = last.link();
    last.click("new-game");
    last.act(Action::Open(Sheet::History));
    last.click("resume");
    last.click("copy-link");
    assert_eq!(last.passed_on(), (link, None));
}

#[test]
fn a_share_sheet_that_fails_sends_nothing_and_says_so() {
    let mut tab = Tab::on_device(PHONE, Disk::default(), INVITATION);
    tab.play(south(1));
    tab.click("send");
    tab.send(Event::ShareFailed);
    assert!(tab.status().contains("wasn’t sent") && tab.offers("undo"), "{}", tab.status());
    assert!(!tab.effects.contains(&Effect::Persist));
    tab.click("copy-link");
    let (fragment, _) = tab.passed_on();
    tab.send(Event::LinkPassed(fragment, Passed::ByHand("https://x.org/#link".into())));
    assert!(tab.banner().contains("https://x.org/#link") && !tab.offers("undo"));
    assert!(tab.effects.contains(&Effect::Persist));
}

#[test]
fn any_other_shared_link_can_be_copied_too() {
    let mut tab = Tab::on_device(PHONE, Disk::default(), PUZZLE);
    tab.act(Action::Share);
    let shared = tab.passed_on();
    tab.send(Event::ShareFailed);
    tab.click("copy-link");
    assert_eq!(tab.effects.pop(), Some(Effect::CopyLink { fragment: shared.0, message: None }));
}

#[test]
fn an_invitation_stays_in_the_address_until_it_is_answered() {
    let mut tab = Tab::open(INVITATION);
    tab.play(south(1));
    let moved = tab.position();
    let mut tab = Tab::on(tab.disk.clone(), &format!("{INVITATION}&"));
    assert_eq!((tab.position(), tab.banner()), (moved, String::new()), "after a reload");
    assert!(!tab.effects.contains(&Effect::SetFragment(String::new())));
    tab.post();
    assert!(tab.effects.contains(&Effect::SetFragment(String::new())));
}

#[test]
fn a_puzzle_stays_in_the_address_until_it_is_left() {
    let mut tab = Tab::open(PUZZLE);
    tab.settle();
    assert!(!tab.effects.contains(&Effect::SetFragment(String::new())));
    tab.act(Action::Back);
    assert!(tab.effects.contains(&Effect::SetFragment(String::new())));
}

#[test]
fn only_a_device_that_vibrates_has_the_switch() {
    let has_switch = |device| {
        let mut tab = Tab::on_device(device, Disk::default(), "");
        tab.act(Action::Open(Sheet::Settings));
        tab.offers("vibration")
    };
    assert_eq!([PHONE, DESKTOP].map(has_switch), [true, false]);
}

#[test]
fn games_move_as_text_where_there_are_no_files() {
    let mut tab = Tab::open("");
    tab.play(south(3));
    tab.act(Action::Open(Sheet::History));
    tab.click("copy-export");
    let Some(Effect::Copy(what, json)) = tab.effects.pop() else { panic!("{:?}", tab.effects) };
    tab.send(Event::NotCopied(what, json.clone()));
    assert_eq!(tab.text_of("readonly"), json);

    let mut other = Tab::on(Disk::of_device(1), "");
    other.act(Action::Open(Sheet::History));
    other.send(Event::Submitted(format!(" {json}\n")));
    assert!(other.banner().contains("Imported 1 game"), "{}", other.banner());
}

#[test]
fn what_is_copied_is_named_whichever_banner_is_up() {
    for (action, told) in [
        (Action::Copy("36".into()), "Copied."),
        (Action::Embed("moves=36".into()), "The code is copied."),
    ] {
        let mut tab = Tab::open("");
        tab.send(Event::LinkPassed("moves=36".into(), Passed::Copied));
        assert!(tab.offers("embed"));
        tab.act(action);
        let Some(Effect::Copy(what, _)) = tab.effects.pop() else { panic!("nothing was copied") };
        tab.send(Event::Copied(what));
        assert!(tab.banner().starts_with(told), "{}", tab.banner());
    }
}
