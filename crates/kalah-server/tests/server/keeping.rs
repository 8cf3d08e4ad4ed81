//! Nothing that was acknowledged is lost.

use std::{fs, process::Command};

use kalah_core::{Side, format_moves};
use kalah_live::{
    clock::TimeControl,
    game::{LiveGame, Terms},
    messages::{Reply, Request},
    refusal::Refusal,
};
use oorandom::Rand32;
use rusqlite::Connection;

use crate::support::{Client, Disk, KALAH, PROGRAM, SECRETS, Server, next_move, play};

const TIMED: Terms = Terms { time: Some(TimeControl { minutes: 1, increment: 0 }), ..KALAH };
const FIXTURE: &str = include_str!("../fixtures/games-v1.sql");

/// The last game that a socket was sent before its server died.
fn last_heard(client: &mut Client) -> Option<LiveGame> {
    let replies = std::iter::from_fn(|| client.reply());
    replies.filter_map(|it| if let Reply::Update(it) = it { Some(it.game) } else { None }).last()
}

#[test]
fn slow_a_hundred_kills_lose_no_move_and_no_time() {
    let (disk, mut random) = (Disk::new(), Rand32::new(21));
    let mut known: Vec<(u64, Option<LiveGame>)> = (0..8).map(|room| (room, None)).collect();
    let mut acknowledged = 0;
    for _ in 0..100 {
        let mut server = disk.serve(&[]);
        let mut tables = Vec::new();
        for (room, told) in &mut known {
            let Some(told) = told.take().filter(|game| !game.is_over()) else {
                *room += 8;
                tables.push(server.pair(*room, TIMED));
                continue;
            };
            let (south, alone) = server.join(*room, Some(Side::South));
            assert_eq!(alone.spent_ms, None, "the clocks wait for both");
            assert!(alone.game.set.game.moves().starts_with(told.set.game.moves()));
            assert_eq!(alone.game.set.out_of_time, None);
            assert!(alone.game == told || alone.game.version == told.version + 1);
            tables.push(([south, server.join(*room, Some(Side::North)).0], alone.game));
        }
        // Each room has a move on its way, and the kill comes after some of them are answered.
        for (pair, game) in tables.iter_mut().filter(|(_, game)| !game.is_over()) {
            let (mover, request) = next_move(game);
            pair[mover].send(&request);
        }
        for (pair, game) in tables.iter_mut().take(random.rand_range(0..3) as usize) {
            if !game.is_over() {
                *game = pair[0].update(|it| it.game.version > game.version).unwrap().game;
                acknowledged += 1;
            }
        }
        server.child.kill().unwrap();
        for ((_, told), (mut pair, game)) in known.iter_mut().zip(tables) {
            let heard = pair.iter_mut().filter_map(last_heard).chain([game]);
            *told = heard.max_by_key(|game| game.version);
        }
    }
    assert!(acknowledged > 50);
    let check =
        Connection::open(disk.data())
            .unwrap()
            .query_row("PRAGMA integrity_check", [], |row| row.get(0));
    assert_eq!(check, Ok("ok".to_owned()));
}

#[cfg(unix)]
#[test]
fn a_full_disk_refuses_the_move_and_says_so() {
    let disk = Disk::new();
    let mut limited = Command::new("sh");
    limited.args(["-c", "trap '' XFSZ; ulimit -f 128; exec \"$0\" \"$@\"", PROGRAM]);
    let mut server = Server::start(&mut limited, &disk.data()).unwrap();
    let (mut pair, mut game) = server.pair(1, Terms { sets: Some(5), ..KALAH });
    let refusal = std::iter::repeat_with(|| play(&mut pair, &mut game)).find_map(Result::err);
    assert_eq!(refusal, Some(Refusal::NotStored));
    assert_eq!(server.join(1, None).1.game, game);
    assert!(server.get("/health", "").0.starts_with("http/1.1 503"));
    server.child.kill().unwrap();
    assert!(server.log().starts_with("cannot write to the database"));

    assert_eq!(disk.serve(&[]).join(1, None).1.game, game);
}

#[cfg(unix)]
#[test]
fn it_stops_cleanly_and_has_written_no_secret_name_or_address() {
    let disk = Disk::new();
    let mut server = disk.serve(&[]);
    let (mut pair, mut game) = server.pair(1, KALAH);
    play(&mut pair, &mut game).unwrap();
    assert!(server.get("/health", "").0.starts_with("http/1.1 200"));
    Command::new("sh").args(["-c", &format!("kill {}", server.child.id())]).status().unwrap();
    for mut client in pair {
        assert!(last_heard(&mut client).is_none_or(|heard| heard == game));
    }
    assert!(server.child.wait().unwrap().success());
    assert_eq!(server.log(), "stopped\n");

    assert_eq!(fs::read_dir(disk.0.path()).unwrap().count(), 1, "the file is all that is left");
    let file = String::from_utf8_lossy(&fs::read(disk.data()).unwrap()).into_owned();
    assert!(file.contains(&SECRETS[0].hash()));
    for private in [&*String::from(SECRETS[0]), &String::from(SECRETS[1]), "Işık", "127.0.0.1"] {
        assert!(!file.contains(private), "{private}");
    }
}

fn from_fixture(days_old: u32) -> Disk {
    let disk = Disk::new();
    let age = format!("UPDATE games SET changed = unixepoch() - {days_old} * 86400");
    Connection::open(disk.data()).unwrap().execute_batch(&format!("{FIXTURE}{age}")).unwrap();
    disk
}

#[test]
fn a_database_of_the_first_version_opens_whole() {
    let disk = from_fixture(29);
    let server = disk.serve(&[]);
    let (north, update) = server.join(1, Some(Side::North));
    let mut game = update.game;
    assert_eq!((game.round, game.sets, game.earlier_sets.len()), (1, Some(3), 1));
    assert_eq!(format_moves(game.set.game.moves()), "121");
    assert_eq!(update.earlier[0].resigned, Some(Side::North));
    play(&mut [server.join(1, Some(Side::South)).0, north], &mut game).unwrap();
}

#[test]
fn a_game_is_deleted_after_thirty_days() {
    let disk = from_fixture(31);
    let server = disk.serve(&["--max-games", "1"]);
    let mut client = server.connect(1);
    client.send(&Request::Join(Box::default()));
    assert_eq!(client.refusal(), Refusal::Forgotten);
    server.connect(2).create(KALAH).unwrap();
}

#[test]
fn a_game_that_cannot_be_read_is_not_written_over() {
    let disk = from_fixture(0);
    Connection::open(disk.data()).unwrap().execute("UPDATE games SET room = '{'", []).unwrap();
    let server = disk.serve(&[]);
    assert_eq!(server.connect(1).reply(), None);
    server.connect(2).create(KALAH).unwrap();
}

#[test]
fn a_file_that_is_not_its_own_is_refused_and_left_alone() {
    for (sql, cause) in [
        ("PRAGMA user_version = 2", "version 2"),
        ("CREATE TABLE pupils (name)", "another program's"),
        ("CREATE TABLE games (name); PRAGMA user_version = 1", "another program's"),
    ] {
        let disk = Disk::new();
        Connection::open(disk.data()).unwrap().execute_batch(sql).unwrap();
        let before = fs::read(disk.data()).unwrap();
        let error = Server::start(&mut Command::new(PROGRAM), &disk.data()).err().unwrap();
        assert!(error.contains(cause), "{error}");
        assert_eq!(fs::read(disk.data()).unwrap(), before);
    }
}
