//! Text as people paste it and as spreadsheets save it.

mod common;

use common::seeded;
use kalah_core::{
    notation::{Entry, List},
    *,
};
use proptest::prelude::*;

const POSITION: &str = "1,0,3,0,2,1/2,0,3,2,1,0/18,15/n";

/// `P` stands for a position. Gives what was read in the same short way, or the error.
fn told(entry: Result<Entry, NotationError>) -> String {
    entry.map_or_else(
        |error| format!("error: {error}"),
        |Entry { rules, has_start, start, moves, .. }| {
            let start = start.filter(|&it| it != Position::START).map(|it| it.to_string());
            let start = has_start.then(|| start.unwrap_or("start".into()));
            let parts = [start, Some(format_moves(&moves)), rules.map(|it| it.to_string())];
            let parts: Vec<_> = parts.into_iter().flatten().filter(|it| !it.is_empty()).collect();
            parts.join(" ").replace(POSITION, "P")
        },
    )
}

fn check(read: fn(&str) -> String, cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|&(text, expected)| {
        let found = read(&text.replace("{P}", POSITION));
        let fits = match expected.strip_prefix("error: ") {
            Some(cause) => found.starts_with("error: ") && found.contains(cause),
            None => found == expected,
        };
        (!fits).then(|| format!("{text:?} gave {found:?}, not {expected:?}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>().join("\n"), "");
}

fn entry(text: &str) -> String {
    told(text.parse())
}

fn list(text: &str) -> String {
    List::read_all(text).into_iter().map(|row| told(row.entry)).collect::<Vec<_>>().join(" | ")
}

#[test]
fn a_header_says_which_column_is_which() {
    check(
        list,
        &[
            ("position,note\n\"{P}\",from the Mangala club night", "P"),
            ("position,name,rules\n\"{P}\",Game #2,mangala", "P mangala"),
            ("position,club,rules\n\"{P}\",Mangala,kalah\n\"{P}\",Mangala,", "P kalah | P"),
            ("position,game\n\"{P}\",Mangala", "P mangala"),
            (
                "Konum;Kurallar\n{P};empty capture\n{P};Boş yakalama",
                "P empty-capture | P empty-capture",
            ),
            ("position,rule set\n\"{P}\",mangla", "error: \"mangla\" is not a rule set"),
            ("link,rules\nhttps://x.org/#moves=36,mangala", "start 36 mangala"),
            ("link,rules\nhttps://x.org/#moves=36&rules=kalah,mangala", "error: two rule sets"),
            ("id,position\n#1,\"{P}\"\n# a comment\n#2,{P}\n3,{P}", "P | P | P"),
            ("#,position,rules\n1,{P},mangala", "P mangala"),
            ("#position\tmoves\nstart\t36", "start 36"),
            ("link,rating\nhttps://x.org/#moves=36,4", "start 36"),
            ("link,rating\nhttps://x.org/#pos={P}&moves=1,4", "P 1"),
            ("link,rating\n\"https://x.org/#moves=3,6\",4", "start 36"),
            ("link,rating\nhttps://x.org/#moves=3,6,4", "error: where the moves end"),
            (
                "position,moves\nstart,36\nstart,3,6\nstart,\nstart,36.0",
                "start 36 | start 36 | start | start 36",
            ),
            ("position  moves\nstart 36\n{P}   1", "start 36 | P 1"),
            ("position,moves,note\nstart,3,6,good", "error: where the moves end"),
            ("position,number of moves\nstart,36", "start"),
            ("start,moves,position\nstart,3,\"{P}\"", "start 3"),
            ("moves,rules\n46,mangala", "start 46 mangala"),
            ("moves\n36\n3 6", "start 36 | start 36"),
            ("position,moves\n,36", "error: expected 4 parts"),
            ("date,position,source\n12/03/2026,{P},https://x.org/a/b/c?level=3#top=1", "P"),
            ("position,after\n\"{P}\",\"4,4,4,4,4,4/4,4,4,4,4,4/0,0/s\"", "P"),
            ("position,link\n\"{P}\",https://x.org/#puzzle=start&rules=mangala", "P mangala"),
            ("note,position\n\"two\nlines, \"\"quoted\"\"\",\"{P}\"", "P"),
            ("note,position\n\"open,{P}", "error: never closed"),
            ("position,note\n7,{P},x", "error: expected 6 counts"),
            ("Club night\nSaved 12/03/2026\n,,\nposition,rules\n\"{P}\",mangala\n,,", "P mangala"),
            ("position,rules\n{P},mangala\nrules,position\nkalah,{P}", "P mangala | P kalah"),
            ("| position | rules |\n|---|---|\n| {P} | mangala |", "P mangala"),
            ("Start position,Rules used\n\"{P}\",mangala", "P mangala"),
        ],
    );
}

#[test]
fn with_no_header_a_line_is_searched() {
    check(
        list,
        &[
            (
                "{P}\tmangala\n{P}\t2\t3\tmangala\n{P} 2 3 mangala",
                "P mangala | P mangala | P mangala",
            ),
            ("{P},from the Mangala club night\n{P} from the Mangala club night", "P | P"),
            ("{P},Game #2,mangala\n{P} # or mangala", "P mangala | P"),
            ("12/03/2026\t{P}\n2026-03-12,{P}\n12/03/2026,{P}\n\"{P}\",12/3/26", "P | P | P | P"),
            ("https://x.org/a/b;{P}\n{P}\thttps://x.org/#section=2", "P | P"),
            ("#1,\"{P}\"\n#{P}\n#1\t{P}\n#mangala\t{P}", "P | P"),
            ("{P}\tmangala\tkalah", "error: two rule sets"),
            (
                "https://x.org/#moves=3,6\nhttps://x.org/#moves=36,4&level=hard",
                "start 36 | start 364",
            ),
            ("https://x.org/#moves=36,4", "error: where the moves end"),
            ("https://x.org/#moves=46,mangala", "start 46 mangala"),
            (
                "start\tmangala\n-{P}",
                "start mangala | error: \"-1\" is not a number of seeds from 0 to 72",
            ),
            ("36", "error: expected 4 parts"),
        ],
    );
}

#[test]
fn a_message_gives_what_its_writer_meant() {
    check(
        entry,
        &[
            ("{P} sent at 12:34", "P"),
            ("[12:34] Ali: {P}", "P"),
            ("12:34 {P}", "P"),
            ("Mangala: {P}", "P mangala"),
            ("{P} (Mangala)", "P mangala"),
            ("Rules: mangala\n{P}", "P mangala"),
            ("Rules: mangla\n{P}", "error: not a rule set"),
            ("Mangala: start", "start mangala"),
            ("{P}, moves: 13", "P 13"),
            ("position\tmoves\n{P}\t13", "P 13"),
            ("{P}\n4,4,4,4,4,4/4,4,4,4,4,4/0,0/s", "error: several"),
            ("1,2,3/4,4,4,4,4,4/0,0/s", "error: expected 6 counts in \"1,2,3\""),
            ("Look: 4,4,x,4,4,4/4,4,4,4,4,4/0,0/s today", "error: \"x\" is not a number"),
            ("4 4 4 4 4 4 0 4 4 4 4 4 4 0", "error: put slashes"),
            ("1,1,1,1,1,1,6,1,1,1,1,1,1,6", "error: put slashes"),
            ("You: 3 6 Bot: 2", "error: move 3: \"Bot:\""),
            ("36 sent at 12:34", "error: \"sent\""),
            ("Mangala: 4 6", "46 mangala"),
            ("https://x.org/", "error: expected 4 parts"),
        ],
    );
}

#[test]
fn a_link_is_read_whole_or_not_at_all() {
    check(
        entry,
        &[
            ("https://x.org/#moves=36 thanks", "start 36"),
            ("See https://x.org/#moves=46&rules=mangala at 5?", "start 46 mangala"),
            ("https://x.org/#pos={P} sent at 12:34", "P"),
            ("https://x.org/#pos={P}, thanks!", "P"),
            ("Mangala: https://x.org/#moves=46", "start 46 mangala"),
            ("#moves=3;6;2&rules=empty capture", "start 362 empty-capture"),
            ("https%3A%2F%2Fx.org%2F%23moves%3D36", "start 36"),
            ("#moves=36&from=chat&utm_source=x", "start 36"),
            ("https://x.org/?moves=1#moves=36", "start 36"),
            ("#moves=36 5 minutes ago", "error: \"minutes\""),
            ("https://x.org/#moves=3 https://x.org/#moves=4", "error: several"),
            ("#position={P}", "error: \"position\" is not understood"),
            ("#level=hard&p={P}", "error: \"p\" is not understood"),
            ("#moves=46&rule=mangala", "error: \"rule\" is not understood"),
            ("#ves=36&level=hard", "error: \"ves\" is not understood"),
            ("#moves=46&seat=north&check=534d8c", "error: cut short"),
        ],
    );
}

#[test]
fn moves_are_read_in_each_way_that_they_are_written() {
    let moves =
        |text: &str| told(parse_moves(text).map(|moves| Entry { moves, ..Entry::default() }));
    check(
        moves,
        &[
            ("36 2", "362"),
            ("1. 36 2. 2", "362"),
            ("1) 3 6 2) 2", "362"),
            ("3;6;2;1", "3621"),
            ("CF", "36"),
            ("1. CF 2. b", "362"),
            ("1. 3 2. 6\n3.2 4.1", "3621"),
            ("You 1. 3 2. 6 Bot 3. 2", "362"),
            ("Player 1\n1.3 ✓\n2.6 −2\nPlayer 2\n3.2 ??", "362"),
            ("1. oyuncu 1.3 2.6 2. oyuncu 3.2", "362"),
            ("You1.32.6Bot3.2", "362"),
            ("3 6 12", "error: move 3: \"12\" is not a pit"),
            ("3 6 10", "error: move 3: \"10\" is not a pit"),
            ("3 C", "error: move 2: \"C\""),
            ("CG", "error: move 2"),
            ("1.234", "error: \"1.234\""),
            ("5. 3 6. 2", "error: \"5.\""),
            ("3. 6. 2.", "error: \"3.\""),
            ("1. 3 Bot: 2", "error: \"Bot:\""),
            ("1.3 2.6 2.5", "error: \"2.5\""),
        ],
    );
}

fn played(rules: Rules, choices: &[usize]) -> Game {
    let mut game = Game::new(rules, rules.start());
    for choice in choices {
        let moves: Vec<_> = rules.successors(&game.position()).collect();
        if let Some(&(pit, _)) = moves.get(choice % moves.len().max(1)) {
            game.play(pit).unwrap();
        }
    }
    game
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_game_is_read_back_from_any_table(
        rules in prop::sample::select(&Rules::ALL[..]),
        choices in prop::collection::vec(0..6_usize, 1..40),
        separator in prop::sample::select(&["\t", ";", ",", "|"][..]),
        order in Just(vec![0, 1, 2, 3]).prop_shuffle(),
        note in "(Mangala|kalah|start|[#=/,;:|\"0-9 ş]){0,8}",
        quoted: bool,
    ) {
        let game = played(rules, &choices);
        let (first, rest) = game.moves().split_at(game.moves().len() / 2);
        let start = Game::with_moves(rules, rules.start(), first).unwrap().position();
        let quote = |text: String| format!("\"{}\"", text.replace('"', "\"\""));
        let position = if quoted { quote(start.to_string()) } else { start.to_string() };
        let cells = [position, format_moves(rest), rules.to_string(), quote(format!("x{note}"))];
        let row = |cells: [&str; 4]| order.iter().map(|&at| cells[at]).collect::<Vec<_>>().join(separator);
        let table = row(["Position", "Moves", "Rules", "Note"]) + "\r\n" + &row(cells.each_ref().map(|it| &**it));
        let expected = Entry { numbered: None, rules: Some(rules), has_start: true, start: Some(start), moves: rest.to_vec() };
        prop_assert_eq!(table.parse(), Ok(expected), "{}", table);
    }

    #[test]
    fn no_text_makes_the_reader_panic(
        text in "(1,0,3,0,2,1|/|18,15/n|#|%23|moves|pos|=|&|start|position|rules|[0-9.,;:|\"\t\n İıé−]){0,24}"
    ) {
        if let Ok(Entry { start: Some(start), .. }) = text.parse() {
            prop_assert_eq!(start.to_string().parse::<Entry>().unwrap().start, Some(start));
        }
        prop_assert!(List::read_all(&text).len() <= text.split('\n').count());
    }
}
