mod common;

use common::seeded;
use kalah_core::*;
use proptest::prelude::*;

#[test]
fn malformed_positions_name_their_cause() {
    for (text, cause) in [
        ("", "found 1"),
        ("4,4,4,4,4,4/4,4,4,4,4,4/0,0", "found 3"),
        ("4,4,4,4,4/4,4,4,4,4,4/0,0/s", "expected 6 counts in \"4,4,4,4,4\""),
        ("4,4,4,4,4,4/4,4,4,4,4,4/0/s", "expected 2 counts"),
        ("4,4,x,4,4,4/4,4,4,4,4,4/0,0/s", "\"x\" is not a number"),
        ("4,4,-1,4,4,4/4,4,4,4,4,4/0,0/s", "\"-1\" is not a number"),
        ("4,4,+1,4,4,4/4,4,4,4,4,4/0,0/s", "\"+1\" is not a number"),
        ("4,4,256,4,4,4/4,4,4,4,4,4/0,0/s", "\"256\" is not a number"),
        ("4,4,4,4,4,4/4,4,4,4,4,4/0,0/w", "\"w\" is not a side"),
        ("6,6,6,6,6,6/6,6,6,6,6,6/1,0/s", "73 seeds are too many"),
        ("255,1,0,0,0,0/1,0,0,0,0,0/0,0/s", "257 seeds are too many"),
        ("4,4,4,4,4,4/0,0,0,0,0,0/0,0/s", "North's row is empty"),
        ("0,0,0,0,0,1/0,0,0,0,0,0/9,9/-", "still hold seeds"),
    ] {
        let error = Rules::Kalah.parse_position(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn text_is_read_as_people_pass_it_on() {
    for text in ["START", " (4, 4, 4, 4, 4, 4 / 4,4,4,4,4,4 / 0,0 / S).\r\n"] {
        assert_eq!(text.parse(), Ok(Position::START));
    }
    for text in ["3621", "3 6 2 1", "3,6, 2,1.", "(3-6–2-1)"] {
        assert_eq!(format_moves(&parse_moves(text).unwrap()), "3621");
    }
    assert_eq!(" MANGALA".parse(), Ok(Rules::Mangala));
}

#[test]
fn a_bad_move_is_named_by_its_number() {
    let error = |rules: Rules, text| {
        Game::new(rules, rules.start()).play_written(text).unwrap_err().to_string()
    };
    assert_eq!(error(Rules::Kalah, "3 6 7"), "move 3: \"7\" is not a pit from 1 to 6");
    assert_eq!(error(Rules::Togyzkumalak, "7 0"), "move 2: \"0\" is not a pit from 1 to 9");
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn whatever_parses_round_trips(text in "([0-9 ],){5}[0-9]/([0-9],){5}[0-9x]/[0-9]{1,3},0/[sSn\\-é]|\\PC*") {
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
        if let Ok(moves) = parse_moves(&text) {
            prop_assert_eq!(parse_moves(&format_moves(&moves)), Ok(moves));
        }
    }
}
