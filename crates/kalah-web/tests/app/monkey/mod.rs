//! Seeded random events in any order, in two tabs on a storage that fails.
//! `KALAH_SEQUENCES` sets how many runs there are, and `KALAH_SEED` replays one.

mod belongings;
pub mod dice;
mod friend;
mod page;

use std::{env, mem, panic, thread};

use kalah_core::{Hole, Pit, Side};
use kalah_web::{
    games::examples::TIPS,
    messages::{
        Event, ImportError, Sheet, Space, Timer, Touch,
        action::{Action, FriendAction, HistoryAction},
    },
    protocol::{Job, Reply, Request},
    settings::{Setting, Speed},
    shell::keys::Key,
    view::Node,
};
use oorandom::Rand32;
use serde_json::json;

use self::{
    belongings::{Belongings, Consent},
    dice::Dice,
    friend::Friend,
};
use crate::{
    support::{ALMOST_WON, Disk, PUZZLE, Tab, file},
    transfer::STORAGE_V1,
};

const EVENTS: usize = 100;
const LINKS: [&str; 21] = [
    "",
    "#moves=3621&level=perfect",
    "#pos=1,0,0,2,0,1/0,1,0,0,2,1/20,20/s",
    "#pos=1,0,0,2,0,1/0,1,0,0,2,1/23,17/n&rules=mangala",
    "#pos=0,0,0,30,1,0/0,1,0,0,2,1/20,17/n&rules=empty-capture&players=2",
    "#pos=0,0,0,0,0,0/0,0,0,0,0,0/0,0/-",
    "#moves=33",
    "#puzzle=start",
    "#puzzle=4,1,0,0,0,0/0,1,0,1,0,6/23,12/n&rules=mangala",
    "#view=analysis&moves=3621",
    "#view=analysis&rules=mangala&pos=1,0,0,2,0,1/0,1,0,0,2,1/20,20/n",
    "#rules=oware&pos=0,0,0,0,0,1/0,0,0,0,0,1/23,23/s&moves=66112233",
    "#rules=oware&pos=3,1,0,4,0,2/1,2,0,0,0,0/17,20/s&players=2",
    "#rules=togyzkumalak&pos=0,0,0,0,0,1,2,0,3/0,2,0,0,0,0,2,0,0/75,77/s",
    "#rules=togyzkumalak&view=analysis&moves=779175829",
    "#rules=avalanche",
    "#rules=avalanche&view=analysis&pos=1,0,0,3,0,1/0,2,0,0,0,3/19,19/n",
    "#rules=avalanche&puzzle=1,0,0,3,0,1/0,2,0,0,0,3/19,19/s",
    PUZZLE,
    ALMOST_WON,
    "#pos=0,0,0,0,1,1/3,0,0,0,0,1/21,21/s",
];
const RECORDS: &str = "[White \"A\"]\n1. 76(10) 98\n[South \"B\"]\n1. F f\n[South \"C\"]\n1. f";
const KEYS: [&str; 14] =
    ["1", "2", "3", "4", "5", "6", "9", "x", "n", "u", "r", "h", "ArrowRight", "Escape"];

struct Monkey {
    tab: Tab,
    /// In the background, until the player goes to it.
    other: Tab,
    dice: Dice,
    /// Every job so far, to be answered late or twice.
    jobs: Vec<(u32, Job)>,
    files: Vec<String>,
    belongings: Belongings,
    /// The storage when `belongings` was taken from it.
    stored: Vec<(String, String)>,
    consent: Consent,
    friend: Friend,
}

impl Monkey {
    fn answer(&mut self, id: u32, job: Job) {
        for answer in self.dice.answers(job) {
            self.tab.send(Event::Worker(Reply::Answer(id, answer)));
        }
    }

    /// Does one thing that the page is waiting for, if there is any.
    fn oblige(&mut self) -> bool {
        if mem::take(&mut self.tab.worker_starting) {
            self.tab.send(Event::Worker(Reply::Ready));
        } else if let Some(name) = self.tab.files.pop() {
            let bytes = if name.starts_with("puzzles") { file(&name) } else { Vec::new() };
            let arrives = self.dice.below(4) > 0;
            self.tab.send(Event::Fetched(name, arrives.then_some(bytes)));
        } else if let Some(request) = self.tab.requests.pop_front() {
            let Request::Start(id, job) = request else { return true };
            self.jobs.push((id, job.clone()));
            self.answer(id, job);
        } else {
            let timer = self.tab.timers.first().copied();
            // A clock that runs comes to rest by running out.
            self.tab.clock.now += if timer == Some(Timer::Clock) { 20_000 } else { 0 };
            return timer.is_some_and(|timer| self.tab.ring(timer));
        }
        true
    }

    fn reload(&mut self) {
        let link = if self.dice.below(3) == 0 { self.dice.pick(&LINKS).unwrap() } else { "" };
        if self.tab.disk.blocked.get() {
            // What only this tab held cannot be found again, and the player has been warned.
            self.tab.disk.forget_tab();
            self.belongings = Belongings::default();
        }
        self.tab = Tab::on(self.tab.disk.clone(), link);
        self.jobs.clear();
    }

    fn upset_storage(&mut self) {
        let disk = self.tab.disk.clone();
        match (self.dice.below(7), self.dice.pick(&disk.under(""))) {
            (0, _) => disk.blocked.set(!disk.blocked.get()),
            (1, _) => disk.leave_room(self.dice.below(600)),
            (2, _) => self.tab.clock.now -= self.dice.below(1 << 30) as i64,
            (3, Some((key, value))) => {
                let spoilt = value.replacen('2', "3", self.dice.below(4));
                disk.put(&key, &spoilt);
                self.consent.spoil([&value, &spoilt]);
                self.belongings = Belongings::default();
            }
            (4, _) => {
                // An older build has put a game aside.
                let (key, save) =
                    self.dice.pick(&Disk::holding(STORAGE_V1).under("kalah.game.")).unwrap();
                disk.put(&format!("kalah.aside.{:08x}.{key}", disk.visit()), &save);
            }
            _ => {
                disk.blocked.set(false);
                disk.quota.set(None);
            }
        }
    }

    /// Taps a control as the browser would, and perhaps once more at the same spot.
    fn tap_control(&mut self, page: &Node) {
        self.tab.ring(Timer::DoubleTap);
        let (way, control) = self.dice.pick(&page::controls(page)).unwrap();
        let action = control.action.unwrap();
        self.send(Event::Tap(action.clone(), Touch::default()));
        let page = self.tab.app.view().game;
        let controls = page::controls(&page);
        if let Some((_, still)) = controls.iter().find(|(other, _)| *other == way) {
            let again = still.action.clone().unwrap();
            let by_id = matches!(
                action,
                Action::History(HistoryAction::Discard(_))
                    | Action::History(HistoryAction::DeleteAnalysis(_))
                    | Action::Resume(_)
                    | Action::History(HistoryAction::Replay(_))
            );
            let same_kind = mem::discriminant(&again) == mem::discriminant(&action);
            return assert!(again == action || same_kind && !by_id, "{action:?}, then {again:?}");
        }
        self.tab.send(Event::Shifted(Touch::default()));
        if self.dice.below(2) == 0 {
            let before = self.tab.app.view();
            let (_, beneath) = self.dice.pick(&controls).unwrap();
            self.tab.send(Event::Tap(beneath.action.unwrap(), Touch::default()));
            assert_eq!(self.tab.app.view(), before, "after {action:?}");
        }
    }

    /// In the state `human` a tap on a playable pit plays, and its second half never does.
    fn tap_hole(&mut self, hole: Hole) {
        let promised = self.tab.attribute("data-state") == "human" && self.tab.place() == "play";
        let before = self.tab.position();
        let playable = before.turn() == Some(hole.side())
            && matches!(hole, Hole::Pit(_, pit) if self.tab.rules().check_move(&before, pit).is_ok());
        self.tab.tap(hole);
        if promised && playable {
            let after = self.tab.position();
            assert_ne!(after, before);
            self.tab.tap(hole);
            assert_eq!(self.tab.position(), after);
        }
    }

    fn step(&mut self, page: &Node) {
        let (dice, rules) = (&mut self.dice, self.tab.rules());
        let hole = dice.pick(&rules.width().holes().collect::<Vec<_>>()).unwrap();
        let touch = Touch { x: dice.below(30) as f64, y: 0.0, ms: dice.below(700) as f64 };
        let event = match dice.below(if self.friend.is_about() { 64 } else { 52 }) {
            0..=11 => return self.tap_control(page),
            12..=16 => {
                let key = Key { key: dice.pick(&KEYS).unwrap().to_owned(), ..Key::default() };
                Event::Act(self.tab.app.shortcut(&key).unwrap_or(Action::ReadBoard))
            }
            17..=18 => return self.tap_hole(hole),
            19..=25 => {
                let position = self.tab.position();
                let legal =
                    position.turn().map(|side| Hole::Pit(side, dice.legal(rules, position)));
                return self.tap_hole(legal.unwrap_or(hole));
            }
            26..=33 => return (0..dice.below(40)).for_each(|_| _ = self.oblige()),
            34 => Event::Press(Some(hole), Touch::default()),
            35 => dice.pick(&[Event::Drag(Some(hole), touch), Event::Hover(Some(hole))]).unwrap(),
            36 => Event::Release(touch),
            37..=38 => Event::Link(dice.pick(&LINKS).unwrap().to_owned()),
            39 => {
                let entry = dice.pick(&[&LINKS[..], &["3621", "1,2/3", RECORDS]].concat()).unwrap();
                let (failure, entry) = (Event::WorkerFailed, Event::Submitted(entry.to_owned()));
                dice.pick(&[failure.clone(), failure, entry, Event::Hidden]).unwrap()
            }
            40 => {
                return dice
                    .pick(&self.jobs)
                    .into_iter()
                    .for_each(|(id, job)| self.answer(id, job));
            }
            41 => return self.reload(),
            42..=43 => return self.upset_storage(),
            44 => {
                self.files.push(self.tab.export());
                Event::FileChosen(self.dice.pick(&self.files).ok_or(ImportError::Unreadable))
            }
            45 => {
                self.tab.go_back();
                return;
            }
            46..=47 => {
                mem::swap(&mut self.tab, &mut self.other);
                self.jobs.clear();
                dice.pick(&[Event::Returned, Event::StorageChanged, Event::PressCancelled]).unwrap()
            }
            48 => {
                // From no room at all to a wall, and from a sliver to a square.
                let (width, height) = (touch.x as u16 * touch.x as u16 * 4, touch.ms as u16 * 2);
                self.tab.send(Event::Resized(Space { width, height }));
                self.tab.send(Event::Timer(Timer::Hold));
                return self.other.send(Event::StorageChanged);
            }
            52.. => self.friend.event(&self.tab, dice),
            _ => {
                let sheets = [Sheet::Puzzles, Sheet::History, Sheet::Settings].map(Action::Open);
                let tip = Action::Tip(dice.below(TIPS.len()));
                let others = [
                    tip,
                    Action::Review,
                    Action::SetUp,
                    Action::Analyse,
                    Action::GoToAnalysis,
                    Action::Undo,
                    Action::Set(Setting::Speed(Speed::Instant)),
                ];
                Event::Act(dice.pick(&[&sheets[..], &others].concat()).unwrap())
            }
        };
        self.send(event);
    }

    /// Sends an event, and notes what it gives up.
    fn send(&mut self, event: Event) {
        if let Event::Tap(Action::History(HistoryAction::Discard(id)), _) = &event {
            self.consent.delete(json!(id).as_str().unwrap(), &mut self.tab);
        }
        self.tab.send(event.clone());
        if let Event::Tap(Action::Undo | Action::Friend(FriendAction::SwapSeat), _)
        | Event::Act(Action::Undo) = event
        {
            self.consent.undone_to.push(self.tab.position());
        }
    }

    fn check_belongings(&mut self) {
        let disks = [&self.tab.disk, &self.other.disk];
        let stored = self.tab.disk.under("");
        let failing = self.tab.disk.quota.get().is_some() || self.tab.disk.blocked.get();
        if failing || stored != self.stored {
            let now = Belongings::of(disks, &self.consent);
            now.assert_holds(&self.belongings, &self.consent);
            (self.belongings, self.stored) = (now, stored);
        }
    }

    /// Given what it waits for, the page must come to rest with the player able to go on.
    fn check_not_stuck(&mut self) {
        assert!((0..100_000).any(|_| !self.oblige()), "never at rest");
        page::check(&self.tab);
        let state = self.tab.attribute("data-state");
        assert!(["human", "waiting", "over"].contains(&&*state), "stuck in {state}");
        let position = self.tab.position();
        self.tab.send(Event::PressCancelled);
        self.tap_hole(Hole::Pit(
            position.turn().unwrap_or(Side::South),
            self.tab.rules().moves(&position).next().unwrap_or(Pit::new(1).unwrap()),
        ));
    }
}

fn run(seed: u64) {
    let disk = Disk::of_device(seed);
    let tab = Tab::on(disk.clone(), LINKS[seed as usize % LINKS.len()]);
    let mut monkey = Monkey {
        tab,
        other: Tab::on(disk.new_tab(), ""),
        dice: Dice(Rand32::new(seed)),
        jobs: Vec::new(),
        files: Vec::new(),
        belongings: Belongings::default(),
        stored: Vec::new(),
        consent: Consent::default(),
        friend: Friend::new(seed),
    };
    for _ in 0..EVENTS {
        let page = page::check(&monkey.tab);
        monkey.step(&page);
        monkey.check_belongings();
    }
    monkey.check_not_stuck();
}

#[test]
fn no_sequence_of_events_breaks_strands_or_loses_a_game() {
    run_seeds(60, run);
}

/// On every core. `usual` is their number unless the environment gives one.
pub fn run_seeds(usual: u64, run: fn(u64)) {
    let sequences = env::var("KALAH_SEQUENCES").map_or(usual, |count| count.parse().unwrap());
    let only = env::var("KALAH_SEED").map(|seed| vec![seed.parse().unwrap()]);
    let seeds: Vec<u64> = only.unwrap_or_else(|_| (0..sequences).collect());
    let share = seeds.len().div_ceil(thread::available_parallelism().unwrap().get());
    let fails = |&&seed: &&u64| panic::catch_unwind(|| run(seed)).is_err();
    let failed: Vec<&u64> = thread::scope(|scope| {
        let spawn = |seeds| {
            scope.spawn(move || <[u64]>::iter(seeds).filter(fails).take(5).collect::<Vec<_>>())
        };
        let runs: Vec<_> = seeds.chunks(share).map(spawn).collect();
        runs.into_iter().flat_map(|run| run.join().unwrap()).collect()
    });
    assert!(failed.is_empty(), "these sequences failed: {failed:?}");
}
