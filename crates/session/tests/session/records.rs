use pions_session::*;

use crate::driver::*;

// Every release must open these files as they are. Never edit them: add new ones.
const CONNECT4_V1: &str = include_str!("records/connect4-v1.json");
const MASTERMIND_V1: &str = include_str!("records/mastermind-v1.json");
const ADVERSARY_V1: &str = include_str!("records/adversary-v1.json");
const SERIES_V1: &str = include_str!("records/series-v1.json");
const WAITING_V1: &str = include_str!("records/waiting-v1.json");
const SAMPLES: [&str; 5] = [
    CONNECT4_V1,
    MASTERMIND_V1,
    ADVERSARY_V1,
    SERIES_V1,
    WAITING_V1,
];

fn listing(records: &[&str], lang: Lang) -> Listing {
    let storage = Memory::default();
    let keyed = (0..)
        .zip(records)
        .map(|(index, &text)| (format!("games/{index}"), text.into()));
    storage.texts().extend(keyed);
    device_on(storage).games(wording(lang))
}

#[test]
fn a_version_1_connect4_record_opens_whole() {
    let game = Driver::at(&device(), CONNECT4_V1);
    assert_eq!(game.view().options.value(Field::Start), "44");
    assert_eq!(game.board(), "4455667");
    let summary = listing(&[CONNECT4_V1], Lang::En).games.remove(0);
    assert_eq!(
        [summary.title, summary.seats, summary.result, summary.date],
        [
            "Connect Four 7×6",
            "Human vs Beginner",
            "You won",
            "2026-12-25"
        ]
    );
    assert_eq!(
        listing(&[CONNECT4_V1], Lang::Fr).games[0].seats,
        "Vous contre l’ordinateur (débutant)"
    );
}

#[test]
fn a_version_1_mastermind_record_opens_whole() {
    let mut game = Driver::at(&device(), MASTERMIND_V1);
    assert_eq!(
        game.view().rules,
        "4 pegs, 6 colours (RGBYOP), per-peg scoring"
    );
    assert_eq!(
        (&*game.board(), game.pegs().turns, game.pegs().secret),
        ("RRGG=1,3", Some(12), None)
    );
    assert_eq!(game.enter("RGBY").status(), "You found RGBY in 2 guesses!");
}

#[test]
fn a_version_1_adversary_record_opens_whole() {
    let view = Driver::at(&device(), ADVERSARY_V1).view();
    assert_eq!(
        view.rules,
        "4 pegs, 5 colours (1 to 5), no repeats, standard scoring"
    );
    assert_eq!(
        view.status,
        "No turns left. The code 1234 fits every answer."
    );
}

#[test]
fn names_a_series_aids_and_a_waiting_guess_open_whole() {
    let view = Driver::at(&device(), SERIES_V1).view();
    assert_eq!(view.status, "Ana resigned.");
    assert_eq!(view.score.unwrap(), "Score: Ben 1, Ana 1, 2 drawn");
    assert!(
        view.practice
            .unwrap()
            .starts_with("Practice (hints and take-backs)")
    );
    assert_eq!(
        Driver::at(&device(), WAITING_V1).pegs().guess.unwrap().text,
        "rouge,blanc,blanc,blanc"
    );
}

#[test]
fn records_are_written_as_they_were_read_with_an_identity_that_never_changes() {
    for sample in SAMPLES {
        let record = Record::from_json(sample).unwrap();
        assert!(
            record
                .to_json()
                .starts_with(sample.trim_end().trim_end_matches('}'))
        );
        assert_eq!(
            Record::from_json(&format!("\u{feff}{sample}\r\n")).unwrap(),
            record
        );
    }
    let id = |sample| {
        let written: serde_json::Value = Record::from_json(sample)
            .unwrap()
            .to_json()
            .parse()
            .unwrap();
        written["id"].as_str().unwrap().to_owned()
    };
    assert_eq!(
        [CONNECT4_V1, MASTERMIND_V1].map(id),
        ["e42c21c7dc544311", "a61dda08b1906daf"]
    );
}

#[test]
fn what_cannot_be_opened_is_named() {
    for (json, cause) in [
        (
            CONNECT4_V1.replace("\"version\":1", "\"version\":2"),
            "newer Pions",
        ),
        (CONNECT4_V1[..60].to_owned(), "cut short"),
        (
            CONNECT4_V1.replace("6,7]", "6,8]"),
            "Move 7 cannot be played",
        ),
        (
            CONNECT4_V1.replace("6,7]", "6,7,1]"),
            "Move 8 cannot be played",
        ),
        (CONNECT4_V1.replace("\"width\":7", "\"width\":27"), "27"),
        (CONNECT4_V1.replace("beginner", "Beginner"), "“seats”"),
        (CONNECT4_V1.replace("\"height\":6,", ""), "“rules.height”"),
        (
            MASTERMIND_V1.replace("\"exact\":1", "\"exact\":0"),
            "does not fit",
        ),
        (
            MASTERMIND_V1.replace("\"exact\":1", "\"exact\":-1"),
            "“clues.1.exact”",
        ),
        (
            MASTERMIND_V1.replace("\"secret\"", "\"other\""),
            "secret is missing",
        ),
        (
            MASTERMIND_V1.replace("\"turns\":12", "\"turns\":0"),
            "1 to 999 turns",
        ),
        (MASTERMIND_V1.replace("RGBYOP", "RGB"), "exactly 6 colours"),
        (SERIES_V1.replace("Ana", "\\u001b[2J"), "“names”"),
        (SERIES_V1.replace("5f3a", "../"), "“id”"),
        ("{\"name\": \"x\"}".to_owned(), "not a game saved by Pions"),
        (" ".repeat(Record::MAX_BYTES + 1), "1 MiB"),
    ] {
        let refusal = Record::from_json(&json).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal} lacks {cause:?}");
    }
}

#[test]
fn a_date_beyond_every_calendar_is_the_last_one() {
    let far = CONNECT4_V1.replace("1798192800", &u64::MAX.to_string());
    let summary = listing(&[&far], Lang::En).games.remove(0);
    assert_eq!(
        (summary.saved_at, &*summary.date),
        (253_402_300_799, "9999-12-31")
    );
}

#[test]
fn the_tally_counts_finished_games_against_the_computer() {
    let won = CONNECT4_V1.replace("[4,4],\"moves\":[", "[],\"moves\":[4,4,");
    let lost = won.replace("[\"human\",\"beginner\"]", "[\"beginner\",\"human\"]");
    let friends = won.replace("beginner", "human");
    let records = [
        &won,
        &won,
        &lost,
        &friends,
        CONNECT4_V1,
        MASTERMIND_V1,
        ADVERSARY_V1,
    ];
    let rows = listing(&records, Lang::Fr).tally.into_iter();
    assert_eq!(
        Vec::from_iter(rows.map(|row| format!("{} : {}", row.opponent, row.results))),
        [
            "Puissance 4, Débutant : 2 gagnées, 0 nulle, 1 perdue",
            "Mastermind, Adversaire retors : 0 gagnée, 1 perdue"
        ]
    );
}

proptest::proptest! {
    #[test]
    fn a_damaged_record_is_refused_or_playable(sample in 0..SAMPLES.len(), at in 0..400usize, byte in "[ -~]") {
        let mut json = SAMPLES[sample].to_owned();
        let at = at % json.len();
        json.replace_range(at..=at, &byte);
        if let Ok(record) = Record::from_json(&json) {
            assert_eq!(Record::from_json(&record.to_json()).unwrap(), record);
            let table = Table::open(&device(), Request::Open(json, Options::default())).unwrap();
            table.view(Asker::Device, english());
        }
    }
}
