//! Setting up a position by tapping seeds in and out. The stage's table is the draft.

use kalah_core::{Game, Hole, Pit, Position, PositionError, Rules, Side};

use super::{
    App, Edit, Players, narration,
    scene::Scene,
    table::Table,
    text::{Phrase, Text},
};

pub struct Setup {
    pub rules: Rules,
    pub players: Players,
    pub turn: Side,
    /// A tap takes a seed out, instead of putting one in.
    pub removing: bool,
}

impl Setup {
    /// The game that starts from the draft, or what is wrong with it.
    pub(super) fn game(&self, table: &Table) -> Result<Game, Phrase> {
        let rows = Side::ALL.map(|side| Pit::ALL.map(|pit| table.count(Hole::Pit(side, pit))));
        let stores = Side::ALL.map(|side| table.count(Hole::Store(side)));
        match Position::new(rows, stores, Some(self.turn)) {
            Ok(position) => Ok(Game::new(self.rules, position)),
            Err(PositionError::EmptyRow(Side::South)) => Err(Text::SetupBottomEmpty.into()),
            Err(PositionError::EmptyRow(Side::North)) => Err(Text::SetupTopEmpty.into()),
            Err(_) => Err(Text::SetupFull.into()),
        }
    }
}

impl App {
    /// Starts from the board as it stands, or from the start if that game is over.
    pub(super) fn set_up(&mut self) {
        let (rules, players) = (self.rules(), self.players());
        let shown = Some(self.game().position()).filter(|position| position.turn().is_some());
        let position = shown.unwrap_or(Position::START);
        let turn = position.turn().unwrap_or(Side::South);
        self.enter(Scene::Setup(Setup { rules, players, turn, removing: false }));
        self.stage.table = Table::of(&Game::new(rules, position));
        self.announce_status();
    }

    pub(super) fn edit_hole(&mut self, hole: Hole) {
        let Scene::Setup(setup) = &self.scene else { return };
        if setup.removing {
            self.stage.table.remove(hole);
        } else if !self.stage.table.add(hole) {
            return self.remark(Text::SetupFull);
        }
        self.clear_remark();
        self.announce(&[narration::hole(self.players(), hole, self.stage.table.count(hole))]);
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let Scene::Setup(setup) = &mut self.scene else { return };
        let table = &mut self.stage.table;
        match edit {
            Edit::Removing(removing) => setup.removing = removing,
            Edit::Turn(side) => setup.turn = side,
            Edit::Players(players) => setup.players = players,
            Edit::Rules(rules) => setup.rules = rules,
            Edit::Clear => *table = Table::default(),
            Edit::Reset => *table = Table::of(&Game::new(setup.rules, Position::START)),
            Edit::TurnRound => {
                table.turn_round();
                setup.turn = !setup.turn;
            }
            Edit::Play => match setup.game(table) {
                Ok(game) => {
                    let players = setup.players;
                    let record = self.new_record(game, players);
                    self.begin_keeping_old(record);
                }
                Err(why) => self.remark(why),
            },
        }
    }
}
