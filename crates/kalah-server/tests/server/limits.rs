//! Past a limit the refusal is quick, and other games go on.

use kalah_live::{
    messages::{Request, encode},
    refusal::Refusal,
};

use crate::support::{Disk, KALAH, play};

#[test]
fn a_long_message_or_a_flood_closes_only_its_own_socket() {
    let disk = Disk::new();
    let server = disk.serve(&[]);
    let (mut pair, mut game) = server.pair(1, KALAH);
    let (mut long, _) = server.join(1, None);
    long.0.send(" ".repeat(1025).into()).unwrap();
    assert_eq!((long.refusal(), long.reply()), (Refusal::TooBig, None));

    let (mut flood, _) = server.join(1, None);
    (0..2000).for_each(|_| _ = flood.0.write(encode(&Request::Alive).into()));
    _ = flood.0.flush();
    assert_eq!((flood.refusal(), flood.reply()), (Refusal::TooFast, None));
    play(&mut pair, &mut game).unwrap();
}

#[test]
fn sockets_are_limited_for_an_address_and_in_all() {
    let disk = Disk::new();
    let server =
        disk.serve(&["--sockets-per-address", "2", "--max-sockets", "5", "--proxy", "127.0.0.1"]);
    let mut held = Vec::new();
    for (forwarded, is_let_in) in [
        ("192.0.2.1", true),
        ("198.51.100.7, 192.0.2.1:4711", true),
        ("198.51.100.8, ::ffff:192.0.2.1, 127.0.0.1", false),
        ("2001:db8::1", true),
        ("2001:db8::2", true),
        ("2001:db8::3", false),
        ("192.0.2.2", true),
        ("192.0.2.3", false),
    ] {
        let socket = server.connect_from(1, Some(forwarded));
        assert_eq!(socket.as_ref().err(), (!is_let_in).then_some(&429), "{forwarded}");
        held.push(socket);
    }
    held.clear();
    assert!((0..10_000).any(|_| server.connect_from(1, Some("192.0.2.1")).is_ok()));
}

#[test]
fn a_forwarded_address_counts_only_from_a_named_proxy() {
    let disk = Disk::new();
    let server = disk.serve(&["--sockets-per-address", "2"]);
    let (mut pair, mut game) = server.pair(1, KALAH);
    assert_eq!(server.connect_from(2, Some("192.0.2.1")).err(), Some(429));
    play(&mut pair, &mut game).unwrap();
}

#[test]
fn new_games_are_limited_for_an_address_and_in_all() {
    for limit in ["--games-per-hour", "--max-games"] {
        let disk = Disk::new();
        let server = disk.serve(&[limit, "1"]);
        let (mut pair, mut game) = server.pair(1, KALAH);
        assert_eq!(server.connect(2).create(KALAH).err(), Some(Refusal::TooManyGames), "{limit}");
        play(&mut pair, &mut game).unwrap();
    }
}

#[test]
fn a_school_behind_one_address_is_within_the_defaults() {
    rlimit::increase_nofile_limit(2000).unwrap();
    let disk = Disk::new();
    let server = disk.serve(&[]);
    let create = |room| server.pair(room, KALAH);
    let mut school: Vec<_> = (0..250).map(create).collect();
    let (pair, game) = school.last_mut().unwrap();
    play(pair, game).unwrap();
}
