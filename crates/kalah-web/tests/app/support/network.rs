//! Tabs, a server's rooms and the wires between them, with no I/O.

use std::collections::{BTreeMap, VecDeque};

use kalah_core::Hole;
use kalah_live::{
    game::LiveGame,
    messages::{decode, encode},
    refusal::Refusal,
    room::{Effect, Event as RoomEvent, Room, Socket, StoredRoom},
};
use kalah_web::{
    messages::{Event, Field, LiveEffect, LiveEvent, Sheet, Timer, action::Action},
    settings::Setting,
};

use super::{Disk, Tab};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

/// A socket, with the messages that are on their way.
pub struct Wire {
    socket: Socket,
    room: u64,
    pub up: VecDeque<String>,
    pub down: VecDeque<String>,
}

pub struct Network {
    pub tabs: Vec<Tab>,
    /// Each tab's.
    pub wires: Vec<Option<Wire>>,
    /// What the server says of itself, while it answers.
    pub status: Option<String>,
    pub is_disk_full: bool,
    pub disk: BTreeMap<u64, StoredRoom>,
    /// Every game that has been on disk, the latest last.
    pub versions: Vec<LiveGame>,
    /// The server dies between its next write and the answers to it.
    pub dies_after_write: bool,
    rooms: BTreeMap<u64, Room>,
    now: i64,
    sockets: Socket,
}

impl Network {
    pub fn new() -> Network {
        Network {
            tabs: Vec::new(),
            wires: Vec::new(),
            status: Some(encode(&())),
            is_disk_full: false,
            disk: BTreeMap::new(),
            versions: Vec::new(),
            dies_after_write: false,
            rooms: BTreeMap::new(),
            now: 0,
            sockets: 0,
        }
    }

    /// Ayşe has invited with these choices.
    pub fn inviting(choices: &[Setting]) -> Network {
        let mut net = Network::new();
        net.invite(choices);
        net
    }

    /// And Can has come.
    pub fn of_two(choices: &[Setting]) -> Network {
        let mut net = Network::inviting(choices);
        net.open(&net.tabs[HOST].link());
        net.click(GUEST, "give-name");
        net.tabs[GUEST].send(Event::Typed(Field::OwnName, "Can".into()));
        net.click(GUEST, "close");
        net
    }

    pub fn invite(&mut self, choices: &[Setting]) {
        let host = self.open("");
        self.tabs[host].act(Action::Open(Sheet::Invite));
        self.tabs[host].send(Event::Typed(Field::OwnName, "Ayşe".into()));
        self.settle();
        choices.iter().for_each(|&choice| self.tabs[host].act(Action::Set(choice)));
        self.click(host, "invite");
    }

    /// On a new device.
    pub fn open(&mut self, link: &str) -> usize {
        let mut disk = Disk::of_device(self.tabs.len() as u64 + 1);
        disk.has_secrets = true;
        self.open_on(disk, link)
    }

    pub fn open_on(&mut self, disk: Disk, link: &str) -> usize {
        self.tabs.push(Tab::on(disk, link));
        self.wires.push(None);
        self.settle();
        self.tabs.len() - 1
    }

    pub fn game(&self) -> &LiveGame {
        self.versions.last().unwrap()
    }

    pub fn live(&self, tab: usize) -> String {
        self.tabs[tab].attribute("data-live")
    }

    pub fn panel(&self, tab: usize) -> String {
        super::text(&self.tabs[tab].all("class", Some("panel"))[0])
    }

    pub fn click(&mut self, tab: usize, name: &str) {
        self.tabs[tab].click(name);
        self.settle();
    }

    /// One of the links in the game's options.
    pub fn link(&mut self, tab: usize, name: &str) -> String {
        let tab = &mut self.tabs[tab];
        tab.act(Action::Open(Sheet::Friend));
        let link = tab.all("data-action", Some(name))[0].attribute("data-link").unwrap().to_owned();
        tab.act(Action::CloseSheet);
        link
    }

    /// Makes a move, which is not sent yet.
    pub fn sow(&mut self, tab: usize, pit: u8) {
        let tab = &mut self.tabs[tab];
        assert_eq!(tab.state(), "human");
        tab.act(Action::Sow(kalah_core::Pit::new(pit).unwrap()));
        tab.finish_animation();
    }

    pub fn play(&mut self, tab: usize, pit: u8) {
        self.sow(tab, pit);
        self.settle();
    }

    /// Each plays the first pit that they can, until the game or set is over.
    pub fn play_out(&mut self) {
        while let Some(tab) = self.tabs[..2].iter_mut().find(|tab| tab.state() == "human") {
            let (side, pit) = (tab.position().turn(), tab.rules().moves(&tab.position()).next());
            tab.send(Event::Activate(Hole::Pit(side.unwrap(), pit.unwrap())));
            self.settle();
        }
    }

    pub fn reload(&mut self, tab: usize) {
        self.hang_up(tab);
        self.tabs[tab].reload();
    }

    pub fn stop_server(&mut self) {
        self.status = None;
        self.rooms.clear();
        (0..self.tabs.len()).for_each(|tab| self.cut(tab));
    }

    /// Each tab then tries again.
    pub fn start_server(&mut self) {
        self.status = Some(encode(&()));
        self.retry();
    }

    pub fn retry(&mut self) {
        for (tab, _) in self.tabs.iter_mut().zip(&self.wires).filter(|(_, wire)| wire.is_none()) {
            tab.ring(Timer::Connection);
        }
        self.settle();
    }

    /// Breaks a tab's socket, and tells both ends.
    pub fn cut(&mut self, tab: usize) {
        if self.hang_up(tab) {
            self.tabs[tab].send(Event::Live(LiveEvent::Closed));
        }
    }

    fn hang_up(&mut self, tab: usize) -> bool {
        let Some(Wire { socket, room, .. }) = self.wires[tab].take() else { return false };
        self.tell_room(room, RoomEvent::Closed(socket));
        true
    }

    pub fn wait(&mut self, ms: i64) {
        self.now += ms;
        self.tabs.iter_mut().for_each(|tab| tab.clock.now += ms);
        for room in self.rooms.keys().copied().collect::<Vec<_>>() {
            self.tell_room(room, RoomEvent::Wake);
        }
    }

    /// Does all that is under way, with nothing lost.
    pub fn settle(&mut self) {
        let step = |net: &mut Network, tab| {
            net.carry_out(tab)
                || net.send_up(tab)
                || net.send_down(tab)
                || net.tabs[tab].ring(Timer::Beat)
        };
        for _ in 0..100_000 {
            if (0..self.tabs.len()).filter(|&tab| step(self, tab)).count() == 0 {
                return;
            }
        }
        panic!("never at rest");
    }

    /// The next thing that a tab has asked for. This and the next two say whether there was any.
    pub fn carry_out(&mut self, tab: usize) -> bool {
        let Some(effect) = self.tabs[tab].live.pop_front() else { return false };
        match effect {
            LiveEffect::AskStatus => {
                self.tabs[tab].send(Event::Live(LiveEvent::Status(self.status.clone())))
            }
            LiveEffect::Open(room, first) => {
                self.hang_up(tab);
                self.sockets += 1;
                let (socket, up) = (self.sockets, VecDeque::from([first]));
                self.wires[tab] = Some(Wire { socket, room: room.0, up, down: VecDeque::new() });
                if self.status.is_none() {
                    self.cut(tab);
                }
            }
            LiveEffect::Send(text) => {
                self.wires[tab].iter_mut().for_each(|it| it.up.push_back(text.clone()))
            }
            LiveEffect::Close => _ = self.hang_up(tab),
        }
        true
    }

    pub fn send_up(&mut self, tab: usize) -> bool {
        let Some(wire) = &mut self.wires[tab] else { return false };
        let (Some(text), socket, id) = (wire.up.pop_front(), wire.socket, wire.room) else {
            return false;
        };
        self.rooms.entry(id).or_insert_with(|| Room::new(self.disk.get(&id).cloned(), self.now));
        self.tell_room(id, RoomEvent::Received(socket, decode(&text).unwrap()));
        true
    }

    pub fn send_down(&mut self, tab: usize) -> bool {
        // A browser does at once what a page asks, so nothing comes by a socket that it has closed.
        while self.carry_out(tab) {}
        let Some(text) = self.wires[tab].as_mut().and_then(|it| it.down.pop_front()) else {
            return false;
        };
        self.tabs[tab].send(Event::Live(LiveEvent::Message(text)));
        true
    }

    fn tell_room(&mut self, id: u64, event: RoomEvent) {
        let Some(room) = self.rooms.get_mut(&id) else { return };
        for effect in room.update(event, self.now) {
            match effect {
                Effect::Send(socket, reply) => {
                    let wire = self.wires.iter_mut().flatten().find(|wire| wire.socket == socket);
                    wire.into_iter().for_each(|wire| wire.down.push_back(encode(&reply)));
                }
                Effect::Store { .. } if self.is_disk_full => {
                    self.tell_room(id, RoomEvent::Stored(Err(Refusal::NotStored)))
                }
                Effect::Store { room, .. } => {
                    self.versions.push(room.game.clone());
                    self.disk.insert(id, *room);
                    match std::mem::take(&mut self.dies_after_write) {
                        true => self.stop_server(),
                        false => self.tell_room(id, RoomEvent::Stored(Ok(()))),
                    }
                }
            }
        }
    }
}
