//! Whatever reads as a link round-trips.
#![no_main]

use kalah_web::session::link::Link;

libfuzzer_sys::fuzz_target!(|fragment: &str| {
    // Chance would not find the keys that make it a friend's.
    let friends = ["players=2&game=abcdef&seat=north&", "players=2&game=abcdef&seat=north&south="];
    for start in friends.into_iter().chain(["", "live=0123456789abcdef&"]) {
        if let Ok(Some(link)) = Link::parse(&format!("{start}{fragment}")) {
            assert_eq!(Link::parse(&link.fragment()), Ok(Some(link)));
        }
    }
});
