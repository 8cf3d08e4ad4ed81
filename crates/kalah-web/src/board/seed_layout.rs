//! Which seed lies where. It follows the steps of a sowing and knows no rule.

use std::mem;

use kalah_core::{Game, Hole, Pit, Step, Width};

use crate::games::{
    by_hole::{ByHole, Counts},
    steps::{Sown, taken},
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
    holes: ByHole<Vec<SeedId>>,
    hand: Vec<SeedId>,
    hand_over: Option<Hole>,
    tuzdyks: [Option<Pit>; 2],
}

impl SeedLayout {
    /// Replays a game to its cursor, so that undo and reload find every seed where it fell.
    pub fn of(game: &Game) -> SeedLayout {
        SeedLayout::before(game, game.cursor())
    }

    /// The same up to the move with this index.
    pub fn before(game: &Game, index: usize) -> SeedLayout {
        let mut layout = SeedLayout::default().arranged(Counts::of(&game.start()));
        let moves = (0..index).filter_map(|index| Sown::of(game, index));
        moves.flat_map(|sown| sown.steps).for_each(|step| layout.apply(step));
        layout
    }

    pub fn apply(&mut self, step: Step) {
        match step {
            Step::Lift { from, .. } | Step::Relay { from, .. } => {
                self.hand = mem::take(&mut self.holes[from]);
                self.hand_over = Some(from);
            }
            Step::Drop(hole) => self.drop(hole, hole),
            Step::DropInTuzdyk(hole) => self.drop(hole, Hole::Store(!hole.side())),
            Step::Tuzdyk(Hole::Pit(side, pit)) => self.tuzdyks[side as usize] = Some(pit),
            Step::Capture { by: side, .. } | Step::Sweep { to: side, .. } => {
                for hole in taken(step) {
                    let seeds = mem::take(&mut self.holes[hole]);
                    self.holes[Hole::Store(side)].extend(seeds);
                }
            }
            Step::Tuzdyk(_) | Step::ExtraTurn(_) | Step::GrandSlam(_) | Step::End(_) => {}
        }
    }

    fn drop(&mut self, over: Hole, into: Hole) {
        self.holes[into].extend(self.hand.pop());
        self.hand_over = (!self.hand.is_empty()).then_some(over);
    }

    pub fn count(&self, hole: Hole) -> u8 {
        self.holes[hole].len() as u8
    }

    pub fn counts(&self) -> Counts {
        let mut counts = Counts::from_fn(|hole| self.count(hole), Width::MAX);
        counts.tuzdyks = self.tuzdyks;
        counts
    }

    /// Takes seeds out and puts spare ones in, so that those that stay keep their looks.
    pub fn arranged(mut self, counts: Counts) -> SeedLayout {
        Width::MAX.holes().for_each(|hole| self.holes[hole].truncate(counts[hole].into()));
        self.tuzdyks = counts.tuzdyks;
        let places = self.places();
        let mut spare =
            (0..SeedId::MAX).filter(|&id| places.get(usize::from(id)).is_none_or(Option::is_none));
        for hole in Width::MAX.holes() {
            let missing = usize::from(counts[hole] - self.count(hole));
            self.holes[hole].extend(spare.by_ref().take(missing));
        }
        self
    }

    /// Every seed's place, by id.
    pub fn places(&self) -> Vec<Option<SeedPlace>> {
        let mut places = Vec::new();
        let lying = Width::MAX.holes().map(|hole| (hole, &self.holes[hole], false));
        for (hole, seeds, held) in lying.chain(self.hand_over.map(|hole| (hole, &self.hand, true)))
        {
            for (slot, &id) in seeds.iter().enumerate() {
                places.resize(places.len().max(usize::from(id) + 1), None);
                places[usize::from(id)] = Some(SeedPlace { hole, slot, held });
            }
        }
        places
    }
}
