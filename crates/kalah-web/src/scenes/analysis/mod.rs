//! The analysis board: moves for both sides, and each pit's value as it is found.

pub mod pasted;

use kalah_core::{
    Game, Hole, Pit, Ply, Position, Side,
    coach::{Appraisal, Chain, Score},
};

use super::{Command, Commands, Input, Scene, Status, exercise::play_on, show_move};
use crate::{
    games::Descriptor,
    messages::{
        action::{Action, AnalysisAction, PracticeAction},
        route::{AnalysisRoute, Route},
    },
    practice::lines::Lines,
    protocol::{Answer, Job},
    session::{link::Link, seats::Seats},
    settings::Players,
    words::{
        coaching::{self, Moment},
        narration,
        text::{Phrase, Text},
    },
};

/// The millions of nodes that a position gets unasked: a few seconds' work.
const FIRST_MILLIONS: u32 = 30;
/// Going deeper multiplies them by this.
const DEEPER: u32 = 4;

/// What is known of a position that has been on the board.
struct Finding {
    /// The position, with the moves that its values depend on.
    game: Game,
    appraisal: Appraisal,
    millions: u32,
    /// Those nodes have been searched.
    spent: bool,
}

/// Where the engine stands with the position on the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    /// The values are hidden, or the game is over.
    Off,
    Thinking,
    /// After this many millions of nodes.
    Paused(u32),
    Proved,
}

pub struct Analysis {
    /// What it is stored under, once there is something to keep.
    id: String,
    lines: Lines,
    seats: Seats,
    findings: Vec<Finding>,
    /// The best from the position that was last asked about.
    chain: Option<(Position, Chain)>,
    hidden: bool,
    /// It is to be proved a puzzle or none, even with the values hidden.
    candidate: Option<Position>,
}

impl Analysis {
    pub fn open(AnalysisRoute { id, lines, seats, hidden, candidate }: AnalysisRoute) -> Analysis {
        Analysis {
            id,
            lines,
            seats: seats.at_one_board(),
            findings: Vec::new(),
            chain: None,
            hidden,
            candidate,
        }
    }

    pub fn lines(&self) -> &Lines {
        &self.lines
    }

    pub fn is_hidden(&self) -> bool {
        self.hidden
    }

    fn finding_for(&self, game: &Game) -> Option<&Finding> {
        self.findings.iter().find(|it| it.game == *game)
    }

    fn finding(&self) -> Option<&Finding> {
        self.finding_for(&self.game().relevant_part())
    }

    /// The position with no moves before it, as a puzzle's is.
    fn as_puzzle(&self) -> Game {
        Game::new(self.game().rules(), self.game().position())
    }

    fn has_chains(&self) -> bool {
        Descriptor::of(self.game().rules()).has_chains
    }

    fn known_chain(&self) -> Option<&Chain> {
        self.chain.as_ref().filter(|(from, _)| *from == self.game().position()).map(|it| &it.1)
    }

    /// The best from the position on the board.
    pub fn chain(&self) -> Option<&Chain> {
        self.known_chain().filter(|_| !self.hidden)
    }

    fn wants_chain(&self) -> bool {
        let is_asked =
            self.progress() != Progress::Off || self.candidate == Some(self.game().position());
        self.has_chains() && is_asked && self.known_chain().is_none()
    }

    /// Plays that many of its moves. A single one is sown.
    fn follow_chain(&mut self, moves: usize) -> Option<Commands> {
        let pits = self.chain()?.moves.get(..moves)?.to_vec();
        if let [pit] = pits[..] {
            return Some(self.sow(pit, false));
        }
        pits.into_iter().for_each(|pit| _ = self.lines.play(pit));
        Some(vec![self.keep(true), Command::Redraw])
    }

    /// What the engine has still to appraise.
    fn open_question(&self) -> Option<Game> {
        let is_open = |it: &Finding| !it.spent && it.appraisal.is_puzzle().is_none();
        let checks = !self.has_chains()
            && self.candidate == Some(self.game().position())
            && self.finding_for(&self.as_puzzle()).is_none_or(is_open);
        let thinks = self.progress() == Progress::Thinking;
        checks.then(|| self.as_puzzle()).or_else(|| thinks.then(|| self.game().relevant_part()))
    }

    pub fn progress(&self) -> Progress {
        match self.finding() {
            _ if self.hidden || self.game().position().turn().is_none() => Progress::Off,
            Some(finding) if finding.appraisal.doubt() == 0 => Progress::Proved,
            Some(&Finding { spent: true, millions, .. }) => Progress::Paused(millions),
            _ => Progress::Thinking,
        }
    }

    /// South's final margin with best play.
    pub fn score(&self) -> Option<Score> {
        Score::for_side(Side::South, &self.game().position(), self.values())
            .filter(|_| !self.hidden)
    }

    pub fn is_puzzle(&self) -> bool {
        if self.has_chains() {
            return self.known_chain().is_some_and(|chain| chain.proved && chain.moves.len() > 1);
        }
        self.finding_for(&self.as_puzzle()).and_then(|it| it.appraisal.is_puzzle()) == Some(true)
    }

    /// Who stands better, and with which pit.
    fn verdict(&self) -> Vec<Phrase> {
        let standing = self.score().map(|score| coaching::standing(self.seats, score, Moment::Now));
        let advice = self.values().zip(self.game().position().turn()).map(|(values, side)| {
            let text = if values.proved_best().is_some() { Text::IsBest } else { Text::LooksBest };
            text.pit(side, values.advice().0)
        });
        standing.into_iter().chain(advice).collect()
    }

    fn sow(&mut self, pit: Pit, by_hand: bool) -> Commands {
        let moves = self.move_count();
        if self.lines.play(pit).is_none() {
            return Vec::new();
        }
        let keep = self.keep(self.move_count() > moves);
        [keep].into_iter().chain(show_move(self.game(), self.seats, by_hand)).collect()
    }

    fn move_count(&self) -> usize {
        self.lines.all().iter().map(|line| line.moves().len()).sum()
    }

    fn keep(&self, is_new_work: bool) -> Command {
        Command::KeepAnalysis { id: self.id.clone(), lines: self.lines.clone(), is_new_work }
    }

    /// A game that starts from the position on the board.
    fn fresh_game(&self) -> Option<(Game, Side)> {
        Some((self.as_puzzle(), self.game().position().turn()?))
    }

    fn act_on_board(&mut self, action: AnalysisAction) -> Option<Commands> {
        Some(match action {
            AnalysisAction::Go { line, cursor } => {
                self.lines.go(line, cursor);
                vec![self.keep(false), Command::Redraw]
            }
            AnalysisAction::PlayBest => self.sow(self.values()?.advice().0, false),
            AnalysisAction::FollowChain(moves) => self.follow_chain(moves)?,
            AnalysisAction::Deeper => {
                let game = self.game().relevant_part();
                let finding = self.findings.iter_mut().find(|it| it.game == game)?;
                (finding.millions, finding.spent) =
                    (finding.millions.saturating_mul(DEEPER), false);
                vec![Command::Say(vec![Text::Analysing.into()])]
            }
            AnalysisAction::Hide(hidden) => {
                (self.hidden, self.candidate) = (hidden, None);
                vec![Command::SayStatus(Vec::new())]
            }
            AnalysisAction::CheckPuzzle => {
                self.candidate = Some(self.game().position()).filter(|it| it.turn().is_some());
                Vec::new()
            }
            AnalysisAction::PlayFaceToFace => {
                let (game, _) = self.fresh_game()?;
                vec![Command::Begin { game, players: Players::Two, assisted: true }]
            }
            AnalysisAction::PlayByLink => {
                self.fresh_game().map(|(game, side)| vec![Command::Invite(game, side)])?
            }
            AnalysisAction::SharePuzzle => {
                let puzzle = Link::Puzzle(self.game().rules(), self.game().position());
                self.is_puzzle().then(|| vec![Command::Share(puzzle)])?
            }
        })
    }
}

impl Scene for Analysis {
    fn game(&self) -> &Game {
        self.lines.game()
    }

    fn seats(&self) -> Seats {
        self.seats
    }

    fn status(&self) -> Status {
        let (game, position) = (self.game(), self.game().position());
        let standing = narration::standing(self.seats, &position);
        let headline = match position.turn() {
            Some(_) => Text::NumberedTurn.with("n", game.cursor() + 1).nest("turn", standing),
            None => standing,
        };
        let detail = match self.progress() {
            Progress::Off if game.cursor() == 0 => vec![Text::MoveForBoth.into()],
            Progress::Off => narration::last_turn(self.seats, game),
            _ if self.values().is_none() => vec![Text::Analysing.into()],
            _ => self.verdict(),
        };
        Status { headline, detail }
    }

    fn input(&self) -> Input {
        self.game().position().turn().map_or(Input::Closed(Text::NotNow), Input::Move)
    }

    fn route(&self) -> Route {
        let Analysis { seats, hidden, candidate, .. } = *self;
        let (id, lines) = (self.id.clone(), self.lines.clone());
        Route::Analysis(AnalysisRoute { id, lines, seats, hidden, candidate })
    }

    fn choose(&mut self, hole: Hole) -> Commands {
        let Hole::Pit(_, pit) = hole else { return Vec::new() };
        self.sow(pit, true)
    }

    fn act(&mut self, action: &Action) -> Option<Commands> {
        let (line, cursor) = (self.lines.current(), self.game().cursor());
        // No stale tap may fall through to the game beneath, and close the board.
        let commands = match *action {
            Action::Seek(to) => match self.game().ply(cursor).filter(|_| to == cursor + 1) {
                Some(ply) => Some(self.sow(ply.pit, true)),
                None => self.act_on_board(AnalysisAction::Go { line, cursor: to }),
            },
            Action::Analysis(action) => self.act_on_board(action),
            Action::Practice(PracticeAction::PlayOn) => {
                self.fresh_game().map(|(game, side)| vec![play_on(&game, self.seats, side)])
            }
            _ => return None,
        };
        Some(commands.unwrap_or_default())
    }

    fn link(&self) -> Result<Link, Phrase> {
        Ok(Link::Analysis(self.game().clone()))
    }

    fn job(&self) -> Option<Job> {
        if self.wants_chain() {
            return Some(Job::Chain(self.as_puzzle()));
        }
        let game = self.open_question()?;
        let millions = self.finding_for(&game).map_or(FIRST_MILLIONS, |it| it.millions);
        Some(Job::Analyse { game, millions })
    }

    fn answer(&mut self, answer: Answer) -> Commands {
        if let Answer::Chain(chain) = answer {
            self.chain = Some((self.game().position(), chain));
            return self
                .chain()
                .map(|it| Command::Say(vec![coaching::chain_told(it)]))
                .into_iter()
                .collect();
        }
        let spent = matches!(answer, Answer::Appraisal(_));
        let (Answer::Appraisal(appraisal) | Answer::SoFar(appraisal)) = answer else {
            return Vec::new();
        };
        let game = self.open_question().unwrap_or_else(|| self.game().relevant_part());
        let index = self.findings.iter().position(|it| it.game == game).unwrap_or_else(|| {
            self.findings.push(Finding { game, appraisal, millions: FIRST_MILLIONS, spent });
            self.findings.len() - 1
        });
        let finding = &mut self.findings[index];
        finding.spent = spent;
        // A job that starts again begins with less than was known.
        if appraisal.doubt() <= finding.appraisal.doubt() {
            finding.appraisal = appraisal;
        }
        if self.hidden || self.progress() == Progress::Thinking {
            Vec::new()
        } else {
            vec![Command::Say(self.verdict())]
        }
    }

    fn headline_during(&self, ply: Ply) -> Option<Phrase> {
        let turn = narration::turn(self.seats, ply.side);
        Some(Text::NumberedTurn.with("n", self.game().cursor()).nest("turn", turn))
    }

    /// A position that was analysed earlier gets no answer to speak of.
    fn shown(&mut self, _: Ply) -> Commands {
        let is_silent = self.progress() != Progress::Thinking;
        is_silent
            .then(|| Command::SayStatus(narration::last_turn(self.seats, self.game())))
            .into_iter()
            .collect()
    }

    fn judged(&self) -> [Option<Pit>; 2] {
        [self.values().and_then(|values| values.proved_best()), None]
    }

    fn values(&self) -> Option<Appraisal> {
        self.finding().filter(|_| !self.hidden).map(|finding| finding.appraisal)
    }

    /// Past the end of a line, the right arrow goes on along the best one.
    fn arrow(&self, forward: bool) -> Option<Action> {
        let cursor = self.game().cursor();
        Some(match forward {
            true if cursor == self.game().moves().len() => {
                Action::Analysis(AnalysisAction::PlayBest)
            }
            true => Action::Seek(cursor + 1),
            false => Action::Seek(cursor.saturating_sub(1)),
        })
    }
}
