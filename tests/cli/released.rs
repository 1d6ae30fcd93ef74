//! Files that the first release wrote still open whole. Never rewrite the samples.

use serde_json::json;

use crate::run::{fed, inside};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/released");

#[test]
fn every_position_of_a_first_version_book_has_its_score() {
    let run = |command: &str, input: &str| {
        inside(FOLDER, &format!("connect4 --size 5x4 {command}"), input)
    };
    let list = |discs| run(&format!("book list --discs {discs}"), "").ok();
    let positions: String = (0..=4).map(list).collect();
    assert_eq!(positions.lines().count(), 243);
    let looked_up = run("solve --stats --book 5x4.book", &positions);
    assert!(looked_up.stderr.contains(" nodes=0 "), "{looked_up:?}");
    assert_eq!(looked_up.stdout, run("solve", &positions).ok());
}

#[test]
fn a_first_version_strategy_finds_every_secret() {
    let run = fed(
        "mastermind verify --json",
        include_str!("released/strategy.json"),
    );
    assert_eq!(
        run.json(),
        json!({"opening": "aab", "secrets": 64, "total": 206, "worst": 4, "distribution": [1, 6, 35, 22]})
    );
}
