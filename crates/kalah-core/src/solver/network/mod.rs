//! A small neural network that guesses how the seeds in the pits will be shared.
//!
//! Its file holds the index of its rules, and then its weights, four to a word.

mod inputs;
mod layers;
mod learner;
mod training;

use super::{
    SEED,
    data_file::{self, FileError},
    row::Board,
    tree::Pits,
};
use crate::Rules;
use inputs::Inputs;
use layers::{Layers, ONE, OUTPUT_SEEDS};

const SIGNATURE: u64 = u64::from_be_bytes(*b"kalahnn2");

/// Weights learnt for one rule set. They are whole numbers, so every machine guesses alike.
#[derive(Clone, PartialEq, Eq)]
pub struct Network {
    rules: Rules,
    lap: u8,
    layers: Box<Layers<i16>>,
}

/// Why some bytes are not a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NetworkError {
    /// The signature is missing.
    #[error("this is not a network, or not of this version")]
    NotANetwork,
    /// The checksum or the length is wrong.
    #[error("the network is damaged or cut short")]
    Damaged,
}

impl Network {
    fn zeroed(rules: Rules) -> Network {
        Network { rules, lap: inputs::lap(rules), layers: Layers::zeroed(inputs::count(rules)) }
    }

    /// Reads what [`Network::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Network, NetworkError> {
        let words = data_file::read(SIGNATURE, bytes).map_err(|error| match error {
            FileError::Signature => NetworkError::NotANetwork,
            FileError::Checksum => NetworkError::Damaged,
        })?;
        let (&index, words) = words.split_first().ok_or(NetworkError::Damaged)?;
        let rules = Rules::ALL.into_iter().find(|&rules| rules as u64 == index);
        let mut network = Network::zeroed(rules.ok_or(NetworkError::Damaged)?);
        let mut weights =
            words.iter().flat_map(|word| [48, 32, 16, 0].map(|at| (word >> at) as i16));
        for weight in network.layers.parts_mut().into_iter().flatten() {
            *weight = weights.next().ok_or(NetworkError::Damaged)?;
        }
        weights.next().map_or(Ok(network), |_| Err(NetworkError::Damaged))
    }

    /// The network as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.layers.parts().concat();
        let word =
            |four: &[i16]| four.iter().fold(0, |word, &it| word << 16 | u64::from(it as u16));
        let words = [self.rules as u64].into_iter().chain(weights.chunks(4).map(word));
        data_file::write(SIGNATURE, &words.collect::<Vec<_>>())
    }

    /// The name of the file that holds the network for these rules.
    pub fn file_name(rules: Rules) -> String {
        format!("network-{rules}.bin")
    }

    /// The rules that it was trained for.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The share that the mover is likeliest to get.
    pub(super) fn share(&self, board: Board) -> u8 {
        ((self.to_come(&board) + (i32::from(board.seeds()) + 1) * SEED) / (2 * SEED)) as u8
    }

    /// What the mover will gain on the opponent from the seeds in the pits, in [`SEED`]s.
    pub(super) fn to_come(&self, board: &impl Pits) -> i32 {
        let at_stake = i32::from(board.seeds()) * SEED;
        let output = self.layers.apply(&Inputs::of(board, self.lap));
        (output / (ONE * ONE / OUTPUT_SEEDS / SEED)).clamp(-at_stake, at_stake)
    }
}
