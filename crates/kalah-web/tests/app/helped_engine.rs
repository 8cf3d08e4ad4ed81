//! The books and networks that the page fetches for its worker.

use kalah_web::{
    messages::{Event, Timer, action::Action},
    protocol::{Reply, Request},
};

use crate::support::{Tab, file, south};

#[test]
fn each_solved_game_fetches_its_own_book_and_says_that_it_is_perfect() {
    let three = "3,3,3,3,3,3/3,3,3,3,3,3/0,0/n";
    for (link, book) in [
        (format!("#pos={three}"), "book-kalah-3.bin"),
        (format!("#rules=empty-capture&pos={three}"), "book-empty-capture-3.bin"),
        (
            format!("#rules=empty-capture&pos={}", three.replace('3', "4")),
            "book-empty-capture-4.bin",
        ),
    ] {
        let mut tab = Tab::open(&format!("{link}&level=perfect"));
        tab.send(Event::Worker(Reply::Ready));
        assert_eq!(Vec::from_iter(tab.files.iter().filter(|it| it.starts_with("book"))), [book]);
        assert!(!tab.requests.iter().any(|it| matches!(it, Request::Start(..))));
        tab.settle();
        assert!(tab.text_of("aria-haspopup").contains("Perfect") && tab.state() == "human");
    }
}

#[test]
fn a_lower_level_fetches_nothing() {
    let mut tab = Tab::open("#level=hard");
    tab.tap(south(1));
    assert!(tab.files.is_empty() && tab.files.is_empty());
}

#[test]
fn a_hint_waits_for_no_network_and_starts_again_with_it() {
    let mut tab = Tab::open("#rules=mangala");
    tab.settle();
    tab.act(Action::Hint);
    let (name, id) = (tab.files.pop().unwrap(), tab.last_request_id());
    assert!(name == "network-mangala.bin" && !tab.timers.contains(&Timer::Book));
    tab.requests.clear();
    tab.send(Event::Fetched(name.clone(), Some(file(&name))));
    assert!(matches!(tab.requests[0], Request::Network(_)) && tab.last_request_id() == id);
    // A new worker is given it too.
    tab.requests.clear();
    tab.send(Event::Worker(Reply::Ready));
    assert!(matches!(tab.requests[0], Request::Network(_)));
}

#[test]
fn a_missing_or_damaged_network_costs_no_answer() {
    for bytes in [None, Some(b"<html>".to_vec())] {
        let mut tab = Tab::open("#pos=1,0,0,2,0,1/0,1,0,0,2,1/20,20/s");
        tab.act(Action::Hint);
        let name = tab.files.pop().unwrap();
        tab.send(Event::Fetched(name, bytes));
        tab.settle();
        assert!(tab.all("data-hint", None).len() == 1 && tab.banner().is_empty());
    }
}
