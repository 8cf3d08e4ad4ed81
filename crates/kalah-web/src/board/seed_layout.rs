//! Which seed lies where. It follows the steps of a sowing and knows no rule.

use std::mem;

use kalah_core::{Game, Hole, Step};

use crate::{
    games::steps::{steps, taken},
    practice::draft::Draft,
};

/// A seed's identity, which fixes its colour.
pub type SeedId = u8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeedPlace {
    pub hole: Hole,
    /// Its order of arrival in the hole, or its place in the hand.
    pub slot: usize,
    /// In the hand, above the hole.
    pub held: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SeedLayout {
    holes: [Vec<SeedId>; 14],
    hand: Vec<SeedId>,
    hand_over: Option<Hole>,
}

impl SeedLayout {
    /// Replays a game to its cursor, so that undo and reload find every seed where it fell.
    pub fn of(game: &Game) -> SeedLayout {
        let mut seed_layout = SeedLayout::default();
        let mut ids = 0..;
        for hole in Hole::all() {
            seed_layout.holes[hole.index()]
                .extend(ids.by_ref().take(game.start().seeds(hole).into()));
        }
        for ply in game.plies().take(game.cursor()) {
            steps(game.rules(), &ply.before, ply.pit)
                .into_iter()
                .for_each(|step| seed_layout.apply(step));
        }
        seed_layout
    }

    pub fn apply(&mut self, step: Step) {
        match step {
            Step::Lift { from, .. } => {
                self.hand = mem::take(&mut self.holes[from.index()]);
                self.hand_over = Some(from);
            }
            Step::Drop(hole) => {
                self.holes[hole.index()].extend(self.hand.pop());
                self.hand_over = (!self.hand.is_empty()).then_some(hole);
            }
            Step::Capture { by: side, .. } | Step::Sweep { to: side, .. } => {
                for hole in taken(step) {
                    let seeds = mem::take(&mut self.holes[hole.index()]);
                    self.holes[Hole::Store(side).index()].extend(seeds);
                }
            }
            Step::ExtraTurn(_) => {}
        }
    }

    pub fn count(&self, hole: Hole) -> u8 {
        self.holes[hole.index()].len() as u8
    }

    /// By [`Hole::index`].
    pub fn counts(&self) -> [u8; 14] {
        self.holes.each_ref().map(|seeds| seeds.len() as u8)
    }

    /// Takes seeds out and puts spare ones in, so that those that stay keep their looks.
    pub fn arranged(mut self, counts: [u8; 14]) -> SeedLayout {
        self.holes.iter_mut().zip(counts).for_each(|(hole, count)| hole.truncate(count.into()));
        let places = self.places();
        let mut spare = (0..Draft::MOST_SEEDS).filter(|&id| places[usize::from(id)].is_none());
        for (hole, count) in self.holes.iter_mut().zip(counts) {
            hole.extend(spare.by_ref().take(usize::from(count) - hole.len()));
        }
        self
    }

    /// Every seed's place, by id.
    pub fn places(&self) -> [Option<SeedPlace>; Draft::MOST_SEEDS as usize] {
        let mut places = [None; _];
        let lying = Hole::all().map(|hole| (hole, &self.holes[hole.index()], false));
        for (hole, seeds, held) in lying.chain(self.hand_over.map(|hole| (hole, &self.hand, true)))
        {
            for (slot, &id) in seeds.iter().enumerate() {
                places[usize::from(id)] = Some(SeedPlace { hole, slot, held });
            }
        }
        places
    }
}
