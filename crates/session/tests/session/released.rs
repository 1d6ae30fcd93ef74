//! What earlier releases stored opens whole. Never edit these files: add new ones.

use std::collections::BTreeMap;
use std::path::Path;

use pions_session::Activity::*;
use pions_session::*;

use crate::driver::*;

fn holding(texts: impl IntoIterator<Item = (String, String)>) -> (Device, Memory) {
    let storage = Memory::default();
    storage.texts().extend(texts);
    (device_on(storage.clone()), storage)
}

fn values(device: &Device, activity: Activity) -> String {
    let fields = device
        .options(activity)
        .form(activity, english())
        .sections
        .concat();
    let values = fields
        .into_iter()
        .map(|field| field.value)
        .filter(|it| !it.is_empty());
    Vec::from_iter(values).join(" ")
}

#[test]
fn the_terminals_first_data_folder_opens_whole() {
    let home = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/session/released/home");
    let keys = (1..=8)
        .map(|number| format!("games/g{number}"))
        .chain(["settings".to_owned()]);
    let read = |key: String| {
        let text = std::fs::read_to_string(home.join(format!("{key}.json"))).unwrap();
        (key, text)
    };
    let (device, storage) = holding(keys.map(read));
    let before = storage.texts().clone();

    for (name, board, status) in [
        ("g1", "444435", "Your turn (X)."),
        ("g2", "1212121", "Player 1 (X) wins!"),
        ("g3", "ffgja", "Player 2 (O) to play."),
        ("g4", "aabbcc=1,5", "Guess 2 of 10."),
        ("g5", "RRGG=1,1 RGBY=4,0", "You found RGBY in 2 guesses!"),
        ("g6", "aabb=1,1 ccdd=0,1", "Guess 3 of 10."),
        ("g7", "aabc=1,0", "The computer is thinking…"),
        ("g8", "4555", "The computer (X) is thinking…"),
    ] {
        let table = Table::open(&device, Request::Resume(Source::Saved(name.into()))).unwrap();
        let game = Driver {
            device: device.clone(),
            table,
        };
        assert_eq!((&*game.board(), &*game.status()), (board, status));
    }
    assert_eq!(device.games(english()).tally[0].results, "1 won, 0 lost");
    assert_eq!(*storage.texts(), before);

    for _ in ["as it was", "once rewritten"] {
        assert_eq!(values(&device, Connect4), "beginner hard 8 6 4");
        assert_eq!(
            values(&device, Mastermind),
            "human computer own 4 5 yes standard 10"
        );
        assert_eq!(values(&device, Assistant), "classic 4 6 yes standard");
        assert_eq!(device.preference(Preference::LastGame).unwrap(), "connect4");
        device.prefer(Preference::Lang, Some("fr"));
    }
}

#[test]
fn the_pages_first_storage_opens_whole() {
    let stored: BTreeMap<String, String> =
        serde_json::from_str(include_str!("released/local-storage.json")).unwrap();
    let unprefixed = |(key, text): (String, String)| (key["pions/".len()..].to_owned(), text);
    let (device, _) = holding(stored.into_iter().map(unprefixed));

    assert_eq!(Driver::at(&device, "#game/my44ruo90ctg").board(), "4435");
    assert_eq!(
        Driver::at(&device, "#game/my44s0le7ais").board(),
        "aabb=1,1"
    );
    assert_eq!(device.preference(Preference::Theme), None);
    device.prefer(Preference::Theme, Some("dark"));
    assert_eq!(device.preference(Preference::Lang).unwrap(), "fr");
    Driver::at(&device, "#assistant").enter("ddef=1,1");
    assert_eq!(
        Driver::at(&device, "#assistant").board(),
        "aabc=0,0 ddef=1,1"
    );
}

#[test]
fn the_second_settings_the_first_notebook_and_the_first_export_open_whole() {
    let (device, _) = holding([
        (
            "settings".into(),
            include_str!("records/settings-v2.json").into(),
        ),
        (
            "assistant".into(),
            include_str!("records/assistant-v1.json").into(),
        ),
    ]);
    assert_eq!(values(&device, Connect4), "human hard 8 6 4");
    assert_eq!(
        values(&device, Assistant),
        "own 4 rouge,bleu,blanc yes standard"
    );
    assert_eq!(device.preference(Preference::Theme).unwrap(), "dark");

    let mut assistant = Driver::at(&device, "#assistant");
    assert_eq!(assistant.view().options.value(Field::Turns), "8");
    assert_eq!(assistant.press(Button::Undo).board(), "aabb=0,0 ccdd=1,0");
    assert_eq!(
        device
            .import(include_str!("records/export-v1.json"))
            .unwrap()
            .added,
        2
    );
}
