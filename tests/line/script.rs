//! The session's scripted actions, typed at a terminal, give its views and its records.

use std::collections::BTreeMap;
use std::fs;

use serde_json::Value;

use crate::home::{Home, UNHURRIED};
use crate::live::Live;
use crate::terminal::terminal;

const SCRIPT: &str = include_str!("../../crates/session/tests/session/script.json");

#[test]
fn every_scenario_gives_the_views_and_the_records_of_the_table() {
    for scenario in list(&serde_json::from_str(SCRIPT).unwrap()) {
        let home = Home::new();
        if !scenario["settings"].is_null() {
            let settings = home.0.path().join("settings.json");
            fs::write(settings, scenario["settings"].to_string()).unwrap();
        }
        let address = text(&scenario["address"]);
        let mut game = terminal(&home, &format!("open {address} {UNHURRIED}"));
        for step in list(&scenario["steps"]) {
            let said = answer(&mut game, &typed(&step["action"]));
            check(&mut game, step, &said);
        }
        game.enter("quit").end();

        let stored = home.games().into_iter().map(|game| {
            let mut record = home.record(text(&game["id"]));
            (record.as_object_mut().unwrap()).retain(|key, _| key != "id" && key != "saved_at");
            record
        });
        let (stored, expected) = (Vec::from_iter(stored), list(&scenario["records"]));
        assert_eq!(stored.len(), expected.len(), "{}", scenario["name"]);
        assert!(expected.iter().all(|it| stored.contains(it)), "{stored:?}");
    }
}

fn check(game: &mut Live, step: &Value, said: &str) {
    // A review gives the selected guess as its row.
    let status = text(&step["status"]);
    let row = status
        .strip_prefix("Guess ")
        .filter(|it| it.split(' ').count() == 2);
    let notes = list(&step["notes"]).iter().map(text);
    for sentence in notes.chain([row.unwrap_or(status)]) {
        assert!(words(said).contains(&words(sentence)), "{step}\n{said}");
    }

    let (board, expected) = (answer(game, "board"), text(&step["board"]));
    let is_drawn = |line: &&str| {
        let is_row =
            line.starts_with("  ") && line.ends_with([')', 'd']) && line.contains(" exact, ");
        line.contains("from the bottom")
            || (is_row && line.as_bytes()[3] == b'.' && line.len() < 48)
    };
    let drawn = Vec::from_iter(board.lines().filter(is_drawn).map(words));
    let drawn = drawn
        .iter()
        .map(|it| it.replace(" full", "").replace(" conflict", ""));
    assert_eq!(
        Vec::from_iter(drawn),
        board_in_words(expected),
        "{step}\n{board}"
    );

    let help = answer(game, "help");
    for button in list(&step["buttons"]) {
        let listed = format!("\n  {}", word(text(button)));
        assert!(help.contains(&listed), "{button}\n{help}");
    }
}

/// Types `line`, and gives all that comes before the next prompt.
fn answer(game: &mut Live, line: &str) -> String {
    game.enter(line).until("\n> ")
}

fn typed(action: &Value) -> String {
    let number = |index: &Value| index.as_u64().unwrap() + 1;
    let code = |pegs: &Value| {
        let letter = |peg: &Value| char::from(b'a' + peg.as_u64().unwrap() as u8);
        String::from_iter(list(pegs).iter().map(letter))
    };
    let Some((kind, value)) = action.as_object().and_then(|it| it.iter().next()) else {
        return String::new();
    };
    match kind.as_str() {
        "press" => word(text(value)).to_owned(),
        "type" => text(value).to_owned(),
        "drop" | "correct" => number(value).to_string(),
        "select" => format!("move {}", number(value)),
        "remove" => format!("remove {}", number(value)),
        "pegs" => code(value),
        "counts" => format!("{} {}", value[0], value[1]),
        "clue" if value["index"].is_null() => {
            let counts = &value["counts"];
            format!("{}={},{}", code(&value["pegs"]), counts[0], counts[1])
        }
        _ => panic!("no way to type {action}"),
    }
}

fn word(button: &str) -> &str {
    match button {
        "another" => "next",
        "key-move" => "key",
        "marks" => "plan",
        "next-mistake" => "mistake",
        "plan" => "apply",
        "return" => "back",
        "reveal" => "solution",
        same => same,
    }
}

/// What `board` says of the rows `aabb=1,0 …`, or of the moves `4453`.
fn board_in_words(board: &str) -> Vec<String> {
    if board.contains('=') {
        let row = |(row, number): (&str, usize)| {
            words(&format!(
                "{number} {} misplaced",
                row.replace(',', " exact ")
            ))
        };
        return board.split(' ').zip(1..).map(row).collect();
    }
    let mut columns: BTreeMap<char, String> = BTreeMap::new();
    let moves = board.chars().filter(char::is_ascii_digit);
    for (column, disc) in moves.zip([" X", " O"].into_iter().cycle()) {
        *columns.entry(column).or_default() += disc;
    }
    let line = |(column, discs)| format!("Column {column} from the bottom{discs}");
    columns.into_iter().map(line).collect()
}

/// Without punctuation or line breaks.
fn words(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
