//! A room: two seats, any watchers, and the games that are played in it one after another.
//! An event goes in with the time in milliseconds, and effects come out.

mod peers;
mod state;

use std::mem;

use kalah_core::Side;

use self::{peers::Peers, state::State};
use crate::{
    messages::{HEARTBEAT_MS, Join, Reaction, Reply, Request, Update},
    refusal::Refusal,
};

pub use peers::Socket;
pub use state::StoredRoom;

/// Between two reactions of one player.
const REACTION_GAP_MS: i64 = 1000;

#[derive(Clone, Debug)]
pub enum Event {
    Received(Socket, Request),
    Closed(Socket),
    /// The time of [`Room::wakes_at`] has come.
    Wake,
    Stored(Result<(), Refusal>),
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    Send(Socket, Reply),
    /// It comes last, and the next event must be `Stored`.
    Store {
        room: Box<StoredRoom>,
        is_new: bool,
    },
}

/// What everyone is told of when it changes.
#[derive(Default, PartialEq)]
struct News {
    version: u32,
    names: [Option<String>; 2],
    clock_started: Option<i64>,
}

#[derive(Default)]
pub struct Room {
    /// `None` until it has been created.
    state: Option<State>,
    /// On its way to the disk, with the socket that asked for it.
    proposed: Option<(State, Option<Socket>)>,
    peers: Peers,
    told: News,
    next_heartbeat: i64,
    next_reaction: [i64; 2],
    effects: Vec<Effect>,
}

impl Room {
    pub fn new(stored: Option<StoredRoom>, now: i64) -> Room {
        let next_heartbeat = now + i64::from(HEARTBEAT_MS);
        Room { state: stored.map(State::new), next_heartbeat, ..Room::default() }
    }

    pub fn wakes_at(&self, now: i64) -> i64 {
        self.ms_to_deadline(now).map_or(i64::MAX, |ms| now + ms).min(self.next_heartbeat)
    }

    /// Such a room must be kept, even with nobody in it.
    pub fn is_clock_running(&self) -> bool {
        self.ms_to_deadline(0).is_some()
    }

    pub fn update(&mut self, event: Event, now: i64) -> Vec<Effect> {
        match event {
            Event::Received(socket, request) => {
                if let Err(refusal) = self.receive(socket, &request, now) {
                    self.effects.push(Effect::Send(socket, Reply::Refused(refusal)));
                }
            }
            Event::Closed(socket) => self.peers.remove(socket),
            Event::Wake => self.wake(now),
            Event::Stored(result) => self.stored(result),
        }
        if self.proposed.is_none() {
            self.send_updates(now);
        }
        mem::take(&mut self.effects)
    }

    fn ms_to_deadline(&self, now: i64) -> Option<i64> {
        self.state.as_ref()?.ms_to_deadline(now)
    }

    fn receive(&mut self, socket: Socket, request: &Request, now: i64) -> Result<(), Refusal> {
        let seat = self.peers.seat(socket).ok_or(Refusal::NoSeat);
        match request {
            Request::Alive => Ok(()),
            Request::Join(join) => self.join(socket, join),
            &Request::React(reaction) => self.react(seat?, reaction, now),
            _ => {
                let (side, mut next) = (seat?, self.state.clone().ok_or(Refusal::Forgotten)?);
                self.peers.owe_update(socket);
                next.apply(side, request, now).map(|()| self.propose(next, Some(socket)))
            }
        }
    }

    fn join(&mut self, socket: Socket, join: &Join) -> Result<(), Refusal> {
        let next = match (&self.state, join.secret.zip(join.create)) {
            (Some(state), _) => state.clone(),
            (None, Some((own, create))) => State::create(own, create)?,
            (None, None) => return Err(Refusal::Forgotten),
        };
        let seat = join.secret.map(|secret| next.seat_of(secret)).transpose()?;
        // As after a restore from a backup. To go on would take back moves that were acknowledged.
        if join.version > next.stored.game.version {
            return Err(Refusal::Forgotten);
        }
        self.peers.add(socket, seat, join)?;
        if seat.is_some() {
            self.propose(next, Some(socket));
        }
        Ok(())
    }

    fn react(&mut self, side: Side, reaction: Reaction, now: i64) -> Result<(), Refusal> {
        let next = &mut self.next_reaction[side as usize];
        if now < *next {
            return Err(Refusal::TooFast);
        }
        *next = now + REACTION_GAP_MS;
        let friends = self.peers.sockets_of(Some(!side));
        self.effects.extend(friends.map(|socket| Effect::Send(socket, Reply::Reacted(reaction))));
        Ok(())
    }

    fn wake(&mut self, now: i64) {
        if now >= self.next_heartbeat {
            self.next_heartbeat = now + i64::from(HEARTBEAT_MS);
            let heartbeat = Reply::Heartbeat { version: self.told.version };
            self.effects
                .extend(self.peers.all().map(|(to, _)| Effect::Send(to, heartbeat.clone())));
        }
        if self.ms_to_deadline(now).is_some_and(|ms| ms <= 0)
            && let Some(mut next) = self.state.clone()
        {
            next.stop_clock(0, now);
            self.propose(next, None);
        }
    }

    /// Has it stored, if it differs from what is.
    fn propose(&mut self, mut next: State, by: Option<Socket>) {
        let game = &mut next.stored.game;
        for (came, name) in game.came.iter_mut().zip(self.peers.names()) {
            *came |= name.is_some();
        }
        if self.state.as_ref().is_none_or(|state| state.stored.game != *game) {
            game.version += 1;
            let room = next.stored.clone().into();
            self.effects.push(Effect::Store { room, is_new: self.state.is_none() });
            self.proposed = Some((next, by));
        }
    }

    fn stored(&mut self, result: Result<(), Refusal>) {
        let Some((next, by)) = self.proposed.take() else { return };
        let Err(refusal) = result else { return self.state = Some(next) };
        self.effects.extend(by.map(|socket| Effect::Send(socket, Reply::Refused(refusal))));
        match &mut self.state {
            Some(state) => state.forgive_turn(),
            None => self.peers = Peers::default(),
        }
    }

    fn send_updates(&mut self, now: i64) {
        let Some(state) = &mut self.state else { return };
        let names = self.peers.names();
        let present = names.each_ref().map(Option::is_some);
        state.run_clock(present == [true; 2], now);
        let (StoredRoom { game, earlier, .. }, spent_ms) = (&state.stored, state.spent_ms(now));
        let news =
            News { version: game.version, names, clock_started: spent_ms.map(|ms| now - ms) };
        for (socket, peer) in self.peers.all() {
            if !mem::take(&mut peer.needs_update) && news == self.told {
                continue;
            }
            let (seat, from) = (peer.seat, mem::replace(&mut peer.round, game.round));
            let missed = earlier.iter().filter(|it| seat.is_some() && it.round >= from);
            let name = seat.and_then(|side| news.names[!side as usize].clone());
            let update = Update {
                game: game.clone(),
                earlier: missed.cloned().collect(),
                seat,
                present,
                friend_name: name.unwrap_or_default(),
                spent_ms,
            };
            self.effects.push(Effect::Send(socket, Reply::Update(update.into())));
        }
        self.told = news;
    }
}
