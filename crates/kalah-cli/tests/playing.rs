//! The commands that play: what they print, and how they exit.

mod common;

use std::{
    io::{BufRead, BufReader, Write},
    process::Stdio,
};

use common::{field, kalah, printed};
use kalah_core::coach::Puzzle;

const OVER: &str = "0,0,0,0,0,0/0,0,0,0,0,0/24,24/-";

/// The percentage that the first player scores.
fn score(arguments: &str) -> f64 {
    let table = printed(&format!("arena {arguments}"));
    field(&table, 1, 6).trim_end_matches('%').parse().unwrap()
}

#[test]
fn play_prints_the_position_reached() {
    assert_eq!(printed("play start 3"), "4,4,0,5,5,5/4,4,4,4,4,4/1,0/s\n");
    assert_eq!(printed("play --rules mangala start 4"), "4,4,4,1,5,5/4,4,4,4,4,4/1,0/s\n");
}

#[test]
fn perft_counts_sequences() {
    assert_eq!(printed("perft start 2"), "35\n");
    assert_eq!(printed(&format!("perft {OVER} 1")), "0\n");
}

#[test]
fn move_follows_its_seed() {
    let pit = |seed| printed(&format!("move --level beginner --seed {seed} start"));
    assert_eq!(pit(1), pit(1));
    assert!((2..10).any(|seed| pit(seed) != pit(1)));
}

#[test]
fn perfect_finds_the_only_win_where_hard_does_not() {
    let puzzles = Puzzle::parse_all(include_str!("../../../data/puzzles.txt")).unwrap();
    let Puzzle { position, pit, .. } = *puzzles.last().unwrap();
    let plays_it = |level, seed| {
        printed(&format!("move --level {level} --seed {seed} {position}")) == format!("{pit}\n")
    };
    assert!(plays_it("perfect", 0) && !(0..10).all(|seed| plays_it("hard", seed)));
}

#[test]
fn move_answers_each_line_before_it_reads_the_next() {
    let mut command = kalah("move --level hard -");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (position, pit) in [("start", "3"), ("1,0,0,0,0,9/1,1,1,1,20,1/7,7/s", "1")] {
        writeln!(input, "{position}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), pit);
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn bad_input_exits_2_and_is_named() {
    for (arguments, cause) in [
        ("play start 33", "move 2: pit 3 is empty"),
        ("play start 7", "\"7\" is not a pit"),
        ("play 4,4/4,4/0,0/s 1", "expected 6 counts"),
        ("perft start deep", "deep"),
        ("perft --rules bao start 1", "bao"),
        ("move --level expert start", "\"expert\" is not a level"),
        ("move --level easy --seed x start", "--seed"),
        (&format!("move --level easy {OVER}"), "the game is over"),
        ("arena easy nobody", "nobody"),
        ("arena easy", "OPPONENT"),
        ("arena --games 0", "--games"),
        ("arena --seeds 7", "--seeds"),
        ("arena --within 1", "--opening"),
        ("arena --opening 1", "only 6 of 200"),
        ("arena easy run:", "it is empty"),
        ("arena easy run:no-such-program", "no-such-program"),
        ("puzzles --count 0", "--count"),
    ] {
        let output = kalah(arguments).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(output.stdout.is_empty() && message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn the_arena_plays_whole_pairs_of_games_and_follows_its_seed() {
    let table = printed("arena random random --games 399");
    assert!(table.lines().nth(1).unwrap().starts_with("random\trandom\t400\t"), "{table}");
    assert_eq!(printed("arena random random --games 399"), table);
    assert_ne!(printed("arena random random --games 399 --seed 1"), table);
}

/// The arena's match between `easy` and the command itself with these arguments.
fn against_program(options: &str, arguments: &str) -> std::process::Output {
    let program = format!("run:'{}' {arguments}", env!("CARGO_BIN_EXE_kalah"));
    kalah(&format!("arena --games 20 {options} easy")).arg(program).output().unwrap()
}

#[test]
fn an_outside_program_plays_any_game_from_random_openings() {
    for rules in ["kalah", "oware", "avalanche"] {
        let output =
            against_program(&format!("--rules {rules} --opening 3"), "move --level medium -");
        let table = String::from_utf8(output.stdout).unwrap();
        let [wins, losses] = [3, 5].map(|at| field(&table, 1, at).parse::<u32>().unwrap());
        assert!(field(&table, 1, 2) == "20" && losses > wins, "{table}");
        assert!(String::from_utf8(output.stderr).unwrap().contains("mean time"));
    }
}

#[test]
fn a_program_that_stops_or_answers_no_pit_ends_the_match_and_is_named() {
    for (arguments, cause) in [("perft nowhere 1", "it has stopped"), ("play -", "is not one pit")]
    {
        let output = against_program("", arguments);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{message}");
        assert!(message.contains(cause) && message.contains("#rules=kalah"), "{message}");
    }
}

#[test]
fn level_openings_are_fewer() {
    let found = |within| {
        kalah(&format!("arena random random --games 60 --opening 2 {within}")).output().unwrap()
    };
    assert!(found("").status.success());
    assert_eq!(found("--within 0").status.code(), Some(2));
}

#[test]
fn beginner_beats_random_play_but_not_always() {
    assert!((55.0..=80.0).contains(&score("beginner random")));
}

fn assert_ladder(options: &str, least: f64) {
    for players in ["easy beginner", "medium easy --games 70", "hard medium --games 16"] {
        let score = score(&format!("{players} {options}"));
        assert!(score >= least, "{players} {options}: {score}%");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    assert_ladder("", 70.0);
}

#[test]
fn each_level_beats_the_one_below_with_six_seeds() {
    assert_ladder("--seeds 6", 65.0);
}

#[test]
fn each_level_beats_the_one_below_in_mangala() {
    assert_ladder("--rules mangala", 65.0);
}

#[test]
fn hard_beats_a_plain_minimax() {
    assert!(score("hard minimax --games 30") >= 80.0);
}
