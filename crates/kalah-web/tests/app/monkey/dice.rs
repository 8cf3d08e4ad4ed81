//! Chance, and a worker that answers by it.

use kalah_core::{Pit, Position, Rules, bot::Choice};
use kalah_web::protocol::{Answer, Job};
use oorandom::Rand32;
use serde_json::{Value, json};

pub struct Dice(pub Rand32);

impl Dice {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0.rand_range(0..limit as u32) as usize
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())].clone())
    }

    pub fn legal(&mut self, position: Position) -> Pit {
        self.pick(&Rules::Kalah.moves(&position).collect::<Vec<_>>()).unwrap()
    }

    fn score(&mut self) -> Value {
        let (estimate, doubt) = (self.below(9) as i16 - 4, 3 * self.below(3) as i16);
        json!({ "lower": estimate - doubt, "upper": estimate + doubt, "estimate": estimate })
    }

    /// Legal but arbitrary, which is quick and harder on the page than the truth.
    fn appraisal(&mut self, position: Position) -> Value {
        let pits = Rules::Kalah.width().pits().map(|pit| {
            Rules::Kalah.moves(&position).any(|legal| legal == pit).then(|| self.score())
        });
        json!({ "pits": pits.collect::<Vec<_>>(), "value": self.score(), "best": self.legal(position) })
    }

    pub fn answers(&mut self, job: Job) -> Vec<Answer> {
        let parse = |value| serde_json::from_value(value).unwrap();
        match job {
            Job::Move { position, .. } => {
                vec![Answer::Move(Choice { pit: self.legal(position), proved: self.below(2) == 0 })]
            }
            Job::Hint { position, .. } => {
                let (pit, reason) = (self.legal(position), json!({ "Leads": self.score() }));
                let hint = json!({ "pit": pit, "reason": reason, "proved": false });
                vec![parse(json!({ "Hint": [hint, "Estimate"] }))]
            }
            Job::Appraise { position, .. } | Job::ProvePuzzle { position, .. } => {
                vec![parse(json!({ "Appraisal": self.appraisal(position) }))]
            }
            Job::Analyse { position, .. } => ["SoFar", "SoFar", "Appraisal"]
                .map(|kind| parse(json!({ kind: self.appraisal(position) })))
                .into(),
            Job::Review(game) => {
                let found =
                    game.plies().enumerate().map(|(i, ply)| (i, self.appraisal(ply.before)));
                vec![parse(json!({ "Appraisals": found.collect::<Vec<_>>() })), Answer::Reviewed]
            }
        }
    }
}
