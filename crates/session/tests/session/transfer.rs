use pions_session::Activity::{Connect4, Mastermind};
use pions_session::*;

use crate::driver::*;

/// How many games were added, brought up to date, and known already.
fn import(device: &Device, text: &str) -> [usize; 3] {
    let Imported {
        added,
        updated,
        known,
        ..
    } = device.import(text).unwrap();
    [added, updated, known]
}

fn count(device: &Device) -> usize {
    device.games(english()).games.len()
}

#[test]
fn a_game_is_recognised_whichever_way_it_comes_back() {
    let mut game = Driver::new(Connect4, "second=easy start=112233");
    let name = game.enter("4").view().saved.unwrap();
    let by_link = Driver::at(&device(), &game.link(0))
        .table
        .record()
        .unwrap()
        .to_json();
    for text in [
        game.device.export(&name).unwrap(),
        game.device.export_all(),
        by_link,
    ] {
        assert_eq!(import(&game.device, &text), [0, 0, 1]);
    }
    let (device, released) = (device(), include_str!("records/mastermind-v1.json"));
    assert_eq!(import(&device, released), [1, 0, 0]);
    Driver::open(&device, Request::Resume(Source::Last)).enter("RGBY");
    assert_eq!(import(&device, released), [0, 0, 1]);
}

#[test]
fn two_devices_merge_without_loss_or_duplicates() {
    let (here, there) = (device(), device());
    let mut ahead = Driver::start(&here, Mastermind, "");
    let mut forked = Driver::start(&here, Connect4, "second=human");
    ahead.enter("aabb");
    forked.enter("4");
    assert_eq!(import(&there, &here.export_all()), [2, 0, 0]);

    ahead.enter("ccdd");
    forked.enter("1");
    Driver::open(&there, Request::Resume(Source::Last)).enter("7");
    assert_eq!(import(&there, &here.export_all()), [1, 1, 0]);
    assert_eq!(import(&here, &there.export_all()), [1, 0, 2]);
    assert_eq!(import(&there, &here.export_all()), [0, 0, 3]);
    assert_eq!((count(&here), count(&there)), (3, 3));
}

#[test]
fn what_cannot_be_imported_is_named() {
    let export = include_str!("records/export-v1.json");
    let refusal = |text: &str| device().import(text).unwrap_err().to_string();
    assert!(refusal(&export[..90]).contains("cut short"));
    assert!(refusal(&export.replacen("\"version\":1", "\"version\":2", 1)).contains("newer Pions"));
    assert!(
        Record::from_json(export)
            .unwrap_err()
            .to_string()
            .contains("pions import")
    );
    assert!(refusal("[]").contains("not a game saved by Pions"));

    let imported = device()
        .import(&export.replace("\"height\"", "\"h\""))
        .unwrap();
    assert_eq!(
        english().say_all(&imported.sentences()),
        [
            "1 game imported.",
            "1 game could not be imported. This saved game is damaged. Its “rules.height” field is missing or wrong."
        ]
    );
}
