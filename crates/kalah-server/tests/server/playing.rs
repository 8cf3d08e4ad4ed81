use kalah_core::{Rules, Side};
use kalah_live::{game::Terms, messages::Request, refusal::Refusal};
use tungstenite::Message;

use crate::support::{Disk, KALAH, next_move, play};

#[test]
fn every_game_is_played_to_its_end_before_a_watcher() {
    let disk = Disk::new();
    let server = disk.serve(&[]);
    for (room, rules) in (0..).zip(Rules::ALL) {
        let (mut pair, mut game) =
            server.pair(room, Terms { rules, start: rules.start(), ..KALAH });
        let (mut watcher, _) = server.join(room, None);
        while !game.is_over() {
            // Faster than anyone may play, so each stretch has sockets of its own.
            if game.version % 100 == 0 {
                pair = Side::ALL.map(|side| server.join(room, Some(side)).0);
            }
            play(&mut pair, &mut game).unwrap();
            assert_eq!(watcher.update(|it| it.game.version == game.version).unwrap().game, game);
        }
        assert_eq!(game.set.game.position().turn(), None, "{rules}");
    }
}

#[test]
fn each_seat_is_told_whether_the_other_is_there() {
    let disk = Disk::new();
    let server = disk.serve(&[]);
    let ([mut south, north], _) = server.pair(1, KALAH);
    assert_eq!(south.update(|it| it.present == [true; 2]).unwrap().friend_name, "Işık");
    drop(north);
    assert_eq!(south.update(|_| true).unwrap().present, [true, false]);
}

#[test]
fn what_is_no_request_is_refused_and_the_game_goes_on() {
    let disk = Disk::new();
    let server = disk.serve(&[]);
    let (mut pair, mut game) = server.pair(1, KALAH);
    let no_pit = r#"{"protocol":1,"message":{"move":{"line":0,"ply":0,"pit":0,"thought_ms":0}}}"#;
    for (message, refusal) in [
        (Message::from(no_pit), Refusal::Malformed),
        ("[".repeat(1000).into(), Refusal::Malformed),
        (Message::binary(vec![255]), Refusal::Malformed),
        (r#"{"protocol":0}"#.into(), Refusal::OtherProtocol),
    ] {
        pair[0].0.send(message).unwrap();
        assert_eq!(pair[0].refusal(), refusal);
    }
    let (mut watcher, _) = server.join(1, None);
    watcher.send(&next_move(&game).1);
    assert_eq!(watcher.refusal(), Refusal::NoSeat);
    pair[1].send(&next_move(&game).1);
    assert_eq!(pair[1].refusal(), Refusal::OutOfTurn);

    play(&mut pair, &mut game).unwrap();
    assert_eq!((game.version, game.set.game.moves().len()), (3, 1));
}

#[test]
fn a_game_that_it_does_not_have_is_forgotten() {
    let disk = Disk::new();
    let server = disk.serve(&[]);
    let mut client = server.connect(1);
    client.send(&Request::Join(Box::default()));
    assert_eq!(client.refusal(), Refusal::Forgotten);
}
