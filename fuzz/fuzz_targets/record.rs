//! Any text is a file of records or an error, and each game that is read is written back whole.
#![no_main]

use kalah_core::notation::Record;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = (Record::is_in(text), Record::begins(text));
    for record in Record::split(text).unwrap_or_default() {
        if let Ok(game) = record.game() {
            let written = Record::write(&game, record.players().map(Option::unwrap_or_default));
            let again = Record::split(&written.unwrap()).unwrap();
            assert_eq!((again.len(), again[0].game()), (1, Ok(game)));
        }
    }
});
