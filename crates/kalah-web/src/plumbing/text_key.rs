//! The keys of `www/text`, and its sections that reword them for a game.

include!(concat!(env!("OUT_DIR"), "/text.rs"));
