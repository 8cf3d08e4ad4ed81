//! Seeded random events, in any order. `KALAH_SEQUENCES` sets how many runs there are.

use kalah_core::{Hole, Pit, Position, Rules, bot::Choice};
use kalah_web::{
    app::{Action, Data, Event, Key, Language, Node, Sheet, TIPS, Timer, Touch},
    protocol::{Answer, Job, Reply, Request},
};
use oorandom::Rand32;
use serde_json::{Value, json};

use crate::support::{Disk, Tab, descendants, text};

const EVENTS: usize = 50;
const PUZZLES: &str = include_str!("../../../kalah-cli/data/puzzles.txt");
const LINKS: [&str; 8] = [
    "",
    "#moves=3621&level=perfect",
    "#pos=1,0,0,2,0,1/0,1,0,0,2,1/20,20/s",
    "#pos=1,0,0,2,0,1/0,1,0,0,2,1/23,17/n&rules=mangala",
    "#pos=0,0,0,30,1,0/0,1,0,0,2,1/20,17/n&rules=empty-capture&players=2",
    "#pos=0,0,0,0,0,0/0,0,0,0,0,0/0,0/-",
    "#moves=33",
    "#puzzle=start",
];
const KEYS: [&str; 12] = ["1", "2", "3", "4", "5", "6", "n", "u", "r", "h", "ArrowRight", "Escape"];

struct Monkey {
    tab: Tab,
    random: Rand32,
    /// Every job so far, to be answered late or twice.
    jobs: Vec<(u32, Job)>,
}

impl Monkey {
    fn below(&mut self, limit: usize) -> usize {
        self.random.rand_range(0..limit as u32) as usize
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())].clone())
    }

    fn legal(&mut self, position: Position) -> Pit {
        self.pick(&position.moves().collect::<Vec<_>>()).unwrap()
    }

    fn score(&mut self) -> Value {
        let (estimate, doubt) = (self.below(9) as i8 - 4, 3 * self.below(3) as i8);
        json!({ "lower": estimate - doubt, "upper": estimate + doubt, "estimate": estimate })
    }

    /// Legal but arbitrary, which is quick and harder on the page than the truth.
    fn appraisal(&mut self, position: Position) -> Value {
        let pits =
            Pit::ALL.map(|pit| position.moves().any(|legal| legal == pit).then(|| self.score()));
        json!({ "pits": pits, "value": self.score(), "best": self.legal(position) })
    }

    fn answer(&mut self, id: u32, job: Job) {
        let parse = |value| serde_json::from_value(value).unwrap();
        let answers = match job {
            Job::Move { position, .. } => {
                vec![Answer::Move(Choice {
                    pit: self.legal(position),
                    proved: id.is_multiple_of(2),
                })]
            }
            Job::Hint { position, .. } => {
                let (pit, reason) = (self.legal(position), json!({ "Leads": self.score() }));
                vec![parse(json!({ "Hint": { "pit": pit, "reason": reason, "proved": false } }))]
            }
            Job::Appraise { position, .. } => {
                vec![parse(json!({ "Appraisal": self.appraisal(position) }))]
            }
            Job::Review(game) => {
                let found =
                    game.plies().enumerate().map(|(i, ply)| (i, self.appraisal(ply.before)));
                vec![parse(json!({ "Appraisals": found.collect::<Vec<_>>() })), Answer::Reviewed]
            }
        };
        for answer in answers {
            self.tab.send(Event::Worker(Reply::Answer(id, answer)));
        }
    }

    /// Does one thing that the page is waiting for, if there is any.
    fn oblige(&mut self) -> bool {
        if std::mem::take(&mut self.tab.worker_starting) {
            self.tab.send(Event::Worker(Reply::Ready));
        } else if let Some(data) = self.tab.fetches.pop() {
            let bytes = if data == Data::Book { Vec::new() } else { PUZZLES.into() };
            let arrives = self.below(4) > 0;
            self.tab.send(Event::Fetched(data, arrives.then_some(bytes)));
        } else if let Some(request) = self.tab.requests.pop_front() {
            if let Request::Start(id, job) = request {
                self.jobs.push((id, job.clone()));
                self.answer(id, job);
            }
        } else {
            let timer = self.tab.timers.first().copied();
            return timer.is_some_and(|timer| self.tab.ring(timer));
        }
        true
    }

    fn reload(&mut self) {
        let link = if self.below(3) == 0 { self.pick(&LINKS).unwrap() } else { "" };
        self.tab = Tab::on(self.tab.disk.clone(), link);
        self.jobs.clear();
    }

    fn upset_storage(&mut self) {
        let disk = self.tab.disk.clone();
        match (self.below(4), self.pick(&disk.under(""))) {
            (0, _) => disk.blocked.set(!disk.blocked.get()),
            (1, _) => disk.quota.set(disk.quota.get().xor(Some(0))),
            (2, Some((key, value))) => disk.put(&key, &value.replacen('1', "2", self.below(4))),
            _ => Tab::on(disk.new_tab(), "").act(Action::Sow(Pit::ALL[self.below(6)])),
        }
    }

    fn step(&mut self, page: &Node) {
        let hole = Hole::all().nth(self.below(14)).unwrap();
        let touch = Touch { x: self.below(30) as f64, y: 0.0, ms: self.below(700) as f64 };
        let event = match self.below(40) {
            0..=9 => {
                // A modal sheet covers the rest of the page.
                let nodes = descendants(page);
                let sheet = nodes.iter().find(|node| node.attribute("data-sheet").is_some());
                let controls = descendants(sheet.unwrap_or(&page));
                let actions: Vec<_> =
                    controls.iter().filter_map(|node| node.action.clone()).collect();
                Event::Act(self.pick(&actions).unwrap())
            }
            10..=16 => {
                let key = Key { key: self.pick(&KEYS).unwrap().to_owned(), ..Key::default() };
                Event::Act(self.tab.app.shortcut(&key).unwrap_or(Action::ReadBoard))
            }
            17..=21 => return self.tab.tap(hole),
            22..=28 => return (0..self.below(40)).for_each(|_| _ = self.oblige()),
            29 => Event::Press(Some(hole), Touch::default()),
            30 => Event::Drag(Some(hole), touch),
            31 => Event::Release(touch),
            32 => Event::Hover(Some(hole)),
            33 => Event::Link(self.pick(&LINKS).unwrap().to_owned()),
            34 => Event::WorkerFailed,
            35 => {
                return self
                    .pick(&self.jobs.clone())
                    .into_iter()
                    .for_each(|(id, job)| self.answer(id, job));
            }
            36 => return self.reload(),
            37 => return self.upset_storage(),
            38 => Event::FileChosen(Some(self.tab.export().into())),
            _ => {
                let tip = Action::Tip(self.below(TIPS.len()));
                let sheets = [Sheet::Puzzles, Sheet::History, Sheet::Settings].map(Action::Open);
                Event::Act(
                    self.pick(&[&sheets[..], &[tip, Action::Review, Action::SetUp]].concat())
                        .unwrap(),
                )
            }
        };
        self.tab.send(event);
    }

    /// Checks what must hold of any page, and returns it.
    fn check(&self) -> Node {
        let page = self.tab.app.view();
        let nodes = descendants(&page.game);
        let with = |name| nodes.iter().filter_map(move |node| node.attribute(name));
        let position: Position = with("data-position").next().unwrap().parse().unwrap();
        let counts: Vec<u8> = with("data-seeds").map(|seeds| seeds.parse().unwrap()).collect();
        let (drawn, held) = (with("data-seed").count(), with("data-held").count());
        assert_eq!(drawn, held + usize::from(counts.iter().sum::<u8>()));
        if with("data-scene").next() != Some("setup") {
            assert_eq!(drawn, usize::from(position.total()));
            if with("data-state").next() != Some("sowing") {
                assert!(Hole::all().all(|hole| counts[hole.index()] == position.seeds(hole)));
            }
        }
        if page.rules == Rules::Mangala && with("data-sheet").next().is_none() {
            let said = text(&page.game);
            let foreign: &[&str] = match page.language {
                Language::English => &["seed"],
                Language::Turkish => &["tohum", "çukur", "hazne"],
            };
            assert!(foreign.iter().all(|word| !said.contains(word)), "{said}");
        }
        page.game
    }

    /// Given what it waits for, the page must come to rest with the player able to go on.
    fn check_not_stuck(&mut self) {
        assert!((0..100_000).any(|_| !self.oblige()), "never at rest");
        self.check();
        let state = self.tab.attribute("data-state");
        assert!(state == "human" || state == "over", "stuck in {state}");
        if state == "human" && self.tab.attribute("data-scene") == "play" {
            let position = self.tab.position();
            self.tab.send(Event::PressCancelled);
            self.tab.tap(Hole::Pit(position.turn().unwrap(), position.moves().next().unwrap()));
            assert_ne!(self.tab.position(), position);
            assert!(self.tab.timers.contains(&Timer::DoubleTap));
        }
    }
}

fn run(seed: u64) {
    let tab = Tab::on(Disk::of_device(seed), LINKS[seed as usize % LINKS.len()]);
    let mut monkey = Monkey { tab, random: Rand32::new(seed), jobs: Vec::new() };
    for _ in 0..EVENTS {
        let page = monkey.check();
        monkey.step(&page);
    }
    monkey.check_not_stuck();
}

#[test]
fn no_sequence_of_events_breaks_or_strands_the_game() {
    let sequences = std::env::var("KALAH_SEQUENCES").map_or(300, |count| count.parse().unwrap());
    let fails = |&seed: &u64| std::panic::catch_unwind(|| run(seed)).is_err();
    let failed: Vec<u64> = (0..sequences).filter(fails).take(10).collect();
    assert!(failed.is_empty(), "these sequences failed: {failed:?}");
}
