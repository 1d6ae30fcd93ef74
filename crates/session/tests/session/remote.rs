//! Clients and a room, with a network between them that loses what it likes.

use std::path::Path;

use pions_session::remote::*;
use pions_session::*;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::driver::*;

const LINK: &str = "https://example.org/pions/#room/0123456789abcdef";

fn join(device: &Device, link: &str, random: u8) -> Client {
    let link = RoomLink::parse(link).unwrap();
    Client::join(device, link, [random; 24], |_| true)
}

/// A server's part, for one connection. It gives the answers to `said`.
fn serve(room: &mut Option<Room>, said: &[String]) -> Vec<String> {
    let (id, mut key) = (RoomId::parse("0123456789abcdef").unwrap(), String::new());
    let mut answers = Vec::new();
    for text in said {
        let mut done = None;
        match serde_json::from_str(text).unwrap() {
            ToServer::Hello { token, name, open } => {
                let room = room.get_or_insert_with(|| Room::open(&open.unwrap(), 1).unwrap());
                (*room, key) = (room.admit(&token, name.as_deref()).unwrap(), token);
            }
            ToServer::Act { step, action } => {
                *room = Some(
                    room.as_ref()
                        .unwrap()
                        .act(&key, step, action, (9, 2))
                        .unwrap(),
                );
                done = Some(ToClient::Done { refusal: None });
            }
        }
        *room = through_json(room);
        let sight = room
            .as_ref()
            .unwrap()
            .sight(&id, &key, &[key.clone()], english());
        answers.extend([ToClient::Sight(Box::new(sight))].into_iter().chain(done));
    }
    Vec::from_iter(answers.iter().map(|it| serde_json::to_string(it).unwrap()))
}

/// Connects, and gives all that was said both ways.
fn visit(client: &mut Client, room: &mut Option<Room>) -> Vec<String> {
    client.opened();
    let said = client.outgoing();
    let answers = serve(room, &said);
    answers.iter().for_each(|text| client.receive(text));
    client.lost();
    [said, answers].concat()
}

fn host(device: &Device, game: GameKind, with: &str) -> Client {
    Client::host(
        device,
        "example.org",
        (game, &options(with)),
        [1; 24],
        |_| true,
    )
    .unwrap()
}

#[test]
fn no_move_is_lost_or_played_twice_whatever_is_cut_or_reloaded() {
    const MOVES: [usize; 9] = [3, 3, 3, 3, 0, 6, 1, 6, 2];
    for seed in 0..40 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let (devices, mut room) = ([device(), device()], None);
        let mut first = host(&devices[0], GameKind::Connect4, "");
        let link = first.link().to_string();
        visit(&mut first, &mut room);
        let mut clients = [first, join(&devices[1], &link, 2)];
        // Each move is made once, when its player first sees that it is due.
        let mut made = 0;
        for _ in 0..2000 {
            let who = rng.random_range(0..2);
            let client = &mut clients[who];
            let due = |it: &Sight| it.view.entry.is_some() && it.step == made as u64;
            if client.sight().is_some_and(due) && !client.is_busy() {
                client.act(Action::Drop(MOVES[made]));
                made += 1;
            }
            if rng.random_bool(0.2) {
                *client = join(&devices[who], &link, 3);
            }
            client.opened();
            let said = client.outgoing();
            let answers = serve(&mut room, &said[..rng.random_range(0..=said.len())]);
            let arrived = &answers[..rng.random_range(0..=answers.len())];
            arrived.iter().for_each(|text| client.receive(text));
            client.lost();
            if devices.iter().all(|it| it.export_all().contains("moves")) {
                break;
            }
        }
        for device in devices {
            assert_eq!(device.games(english()).games.len(), 1);
            assert!(
                device.export_all().contains("[4,4,4,4,1,7,2,7,3]"),
                "{seed}"
            );
        }
    }
}

#[test]
fn a_link_is_read_as_people_send_it() {
    let sent = [
        format!("Viens jouer : {LINK} !"),
        format!("<{LINK}>.\r\n"),
        LINK.replace("/#", "/index.html?utm=1#")
            .replace("abcdef", "ABCDEF"),
        LINK.replace("https", "HTTPS").replace("/#", "#"),
    ];
    for text in sent {
        assert_eq!(RoomLink::parse(&text).unwrap().to_string(), LINK);
    }
    assert_eq!(
        RoomLink::parse(LINK).unwrap().socket(Lang::Fr),
        "wss://example.org/pions/rooms/0123456789abcdef?version=1&lang=fr"
    );
    for cut in [
        &LINK[..LINK.len() - 1],
        "#room/0123456789abcdef",
        "https://example.org/",
    ] {
        assert!(RoomLink::parse(cut).is_err(), "{cut}");
    }
}

#[test]
fn the_first_version_of_the_seats_opens_and_a_later_one_is_left_alone() {
    let (sample, storage) = (include_str!("records/rooms-v1.json"), Memory::default());
    storage.texts().insert("rooms".into(), sample.into());
    let device = Device::new(storage.clone(), || 1_798_200_000, 1);
    assert_eq!(
        Device::new(storage.clone(), || 1_801_000_000, 1).rooms(),
        []
    );
    let [room] = &device.rooms()[..] else {
        panic!()
    };
    assert_eq!(
        [&room.link, &room.title, &room.date],
        [LINK, "Connect Four with Ben", "2026-12-25"]
    );
    let greeting = |link| {
        let mut client = join(&device, link, 0);
        client.opened();
        client.outgoing().concat()
    };
    assert!(greeting(LINK).contains("00112233445566778899aabbccddeeff"));
    assert!(greeting(LINK).ends_with(r#"{"act":{"step":2,"action":{"drop":3}}}"#));
    assert!(greeting("192.168.1.20:8000/#room/fedcba9876543210").contains(r#""pegs":"5""#));
    assert!(!device.export_all().contains("00112233"));

    let later = sample.replace(r#""version":1"#, r#""version":2"#);
    storage.texts().insert("rooms".into(), later.clone());
    host(&device, GameKind::Mastermind, "");
    assert_eq!(storage.texts()["rooms"], later);
}

#[test]
fn a_refusal_or_another_name_on_the_device_changes_no_seat() {
    let (device, mut room) = (device(), None);
    let mut ana = host(&device, GameKind::Connect4, "name=Ana");
    let link = ana.link().to_string();
    visit(&mut ana, &mut room);
    let mut other: Client =
        Client::join(&device, ana.link().clone(), [2; 24], |it| it.contains('2'));
    other.rename("Ben").unwrap();
    visit(&mut other, &mut room);
    ana.act(Action::Type("4".repeat(MESSAGE_BYTES)));
    assert!(ana.refusal().is_some() && !ana.is_busy());
    ana.act(Action::Drop(3));
    ana.receive(r#"{"refused":{"reason":"No such game.","lasting":true}}"#);
    assert_eq!((ana.lost(), device.rooms().len()), (None, 2));

    let mut ana = join(&device, &link, 3);
    visit(&mut ana, &mut room);
    assert_eq!(ana.sight().unwrap().view.grid().unwrap().position, "4");
    visit(&mut other, &mut room);
    assert_eq!(other.sight().unwrap().title, "Connect Four with Ana");
}

/// The names of the fields in a message, with the way to each.
fn shape(value: &serde_json::Value, path: &str, found: &mut Vec<String>) {
    for (name, value) in value.as_object().into_iter().flatten() {
        found.push(format!("{path}.{name}"));
        shape(value, &format!("{path}.{name}"), found);
    }
    (value.as_array().into_iter().flatten()).for_each(|item| shape(item, path, found));
}

/// If this fails, clients and servers of two releases no longer understand each other: raise
/// `PROTOCOL`, and write its sample with `UPDATE_PROTOCOL=1`.
#[test]
fn the_messages_of_this_version_are_still_read_and_still_sent_whole() {
    let mut said = Vec::new();
    for (game, moves) in [
        (GameKind::Connect4, "4 5"),
        (GameKind::Mastermind, "- abcd aabb"),
    ] {
        let mut room = None;
        let mut clients = [host(&device(), game, "name=Ana"), join(&device(), LINK, 2)];
        let actions = moves
            .split(' ')
            .map(|text| (text != "-").then(|| Action::Type(text.into())));
        for client in &mut clients {
            said.extend(visit(client, &mut room));
        }
        for (turn, action) in actions
            .chain([Some(Action::Press(Button::Resign))])
            .enumerate()
        {
            let client = &mut clients[turn % 2];
            visit(client, &mut room);
            action.map(|action| client.act(action));
            said.extend(
                visit(client, &mut room)
                    .into_iter()
                    .filter(|it| it.len() < 99 || turn > 1),
            );
        }
    }
    let name = format!("tests/session/records/protocol-v{PROTOCOL}.jsonl");
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(name);
    if std::env::var_os("UPDATE_PROTOCOL").is_some() {
        std::fs::write(&path, said.join("\n") + "\n").unwrap();
    }
    let mut sent = Vec::new();
    said.iter()
        .for_each(|text| shape(&text.parse().unwrap(), "", &mut sent));
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let as_order = serde_json::from_str::<ToServer>(line);
        assert!(
            as_order.is_ok() || serde_json::from_str::<ToClient>(line).is_ok(),
            "{line}"
        );
        let mut fields = Vec::new();
        shape(&line.parse().unwrap(), "", &mut fields);
        assert_eq!(fields.iter().find(|field| !sent.contains(field)), None);
    }
}
