//! The session's script, played by keys: the screen and the records must be those that it gives.

use pions_session::{Button, Choice, Lang, Wording};
use serde_json::Value;
use tempfile::TempDir;

use crate::program;
use crate::pty::{self, Pty};

const SCRIPT: &str = include_str!("../../crates/session/tests/session/script.json");
/// So large that nothing is out of sight.
const WINDOW: (u16, u16) = (220, 70);

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().unwrap().iter()
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn keys(action: &Value, rows: usize) -> String {
    let letter = |peg| char::from(b'a' + number(peg) as u8);
    let pegs = |pegs| items(pegs).map(letter).collect::<String>();
    let counts = |counts: &Value| format!("{}{}\r", counts[0], counts[1]);
    let (kind, value) = action.as_object().unwrap().iter().next().unwrap();
    match kind.as_str() {
        "drop" | "correct" => (number(value) + 1).to_string(),
        "pegs" => pegs(value) + "\r",
        "counts" => counts(value),
        "clue" if value["index"].is_null() => pegs(&value["pegs"]) + &counts(&value["counts"]),
        "remove" => "\t".repeat(rows - number(value)) + "\x1b[3~",
        "select" => "\x1b[H".to_owned() + &"→".repeat(number(value)),
        "press" => String::from(match value.as_str().unwrap() {
            "hint" => "h",
            "undo" => "u",
            "redo" | "forward" => "y",
            "values" | "count" => "v",
            "review" | "retry" => "r",
            "rematch" | "another" | "restart" => "n",
            "marks" | "plan" => "p",
            "reveal" => "s",
            "key-move" => "t",
            "next-mistake" => "\t",
            "find" => "x",
            "better" => "m",
            "why" => "w",
            "return" => "⎋",
            button => panic!("no key for {button}"),
        }),
        _ => panic!("no keys for {action}"),
    }
}

/// Whether the letters and digits of `text` are all in `screen`, in order and word by word.
fn reads(screen: &str, text: &str) -> bool {
    let words = |text: &str| -> Vec<String> {
        let words = text.split(|letter: char| !letter.is_alphanumeric());
        Vec::from_iter(words.filter(|word| !word.is_empty()).map(str::to_owned))
    };
    let mut seen = words(screen).into_iter();
    words(text).iter().all(|word| seen.any(|it| it == *word))
}

/// Whether the discs above each column's label are those that `moves` leave.
fn has_discs(screen: &str, moves: &str) -> bool {
    let rows: Vec<Vec<char>> = screen.lines().map(|row| row.chars().collect()).collect();
    let is_base = |row: &Vec<char>| row.contains(&'╰') && row.contains(&'1') && row.contains(&'2');
    let Some(base) = rows.iter().rposition(is_base) else {
        return false;
    };
    let rim = rows.iter().position(|row| row.contains(&'╭')).unwrap();
    let labels = rows[base].iter().take_while(|&&it| it != '╯').enumerate();
    labels.filter(|(_, it)| it.is_numeric()).all(|(x, &label)| {
        let seen = rows[rim..base].iter().rev().filter_map(|row| row.get(x));
        let played = moves.chars().zip("XO".chars().cycle());
        let played = played.filter(|&(column, _)| column == label);
        (seen.copied().filter(|it| "XO".contains(*it))).eq(played.map(|(_, disc)| disc))
    })
}

fn has_clues(screen: &str, clues: &str) -> bool {
    let plain = |row: &str| row.replace(|it: char| !it.is_ascii_alphanumeric(), "");
    let has = |(number, clue)| {
        let wanted = format!("{number}{}", plain(clue));
        screen.lines().any(|row| plain(row).starts_with(&wanted))
    };
    (1..).zip(clues.split_whitespace()).all(has)
}

fn matches(pty: &Pty, step: &Value, wording: &Wording) -> bool {
    let (screen, board) = (pty.text(), step["board"].as_str().unwrap());
    let bar = screen.lines().rev().take(2).collect::<Vec<_>>().join("  ") + "  ";
    let bar = bar.replace(" ✓", "");
    let label = |button: &Button| wording.text(&format!("button-{}", button.key()));
    let is_right = |button: &Button| {
        let is_offered = items(&step["buttons"]).any(|it| it == button.key());
        // After Restart, Undo also brings the old clues back.
        let is_shown = bar.contains(&format!(" {}  ", label(button).to_lowercase()));
        is_shown == is_offered || *button == Button::Undo && is_shown && board.is_empty()
    };
    let texts = items(&step["notes"]).chain([&step["status"]]);
    (texts.into_iter()).all(|text| reads(&screen, text.as_str().unwrap()))
        && Button::ALL.iter().all(is_right)
        && match board.is_empty() || board.contains('=') {
            true => has_clues(&screen, board),
            false => has_discs(&screen, board),
        }
}

fn timeless(mut record: Value) -> String {
    let fields = record.as_object_mut().unwrap();
    fields.retain(|name, _| name != "id" && name != "saved_at");
    fields.sort_keys();
    record.to_string()
}

#[test]
fn the_screen_shows_the_views_and_stores_the_records_of_the_script() {
    let (script, wording): (Value, _) = (SCRIPT.parse().unwrap(), Wording::new(Lang::En));
    for scenario in items(&script) {
        let (home, mut settings) = (TempDir::new().unwrap(), scenario["settings"].clone());
        (settings["version"], settings["settings"]["animations"]) = (2.into(), "no".into());
        std::fs::write(home.path().join("settings.json"), settings.to_string()).unwrap();
        let address = scenario["address"].as_str().unwrap();
        let args = format!("open {address} --time 600 --threads 1");
        let mut command = pty::command(program(), home.path(), &args);
        command.env("NO_COLOR", "1");
        let (mut pty, mut rows) = (Pty::spawn(command, WINDOW), 0);
        for step in items(&scenario["steps"]) {
            match &step["action"] {
                Value::Null => pty.idle(),
                action => pty.answer(&keys(action, rows)),
            };
            pty.until(&step.to_string(), |pty| matches(pty, step, &wording));
            rows = step["board"].as_str().unwrap().split_whitespace().count();
        }
        assert!(pty.press("\x04").finish().success());

        let read = |path: &_| std::fs::read_to_string(path).unwrap().parse().unwrap();
        let stored = crate::records(&home).into_iter();
        let mut stored = Vec::from_iter(stored.map(|path| timeless(read(&path))));
        let mut wanted = Vec::from_iter(items(&scenario["records"]).cloned().map(timeless));
        stored.sort();
        wanted.sort();
        assert_eq!(stored, wanted, "{}", scenario["name"]);
    }
}
