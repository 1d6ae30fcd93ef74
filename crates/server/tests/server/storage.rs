//! Nothing that was acknowledged is lost.

use std::process::Command;

use pions_session::{Button, Side};
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::peer::*;
use crate::running::{Running, program};

fn database(data: &TempDir) -> Connection {
    Connection::open(data.path().join("rooms.sqlite")).unwrap()
}

#[test]
fn a_kill_or_a_clean_stop_keeps_moves_seats_and_requests() {
    let mut server = Running::new("");
    let [mut ana, _ben] = Peer::pair(&server, "connect4", json!({}));
    ana.play(0, "4");
    ana.press(1, "undo");
    server.kill();
    server.start();
    let mut ben = Peer::join(&server, "Ben");
    assert!(ben.at(1).view.offers(Button::Agree).is_some());
    ben.play(1, "5");

    assert!(server.terminate().success());
    while !ben.socket.read().unwrap().is_close() {}
    assert!(!server.data.path().join("rooms.sqlite-wal").exists());
    server.start();
    let mut ana = Peer::join(&server, "Ana");
    // The move that she was never told about is not played again.
    assert_eq!(ana.try_at(0, json!({"type": "4"})), None);
    assert_eq!(position(ana.at(2)), "45");
}

#[test]
fn a_full_disk_refuses_moves_and_loses_none() {
    let small_files = "trap '' XFSZ; ulimit -f 200";
    let mut server = Running::on(TempDir::new().unwrap(), small_files, "");
    assert!(server.get("/health").ends_with("ok\n"));
    let board = json!({"width": "20", "height": "20", "connect": "20"});
    let mut peers = Peer::pair(&server, "connect4", board);
    let mut play = |step: usize| peers[step % 2].try_at(step as u64, json!({"drop": step % 19}));
    let (step, refusal) = (0..100).find_map(|it| Some((it, play(it)?))).unwrap();
    assert!(step > 0 && refusal.contains("cannot save"), "{refusal}");
    assert_eq!(peers[step % 2].until(|_| true).step, step as u64);
    assert!(server.get("/health").contains(" 503 "));
    let seen = position(Peer::join(&server, "Cleo").at(step as u64)).to_owned();

    server.kill();
    server.start();
    let mut mover = Peer::join(&server, ["Ana", "Ben"][step % 2]);
    assert_eq!(position(mover.until(|_| true)), seen);
    mover.play(step as u64, "t");
}

#[test]
fn the_first_schema_opens_and_idle_rooms_are_deleted() {
    let data = TempDir::new().unwrap();
    let sample = include_str!("rooms-v1.sql");
    database(&data).execute_batch(sample).unwrap();
    let mut server = Running::on(data, "", "--idle-days 100000");
    let mut ana = Peer::join(&server, "Ana");
    let sight = ana.at(4);
    assert_eq!(sight.seat, Some(Side::Second));
    assert_eq!(secret_in(sight), "abcd");
    assert_eq!(sight.view.score.as_deref(), Some("Score: Ben 0, You 1"));
    assert!(sight.view.offers(Button::Agree).is_some());
    assert_eq!(Peer::join(&server, "Cleo").at(4).seat, None);

    server.terminate();
    let data = std::mem::replace(&mut server.data, TempDir::new().unwrap());
    let server = Running::on(data, "", "");
    let (reason, _) = Peer::knock(&server, ROOM, "Ana", Value::Null).refused();
    assert!(reason.starts_with("There is no such game"));
}

#[test]
fn a_folder_that_is_in_use_or_newer_is_refused_and_left_alone() {
    let start = |data: &TempDir| {
        let mut command = Command::new(program("pions-server"));
        let ended = command
            .args(["--listen", "127.0.0.1:0", "--data"])
            .arg(data.path());
        let ended = ended.output().unwrap();
        assert_eq!(ended.status.code(), Some(2));
        String::from_utf8(ended.stderr).unwrap()
    };
    let mut server = Running::new("");
    assert!(start(&server.data).contains("another server"));
    server.terminate();
    (database(&server.data).pragma_update(None, "user_version", 2)).unwrap();
    assert!(start(&server.data).contains("version 2, from a newer Pions"));
}
