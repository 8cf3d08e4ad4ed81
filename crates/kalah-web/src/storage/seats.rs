//! The secrets of the player's seats in live games. No export reads them.

use kalah_live::ids::RoomId;

use super::{Archive, keys::SEAT};
use crate::{
    plumbing::json::{from_json, to_json},
    session::{Session, live_link::SeatKeys},
};

impl Archive {
    pub fn seat_keys(&self, room: RoomId) -> Option<SeatKeys> {
        from_json(&self.document(&format!("{SEAT}{room}")))
    }

    pub fn keep_seat_keys(&mut self, room: RoomId, keys: SeatKeys) {
        self.update(&format!("{SEAT}{room}"), to_json(&keys));
    }

    /// The last set of the last game that is stored of a room.
    pub fn latest_in(&mut self, room: RoomId) -> Option<Session> {
        let place =
            |it: &Session| Some((it.live().filter(|it| it.room == room)?.round, it.set_index()));
        self.games_by_link().into_iter().rev().filter(|it| place(it).is_some()).max_by_key(place)
    }
}
