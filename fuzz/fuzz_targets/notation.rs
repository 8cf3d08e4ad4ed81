//! Whatever reads as a position or as moves round-trips, and can be played.
#![no_main]

use kalah_core::{Position, Rules, format_moves, notation::Entry, parse_moves};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(Entry { start: Some(position), .. }) = text.parse() {
        assert_eq!(position.to_string().parse::<Position>(), Ok(position));
        for (_, next) in Rules::ALL.into_iter().flat_map(|rules| rules.successors(&position)) {
            assert_eq!(next.total(), position.total());
        }
    }
    if let Ok(moves) = parse_moves(text) {
        assert_eq!(parse_moves(&format_moves(&moves)), Ok(moves));
    }
});
