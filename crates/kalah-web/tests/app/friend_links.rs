//! The link between two friends, as chat apps pass it on.

use kalah_core::{NotationError, Rules};
use kalah_web::{session::link::Link, settings::Setting};

use crate::support::Tab;

fn link_from(name: &str) -> String {
    let mut tab = Tab::inviting(name, &[Setting::Rules(Rules::Mangala), Setting::Sets(Some(3))]);
    tab.take_turn();
    tab.post()
}

fn name_in(link: &str) -> String {
    let mut tab = Tab::open(link);
    tab.settle();
    tab.text_of("aria-haspopup").split(" | ").nth(1).unwrap().to_owned()
}

#[test]
fn a_name_arrives_as_it_was_typed() {
    for name in
        ["Işık", "A&B", "İ+ı=i?#;", "100%41", "<img src=x>", "{who}", "李 👩‍👧", "x&moves=1", "Jr."]
    {
        let link = link_from(name);
        assert_eq!(name_in(&link), name);
        assert!(link.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"#&=%".contains(&byte)));
    }
    assert_eq!(name_in(&link_from("שרה")), "\u{2068}שרה\u{2069}");
    assert_eq!(
        name_in("#players=2&game=Ab12Cd&seat=north&south=Ay%C5%9Fe+Nur&north=Can"),
        "Ayşe Nur"
    );
}

#[test]
fn a_mangled_link_is_the_same_link() {
    let link = link_from("Işık & Co");
    let encoded = |text: &str| text.replace('%', "%25").replace('&', "%26").replace('=', "%3D");
    let clean = Link::parse(&link).unwrap().unwrap();
    for mangled in [
        format!("{link}."),
        format!("({link})"),
        format!(" {link}\r\n"),
        format!("{link}&utm_source=chat"),
        format!("{link}?fbclid=Ab_1"),
        format!("https://example.org/?lang=tr{link}"),
        link.replace('&', "&amp;"),
        link.replace('%', "%25"),
        link.replace("%C4%B1", "ı"),
        link.replace("%20", "+"),
        encoded(&link),
        encoded(&encoded(&link)),
    ] {
        assert_eq!(Link::parse(&mangled), Ok(Some(clean.clone())), "{mangled}");
    }
    assert_eq!(Tab::open(&link.to_uppercase()).position(), Tab::open(&link).position());
}

#[test]
fn a_link_cut_anywhere_or_changed_is_no_move() {
    let link = link_from("Işık");
    for end in link.find("game=").unwrap() + 5..link.len() {
        assert_eq!(Link::parse(&link[..end]), Err(NotationError::NotWhole), "{}", &link[..end]);
    }
    for start in 2..link.find("check=").unwrap() {
        assert!(Link::parse(&format!("#{}", &link[start..])).is_err(), "{}", &link[start..]);
    }
    for (from, to) in [("moves=1", "moves=2"), ("north", "south"), ("sets=3", "sets=5")] {
        assert_eq!(Link::parse(&link.replace(from, to)), Err(NotationError::NotWhole));
    }
    let mut tab = Tab::open("#players=2&game=abcdef&seat=north&moves=36&south=Ay");
    assert!(tab.banner().contains("cut short") && tab.rows().is_empty());
}

#[test]
fn a_bad_value_is_named() {
    for (keys, said) in [
        ("game=abc", "“abc”"),
        ("game=abcdef&sets=200", "“200”"),
        ("game=abcdef&sets=1&won=ss&check=0", "“ss”"),
    ] {
        let tab = Tab::open(&format!("#players=2&seat=north&{keys}"));
        assert!(tab.banner().contains(said), "{}", tab.banner());
    }
}

/// Friends may run different builds.
#[test]
fn a_link_that_was_sent_once_always_opens() {
    let link = "players=2&game=k3x9q2&rules=mangala&sets=5&won=sd&moves=1&resigned=south&seat=north\
        &south=I%C5%9F%C4%B1k&check=534d8c";
    assert_eq!(Link::parse(link).unwrap().unwrap().fragment(), link);
}
