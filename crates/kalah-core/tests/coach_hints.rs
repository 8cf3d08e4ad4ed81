//! A hint's reason is never false.
//!
//! The coach reads the steps of a sowing and asks the solver. These checks share neither: they
//! count seeds on the board, and find values by a plain minimax.

mod common;

use std::collections::{BTreeMap, HashMap, HashSet};

use common::PITS;
use kalah_core::{
    Pit, Position, Rules, Side,
    coach::{Hint, Hinter, Reason},
    solver::Solver,
};
use oorandom::Rand32;

/// The most seeds in the pits for which the minimax is quick.
const MINIMAX_SEEDS: u8 = 9;

struct Referee {
    rules: Rules,
    /// What the mover has still to gain, by the mover's row and the other.
    gains: HashMap<Vec<u8>, i16>,
}

impl Referee {
    /// The final margin for `side` when both play best.
    fn value(&mut self, position: &Position, side: Side) -> i16 {
        let Some(mover) = position.turn() else { return position.margin(side) };
        let key = [position.row(mover), position.row(!mover)].concat();
        let gain = self.gains.get(&key).copied().unwrap_or_else(|| {
            let values = self.rules.successors(position).map(|(_, next)| self.value(&next, mover));
            let gain = values.max().unwrap() - position.margin(mover);
            self.gains.insert(key, gain);
            gain
        });
        position.margin(side) + if side == mover { gain } else { -gain }
    }

    /// Where the best moves lead, or every move if the position is too large to tell.
    fn best_successors(&mut self, position: &Position) -> Vec<Position> {
        let successors = self.rules.successors(position).map(|(_, next)| next);
        let is_best = |next: &Position| {
            position.in_pits() > MINIMAX_SEEDS
                || self.value(next, Side::South) == self.value(position, Side::South)
        };
        successors.filter(is_best).collect()
    }

    /// The seeds that a move captures and the opponent's pit that it takes, worked out by counting.
    fn capture(&self, position: &Position, pit: Pit) -> Option<(u8, Option<Pit>)> {
        let mover = position.turn()?;
        let mut holes = [position.row(mover), &[0], position.row(!mover)].concat();
        let seeds = usize::from(std::mem::take(&mut holes[pit.index()]));
        let first = pit.index() + usize::from(self.rules != Rules::Mangala || seeds == 1);
        (first..first + seeds).for_each(|hole| holes[hole % 13] += 1);
        let last = (first + seeds - 1) % 13;
        match (last, holes[last], self.rules) {
            (0..=5, 1, _) if holes[12 - last] > 0 => {
                Some((1 + holes[12 - last], Some(PITS[5 - last])))
            }
            (0..=5, 1, Rules::EmptyCapture) => Some((1, None)),
            (7.., seeds, Rules::Mangala) if seeds % 2 == 0 => Some((seeds, Some(PITS[last - 7]))),
            _ => None,
        }
    }

    /// Every capture that can end the mover's turn.
    fn captures_in_turn(&self, position: &Position) -> Vec<(u8, Option<Pit>)> {
        let of_move = |(pit, next): (Pit, Position)| match next.turn() == position.turn() {
            true => self.captures_in_turn(&next),
            false => self.capture(position, pit).into_iter().collect(),
        };
        self.rules.successors(position).flat_map(of_move).collect()
    }

    /// Whether best play can end `side`'s turn after exactly this many more sowings.
    fn turn_can_last(&mut self, position: &Position, side: Side, sowings: u8) -> bool {
        if sowings == 0 || position.turn() != Some(side) {
            return sowings == 0 && position.turn() != Some(side);
        }
        self.best_successors(position)
            .iter()
            .any(|next| self.turn_can_last(next, side, sowings - 1))
    }

    /// Whether best play can end with `side` gaining three seeds or more that it did not capture.
    fn can_sweep(&mut self, position: &Position, side: Side) -> bool {
        let mut line = vec![*position];
        let mut seen = HashSet::new();
        while let Some(position) = line.pop() {
            let best = self.best_successors(&position);
            for (pit, next) in
                self.rules.successors(&position).filter(|(_, next)| best.contains(next))
            {
                let captured = self.capture(&position, pit).map_or(0, |(seeds, _)| seeds);
                let own = if position.turn() == Some(side) { captured } else { 0 };
                if next.turn().is_none() && next.store(side) >= position.store(side) + own + 3 {
                    return true;
                }
                line.extend(Some(next).filter(|next| next.turn().is_some() && seen.insert(*next)));
            }
        }
        false
    }

    fn saves(&self, before: &Position, after: &Position, pit: Pit) -> bool {
        let mover = before.turn().unwrap();
        let passed = self
            .rules
            .position(Side::ALL.map(|side| before.row(side)), [0, 0], Some(!mover))
            .unwrap();
        let threats = self.rules.moves(&passed).filter_map(|threat| self.capture(&passed, threat));
        let threat =
            threats.filter(|&(_, victim)| victim == Some(pit)).map(|(seeds, _)| seeds).max();
        let lesser = |&(seeds, victim): &(u8, _)| victim != Some(pit) && Some(seeds) < threat;
        before.row(mover)[pit.index()] > 0
            && threat.is_some()
            && after.turn() == Some(!mover)
            && self.captures_in_turn(after).iter().all(lesser)
    }

    fn is_true(&mut self, before: &Position, Hint { pit, reason, .. }: Hint) -> bool {
        let (mover, after) = (before.turn().unwrap(), self.rules.play(before, pit).unwrap());
        let is_small = before.in_pits() <= MINIMAX_SEEDS;
        match reason {
            Reason::EndsAhead => after.turn().is_none() && after.store(mover) > after.store(!mover),
            Reason::Captures(seeds) => self.capture(before, pit).is_some_and(|(n, _)| n == seeds),
            Reason::Chain(sowings) => {
                sowings >= 3 && self.turn_can_last(&after, mover, sowings - 1)
            }
            Reason::ExtraTurn => after.turn() == Some(mover),
            Reason::SavesPit(saved) => self.saves(before, &after, saved),
            Reason::KeepsSeeds => {
                let feeds =
                    |(_, next): (Pit, Position)| next.in_row(!mover) > before.in_row(!mover);
                self.rules != Rules::Mangala
                    && after.in_row(mover) == before.in_row(mover)
                    && self.rules.successors(before).any(feeds)
                    && (!is_small || self.can_sweep(&after, mover))
            }
            // These are the other games'.
            Reason::MakesTuzdyk | Reason::StopsTuzdyk | Reason::Banks(_) | Reason::Threatens(_) => {
                false
            }
            Reason::Leads(score) => !is_small || score.exact() == Some(self.value(&after, mover)),
        }
    }
}

/// Seeds scattered at random, with stores that leave the game open.
fn scattered(seeds: u32, random: &mut Rand32) -> Position {
    let mut rows = [[0; 6]; 2];
    for seed in 0..seeds {
        let side = if seed < 2 { seed } else { random.rand_range(0..2) };
        rows[side as usize][random.rand_range(0..6) as usize] += 1;
    }
    let stores = [0, 0].map(|_| random.rand_range(0..5) as u8);
    Rules::Kalah.position(rows, stores, Some(Side::ALL[random.rand_range(0..2) as usize])).unwrap()
}

/// Checks hints from bare endings to a few crowded boards, and counts the reasons given.
fn reasons_under(rules: Rules) -> BTreeMap<String, u32> {
    let mut referee = Referee { rules, gains: HashMap::new() };
    let (mut solver, mut random) = (Solver::new(16 << 20), Rand32::new(6));
    let mut reasons = BTreeMap::new();
    let sizes = (3..=9).cycle().take(850).chain((10..=20).cycle().take(150)).chain([40, 64]);
    for seeds in sizes {
        let position = scattered(seeds, &mut random);
        let mut hinter = Hinter::new(rules, position).unwrap();
        let hint =
            std::iter::repeat_with(|| hinter.advance(&mut solver, 5_000)).flatten().next().unwrap();
        assert!(referee.is_true(&position, hint), "{rules} {position}: {hint:?}");
        if position.in_pits() <= MINIMAX_SEEDS {
            let after = rules.play(&position, hint.pit).unwrap();
            assert!(
                hint.proved && referee.best_successors(&position).contains(&after),
                "{position}"
            );
        }
        let name =
            format!("{:?}", hint.reason).chars().take_while(char::is_ascii_alphabetic).collect();
        *reasons.entry(name).or_default() += 1;
    }
    assert!(reasons.values().all(|&count| count >= 10), "{reasons:?}");
    reasons
}

#[test]
fn every_reason_is_given_and_true_in_kalah() {
    assert_eq!(reasons_under(Rules::Kalah).len(), 7);
}

#[test]
fn every_reason_is_given_and_true_with_empty_capture() {
    assert_eq!(reasons_under(Rules::EmptyCapture).len(), 7);
}

#[test]
fn every_reason_but_keeping_seeds_is_given_and_true_in_mangala() {
    assert_eq!(reasons_under(Rules::Mangala).len(), 6);
}
