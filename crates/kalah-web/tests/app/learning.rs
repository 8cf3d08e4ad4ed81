//! Hints, the lesson and puzzles.

use kalah_core::{Hole, Rules, Side, coach::Puzzle};
use kalah_web::messages::{Event, Sheet, action::Action};

use crate::support::{Tab, file, south, text};

/// Pits 2 and 3 win by 10.
const WON: &str = "#pos=0,2,2,0,7,3/0,1,0,0,0,0/16,17/s";

fn play_marked_pit(tab: &mut Tab) {
    tab.settle();
    let pit = tab.all("data-hint", None)[0].attribute("data-pit").unwrap().parse().unwrap();
    tab.play(south(pit));
}

fn follow_hints(tab: &mut Tab, until: &str) {
    while !tab.status().starts_with(until) {
        tab.click("hint");
        play_marked_pit(tab);
    }
}

fn puzzles() -> Vec<Puzzle> {
    Puzzle::parse_all(&String::from_utf8(file("puzzles.txt")).unwrap()).unwrap()
}

#[test]
fn a_hint_that_is_not_proved_says_so() {
    let mut tab = Tab::open("#pos=6,6,6,6,6,6/6,6,6,6,6,6/0,0/s");
    tab.click("hint");
    tab.settle();
    assert!(tab.status().contains("best guess"), "{}", tab.status());
}

#[test]
fn a_hint_marks_a_pit_of_the_side_to_move_under_every_rule_set() {
    for rules in Rules::ALL {
        let more = ",0".repeat(rules.width().get() - 6);
        let link =
            format!("#rules={rules}&players=2&pos=0,1,0,0,0,0{more}/0,2,2,0,7,3{more}/17,16/n");
        let mut tab = Tab::open(&link);
        tab.click("hint");
        tab.settle();
        assert_eq!(tab.all("data-hint", None)[0].attribute("data-side"), Some("north"));
    }
}

#[test]
fn following_the_hints_wins_a_won_position_against_the_top_level() {
    follow_hints(&mut Tab::open(&format!("{WON}&level=perfect")), "You win, 29–19");
}

#[test]
fn the_lesson_is_offered_until_it_is_declined() {
    let mut tab = Tab::open("");
    assert_eq!(tab.all("data-action", Some("offer-lesson")).len(), 1);
    tab.click("decline-lesson");
    tab.reload();
    assert_eq!(tab.all("data-action", Some("offer-lesson")), []);
}

#[test]
fn each_step_of_the_lesson_tells_its_rule() {
    for (rules, morals) in [
        ("kalah", "each hole|skip|move again|everything across|empty row"),
        ("empty-capture", "each hole|skip|move again|everything across|house rule|empty row"),
        ("mangala", "One stone stays|skip|move again|pit even|everything across|takes the rest"),
    ] {
        let mut tab = Tab::open(&format!("#rules={rules}"));
        for (step, moral) in morals.split('|').enumerate() {
            tab.act(Action::LessonStep(step));
            play_marked_pit(&mut tab);
            assert!(tab.status().contains(moral), "{rules}: {}", tab.status());
        }
    }
}

#[test]
fn easy_and_hard_puzzles_are_solved_and_counted_without_touching_the_game() {
    let (all, mut tab) = (puzzles(), Tab::open("#moves=3"));
    let position = tab.position();
    for puzzle in [all[0], all[all.len() / 2], all[all.len() - 1]] {
        tab.send(Event::Link(format!("#puzzle={}", puzzle.position)));
        tab.play(Hole::Pit(Side::South, puzzle.pit));
        follow_hints(&mut tab, "Solved!");
    }
    tab.click("back");
    assert_eq!(tab.position(), position);
    tab.reload();
    tab.act(Action::Open(Sheet::Puzzles));
    tab.settle();
    let groups: Vec<_> = tab.all("data-action", Some("puzzle")).iter().map(text).collect();
    let solved = groups
        .iter()
        .filter_map(|group| group.split_once(" of ")?.0.rsplit(' ').next()?.parse::<usize>().ok());
    assert_eq!(solved.sum::<usize>(), 2 * 3, "once by level and once by theme: {groups:?}");
}

#[test]
fn a_wrong_move_in_a_puzzle_is_refuted_to_the_end() {
    let Puzzle { position, pit, .. } = puzzles()[0];
    let mut tab = Tab::open(&format!("#puzzle={position}"));
    tab.play(Hole::Pit(
        Side::South,
        Rules::Kalah.moves(&position).find(|&other| other != pit).unwrap(),
    ));
    tab.click("best-line");
    tab.settle();
    assert!(
        ["Bot wins", "A draw"].iter().any(|end| tab.status().contains(end)),
        "{}",
        tab.status()
    );
    tab.click("try-again");
    assert_eq!(tab.position(), position);
}
