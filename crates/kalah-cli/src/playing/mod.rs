//! Commands that play by the rules.

use std::io::{Write, stdout};

use anyhow::{Context, Result};
use clap::Subcommand;
use kalah_core::{Game, Rules, parse_moves};

use crate::input::{self, BadInput};

#[derive(Subcommand)]
pub enum Command {
    /// Print the position that the moves reach
    Play {
        /// A position, or `start`
        position: String,
        /// Pit digits, such as 3621
        moves: String,
    },
    /// Count the move sequences of exactly that many sowings
    Perft {
        /// A position, or `start`
        position: String,
        depth: u32,
    },
}

impl Command {
    pub fn run(self, rules: Rules) -> Result<()> {
        match self {
            Command::Play { position, moves } => {
                let start = input::position(&position)?;
                let bad_moves = || BadInput(format!("moves \"{moves:.80}\""));
                let moves = parse_moves(&moves).with_context(bad_moves)?;
                let game = Game::with_moves(rules, start, &moves).with_context(bad_moves)?;
                Ok(writeln!(stdout(), "{}", game.position())?)
            }
            Command::Perft { position, depth } => {
                Ok(writeln!(stdout(), "{}", rules.perft(&input::position(&position)?, depth))?)
            }
        }
    }
}
