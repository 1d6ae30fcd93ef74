//! What is refused, and that it costs the others nothing.

use std::io::Read;
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::peer::*;
use crate::running::Running;

#[test]
fn another_version_or_a_stray_message_is_refused_in_the_clients_language() {
    let server = Running::new("");
    let connect = |query: &str| Peer::connect(&server.address, &format!("{ROOM}?{query}"), None);
    let (reason, lasting) = connect("version=2&lang=fr").refused();
    assert!(reason.starts_with("Le serveur a un Pions plus ancien") && lasting);
    assert!(connect("").refused().0.contains("older than the server"));
    let early = json!({"act": {"step": 0, "action": {"drop": 0}}});
    for stray in [json!("hi"), json!({"hello": {"token": "short"}}), early] {
        let mut peer = connect("version=1");
        peer.send(stray);
        assert!(peer.refused().0.contains("did not understand"));
    }
    let mut peer = connect("version=1");
    peer.send(json!("x".repeat(64 * 1024)));
    assert!(peer.refused().0.contains("64 KiB"));
}

#[test]
fn a_class_of_forty_behind_one_address_fits_the_usual_limits() {
    let server = Running::new("");
    let rooms = Vec::from_iter((0..40).map(|pupil| format!("{pupil:016x}")));
    let mut open = Vec::new();
    for (room, who) in rooms
        .iter()
        .flat_map(|it| [(it, "Ana"), (it, "Ben"), (it, "Cleo")])
    {
        let mut peer = Peer::knock(&server, room, who, connect4());
        assert_eq!(peer.at(0).seat.is_none(), who == "Cleo");
        open.push(peer);
    }
}

#[test]
fn connections_and_rooms_are_counted_for_each_address() {
    let server = Running::new("--connections 2 --rooms 1 --behind-proxy");
    let knock = |room: u8, from| {
        let mut peer = Peer::connect(
            &server.address,
            &format!("{room:016}?version=1"),
            Some(from),
        );
        peer.hello("Ana", connect4());
        peer
    };
    let mut held = ["192.0.2.1", "2001:db8::1"].map(|from| knock(1, from));
    held.iter_mut().for_each(|peer| _ = peer.at(0));
    // Either of the two has opened the room. A third address opens one, then another.
    knock(2, "192.0.2.3").at(0);
    assert!(
        knock(3, "192.0.2.3")
            .refused()
            .0
            .starts_with("Too many games")
    );

    // Only the proxy's own word counts, and an IPv6 network is one address.
    for from in ["192.0.2.9, 192.0.2.1", "2001:db8::2"] {
        let mut second = knock(1, from);
        second.at(0);
        let (reason, lasting) = knock(1, from).refused();
        assert!(reason.contains("too many connections") && !lasting);
    }

    let direct = Running::new("--connections 1");
    let connect = |from| Peer::connect(&direct.address, &format!("{ROOM}?version=1"), Some(from));
    let mut first = connect("192.0.2.1");
    first.hello("Ana", connect4());
    first.at(0);
    assert!(connect("192.0.2.2").refused().0.contains("connections"));
}

#[test]
fn a_room_takes_a_hundred_watchers_and_always_its_players() {
    let server = Running::new("");
    drop(Peer::pair(&server, "connect4", json!({})));
    let mut crowd = Vec::from_iter((0..100).map(|it| Peer::join(&server, &it.to_string())));
    let (reason, lasting) = Peer::knock(&server, ROOM, "Cleo", Value::Null).refused();
    assert!(reason.contains("are watching") && !lasting);
    Peer::join(&server, "Ana").play(0, "4");
    assert!(crowd.iter_mut().all(|peer| position(peer.at(1)) == "4"));
}

#[test]
fn a_flood_loses_its_connection_and_not_its_game() {
    let server = Running::new("--messages 5");
    let [mut ana, mut ben] = Peer::pair(&server, "connect4", json!({}));
    ana.play(0, "4");
    for _ in 0..200 {
        let action = json!({"act": {"step": 1, "action": {"drop": 0}}});
        ana.socket.write(action.to_string().into()).unwrap();
    }
    ana.socket.flush().unwrap();
    assert_eq!(
        ana.refused(),
        ("The server was sent too much, too fast.".into(), false)
    );
    ben.play(1, "5");
    assert_eq!(position(Peer::join(&server, "Ana").at(2)), "45");
}

#[test]
fn clients_that_never_read_or_never_speak_hold_nobody_up_and_are_let_go() {
    let server = Running::new("--messages 100000");
    let mut mute = TcpStream::connect(&server.address).unwrap();
    let mut shy = Peer::connect(&server.address, &format!("{ROOM}?version=1"), None);
    let board = json!({"width": "26", "height": "26", "connect": "26"});
    let [mut ana, mut ben] = Peer::pair(&server, "connect4", board);
    let _deaf = Peer::knock(&server, ROOM, "Cleo", Value::Null);
    ana.until(|sight| !sight.view.notes.is_empty());
    for step in 0..300 {
        let mover = [&mut ana, &mut ben].into_iter().nth(step % 2).unwrap();
        let column = (step + step / 26) % 26;
        assert_eq!(mover.try_at(step as u64, json!({"drop": column})), None);
    }
    drop(ben);
    ana.until(|sight| {
        !sight
            .view
            .notes
            .iter()
            .any(|note| note.contains("watching"))
    });
    assert!(shy.socket.read().is_ok_and(|message| message.is_close()));
    mute.read_to_end(&mut Vec::new()).unwrap();
}
