//! What names a room, and what opens a seat in it. Both are written in hexadecimal.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Whoever knows it may watch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RoomId(pub u64);

/// Whoever knows it has the seat.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Secret(pub u128);

fn hexadecimal(text: &str, digits: usize) -> Option<u128> {
    let is_whole = text.len() == digits && text.bytes().all(|it| it.is_ascii_hexdigit());
    u128::from_str_radix(text, 16).ok().filter(|_| is_whole)
}

impl RoomId {
    pub fn parse(text: &str) -> Option<RoomId> {
        hexadecimal(text, 16)?.try_into().ok().map(RoomId)
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl Secret {
    pub fn parse(text: &str) -> Option<Secret> {
        hexadecimal(text, 32).map(Secret)
    }

    /// All that the server keeps of it.
    pub fn hash(self) -> String {
        format!("{:x}", Sha256::digest(self.0.to_be_bytes()))
    }
}

/// So that it cannot reach a log.
impl fmt::Debug for Secret {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Secret")
    }
}

impl From<RoomId> for String {
    fn from(room: RoomId) -> String {
        room.to_string()
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> String {
        format!("{:032x}", secret.0)
    }
}

impl TryFrom<String> for RoomId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<RoomId, Self::Error> {
        RoomId::parse(&text).ok_or("a room's id is 16 hexadecimal digits")
    }
}

impl TryFrom<String> for Secret {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Secret, Self::Error> {
        Secret::parse(&text).ok_or("a secret is 32 hexadecimal digits")
    }
}
