//! The command on files of game records, and under the rules that have them.

mod common;

use std::fs;

use common::{assert_fails, field, kalah, printed, scratch};

/// The first is over, by repetition.
const GAMES: &str = "[FEN \"0-0-0-0-0-1-0-0-0-0-0-1-23-23-S\"]\r\n\r\n\
    1. F f 2. A a 3. B b 4. C c 5. D d 6. E e 24-24\r\n\r\n\
    [FEN \"1-0-2-0-0-2-4-2-0-1-0-0-23-13-S\"]\r\n";

#[test]
fn each_game_of_a_file_gets_one_answer() {
    let utf16 = format!("\u{feff}{GAMES}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes) in [("two.ogn", GAMES.as_bytes().to_vec()), ("two-wide.txt", utf16)] {
        fs::write(scratch(name), bytes).unwrap();
        let ends = "0,0,0,0,0,0/0,0,0,0,0,0/24,24/-\n1,0,2,0,0,2/4,2,0,1,0,0/23,13/s\n";
        assert_eq!(printed(&format!("play {name}")), ends);
        assert_eq!(printed(&format!("move --level hard {name}")).lines().next(), Some("-"));
        let solved = printed(&format!("solve --nodes 100000 {name}"));
        assert_eq!([field(&solved, 0, 1), field(&solved, 1, 3)], ["-", "oware"]);
        let piped = kalah("play -").stdin(fs::File::open(kalah_path(name)).unwrap()).output();
        assert_eq!(piped.unwrap().stdout, ends.as_bytes());
    }
}

fn kalah_path(name: &str) -> String {
    format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"))
}

#[test]
fn a_bad_game_is_named_and_the_rest_are_answered() {
    fs::write(scratch("bad.pgn"), "[White \"A\"]\n1. 76(10) 75\n\n[White \"B\"]\n1. 19\n").unwrap();
    assert_fails("play bad.pgn", 2, "game 1: move 2 (\"1... 75\"): its last stone lands in pit 6");
    assert_eq!(kalah("play bad.pgn").output().unwrap().stdout.split(|&it| it == b'\n').count(), 2);
    assert_fails("play bad.pgn --rules oware", 2, "game 2: its rules are togyzkumalak");
    assert_fails("play missing.ogn", 2, "file \"missing.ogn\"");
}

#[test]
fn a_link_carries_the_history_that_a_repetition_is_judged_by() {
    let link = "#rules=oware&pos=0,0,0,0,0,1/0,0,0,0,0,1/23,23/s&moves=66112233445";
    assert_eq!(printed(&format!("play {link} 5")), "0,0,0,0,0,0/0,0,0,0,0,0/24,24/-\n");
    assert_eq!(field(&printed(&format!("solve --nodes 50 {link}")), 0, 1), "0");
    assert_fails("play 1,0,0,0,3,0/0,0,0,0,0,0/22,22/s 1 --rules oware", 2, "does not reach");
}

#[test]
fn slow_solve_stops_by_itself_where_nothing_can_be_proved() {
    assert!(field(&printed("solve start --rules togyzkumalak"), 0, 1).contains(".."));
}
