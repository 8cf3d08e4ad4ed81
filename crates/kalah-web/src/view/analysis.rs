//! Round the analysis board: who is ahead, how far the engine has got, and the lines.

use kalah_core::{Ply, Side, format_moves};

use super::{
    Frame, Parts, SceneView,
    icons::Icon,
    moves::numbered,
    node::{Node, element},
    position::onward_from,
    widgets::{button, labelled, note, steppers, text, text_button, tool},
};
use crate::{
    games::Descriptor,
    messages::{
        Sheet,
        action::{Action, AnalysisAction},
    },
    scenes::{
        Scene,
        analysis::{Analysis, Progress},
    },
    words::{
        coaching::{self, Moment, score_told},
        names::rules_name,
        narration,
        text::{Text, Words},
    },
};

/// The margin at which one side has the whole bar.
const FULL_LEAD: i16 = 20;

impl SceneView for Analysis {
    fn parts(&self, frame: &Frame) -> Parts {
        let words = frame.words;
        let best = tool(
            words,
            "best",
            Icon::STAR,
            Text::PlayBest,
            Action::Analysis(AnalysisAction::PlayBest),
        );
        let hide = Action::Analysis(AnalysisAction::Hide(!self.is_hidden()));
        let mut tools = steppers(words, self.game());
        tools.extend([
            best.enabled(self.values().is_some()),
            tool(words, "values", Icon::EYE, Text::Values, hide)
                .with("aria-pressed", !self.is_hidden()),
        ]);
        let chip =
            |name, icon, label, action| labelled(words, button("plain", name, action), icon, label);
        let strip = element("div", "strip")
            .child(chip("enter", Icon::PENCIL, Text::Enter, Action::SetUp))
            .child(chip("list-moves", Icon::LIST, Text::Moves, Action::Open(Sheet::Moves)))
            .child(chip("position", Icon::SHARE, Text::Position, Action::Open(Sheet::Position)));
        let panel = vec![
            balance(words, self),
            progress(words, self),
            chain(words, self).into(),
            strip,
            self.moves(words).into(),
        ];
        Parts {
            busy: true,
            panel,
            ..Parts::new("analysis", Text::AnalysisOf.nest("rules", rules_name(words.rules)), tools)
        }
    }

    fn moves(&self, words: Words) -> Option<Node> {
        let lines = (0..self.lines().all().len()).map(|index| line(words, self, index));
        let list = match self.lines().all()[0].moves() {
            [] => note(words, Text::MoveForBoth),
            _ => element("ol", "moves lines").flag("data-moves", true).children(lines),
        };
        Some(element("div", "all-moves").child(list).child(note(words, Text::ValuesLegend)))
    }

    fn ways_on(&self, words: Words) -> Option<Node> {
        Some(onward_from(words, self))
    }
}

/// South's share of the bar grows with its lead.
fn balance(words: Words, analysis: &Analysis) -> Node {
    let (score, seats) = (analysis.score(), analysis.seats());
    let lead = score.map_or(0, |score| score.estimate.clamp(-FULL_LEAD, FULL_LEAD));
    let share = 50 + 50 * i32::from(lead) / i32::from(FULL_LEAD);
    let told =
        score.map_or(Text::NoValues.into(), |score| coaching::standing(seats, score, Moment::Now));
    let side = |side: Side| {
        let own = score.map(|south| if side == Side::South { south } else { -south });
        let lead =
            own.filter(|own| own.estimate > 0).map(|own| text(words, "b", "", score_told(own).0));
        element("p", "").child(text(words, "span", "", narration::name(seats, side))).child(lead)
    };
    element("div", "balance")
        .flag("data-balance", true)
        .with("role", "img")
        .with("aria-label", words.say(told))
        .flag("data-unknown", score.is_none())
        .flag("data-estimate", score.is_some_and(|score| score.outcome().is_none()))
        .children(Side::ALL.map(side))
        .child(element("i", "").with("style", format!("--share:{share}%")))
}

fn progress(words: Words, analysis: &Analysis) -> Node {
    let (name, told) = match analysis.progress() {
        Progress::Off if analysis.is_hidden() => ("off", Some(Text::NoValues.into())),
        Progress::Off => ("off", None),
        Progress::Thinking => ("thinking", Some(Text::Analysing.into())),
        Progress::Paused(millions) => ("paused", Some(Text::Paused.with("n", millions))),
        Progress::Proved => ("proved", Some(Text::AllProved.into())),
    };
    let deeper = || {
        text_button(words, "link", "deeper", Text::Deeper, Action::Analysis(AnalysisAction::Deeper))
    };
    let total = narration::odd_total(words.rules, analysis.game().start().total().into());
    let told: Vec<_> = total.into_iter().chain(told).collect();
    let told = element("span", "").child(words.sentences(&told) + " ");
    element("p", "standing")
        .with("data-progress", name)
        .child(told.child((name == "paused").then(deeper)))
}

/// Pit by pit. A tap plays it up to there. It keeps its room while there is none.
fn chain(words: Words, analysis: &Analysis) -> Option<Node> {
    let row = Descriptor::of(words.rules).has_chains.then(|| element("div", "strip chain"))?;
    let Some(chain) = analysis.chain() else { return Some(row) };
    let pits = chain.moves.iter().zip(1..).map(|(pit, moves)| {
        button("plain", "chain", Action::Analysis(AnalysisAction::FollowChain(moves)))
            .child(pit.to_string())
    });
    let label = if chain.proved { Text::ChainBanks } else { Text::ChainSeemsToBank };
    let row = row.with("data-chain", format_moves(&chain.moves)).with("role", "group");
    let row = row.with("aria-label", words.say(coaching::chain_told(chain)));
    Some(row.child(text(words, "b", "", label.with("n", chain.banked))).children(pits))
}

/// From where it leaves the lines above it.
fn line(words: Words, analysis: &Analysis, line: usize) -> Node {
    let (lines, seats) = (analysis.lines(), analysis.seats());
    let game = &lines.all()[line];
    let listed = |(index, ply): (usize, Ply)| {
        let go = Action::Analysis(AnalysisAction::Go { line, cursor: index + 1 });
        let is_here = game.moves()[..=index] == *lines.way();
        numbered(words, seats, go, index, ply, Vec::new())
            .flag("data-far", ply.side == Side::North)
            .maybe("aria-current", is_here.then_some("step"))
    };
    element("li", "").children(game.plies().enumerate().skip(lines.shared(line)).map(listed))
}
