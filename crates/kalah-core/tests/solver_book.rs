//! The opening book's file format, and where the solver trusts it.

mod common;

use common::{PITS, seeded};
use kalah_core::{
    Pit, Position, Rules, Side,
    bot::{Choice, Level, Thought},
    solver::{Book, BookError, Bounds, Decision, Proof, Solver},
};
use proptest::prelude::*;

const PIT_3: Pit = PITS[2];

fn book() -> Book {
    let mut book = Book::for_position(Rules::Kalah, &Position::START).unwrap();
    book.insert(&Position::START, PIT_3, 8);
    book.insert(&Rules::Kalah.play(&Position::START, PIT_3).unwrap(), PITS[5], 8);
    book
}

fn solver() -> Solver {
    let mut solver = Solver::new(0);
    solver.set_book(book());
    solver
}

#[test]
fn an_entry_serves_either_seat_and_any_stores() {
    let book = Book::from_bytes(&book().to_bytes()).unwrap();
    assert_eq!(book.len(), 2);
    assert_eq!(book.get(&Rules::Kalah.start_with(4, Side::North).unwrap()), Some((PIT_3, 8)));
    assert_eq!(book.get(&"4,4,4,4,4,4/4,4,4,4,4,4/0,11/s".parse().unwrap()), Some((PIT_3, -3)));
    assert_eq!(book.get(&Rules::Kalah.start_with(3, Side::South).unwrap()), None);
}

#[test]
fn the_book_answers_without_a_search() {
    let (mut solver, start) = (solver(), Position::START);
    let mut proof = Proof::new(Rules::Kalah, &start).unwrap();
    assert_eq!((proof.value(&mut solver, &mut 0), proof.pit()), (Some(8), PIT_3));

    let mut other = Proof::of_move(Rules::Kalah, &start, PITS[0]).unwrap();
    assert_eq!(other.value(&mut solver, &mut 0), None);
    assert_eq!(other.bounds(), Bounds { lower: -48, upper: 8 });

    let mut decision = Decision::new(Rules::Kalah, &start, &PITS).unwrap();
    assert_eq!(decision.advance(&mut solver, &mut 0), Some(PIT_3));
    assert!(decision.is_proved());

    let mut thought = Thought::new(Rules::Kalah, start, Level::Perfect, 0).unwrap();
    assert_eq!(thought.advance(&mut solver, 0), Some(Choice { pit: PIT_3, proved: true }));
}

#[test]
fn the_book_is_silent_under_other_rules() {
    for rules in [Rules::EmptyCapture, Rules::Mangala] {
        assert!(!book().covers(rules, &Position::START));
        let mut proof = Proof::new(rules, &Position::START).unwrap();
        assert_eq!(proof.value(&mut solver(), &mut 0), None);
        let mut decision = Decision::new(rules, &Position::START, &[]).unwrap();
        assert_eq!(decision.advance(&mut solver(), &mut 0), None);
    }
}

#[test]
fn each_game_has_its_own_book_and_a_solver_keeps_them_all() {
    let mut solver = solver();
    let games = [(Rules::Kalah, 3), (Rules::EmptyCapture, 3), (Rules::EmptyCapture, 4)];
    let starts =
        games.map(|(rules, seeds)| (rules, Rules::Kalah.start_with(seeds, Side::North).unwrap()));
    for ((rules, start), value) in starts.into_iter().zip([2, 4, 6]) {
        assert!(!book().covers(rules, &start));
        let mut book = Book::for_position(rules, &start).unwrap();
        book.insert(&start, PIT_3, value);
        solver.set_book(Book::from_bytes(&book.to_bytes()).unwrap());
    }
    let all = [&starts[..], &[(Rules::Kalah, Position::START)]].concat();
    for ((rules, start), value) in all.iter().zip([2, 4, 6, 8]) {
        assert_eq!(Proof::new(*rules, start).unwrap().value(&mut solver, &mut 0), Some(value));
    }
    assert_eq!(Book::file_name(Rules::Mangala, &Position::START), None);
    assert_eq!(
        Book::file_name(Rules::Kalah, &Rules::Kalah.start_with(5, Side::South).unwrap()),
        None
    );
}

#[test]
fn any_cut_or_flipped_bit_is_noticed() {
    let bytes = book().to_bytes();
    let error = |at: usize| Err(if at < 8 { BookError::NotABook } else { BookError::Damaged });
    for at in 0..bytes.len() {
        assert_eq!(Book::from_bytes(&bytes[..at]), error(at));
        for bit in 0..8 {
            let mut damaged = bytes.clone();
            damaged[at] ^= 1 << bit;
            assert_eq!(Book::from_bytes(&damaged), error(at));
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_wrong_entry_never_yields_an_illegal_move_or_value(pit in 0..6usize, value: i16) {
        let position = Rules::Kalah.play(&Position::START, PIT_3).unwrap();
        let mut book = Book::for_position(Rules::Kalah, &Position::START).unwrap();
        book.insert(&position, PITS[pit], value);
        if let Some((pit, value)) = book.get(&position) {
            prop_assert!(Rules::Kalah.check_move(&position, pit).is_ok());
            prop_assert!((-46..=48).contains(&value));
        }
    }
}
