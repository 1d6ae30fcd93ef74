//! The data folder of the first release, kept in `released/`, opens whole.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::home::Home;

fn released() -> Home {
    let (home, kept) = (Home::new(), Path::new(env!("CARGO_MANIFEST_DIR")));
    fs::create_dir(home.0.path().join("games")).unwrap();
    let games = (1..=8).map(|number| format!("games/g{number}.json"));
    for file in games.chain(["settings.json".to_owned()]) {
        let original = kept.join("tests/line/released").join(&file);
        fs::write(home.0.path().join(file), fs::read(original).unwrap()).unwrap();
    }
    home
}

#[test]
fn every_game_is_listed_and_goes_on_where_it_was_left() {
    let home = released();
    let mut games = home.games();
    games.sort_by_key(|game| game["id"].to_string());
    let moves = Vec::from_iter(games.iter().map(|game| game["moves"].clone()));
    assert_eq!(json!(moves), json!([6, 7, 2, 1, 2, 2, 1, 4]));
    for (id, line, parts) in [
        (
            "g1",
            "1",
            &[
                "O: Computer (Easy)",
                "played column 5",
                "(X) played column 1",
            ][..],
        ),
        ("g2", "", &["8×8", "Player 1 (X) wins!"]),
        ("g3", "12", &["12×9 grid, 5 in a line", "resume g3"]),
        (
            "g4",
            "abcdea",
            &["per-peg", "aabbcc  1 exact, 5 misplaced", "in 2 guesses"],
        ),
        ("g5", "", &["RRGG  1 exact, 1 misplaced", "You found RGBY"]),
        (
            "g6",
            "abcd",
            &["Adversary", "2. ccdd", "3. abcd", "resume g6"],
        ),
        (
            "g7",
            "",
            &["1. aabc  1 exact, 0 misplaced", "Guess 2 of 10"],
        ),
        ("g8", "", &["X: Computer (Beginner)", "O: Computer (Hard)"]),
    ] {
        home.run(&format!("resume {id}"), line).quiet().shows(parts);
    }
    assert_eq!(home.games().len(), 8);
    assert_eq!(home.record("g3")["moves"], json!([10, 1, 12]));
}

#[test]
fn the_settings_fill_the_forms_and_outlive_a_new_choice() {
    let home = released();
    let kept = ["first: Beginner", "second: Hard", "Columns: 8"];
    home.run("", "1;menu;5")
        .quiet()
        .shows(&kept)
        .shows(&["Colours: 6"]);
    home.run("", "2;pegs;3;;").quiet();
    home.run("", "1;menu;2").shows(&kept).shows(&["Pegs: 3"]);
}
