//! The public interface of release 0.1. This file stops compiling when a change would break
//! a program written against it, so lines are added here and never altered.

#![allow(clippy::type_complexity, reason = "the signatures are quoted whole")]

#[macro_use]
#[path = "../../kalah-core/tests/released/pins.rs"]
mod pins;

use std::fmt::Debug;

use kalah_core::{
    Game, Hole, NotationError, Pit, Position, ReplayError, Rules, Side,
    bot::{Choice, Level},
    coach::{Appraisal, Hint},
};
use kalah_web::{app::*, engine::Engine, protocol::*};
use serde::{Serialize, de::DeserializeOwned};

// Only messages may gain variants.
open_enums! {
    Event {
        Act(Action), Press(Option<Hole>, Touch), Drag(Option<Hole>, Touch), Release(Touch),
        PressCancelled, Hover(Option<Hole>), Activate(Hole), Timer(Timer), Worker(Reply),
        WorkerFailed, Link(String), Fetched(Data, Option<Vec<u8>>), FileChosen(Option<Vec<u8>>),
        LinkCopied, ShareFailed(String)
    }
    Action {
        Sow(Pit), NewGame, NextSet, Undo, Redo, Hint, ReadBoard, Set(Setting), StartWith(Setting),
        Open(Sheet), CloseSheet, DismissBanner, Back, Share, Export, Import, ShowMoreGames,
        Restore, Seek(usize), Visit(usize), Review, BestLine, Retry(usize), PlayOn, TryAgain,
        LessonStep(usize), DeclineLesson, Tip(usize), Puzzle(Position), SetUp, Edit(Edit)
    }
    Effect {
        Timer(Timer, Option<u32>), StartWorker, Send(Request), Fetch(Data),
        Sound { cue: Cue, beat_ms: u32 }, Announce(String), ScrollToBoard, Share(String),
        Download { name: &'static str, json: String }, ChooseFile, ForgetLink,
        ForgetLanguageParameter
    }
    Setting {
        Rules(Rules), Seeds(u8), Players(Players), Level(Level), Sets(Option<u8>),
        Starter(Starter), Speed(Speed), Sound(bool), Preview(bool), Shortcuts(bool), Theme(Theme),
        Language(Language), OfferLesson(bool)
    }
    Request { Start(u32, Job), Stop, Book(Vec<u8>) }
    Answer {
        Move(Choice), Hint(Hint), Appraisal(Appraisal), Appraisals(Vec<(usize, Appraisal)>), Reviewed
    }
    Reply { Ready, Busy, BadBook, Answer(u32, Answer) }
}

closed_enums! {
    Job {
        Move { rules: Rules, position: Position, level: Level, seed: Seed },
        Hint { rules: Rules, position: Position }, Appraise { rules: Rules, position: Position },
        Review(Game)
    }
    Sheet { Menu, Level, Rules, Settings, Moves, History, Puzzles, Keys }
    Timer { Beat, DoubleTap, Banner, Worker, Book }
    Data { Book, Puzzles }
    Cue { Lift, Drop { onto: u8 }, Capture, ExtraTurn, Sweep }
    Edit { Removing(bool), Turn(Side), Players(Players), Rules(Rules), Clear, Reset, TurnRound, Play }
    Players { One, Two }
    Starter { Player, Bot, Alternate }
    Speed { Slow, Normal, Fast, Instant }
    Theme { Auto, Light, Dark }
    Language { English, Turkish }
    Topic { Sowing, Skipping, ExtraTurn, Capture, EmptyCapture, MakingEven, Ending }
    Link {
        Game { game: Game, players: Players, level: Option<Level>, seed: Option<u64> },
        Puzzle(Position)
    }
    LinkError {
        TooLong, TooManyMoves, Notation(NotationError), Replay(ReplayError),
        Value { key: &'static str, found: String }
    }
}

structs! {
    Clock { now: i64, offset_minutes: i32 }
    Touch { x: f64, y: f64, ms: f64 }
    Key { key: String, code: String, command: bool, shift: bool, alt: bool, repeat: bool }
    Spot { across: f32, along: f32 }
    Page { language: Language, theme: Theme, rules: Rules, title: String, game: Node }
    Node {
        tag: &'static str, attributes: Vec<(&'static str, String)>, children: Vec<Node>,
        text: String, action: Option<Action>
    }
}

traits! {
    Event, Action, Effect, Link, LinkError, Page, Node => [Clone + Debug + PartialEq];
    Setting, Edit, Touch => [Copy + Debug + PartialEq];
    Sheet, Timer, Data, Cue, Topic => [Copy + Debug + Eq];
    Clock, Example, Spot => [Copy + Debug];
    Players, Starter, Speed, Theme, Language, Seed
        => [Copy + Debug + Eq + Serialize + DeserializeOwned];
    Job, Request, Answer, Reply => [Clone + Debug + PartialEq + Serialize + DeserializeOwned];
    Clock, Touch, Key, Node, Engine => [Default];
    Key => [Clone + Debug];
    Refused => [Debug];
    Node => [From<String> + From<Option<Node>>];
    LinkError => [From<NotationError>];
}

items! {
    App::new: fn(Box<dyn Storage>, Language, u64) -> App;
    App::start: fn(&mut App, &str, Clock) -> Vec<Effect>;
    App::update: fn(&mut App, Event, Clock) -> Vec<Effect>;
    App::view: fn(&App) -> Page;
    App::shortcut: fn(&App, &Key) -> Option<Action>;
    Engine::receive: fn(&mut Engine, Request) -> Option<Reply>;
    Engine::is_busy: fn(&Engine) -> bool;
    Engine::advance: fn(&mut Engine) -> Option<Reply>;
    Link::parse: fn(&str) -> Result<Option<Link>, LinkError>;
    Link::fragment: fn(&Link) -> String;
    Language::ALL: [Language; 2];
    Language::code: fn(Language) -> &'static str;
    Example::game: fn(Example) -> Game;
    Example::pit: fn(Example) -> Pit;
    Topic::lesson: fn(Rules) -> &'static [Topic];
    Topic::example: fn(Topic, Rules) -> Example;
    Node::flag: fn(Node, &'static str, bool) -> Node;
    Node::attribute: for<'a> fn(&'a Node, &str) -> Option<&'a str>;
    element: fn(&'static str, &str) -> Node;
    log: fn() -> Node;
    spot: fn(Hole, usize) -> Spot;
    Seed: fn(u64) -> Seed;
    Refused: Refused;
    TIPS: [Example; 10];
    TAB_KEY: &str;
    MAX_IMPORT_BYTES: usize;
}

// The one public field of `Example`.
const _: fn(Example) -> Rules = |example| example.rules;

// The functions that take an `impl Trait`.
const _: fn(Node) -> Node = |node| {
    fn build(
        node: Node,
        [value, maybe]: [impl ToString; 2],
        child: impl Into<Node>,
        children: impl IntoIterator<Item = Node>,
    ) -> Node {
        node.with("", value).maybe("", Some(maybe)).child(child).children(children)
    }
    build(node, [0; 2], None, None)
};

// A game's id has no public name, but these actions carry one.
const _: fn(Action) -> Option<[Action; 3]> = |action| {
    fn copy<Id: Clone + Debug + Default + Ord + Serialize + DeserializeOwned>(id: &Id) -> Id {
        id.clone()
    }
    let Action::Resume(id) = action else { return None };
    Some([Action::Replay(copy(&id)), Action::Discard(copy(&id)), Action::Resume(id)])
};

// A storage needs these methods and no other.
const _: () = {
    struct Mine;
    impl Storage for Mine {
        fn get(&self, _: &str) -> Result<Option<String>, Refused> {
            pins::any()
        }
        fn set(&mut self, _: &str, _: Option<&str>) -> Result<(), Refused> {
            pins::any()
        }
        fn keys(&self) -> Result<Vec<String>, Refused> {
            pins::any()
        }
    }
    let _: &dyn Storage = &Mine;
};
