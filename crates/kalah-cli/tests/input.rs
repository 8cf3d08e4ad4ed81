//! The ways in which people hand positions to the command.

mod common;

use std::{fs, process::Output};

use common::{assert_fails, field, kalah, printed, scratch};

const ENDGAME: &str = "0,1,2,0,2,1/4,0,3,2,1,0/18,14/s";
const ANSWER: &str = "0,1,2,0,2,1/4,0,3,2,1,0/18,14/s\t4\t6\n";

/// Runs the command on a file of this name and content.
fn reading(arguments: &str, name: &str, bytes: impl AsRef<[u8]>) -> Output {
    let file = scratch(name);
    fs::write(&file, bytes).unwrap();
    kalah(arguments).stdin(fs::File::open(file).unwrap()).output().unwrap()
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

#[test]
fn a_list_is_read_however_it_was_saved() {
    let two = format!("{ENDGAME}\r\n{ENDGAME}\r\n");
    let marked = format!("\u{feff}{two}");
    let utf16 = [u16::to_le_bytes, u16::to_be_bytes]
        .map(|bytes| marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>());
    let lists = [
        two.replace('\n', ""),
        two.replace(',', " "),
        two.replace(',', "\t"),
        two.replace(',', ";"),
        two.replace(',', " , "),
        format!("position\tvalue\tpit\n{ANSWER}{ANSWER}"),
        format!("sep=;\nNo;Konum\n1;{ENDGAME}\n;;\n2;{ENDGAME};zor"),
        format!("\"id\",\"position\"\n1,\"{ENDGAME}\"\n2,\"{ENDGAME}\",x\n"),
        format!("# Endings\n#https://example.org/#moves=3&rules=kalah\n{two}"),
        format!("{ENDGAME} # or 1/2/3/4\n\n{ENDGAME} #level=hard\n"),
        format!("https://example.org/?lang=tr#pos={ENDGAME}&level=easy\n#puzzle={ENDGAME}\n"),
        marked,
    ];
    let latin1 = [b"# \xe7ukur\n", two.as_bytes()].concat();
    for list in lists.map(String::into_bytes).into_iter().chain(utf16).chain([latin1]) {
        let Output { status, stdout, stderr } = reading("solve --memory 1M -", "list.txt", &list);
        let list = String::from_utf8_lossy(&list);
        assert_eq!((text(&stdout), text(&stderr)), (&*ANSWER.repeat(2), ""), "{list}");
        assert!(status.success(), "{list}");
    }
}

#[test]
fn the_command_reads_its_own_output() {
    for options in ["", "--all", "--all --nodes 0"] {
        let output = printed(&format!("solve {options} {ENDGAME}"));
        assert_eq!(text(&reading("solve -", "own.txt", &output).stdout), ANSWER);
        assert_eq!(text(&reading("move --level hard -", "own.txt", &output).stdout), "6\n");
    }
}

#[test]
fn a_link_is_the_position_that_it_opens_under_its_own_rules() {
    let start = "1,0,0,0,2,0/0,0,0,0,1,3/0,0/s";
    let reached = printed(&format!("play --rules mangala {start} 5"));
    let link = format!("https://example.org/kalah/#pos={start}&moves=5&rules=mangala&seed=7");
    let encoded = link.replace(',', "%2C").replace('#', "%2523");
    for command in ["solve --all", "move --level perfect"] {
        let expected = printed(&format!("{command} --rules mangala {reached}"));
        for link in [&link, &encoded, &link.to_uppercase(), &format!("({link}).")] {
            assert_eq!(printed(&format!("{command} {link}")), expected, "{link}");
        }
    }
    assert_eq!(printed("play #moves=3 6"), printed("play start 36"));
    assert_eq!(field(&printed("solve #level=hard"), 0, 1), "8");
    assert_fails("solve --rules kalah #rules=mangala", 2, "its rules are mangala");
    assert_fails("solve #moves=33", 2, "pit 3 is empty");
    assert_fails("solve #rules=bao", 2, "not a rule set");
}

#[test]
fn each_line_may_name_its_rules() {
    let position = "1,0,0,0,0,0/0,0,0,0,0,3/0,0/s";
    let list = format!("mangala\t{position}\n{position}\n#pos={position}&rules=empty-capture");
    let output = reading("solve -", "rules.txt", list);
    assert_eq!([0, 1, 2].map(|line| field(text(&output.stdout), line, 1)), ["-4", "2", "-2"]);
}

#[test]
fn an_answer_under_a_lines_own_rules_is_the_same_when_it_is_read_back() {
    let position = "1,0,3,0,2,1/2,0,3,2,1,0/18,15/n";
    let list =
        format!("{position}\tmangala\n{position}\tkalah\n#puzzle={position}&rules=empty-capture");
    for command in ["solve --memory 1M -", "solve --memory 1M --all -"] {
        let once = reading(command, "once.txt", &list).stdout;
        let columns = text(&once).lines().map(|line| line.split('\t').nth(3));
        assert_eq!(columns.collect::<Vec<_>>(), [Some("mangala"), None, Some("empty-capture")]);
        assert_eq!([0, 1].map(|line| field(text(&once), line, 1)), ["2", "-2"]);
        assert_eq!(text(&reading(command, "twice.txt", &once).stdout), text(&once));
    }
}

#[test]
fn a_bad_line_is_reported_and_the_rest_are_answered() {
    let bad = [
        ("strat", "expected 4 parts"),
        ("positions", "expected 4 parts"),
        ("#REF!,1,2,0,2,1/4,0,3,2,1,0/18,14/s", "#REF!"),
        // The stores might stand after each row, or after both.
        ("4 4 4 4 4 4 0 4 4 4 4 4 4 0 s", "expected 4 parts"),
        (&format!("7,{ENDGAME}"), "expected 6 counts"),
        (&format!("{ENDGAME}\t4,4,4,4,4,4/4,4,4,4,4,4/0,0/s"), "one position"),
        ("0,0,0,0,0,0/0,0,0,0,0,0/24,24/-", "the game is over"),
        ("s\0t\0a\0r\0t\0", "byte-order mark"),
        (&"4,".repeat(20_000), "longer than 16384 bytes"),
    ];
    let list: String = bad.iter().map(|(line, _)| format!("{line}\r\n{ENDGAME}\r\n")).collect();
    let output = reading("solve --memory 1M -", "bad.txt", list);
    assert_eq!(text(&output.stdout), ANSWER.repeat(bad.len()));
    assert_eq!(output.status.code(), Some(2));
    let mut messages = text(&output.stderr).lines();
    for (number, (_, cause)) in (1..).step_by(2).zip(bad) {
        let message = messages.next().unwrap();
        assert!(message.contains(&format!("line {number}: ")), "{message}");
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(messages.next(), Some("error: lines not answered: 9 of 18"));
}

#[test]
fn a_size_may_have_a_fraction() {
    assert_eq!(printed(&format!("solve --memory 1.5G {ENDGAME}")), ANSWER);
    assert_fails("solve --memory 1.5.1G start", 2, "such as 512M");
}

#[test]
#[cfg(target_os = "linux")]
fn the_default_memory_gives_way_to_a_limit() {
    let script = format!("ulimit -v 100000 && exec \"$0\" solve {ENDGAME}");
    let mut shell = std::process::Command::new("sh");
    let output = shell.args(["-c", &script, env!("CARGO_BIN_EXE_kalah")]).output().unwrap();
    assert_eq!(text(&output.stdout), ANSWER, "{}", text(&output.stderr));
}
