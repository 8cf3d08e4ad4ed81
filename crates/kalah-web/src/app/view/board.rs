//! The board: its holes, their counts, and the marks on them.

use kalah_core::{Hole, Pit, Side, Step, coach::Score};

use super::{Node, element, status::Status};
use crate::app::{
    App, Lazy, Players, narration,
    scene::Scene,
    stage::Beat,
    steps::{steps, taken},
    text::{Phrase, Text},
};

/// The classes that put a hole, or a seed in it, in its place.
pub fn place_classes(hole: Hole) -> String {
    match hole {
        Hole::Pit(_, pit) => format!("{} at-pit at-{pit}", side_name(hole.side())),
        Hole::Store(_) => format!("{} at-store", side_name(hole.side())),
    }
}

pub fn side_name(side: Side) -> &'static str {
    ["south", "north"][side as usize]
}

fn signed(margin: i8) -> String {
    match margin {
        0 => "0".to_owned(),
        1.. => format!("+{margin}"),
        _ => format!("−{}", margin.unsigned_abs()),
    }
}

/// A pit's value in a few characters, and in words.
fn score_told(score: Score) -> (String, Phrase) {
    let (sign, text, margin) = match score.exact() {
        Some(margin) => ("", Text::ValueExact, margin),
        None if score.lower > 0 => ("≥", Text::ValueAtLeast, score.lower),
        None if score.upper < 0 => ("≤", Text::ValueAtMost, score.upper),
        None => ("≈", Text::ValueAbout, score.estimate),
    };
    (format!("{sign}{}", signed(margin)), text.with("margin", signed(margin)))
}

impl App {
    fn board_state(&self) -> &'static str {
        // A program that waits for `human` must never have its tap taken for a double one.
        let guarded = self.pointer.just_played.is_some_and(|hole| self.is_playable(hole));
        match &self.scene {
            _ if !self.started => "loading",
            _ if !self.stage.is_idle() || guarded => "sowing",
            Scene::Setup(_) => "human",
            _ if self.game().position().turn().is_none() => "over",
            Scene::Play if self.tappable_side().is_none() => "thinking",
            Scene::Exercise(exercise) if exercise.job().is_some() => "thinking",
            _ => "human",
        }
    }

    pub(super) fn hinted_pit(&self) -> Option<Pit> {
        match (&self.scene, &self.hint) {
            (Scene::Play, Lazy::Here(hint)) => Some(hint.pit),
            (Scene::Exercise(exercise), _) => exercise.hint(),
            (Scene::Lesson(lesson), _) if !lesson.is_played() => Some(lesson.pit()),
            _ => None,
        }
    }

    pub(super) fn board(&self, status: &Status) -> Node {
        let position = match &self.scene {
            Scene::Setup(setup) if let Ok(game) = setup.game(&self.stage.table) => game.position(),
            _ => self.game().position(),
        };
        let preview = self.previewed().map(|pit| steps(self.rules(), &position, pit));
        let preview = preview.unwrap_or_default();
        let counts = self.shown_counts();
        let holes = Hole::all().map(|hole| {
            let node = self.hole(hole, counts[hole.index()]);
            self.marked(node, hole, &preview).flag("data-named", status.names(hole))
        });
        element("div", "board")
            .flag("data-board", true)
            .with("role", "group")
            .with("aria-label", self.say(Text::Board))
            .with("data-position", position)
            .with("data-state", self.board_state())
            .flag("data-across", self.players() == Players::Two && self.scene.is_play())
            .children(holes)
            .child(self.seeds())
            .child(self.callout())
    }

    fn hole(&self, hole: Hole, seeds: u8) -> Node {
        let editing = matches!(self.scene, Scene::Setup(_));
        let class = format!("hole {}", place_classes(hole));
        let button = || element("button", &class).with("type", "button");
        let mut label = self.say(narration::hole(self.players(), hole, seeds));
        let mut parts =
            vec![element("span", "hollow"), element("span", "count").child(seeds.to_string())];
        let node = match hole {
            Hole::Store(side) => {
                parts.push(self.text("span", "name", narration::name(self.players(), side)));
                let node =
                    if editing { button() } else { element("div", &class).with("role", "img") };
                node.with("data-store", side_name(hole.side()))
            }
            Hole::Pit(side, pit) => {
                let score = self.score_of(hole);
                let value = score.map(score_told);
                if let Some((_, told)) = &value {
                    label = format!("{label}, {}", self.say(told.clone()));
                }
                let bots = self.scene.is_play() && !self.record.players.is_human(side);
                button()
                    .with("data-side", side_name(hole.side()))
                    .with("data-pit", pit)
                    .maybe("tabindex", bots.then_some(-1))
                    .maybe("aria-description", self.spoken_preview(hole, pit))
                    .maybe("data-value", value.map(|(short, _)| short))
                    .flag("data-estimate", score.is_some_and(|score| score.outcome().is_none()))
            }
        };
        node.with("data-seeds", seeds).with("aria-label", label).children(parts)
    }

    fn spoken_preview(&self, hole: Hole, pit: Pit) -> Option<String> {
        (self.settings.preview && self.is_playable(hole)).then(|| {
            self.words().sentences(&narration::preview(self.rules(), &self.game().position(), pit))
        })
    }

    fn score_of(&self, hole: Hole) -> Option<Score> {
        match (&self.scene, hole) {
            (Scene::Review(review), Hole::Pit(_, pit)) if self.is_playable(hole) => {
                review.appraisal(review.game.cursor())?.pit(pit)
            }
            _ => None,
        }
    }

    /// Adds the attributes that the styles turn into rings and motion.
    fn marked(&self, node: Node, hole: Hole, preview: &[Step]) -> Node {
        let beat = self.stage.showing.map(|(_, beat)| beat);
        let mover = match (&self.scene, self.stage.showing) {
            (Scene::Setup(setup), _) => Some(setup.turn),
            (_, Some((ply, _))) => Some(ply.side),
            _ => self.game().position().turn(),
        };
        let last_drop = preview.iter().rfind(|step| matches!(step, Step::Drop(_)));
        let doomed = match beat {
            Some(Beat::Foretell(step)) => taken(step),
            _ => preview.iter().flat_map(|&step| taken(step)).collect(),
        };
        let gains = matches!(beat, Some(Beat::Show(
            Step::ExtraTurn(side) | Step::Capture { by: side, .. } | Step::Sweep { to: side, .. }
        )) if hole == Hole::Store(side));
        let sown = preview.contains(&Step::Drop(hole));
        let won = mover.is_none()
            && hole == Hole::Store(hole.side())
            && self.game().position().margin(hole.side()) > 0;
        let hinted = mover.zip(self.hinted_pit()).is_some_and(|(s, p)| hole == Hole::Pit(s, p));
        node.flag("data-turn", mover == Some(hole.side()))
            .flag("data-playable", self.is_playable(hole))
            .flag("data-pressed", self.pointer.pressed() == Some(hole))
            .flag("data-refused", self.pointer.refused == Some(hole))
            .flag("data-chosen", beat == Some(Beat::Mark(hole)))
            .flag("data-path", sown)
            .flag("data-lands", last_drop == Some(&Step::Drop(hole)))
            .flag(
                "data-taken",
                doomed.contains(&hole) && (sown || self.stage.table.count(hole) > 0),
            )
            .flag("data-gains", gains)
            .flag("data-won", won)
            .flag("data-hint", hinted)
    }

    /// A few words over the store that a capture, an extra turn or the sweep is about.
    fn callout(&self) -> Option<Node> {
        let (_, Beat::Foretell(step) | Beat::Show(step)) = self.stage.showing? else { return None };
        let (side, kind, words) = match step {
            Step::Lift { .. } | Step::Drop(_) => return None,
            Step::ExtraTurn(side) => (side, "extra-turn", Text::CallExtraTurn.into()),
            Step::Capture { by, landed, seeds, .. } => {
                let text = if landed.side() == by { Text::CallCapture } else { Text::CallEven };
                (by, "capture", text.with("n", seeds))
            }
            Step::Sweep { to, seeds, .. } => (to, "sweep", Text::CallSweep.with("n", seeds)),
        };
        let class = format!("callout {}", place_classes(Hole::Store(side)));
        Some(self.text("p", &class, words).with("data-callout", kind).with("aria-hidden", true))
    }
}
