//! A room as its referee: what it refuses, what it stores, and its clocks.

use kalah_core::{Pit, Rules, Side};
use kalah_live::{
    clock::TimeControl,
    game::{LiveGame, Terms},
    ids::Secret,
    messages::{Create, Join, Reaction, Reply, Request, Update, decode, encode},
    refusal::Refusal,
    room::{Effect, Event, Room, Socket, StoredRoom},
};

const SECRETS: [Secret; 2] = [Secret(0x5ec2e7), Secret(0x1217e)];
const SOUTH: Socket = 0;
const NORTH: Socket = 1;
const WATCHER: Socket = 2;
const KALAH: Terms =
    Terms { rules: Rules::Kalah, start: kalah_core::Position::START, sets: None, time: None };
const TIMED: Terms = Terms { time: Some(TimeControl { minutes: 1, increment: 2 }), ..KALAH };

#[derive(Default)]
struct Host {
    room: Room,
    now: i64,
    disk: Option<StoredRoom>,
    is_full: bool,
    sent: Vec<(Socket, Reply)>,
}

fn join(socket: Socket) -> Join {
    let name = ["Ayşe", "Can", "Teacher"][socket as usize].to_owned();
    Join { secret: SECRETS.get(socket as usize).copied(), name, ..Join::default() }
}

fn creating(terms: Terms) -> Request {
    let create = Some(Create { terms, seat: Side::South, invitation: SECRETS[1] });
    Request::Join(Join { create, ..join(SOUTH) }.into())
}

impl Host {
    /// With both players and a watcher.
    fn of(terms: Terms) -> Host {
        let mut host = Host::default();
        host.ask(SOUTH, creating(terms)).unwrap();
        [NORTH, WATCHER].into_iter().for_each(|socket| host.enter(socket));
        host
    }

    fn enter(&mut self, socket: Socket) {
        self.ask(socket, Request::Join(join(socket).into())).unwrap();
    }

    fn tell(&mut self, event: Event) {
        for effect in self.room.update(event, self.now) {
            match effect {
                Effect::Send(socket, reply) => {
                    if let Reply::Update(update) = &reply {
                        assert_eq!(update.game, *self.game(), "only what is on disk is sent");
                    }
                    self.sent.push((socket, reply));
                }
                Effect::Store { .. } if self.is_full => {
                    self.tell(Event::Stored(Err(Refusal::NotStored)))
                }
                Effect::Store { room, .. } => {
                    self.disk = Some(*room);
                    self.tell(Event::Stored(Ok(())));
                }
            }
        }
    }

    fn ask(&mut self, socket: Socket, request: Request) -> Result<(), Refusal> {
        let (known, stored) = (self.sent.len(), self.disk.clone());
        self.tell(Event::Received(socket, request));
        let Some((to, Reply::Refused(refusal))) = self.sent.get(known) else { return Ok(()) };
        assert_eq!((*to, &self.disk), (socket, &stored), "a refusal changes nothing");
        Err(*refusal)
    }

    fn game(&self) -> &LiveGame {
        &self.disk.as_ref().unwrap().game
    }

    fn heard(&self, socket: Socket) -> &Update {
        let mut sent = self.sent.iter().rev().filter(|(to, _)| *to == socket);
        sent.find_map(|(_, it)| if let Reply::Update(it) = it { Some(&**it) } else { None })
            .unwrap()
    }

    fn next_move(&self, pit: u8, thought_ms: u32) -> Request {
        let (line, ply) = (self.game().line, self.game().set.game.moves().len());
        Request::Move { line, ply, pit: Pit::new(pit).unwrap(), thought_ms }
    }

    /// With no lag.
    fn play(&mut self, pits: &[u8]) {
        for &pit in pits {
            let side = self.game().set.game.position().turn().unwrap();
            self.ask(side as Socket, self.next_move(pit, u32::MAX)).unwrap();
        }
    }

    fn finish_set(&mut self) {
        let line = self.game().line;
        while self.game().line == line && !self.game().is_over() {
            let game = &self.game().set.game;
            let pit = game.rules().moves(&game.position()).next().unwrap();
            self.play(&[pit.number()]);
        }
    }

    fn wait(&mut self, ms: i64) {
        let end = self.now + ms;
        while self.room.wakes_at(self.now) <= end {
            self.now = self.room.wakes_at(self.now).max(self.now);
            self.tell(Event::Wake);
        }
        self.now = end;
    }

    /// Until the time to watch the last move is over, and then this long.
    fn think(&mut self, ms: i64) {
        self.wait(ms - self.heard(WATCHER).spent_ms.unwrap());
    }

    fn left(&self) -> [u32; 2] {
        self.game().clocks.unwrap().left
    }

    fn take_back(&mut self, socket: Socket) -> Result<(), Refusal> {
        self.ask(socket, Request::Takeback { version: self.game().version })
    }
}

#[test]
fn a_move_is_refused_unless_it_is_that_seats_to_make() {
    let mut host = Host::of(KALAH);
    host.play(&[3]);
    let [good, empty, no_pit] = [1, 3, 9].map(|pit| host.next_move(pit, 0));
    let at =
        |line, ply, pit| Request::Move { line, ply, pit: Pit::new(pit).unwrap(), thought_ms: 0 };
    for (socket, request, refusal) in [
        (WATCHER, good.clone(), Refusal::NoSeat),
        (7, good.clone(), Refusal::NoSeat),
        (NORTH, good.clone(), Refusal::OutOfTurn),
        (NORTH, at(0, 0, 3), Refusal::OutOfTurn),
        (SOUTH, empty, Refusal::Illegal),
        (SOUTH, no_pit, Refusal::Illegal),
        (SOUTH, at(0, 0, 1), Refusal::Stale),
        (SOUTH, at(0, usize::MAX, 1), Refusal::Stale),
        (SOUTH, at(1, 1, 1), Refusal::Stale),
        (WATCHER, Request::Resign { round: 0 }, Refusal::NoSeat),
        (WATCHER, Request::React(Reaction::Oops), Refusal::NoSeat),
        (SOUTH, Request::Rematch { round: 0 }, Refusal::Illegal),
        (NORTH, Request::Takeback { version: 3 }, Refusal::Illegal),
    ] {
        assert_eq!(host.ask(socket, request.clone()), Err(refusal), "{request:?}");
    }
    host.ask(NORTH, Request::Resign { round: 0 }).unwrap();
    assert_eq!(host.ask(SOUTH, good), Err(Refusal::GameOver));
}

#[test]
fn a_repeated_move_is_acknowledged_and_played_once() {
    let mut host = Host::of(KALAH);
    let request = host.next_move(3, 0);
    host.ask(SOUTH, request.clone()).unwrap();
    let stored = host.disk.clone();
    host.sent.clear();
    host.ask(SOUTH, request).unwrap();
    assert_eq!((&host.disk, host.sent.len()), (&stored, 1));
    assert_eq!(host.heard(SOUTH).game.set.game.moves().len(), 1);
}

#[test]
fn only_a_secret_opens_a_seat_and_none_is_stored_or_sent() {
    let mut host = Host::of(KALAH);
    let create = Some(Create { terms: TIMED, seat: Side::North, invitation: Secret(2) });
    let intruder = Join { secret: Some(Secret(1)), create, ..Join::default() };
    assert_eq!(host.ask(9, Request::Join(intruder.into())), Err(Refusal::WrongSecret));
    host.play(&[3, 6, 2]);
    assert_eq!((&*host.heard(SOUTH).friend_name, &*host.heard(NORTH).friend_name), ("Can", "Ayşe"));

    let said = |socket| -> String {
        host.sent.iter().filter(|it| it.0 == socket).map(|it| encode(&it.1)).collect()
    };
    let (watched, stored) = (said(WATCHER), encode(&host.disk));
    for secret in SECRETS {
        let (all, plain) = (said(SOUTH) + &said(NORTH) + &watched, String::from(secret));
        assert!(!all.contains(&plain) && !all.contains(&secret.hash()));
        assert!(!stored.contains(&plain) && stored.contains(&secret.hash()));
    }
    assert!(["Ayşe", "Can"].iter().all(|name| !watched.contains(name) && !stored.contains(name)));
}

#[test]
fn a_room_is_made_only_for_sound_terms() {
    let over = "0,0,0,0,0,0/0,0,0,0,0,0/24,24/-".parse().unwrap();
    for terms in [
        Terms { start: over, ..KALAH },
        Terms { rules: Rules::Togyzkumalak, ..KALAH },
        Terms { sets: Some(200), ..KALAH },
        Terms { time: Some(TimeControl { minutes: 0, increment: 9 }), ..KALAH },
    ] {
        assert_eq!(Host::default().ask(SOUTH, creating(terms)), Err(Refusal::Illegal), "{terms:?}");
    }
    let unknown = Host::default().ask(NORTH, Request::Join(join(NORTH).into()));
    assert_eq!(unknown, Err(Refusal::Forgotten));
}

#[test]
fn a_copy_from_a_backup_does_not_undo_what_a_page_was_told() {
    let mut host = Host::of(KALAH);
    let later = Join { version: host.game().version + 1, ..join(SOUTH) };
    assert_eq!(host.ask(5, Request::Join(later.into())), Err(Refusal::Forgotten));
}

#[test]
fn a_takeback_needs_the_other_and_outlasts_a_late_repeat() {
    let mut host = Host::of(KALAH);
    host.play(&[3]);
    let late = host.next_move(6, 0);
    host.play(&[6, 1]);
    host.take_back(SOUTH).unwrap();
    host.take_back(SOUTH).unwrap();
    assert_eq!((host.game().takeback, host.game().set.game.cursor()), (Some(Side::South), 3));
    host.ask(NORTH, Request::Decline { version: host.game().version }).unwrap();
    assert_eq!(host.game().takeback, None);

    host.take_back(SOUTH).unwrap();
    host.take_back(NORTH).unwrap();
    assert_eq!(host.game().set.game.moves(), [Pit::new(3).unwrap()]);
    assert_eq!(host.ask(SOUTH, late), Err(Refusal::Stale));
}

#[test]
fn a_match_lays_out_its_sets_and_a_rematch_swaps_the_first_move() {
    let start = Rules::Mangala.start();
    let mut host = Host::of(Terms { rules: Rules::Mangala, start, sets: Some(3), ..TIMED });
    let mut firsts = Vec::new();
    while !host.game().is_over() {
        firsts.push(host.game().set.game.start());
        assert_eq!(host.left(), [60_000; 2]);
        host.finish_set();
    }
    assert_eq!(firsts, [start, start.mirrored(), start]);

    host.ask(SOUTH, Request::Rematch { round: 0 }).unwrap();
    let end = host.game().clone();
    assert_eq!(end.round, 0);
    host.ask(NORTH, Request::Rematch { round: 0 }).unwrap();
    assert_eq!((host.game().round, host.game().set.game.start()), (1, start.mirrored()));
    assert_eq!(host.ask(SOUTH, Request::Resign { round: 0 }), Err(Refusal::Stale));
    host.sent.clear();
    host.enter(SOUTH);
    assert_eq!(host.heard(SOUTH).earlier, [end]);
}

#[test]
fn first_turns_and_watching_are_free_and_a_turn_has_one_increment() {
    let mut host = Host::of(TIMED);
    host.wait(600_000);
    host.play(&[1]);
    host.wait(600_000);
    host.play(&[1]);
    assert_eq!(host.left(), [60_000; 2]);
    // The mark, the lift and four drops.
    assert_eq!(host.heard(SOUTH).spent_ms, Some(-(650 + 200 + 252 + 258 + 264 + 270)));
    host.think(5000);
    host.play(&[2]);
    assert_eq!(host.left(), [55_000, 60_000], "an extra turn");
    host.think(1000);
    host.play(&[6]);
    assert_eq!(host.left(), [56_000, 60_000]);
}

#[test]
fn lag_is_refunded_from_a_quota() {
    let mut host = Host::of(TIMED);
    host.play(&[1, 1]);
    host.think(5000);
    host.ask(SOUTH, host.next_move(2, 3500)).unwrap();
    assert_eq!(host.left()[0], 56_500);
    host.think(10_000);
    host.ask(SOUTH, host.next_move(6, 0)).unwrap();
    assert_eq!(host.left()[0], 56_500 - 9000 + 2000, "half a second was left, and half gained");
}

#[test]
fn time_runs_out_with_nobody_there_and_costs_one_set() {
    for (sets, is_over) in [(None, true), (Some(3), false)] {
        let mut host = Host::of(Terms { sets, ..TIMED });
        host.play(&[1, 1]);
        [SOUTH, NORTH].into_iter().for_each(|socket| host.tell(Event::Closed(socket)));
        host.think(61_999);
        assert!(host.room.is_clock_running());
        host.wait(1);
        let set = host.game().earlier_sets.first().unwrap_or(&host.game().set);
        assert_eq!((set.out_of_time, host.game().is_over()), (Some(Side::South), is_over));
        assert!(!host.room.is_clock_running());
    }
}

#[test]
fn a_move_that_comes_too_late_is_not_played() {
    let mut host = Host::of(TIMED);
    host.play(&[1, 1]);
    host.think(60_500);
    host.play(&[2]);
    assert_eq!(
        (host.game().set.out_of_time, host.game().set.game.cursor()),
        (Some(Side::South), 2)
    );
}

#[test]
fn one_who_is_sure_to_win_does_not_lose_on_time() {
    let mut host =
        Host::of(Terms { start: "1,1,1,0,0,0/1,1,1,0,0,0/30,12/s".parse().unwrap(), ..TIMED });
    host.play(&[1, 1]);
    host.wait(600_000);
    host.play(&[3]);
    assert!(!host.game().is_over());
    host.wait(600_000);
    assert_eq!(host.game().set.out_of_time, Some(Side::North));
}

#[test]
fn the_clocks_wait_for_both_after_a_restart_and_to_begin() {
    let mut host = Host::of(TIMED);
    host.play(&[1]);
    host.tell(Event::Closed(SOUTH));
    host.play(&[1]);
    host.wait(600_000);
    host.enter(SOUTH);
    host.think(50_000);

    host.room = Room::new(host.disk.clone(), host.now);
    [WATCHER, NORTH].into_iter().for_each(|socket| host.enter(socket));
    host.wait(600_000);
    assert_eq!((host.heard(NORTH).spent_ms, host.left()), (None, [60_000; 2]));
    host.enter(SOUTH);
    assert_eq!(host.heard(NORTH).spent_ms, Some(0));
}

#[test]
fn a_full_disk_refuses_the_move_and_costs_no_time() {
    let mut host = Host::of(TIMED);
    host.play(&[1, 1]);
    host.is_full = true;
    for _ in 0..5 {
        host.think(50_000);
        assert_eq!(host.ask(SOUTH, host.next_move(6, 0)), Err(Refusal::NotStored));
    }
    host.is_full = false;
    host.play(&[6]);
    assert_eq!(host.left(), [62_000, 60_000]);
}

#[test]
fn a_reaction_goes_to_the_other_seat_alone_and_not_too_often() {
    let mut host = Host::of(KALAH);
    host.sent.clear();
    host.ask(SOUTH, Request::React(Reaction::Hello)).unwrap();
    assert_eq!(host.sent, [(NORTH, Reply::Reacted(Reaction::Hello))]);
    assert_eq!(host.ask(SOUTH, Request::React(Reaction::Oops)), Err(Refusal::TooFast));
}

#[test]
fn watchers_cannot_keep_a_player_out() {
    let mut host = Host::of(KALAH);
    host.tell(Event::Closed(NORTH));
    let watch = |socket| host.ask(socket, Request::Join(Box::default()));
    assert_eq!((3..1003).map(watch).position(|it| it == Err(Refusal::TooManySockets)), Some(999));
    host.enter(NORTH);
    assert_eq!(host.heard(WATCHER).present, [true; 2]);
}

#[test]
fn a_message_is_read_only_in_its_own_protocol() {
    assert_eq!(decode(r#"{"protocol":1,"message":"alive"}"#), Ok(Request::Alive));
    for (text, refusal) in [
        (r#"{"protocol":2,"message":"alive"}"#, Refusal::OtherProtocol),
        (r#"{"message":"alive"}"#, Refusal::Malformed),
        (r#"{"protocol":1,"message":{"join":{"secret":"12"}}}"#, Refusal::Malformed),
        ("[", Refusal::Malformed),
    ] {
        assert_eq!(decode::<Request>(text), Err(refusal), "{text}");
    }
}

#[test]
fn no_requests_in_any_order_break_a_room_or_take_back_a_move_unasked() {
    for seed in 0..30 {
        let (mut random, rules) =
            (oorandom::Rand32::new(seed), Rules::ALL[seed as usize % Rules::ALL.len()]);
        let mut host = Host::of(Terms { rules, start: rules.start(), sets: Some(3), ..TIMED });
        for _ in 0..1000 {
            let (before, mut below) = (host.game().clone(), |limit| random.rand_range(0..limit));
            let (version, round) = (before.version - below(2), before.round + below(2) as u16);
            let request = match below(40) {
                0..4 => Request::Takeback { version },
                4 => Request::Decline { version },
                5 if below(10) == 0 => Request::Resign { round },
                5..8 => Request::Rematch { round },
                _ => host.next_move(below(9) as u8 + 1, below(3).wrapping_sub(1)),
            };
            let socket = Socket::from(below(3));
            _ = host.ask(socket, request.clone());
            let after = host.game();
            let set = after.earlier_sets.get(before.earlier_sets.len()).unwrap_or(&after.set);
            let is_agreed = before.takeback.is_some_and(|asker| !asker as Socket == socket)
                && request == Request::Takeback { version: before.version };
            assert!(
                is_agreed
                    || after.round > before.round
                    || set.game.moves().starts_with(before.set.game.moves())
            );
            assert_eq!(decode(&encode(&host.disk)).as_ref(), Ok(&host.disk));
            host.sent.clear();
            host.wait(below(2000).into());
        }
    }
}
