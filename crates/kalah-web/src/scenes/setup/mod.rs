//! Setting up a position by tapping seeds in and out, or by typing their counts.

pub mod keypad;

use kalah_core::{Game, Hole, PositionError};

use self::keypad::Keypad;
use super::{Command, Commands, Input, Scene, Status};
use crate::{
    board::seed_layout::SeedLayout,
    games::by_hole::Counts,
    messages::{
        action::{Action, KeypadKey, SetupAction},
        route::{Route, SetupRoute},
    },
    practice::draft::{Draft, Edit, Tool},
    session::{link::Link, seats::Seats},
    words::{
        narration,
        text::{Phrase, Text},
    },
};

pub struct Setup {
    draft: Draft,
    /// The draft when it was last a position, under its present rules.
    game: Game,
    /// What was on the board, if a kept draft took its place.
    board: Option<Draft>,
    tool: Tool,
    /// While it is out, a tap only picks the hole to type in.
    keypad: Option<Keypad>,
    /// The way on is the analysis board, more than a game.
    for_analysis: bool,
}

impl Setup {
    /// To the draft that was kept, or else to one of the board. The analysis board's is typed.
    pub fn route_to(kept: Option<Draft>, board: Draft, for_analysis: bool) -> Route {
        Route::Setup(SetupRoute {
            draft: kept.unwrap_or(board),
            board: kept.and(Some(board)),
            tool: Tool::Add,
            typing_at: for_analysis.then_some(0),
            for_analysis,
        })
    }

    pub fn open(SetupRoute { draft, board, tool, typing_at, for_analysis }: SetupRoute) -> Setup {
        let game = draft.game().unwrap_or_else(|_| Game::new(draft.rules, draft.rules.start()));
        Setup {
            draft,
            game,
            board,
            tool,
            keypad: typing_at.map(|at| Keypad::at(draft.rules.width(), at)),
            for_analysis,
        }
    }

    pub fn draft(&self) -> Draft {
        self.draft
    }

    pub fn can_copy_board(&self) -> bool {
        self.board.is_some()
    }

    pub fn is_for_analysis(&self) -> bool {
        self.for_analysis
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    /// The game that starts from the draft, or what is wrong with it.
    fn checked(&self) -> Result<Game, Phrase> {
        self.draft.game().map_err(|error| match error {
            PositionError::EmptyRow(side) => {
                narration::about(self.seats(), side, [Text::YourRowEmpty, Text::TheirRowEmpty])
            }
            PositionError::NoMove(side) => {
                narration::about(self.seats(), side, [Text::YouHaveNoMove, Text::TheyHaveNoMove])
            }
            PositionError::Majority(_) => Text::SetupMajority.into(),
            PositionError::Mark(_) => Text::SetupTuzdyk.into(),
            PositionError::TooManySeeds { .. }
            | PositionError::Width(_)
            | PositionError::Unswept => self.full(),
        })
    }

    fn full(&self) -> Phrase {
        Text::SetupFull.with("most", self.draft.rules.shape().most_seeds)
    }

    fn hole_told(&self, hole: Hole) -> Phrase {
        narration::hole(self.seats(), hole, self.draft.seeds)
    }

    fn press(&mut self, key: KeypadKey) -> Commands {
        let mut keypad = self.keypad.unwrap_or(Keypad::at(self.draft.rules.width(), 0));
        if keypad.press(key, &mut self.draft).is_err() {
            return vec![Command::Remark(self.full())];
        }
        self.keypad = Some(keypad);
        let told = keypad
            .hole()
            .filter(|_| !keypad.is_done())
            .map(|hole| Command::Say(vec![self.hole_told(hole)]));
        self.edited().into_iter().chain([told.unwrap_or(Command::SayStatus(Vec::new()))]).collect()
    }

    /// Puts another draft in its place, and offers the way back.
    fn replace(&mut self, draft: Draft) -> Commands {
        let old = std::mem::replace(&mut self.draft, draft);
        let undo = Command::Offer(
            Text::BoardReplaced,
            Text::Undo,
            Action::Setup(SetupAction::Edit(Edit::Restore(old))),
        );
        self.edited().into_iter().chain((old != draft).then_some(undo)).collect()
    }

    fn edited(&mut self) -> Commands {
        let (rules, earlier) = (self.draft.rules, self.game.start());
        let earlier = Game::new(rules, rules.check(&earlier).map_or(rules.start(), |()| earlier));
        self.keypad.take_if(|_| rules.width() != self.game.rules().width());
        if self.tool == Tool::Tuzdyk && !rules.shape().has_marks {
            self.tool = Tool::Add;
        }
        self.game = self.draft.game().unwrap_or(earlier);
        vec![Command::Arrange(self.draft.seeds), Command::KeepDraft(Some(self.draft))]
    }
}

impl Scene for Setup {
    fn game(&self) -> &Game {
        &self.game
    }

    fn seats(&self) -> Seats {
        Seats::of(self.draft.players)
    }

    fn status(&self) -> Status {
        let Some(hole) = self.keypad.and_then(Keypad::hole) else {
            let total = Text::OnTheBoard.with("n", self.draft.total());
            let headline = match self.tool {
                Tool::Add => Text::TapToAdd,
                Tool::Remove => Text::TapToRemove,
                Tool::Tuzdyk => Text::TapForTuzdyk,
            };
            return Status::new(
                headline,
                narration::odd_total(self.draft.rules, self.draft.total()).unwrap_or(total),
            );
        };
        let total = self.draft.total();
        if self.keypad.is_some_and(Keypad::is_done) {
            return Status::new(
                Text::AllTyped,
                narration::odd_total(self.draft.rules, total)
                    .unwrap_or(Text::OnTheBoard.with("n", total)),
            );
        }
        let mut how = Text::HowToType.with("n", total);
        how.named.push(hole);
        Status::new(Text::TypeCount, how)
    }

    fn input(&self) -> Input {
        Input::Edit(self.draft.turn)
    }

    fn route(&self) -> Route {
        let Setup { draft, board, tool, for_analysis, .. } = *self;
        let typing_at = self.keypad.map(Keypad::index);
        Route::Setup(SetupRoute { draft, board, tool, typing_at, for_analysis })
    }

    fn choose(&mut self, hole: Hole) -> Commands {
        if let Some(keypad) = &mut self.keypad {
            let width = self.draft.rules.width();
            *keypad = Keypad::at(width, width.index(hole).unwrap_or_default());
            return vec![Command::Say(vec![self.hole_told(hole)])];
        } else if self.tool == Tool::Add
            && self.draft.total() >= self.draft.rules.shape().most_seeds.into()
        {
            return vec![Command::Remark(self.full())];
        }
        let seeds = self.draft.seeds[hole];
        match self.tool {
            Tool::Add => _ = self.draft.put(hole, seeds.saturating_add(1)),
            Tool::Remove => _ = self.draft.put(hole, seeds.saturating_sub(1)),
            Tool::Tuzdyk => self.draft.toggle_tuzdyk(hole),
        }
        let told = self.hole_told(hole);
        self.edited().into_iter().chain([Command::Say(vec![told])]).collect()
    }

    fn act(&mut self, action: &Action) -> Option<Commands> {
        let edit = match *action {
            Action::Setup(SetupAction::Edit(edit)) => edit,
            Action::Setup(SetupAction::Keypad(key)) => return Some(self.press(key)),
            Action::Setup(SetupAction::CopyBoard) => return Some(self.replace(self.board?)),
            _ => return None,
        };
        let Draft { rules, players, turn, .. } = self.draft;
        match edit {
            Edit::Tool(tool) => {
                (self.tool, self.keypad) = (tool, None);
                return Some(Vec::new());
            }
            Edit::Play => {
                return Some(match self.checked() {
                    Ok(game) => {
                        vec![
                            Command::Begin { game, players, assisted: false },
                            Command::KeepDraft(None),
                        ]
                    }
                    Err(why) => vec![Command::Remark(why)],
                });
            }
            Edit::Turn(side) => self.draft.turn = side,
            Edit::Players(players) => self.draft.players = players,
            Edit::Rules(rules) => self.draft = self.draft.under(rules),
            Edit::Type => {
                self.keypad = Some(Keypad::at(rules.width(), 0)).filter(|_| self.keypad.is_none());
                return Some(vec![Command::SayStatus(Vec::new())]);
            }
            Edit::Restore(draft) => self.draft = draft,
            Edit::Clear => {
                return Some(self.replace(Draft { seeds: Counts::default(), ..self.draft }));
            }
            Edit::Reset => {
                return Some(
                    self.replace(Draft { turn, ..Draft::of(rules, players, rules.start()) }),
                );
            }
            Edit::TurnRound => self.draft.turn_round(),
        }
        Some(self.edited())
    }

    fn is_typing(&self) -> bool {
        self.keypad.is_some()
    }

    fn arrow(&self, forward: bool) -> Option<Action> {
        self.keypad.map(|_| {
            Action::Setup(SetupAction::Keypad(if forward {
                KeypadKey::Skip
            } else {
                KeypadKey::Back
            }))
        })
    }

    fn seed_layout(&self) -> SeedLayout {
        SeedLayout::default().arranged(self.draft.seeds)
    }

    fn link(&self) -> Result<Link, Phrase> {
        Ok(Link::to_game(self.checked()?, self.draft.players, None))
    }
}
