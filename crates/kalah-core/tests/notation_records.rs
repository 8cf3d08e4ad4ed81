//! Game records, as other programs and their users save them.

mod common;

use common::{position_under, seeded};
use kalah_core::{
    Game, Pit, Rules, format_moves,
    notation::{Entry, MAX_RECORD_BYTES, Record},
};
use proptest::{prelude::*, sample::select};

const PLAYOK: &str = "[Event \"1\"]\n[White \"Aida\"]\n[Black \"Erlan\"]\n[Result \"0-1\"]\n\n\
    1. 76(10) 76(10) 2. 99 12 3. 78 57 4.\n89(24) 25(22) 5. 91X 0-1 {zero}\n";
const OGN: &str = "[Variant \"Oware Abapa\"]\n[South \"Ama \\\"Ace\\\"\"]\n[North \"?\"]\n\n\
    1. F f { a decent face-off } 2. B!? (2. A {bad)} (2. C) b) e $1\n3. A+0 ; a faded idea\n*\n";

/// Each game's rules and moves, or its error.
fn read(text: &str) -> Vec<String> {
    assert!(Record::is_in(text), "{text}");
    let told = |record: Record| match record.game() {
        Ok(game) => format!("{} {}", game.rules(), format_moves(game.moves())),
        Err(error) => error.to_string(),
    };
    Record::split(text).unwrap().into_iter().map(told).collect()
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let file = [PLAYOK, OGN, PLAYOK].join("\n");
    let expected = ["togyzkumalak 779175829", "oware 66251", "togyzkumalak 779175829"];
    for text in [
        file.replace('\n', "\r\n"),
        file.replace('\n', "\r"),
        format!("\u{feff}{PLAYOK}\u{feff}{OGN}\u{feff}{PLAYOK}\u{1a}"),
        format!("Our club's games\n\n```\n{file}```"),
        file.replace(". ", ".").replace("(10)", " (10)").replace('X', "Х"),
        file.replace("\n\n", "\n").replace("]\n[", "] ["),
        file.replace("{zero}\n", "{zero}\n-----\nWell played\n"),
        file,
    ] {
        assert_eq!(read(&text), expected, "{text}");
    }
}

#[test]
fn tags_give_the_players_and_the_start() {
    assert_eq!(Record::split(OGN).unwrap()[0].players(), [Some("Ama \"Ace\""), None]);
    assert_eq!(Record::split(PLAYOK).unwrap()[0].players(), [Some("Aida"), Some("Erlan")]);
    let set_up = Record::split("[FEN \"1-0-0-0-0-2-1-2-0-0-0-3-20-19-N\"]\n1. f").unwrap();
    assert_eq!(set_up[0].game().unwrap().position().to_string(), "2,1,1,0,0,2/1,2,0,0,0,0/20,19/s");
}

#[test]
fn games_need_neither_tags_nor_moves() {
    assert_eq!(read("1. 76(10) 98 2. 66\n1. 19 1-0"), ["togyzkumalak 796", "togyzkumalak 1"]);
    assert_eq!(read("[South \"A\"]\n\n[South \"B\"]\n1. Ff"), ["oware ", "oware 66"]);
}

#[test]
fn a_bad_move_is_named_with_its_game_and_spoils_no_other() {
    for (text, error) in [
        (PLAYOK.replace("99 12", "99 13"), "move 4 (\"2... 13\"): its last stone lands in pit 2"),
        (PLAYOK.replace("78", "78X"), "move 5 (\"3. 78X\"): it makes no tuzdyk"),
        (PLAYOK.replace("(24)", "(26)"), "move 7 (\"4. 89\"): it brings the mover's total to 24"),
        (PLAYOK.replace("99", "9"), "move 3 (\"2. 9\"): it is not a move in PlayOK's form"),
        (PLAYOK.replace("{zero}", "").replace("4.", "{4."), "a \"{\" is never closed"),
        (OGN.replace("F f", "F F"), "move 2 (\"1... F\"): it is the other side's turn"),
        (OGN.replace("F f", "A a A"), "move 3 (\"2. A\"): pit 1 is empty"),
        (OGN.replace("F f", "e4"), "move 1 (\"1. e4\"): it is not a move in OGN"),
        (OGN.replace("Abapa", "Namnam"), "\"Oware Namnam\" is not a variant"),
    ] {
        let games = read(&[OGN, &text, OGN].concat());
        assert!(games[1].starts_with(&format!("game 2: {error}")), "{games:?}");
        assert_eq!([&games[0], &games[2]], ["oware 66251"; 2]);
    }
    assert!(
        Record::split(&" ".repeat(MAX_RECORD_BYTES + 1))
            .unwrap_err()
            .to_string()
            .starts_with("longer")
    );
}

#[test]
fn numbered_moves_follow_the_rules_in_force() {
    let moves = |text: &str, rules| {
        let game = text.parse::<Entry>().and_then(|entry| entry.game(rules));
        game.map_or_else(|error| error.to_string(), |game| format_moves(game.moves()))
    };
    assert_eq!(moves("1. 76 98 2. 66", Rules::Togyzkumalak), "796");
    assert_eq!(moves("79 68", Rules::Togyzkumalak), "7968");
    assert_eq!(moves("1.72.93.6", Rules::Togyzkumalak), "796");
    assert_eq!(moves("#rules=togyzkumalak&moves=1. 76(10) 76(10)", Rules::Kalah), "77");
    assert_eq!(moves("rules,moves\ntogyzkumalak,1. 76(10) 98", Rules::Kalah), "79");
    assert_eq!(moves("1. 36 2. 2", Rules::Kalah), "362");
    assert_eq!(moves("1. F f 2. B", Rules::Oware), "662");
    assert!(moves("1. 7 9", Rules::Togyzkumalak).contains("not a move in PlayOK's form"));
    assert!(moves("1. 36(10)", Rules::Kalah).contains("is not a pit"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_record_that_is_written_is_read_back(
        (rules, start) in select(&[Rules::Oware, Rules::Togyzkumalak][..]).prop_flat_map(|rules| {
            (Just(rules), prop_oneof![Just(rules.start()), position_under(rules, u8::MAX)])
        }),
        choices in prop::collection::vec(any::<usize>(), 0..300),
        name in "A[\"\\\\\\]\\[{ a-zç]{0,8}z",
    ) {
        let mut game = Game::new(rules, start);
        for choice in choices {
            let moves: Vec<Pit> = rules.moves(&game.position()).collect();
            choice.checked_rem(moves.len()).inspect(|&index| game.play(moves[index]).unwrap());
        }
        let text = Record::write(&game, [&name, ""]).unwrap();
        let records = Record::split(&text.repeat(2)).unwrap();
        prop_assert!(records.len() == 2 && text.lines().all(|line| line.len() < 80));
        prop_assert_eq!((records[1].game(), records[1].players()), (Ok(game), [Some(&*name), None]));
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in "([\\[\\]{}()\"\\\\.;+\n 0-9A-FXİ“]|\\[FEN \"|1\\. )*") {
        for record in Record::split(&text).unwrap_or_default() {
            let is_named = record.game().err().is_none_or(|it| it.to_string().starts_with("game "));
            prop_assert!(is_named);
        }
    }
}
