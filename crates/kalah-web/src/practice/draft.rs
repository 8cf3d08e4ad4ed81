//! A position that is being set up.

use kalah_core::{Game, Hole, Pit, Position, PositionError, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::{games::by_hole::Counts, settings::Players};

/// What a tap on a hole does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tool {
    Add,
    Remove,
    Tuzdyk,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Tool(Tool),
    /// Brings the keypad out, at the first hole.
    Type,
    /// Goes back to this draft.
    Restore(Draft),
    Turn(Side),
    Players(Players),
    Rules(Rules),
    Clear,
    Reset,
    /// Swaps the sides, so that the player can take the other one.
    TurnRound,
    Play,
}

/// Seeds in holes, which need not be a position yet.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Draft {
    pub rules: Rules,
    pub players: Players,
    pub turn: Side,
    pub seeds: Counts,
}

impl Draft {
    /// Sets a hole's count, if it fits.
    pub fn put(&mut self, hole: Hole, count: u8) -> Option<()> {
        let mut draft = *self;
        draft.seeds[hole] = count;
        if self.seeds.is_tuzdyk(hole) {
            draft.seeds.tuzdyks[hole.side() as usize] = None;
        }
        (count <= self.rules.shape().most_seeds && draft.fits()).then(|| *self = draft)
    }

    /// Empties a pit and makes it its row's tuzdyk, or else makes that a pit again.
    pub fn toggle_tuzdyk(&mut self, hole: Hole) {
        if let Hole::Pit(side, pit) = hole
            && self.rules.shape().has_marks
        {
            self.seeds.tuzdyks[side as usize] = (!self.seeds.is_tuzdyk(hole)).then_some(pit);
            self.seeds[hole] = 0;
        }
    }

    /// It may hold twice what a position does, so that one can be typed over another.
    fn fits(&self) -> bool {
        self.total() <= self.rules.shape().most_seeds.saturating_mul(2).into()
    }

    /// A finished position gives way to the start.
    pub fn of(rules: Rules, players: Players, position: Position) -> Draft {
        let position = if position.turn().is_some() { position } else { rules.start() };
        let turn = position.turn().unwrap_or(Side::South);
        Draft { rules, players, turn, seeds: Counts::of(&position) }
    }

    /// Its seeds stay if the other board is alike.
    pub fn under(self, rules: Rules) -> Draft {
        let is_alike = rules.width() == self.rules.width();
        let kept = Some(Draft { rules, ..self }).filter(|draft| is_alike && draft.fits());
        kept.unwrap_or(Draft { rules, seeds: Counts::of(&rules.start()), ..self })
    }

    pub fn total(&self) -> usize {
        self.seeds.total()
    }

    pub fn game(&self) -> Result<Game, PositionError> {
        let row =
            |side| self.rules.width().pits().map(|pit| self.seeds[Hole::Pit(side, pit)]).collect();
        let rows: [Vec<u8>; 2] = Side::ALL.map(row);
        let stores = Side::ALL.map(|side| self.seeds[Hole::Store(side)]);
        let mut position = self.rules.position(rows, stores, Some(self.turn))?;
        for (side, tuzdyk) in Side::ALL.into_iter().zip(self.seeds.tuzdyks) {
            position =
                tuzdyk.map_or(Ok(position), |pit| self.rules.with_mark(position, side, pit))?;
        }
        Ok(Game::new(self.rules, position))
    }

    /// Gives each side the other's holes, and its turn.
    pub fn turn_round(&mut self) {
        self.seeds.swap_sides();
        self.turn = !self.turn;
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    rules: Rules,
    players: Players,
    turn: Side,
    /// In sowing order, from South's first pit.
    seeds: Vec<u8>,
    #[serde(default)]
    tuzdyks: [Option<Pit>; 2],
}

impl From<Draft> for Stored {
    fn from(Draft { rules, players, turn, seeds }: Draft) -> Stored {
        Stored {
            rules,
            players,
            turn,
            seeds: rules.width().holes().map(|hole| seeds[hole]).collect(),
            tuzdyks: seeds.tuzdyks,
        }
    }
}

impl TryFrom<Stored> for Draft {
    type Error = &'static str;

    fn try_from(
        Stored { rules, players, turn, seeds, tuzdyks }: Stored,
    ) -> Result<Draft, &'static str> {
        let (is_whole, mut seeds) =
            (seeds.len() == rules.width().holes().count(), seeds.into_iter());
        let mut seeds = Counts::from_fn(|_| seeds.next().unwrap_or_default(), rules.width());
        seeds.tuzdyks = tuzdyks;
        Some(Draft { rules, players, turn, seeds })
            .filter(|it| is_whole && it.fits())
            .ok_or("no board")
    }
}
