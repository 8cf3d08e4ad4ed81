//! Whatever reads as a link round-trips.
#![no_main]

use kalah_web::session::link::Link;

libfuzzer_sys::fuzz_target!(|fragment: &str| {
    // Chance would not find the keys that make it a friend's.
    for start in
        ["", "players=2&game=abcdef&seat=north&", "players=2&game=abcdef&seat=north&south="]
    {
        if let Ok(Some(link)) = Link::parse(&format!("{start}{fragment}")) {
            assert_eq!(Link::parse(&link.fragment()), Ok(Some(link)));
        }
    }
});
