//! Whatever reads as a link round-trips.
#![no_main]

use kalah_web::app::{Letter, Link};

libfuzzer_sys::fuzz_target!(|fragment: &str| {
    if let Ok(Some(link)) = Link::parse(fragment) {
        assert_eq!(Link::parse(&link.fragment()), Ok(Some(link)));
    }
    // Chance would not find the keys that make it a friend's.
    for start in
        ["", "players=2&game=abcdef&seat=north&", "players=2&game=abcdef&seat=north&south="]
    {
        if let Ok(Some(letter)) = Letter::parse(&format!("{start}{fragment}")) {
            assert_eq!(Letter::parse(&letter.fragment()), Ok(Some(letter)));
        }
    }
});
