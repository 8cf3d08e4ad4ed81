//! The commands that solve, the book that they carry, and the perfect level as they judge it.

mod common;

use std::{
    fs,
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Stdio},
};

use common::{assert_fails, field, kalah, printed, scratch};
use kalah_core::{Outcome, Pit, Position, Rules, Side, solver::Book};
use oorandom::Rand32;

const ENDGAME: &str = "0,1,2,0,2,1/4,0,3,2,1,0/18,14/s";
const MIDDLE_GAME: &str = "1,4,0,3,2,3/2,0,5,1,3,2/12,10/n";
/// The games that have a book, and their values.
const BOOKS: [(Rules, u8, i16); 4] = [
    (Rules::Kalah, 3, 2),
    (Rules::Kalah, 4, 8),
    (Rules::EmptyCapture, 3, 2),
    (Rules::EmptyCapture, 4, 10),
];
/// Late enough for a book from here to take a moment.
const LATE_OPENING: &str = "3,3,2,3,2,3/3,2,3,3,2,3/8,8/s";

/// A command that answers a position on each line.
struct Dialogue(Child, Lines<BufReader<ChildStdout>>);

impl Dialogue {
    fn new(arguments: &str) -> Dialogue {
        let child = kalah(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap()).lines();
        Dialogue(child, answers)
    }

    fn ask(&mut self, position: &Position, field: usize) -> i16 {
        writeln!(self.0.stdin.as_ref().unwrap(), "{position}").unwrap();
        self.1.next().unwrap().unwrap().split('\t').nth(field).unwrap().parse().unwrap()
    }

    fn pit(&mut self, position: &Position) -> Pit {
        Pit::new(self.ask(position, 0) as u8).unwrap()
    }
}

impl Drop for Dialogue {
    fn drop(&mut self) {
        self.0.wait().ok();
    }
}

#[test]
fn solve_prints_the_value_and_a_best_pit_or_every_pit() {
    assert_eq!(printed(&format!("solve {ENDGAME}")), format!("{ENDGAME}\t4\t6\n"));
    let all = printed(&format!("solve --all --memory 0 {ENDGAME}"));
    assert_eq!(all, format!("{ENDGAME}\t4\t-,-2,0,-,-2,4\n"));
}

#[test]
fn solve_follows_the_rules_given() {
    let value = |rules| {
        let line = printed(&format!("solve --rules {rules} 1,0,0,0,0,0/0,0,0,0,0,3/0,0/s"));
        line.split('\t').nth(1).unwrap().to_owned()
    };
    assert_eq!([Rules::Kalah, Rules::EmptyCapture, Rules::Mangala].map(value), ["2", "-2", "-4"]);
}

#[test]
fn solve_takes_the_start_from_the_book() {
    // With no tables, a search would take hours.
    assert_eq!(printed("solve --memory 0 start"), format!("{}\t8\t3\n", Position::START));
}

#[test]
fn slow_solve_gives_the_published_values_of_the_four_seed_starts() {
    for (options, value) in [("--rules kalah", 8), ("--rules empty-capture --threads 2", 10)] {
        let line = printed(&format!("solve --no-book {options} start"));
        assert_eq!(line, format!("{}\t{value}\t3\n", Position::START));
    }
}

#[test]
fn solve_gives_the_same_values_on_any_number_of_threads_and_without_the_network() {
    let values = |options| printed(&format!("solve --all --memory 8M {options} {MIDDLE_GAME}"));
    for options in ["--threads 0", "--threads 3", "--no-network"] {
        assert_eq!(values(options), values(""), "{options}");
    }
}

#[test]
fn a_limit_leaves_true_bounds_and_the_likeliest_pit() {
    let range = |text: &str| {
        let (low, high) = text.split_once("..").unwrap_or((text, text));
        low.parse::<i16>().unwrap()..=high.parse().unwrap()
    };
    let line = printed("solve --no-book --nodes 2000000 start");
    let value = range(field(&line, 0, 1));
    assert!(value.contains(&8) && (3..80).contains(&value.len()), "{line}");
    assert_eq!(field(&line, 0, 2), "3");
    assert!(printed("solve --rules mangala --time 0.05 --threads 2 start").contains(".."));

    let [whole, ample, cut] = ["", "--time 1000", "--nodes 30000"]
        .map(|limit| printed(&format!("solve --all {limit} {MIDDLE_GAME}")));
    assert!(ample == whole && cut.contains(".."), "{ample}{cut}");
    for (value, bounds) in field(&whole, 0, 2).split(',').zip(field(&cut, 0, 2).split(',')) {
        assert!(value == bounds || range(bounds).contains(&value.parse().unwrap()), "{whole}{cut}");
    }
}

#[test]
fn bad_input_exits_2_and_is_named() {
    fs::write(scratch("page.bin"), "<!doctype html>").unwrap();
    fs::write(
        scratch("kalah.bin"),
        Book::for_position(Rules::Kalah, &Position::START).unwrap().to_bytes(),
    )
    .unwrap();
    for (arguments, cause) in [
        ("solve 0,0,0,0,0,0/0,0,0,0,0,0/24,24/-", "the game is over"),
        ("solve 4,4,4", "4,4,4"),
        ("solve --memory lots start", "such as 512M"),
        ("solve --memory 99999999999G start", "that much memory"),
        ("solve --threads many start", "--threads"),
        ("solve --time=-1 start", "expected seconds"),
        ("solve --time NaN start", "expected seconds"),
        ("solve --nodes 1.5 start", "--nodes"),
        ("book", "<FILE>"),
        ("book --rules mangala new.bin", "mangala"),
        ("book page.bin", "not an opening book"),
        ("book --rules empty-capture kalah.bin", "is not for"),
        ("book nowhere/new.bin", "nowhere"),
        ("book --verify missing.bin", "missing.bin"),
    ] {
        assert_fails(arguments, 2, cause);
    }
}

#[test]
fn the_bench_signature_repeats() {
    let signature = |memory| {
        let report = printed(&format!("bench --rules mangala --memory {memory}"));
        report.lines().last().unwrap().strip_prefix("signature ").unwrap().to_owned()
    };
    let first = signature("8M");
    assert_eq!(signature("8M"), first);
    assert_ne!(signature("4M"), first);
}

#[test]
fn slow_a_book_resumes_to_the_same_bytes_and_a_wrong_one_fails() {
    let (whole, resumed) = (scratch("whole.bin"), scratch("resumed.bin"));
    let common = format!("--from {LATE_OPENING} --memory 64M");
    printed(&format!("book whole.bin --slow 2000 --threads 3 {common}"));
    let whole = fs::read(whole).unwrap();
    let mut book = Book::from_bytes(&whole).unwrap();
    assert!(book.len() > 3);

    let start = LATE_OPENING.parse().unwrap();
    let (pit, value) = book.get(&start).unwrap();
    let mut begun = Book::for_position(Rules::Kalah, &Position::START).unwrap();
    begun.insert(&start, pit, value);
    fs::write(&resumed, begun.to_bytes()).unwrap();
    printed(&format!("book resumed.bin --slow 2000 --threads 1 {common}"));
    assert_eq!(fs::read(&resumed).unwrap(), whole);

    for wrong in [value - 2, value + 2] {
        book.insert(&start, pit, wrong);
        fs::write(&resumed, book.to_bytes()).unwrap();
        assert_fails(&format!("book --verify resumed.bin {common}"), 1, LATE_OPENING);
    }
}

#[test]
fn each_book_is_filed_under_its_game_and_built_in() {
    for (rules, seeds, value) in BOOKS {
        let start = Rules::Kalah.start_with(seeds, Side::South).unwrap();
        let name = Book::file_name(rules, &start).unwrap();
        let bytes = fs::read(format!("{}/../../data/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        assert!(Book::from_bytes(&bytes).unwrap().covers(rules, &start), "{name}");
        let line = printed(&format!("solve --rules {rules} --nodes 0 {start}"));
        assert_eq!(field(&line, 0, 1), value.to_string(), "{name}");
    }
}

#[test]
fn slow_a_sample_of_each_book_is_proved_again() {
    for (rules, seeds, _) in BOOKS {
        let start = Rules::Kalah.start_with(seeds, Side::South).unwrap();
        let (size, memory) = if seeds == 4 { (24, "256M") } else { (8, "16M") };
        let sample = format!("--sample {size} --seed 1 --depth 2 --memory {memory}");
        let report = printed(&format!("book --verify --rules {rules} --from {start} {sample}"));
        assert!(report.starts_with(&format!("{size} of the ")), "{report}");
        assert!(report.contains(&format!("depth 2: {size} of ")), "{report}");
    }
}

#[test]
fn slow_no_move_of_the_perfect_level_lowers_its_result() {
    let mut judge = Dialogue::new("solve --no-book -");
    let mut result = |position: &Position, side| {
        Outcome::of_margin(match position.turn() {
            None => position.margin(side),
            Some(mover) => judge.ask(position, 1) * if mover == side { 1 } else { -1 },
        })
    };
    let mut perfect = Dialogue::new("move --level perfect -");
    let mut hard = Dialogue::new("move --level hard -");
    let mut random = Rand32::new(5);
    for seat in [Side::South, Side::North, Side::North] {
        let mut position = Position::START;
        while let Some(mover) = position.turn() {
            let pit = if mover == seat {
                perfect.pit(&position)
            } else if random.rand_range(0..8) > 0 {
                hard.pit(&position)
            } else {
                Rules::Kalah.moves(&position).max_by_key(|_| random.rand_u32()).unwrap()
            };
            let next = Rules::Kalah.play(&position, pit).unwrap();
            if mover == seat {
                assert_eq!(result(&next, seat), result(&position, seat), "pit {pit} in {position}");
            }
            position = next;
        }
        assert!(seat == Side::North || position.margin(seat) > 0);
    }
}
