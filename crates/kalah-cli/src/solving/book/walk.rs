//! The positions that the bot can be asked about, when its moves are fixed and the opponent's free.

use std::{collections::HashSet, mem};

use kalah_core::{Pit, Position, Rules, Side};

pub struct Walk {
    rules: Rules,
    /// Rows, mover first, and the mover's margin: the seat makes no difference.
    seen: HashSet<(Vec<u8>, i16)>,
    next: Vec<Position>,
}

impl Walk {
    /// Games from `start`, with the bot in either seat.
    pub fn new(rules: Rules, start: Position) -> Walk {
        let mut walk = Walk { rules, seen: HashSet::new(), next: Vec::new() };
        for bot in Side::ALL {
            walk.reach(start, bot);
        }
        walk
    }

    /// The positions reached since the last call, if there are any. The bot is to move in each.
    pub fn frontier(&mut self) -> Option<Vec<Position>> {
        Some(mem::take(&mut self.next)).filter(|frontier| !frontier.is_empty())
    }

    /// Plays the bot's move, and then every reply.
    pub fn follow(&mut self, position: &Position, pit: Pit) {
        if let (Some(bot), Ok(next)) = (position.turn(), self.rules.play(position, pit)) {
            self.reach(next, bot);
        }
    }

    fn reach(&mut self, position: Position, bot: Side) {
        if position.turn() != Some(bot) {
            self.rules.successors(&position).for_each(|(_, next)| self.reach(next, bot));
        } else if self
            .seen
            .insert(([position.row(bot), position.row(!bot)].concat(), position.margin(bot)))
        {
            self.next.push(position);
        }
    }
}
