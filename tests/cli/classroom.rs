//! The cases for the two exercises, against a right program and typically wrong ones.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::run::{fed, pions, refused};

/// Each bug of `students/winner.c`, and something that the report must then say.
#[cfg(unix)]
const WINNER_BUGS: [(&str, &str); 24] = [
    ("one-diagonal", "[!!] A diagonal that rises"),
    ("chained", "[!!] A line in a row"),
    ("three", "[!!] A line that lacks one disc"),
    ("skips-a-cell", "[!!] A line that lacks one disc"),
    ("gap-ignored", "[!!] Enough discs, with a break"),
    ("short-loop", "[!!] A line in a column"),
    ("no-top-row", "[!!] A line in a row"),
    (
        "always-one",
        "Expected: 2 (O wins)\n    aGagne returned: 1 (X wins)",
    ),
    ("past-bottom", "reads past the edge"),
    ("past-left", "reads past the edge"),
    ("peeks-down", "reads a cell outside the grid"),
    ("peeks-right", "reads a cell outside the grid"),
    ("peeks-left", "reads a cell outside the grid"),
    ("peeks-left", "passed: 15/16"),
    ("modulo", "[!!] Discs that line up only round an edge"),
    ("flat", "[!!] Discs that line up only round an edge"),
    ("no-draw", "[!!] A draw"),
    ("draw-first", "[!!] A win with the last disc"),
    ("bottom-row-draw", "[!!] A full bottom row"),
    ("full-column-draw", "[!!] A column that reaches the top row"),
    ("erases", "It changed the grid."),
    ("exits", "ended the program"),
    ("crashes", "aGagne crashed"),
    ("one-diagonal", "[ok] A diagonal that falls"),
];

/// The C compiler is the one that Rust links with.
#[cfg(unix)]
#[test]
fn the_c_file_passes_a_right_function_and_catches_the_wrong_ones() {
    use crate::run::shell;

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("winner.c"),
        include_str!("students/winner.c"),
    )
    .unwrap();
    for lang in ["en", "fr"] {
        let write = format!("$PIONS connect4 cases --size 5 --format c --lang {lang} > {lang}.c");
        let flags = "-std=c99 -O1 -Wall -Wextra -pedantic -Werror";
        shell(
            &folder,
            &format!("{write} && cc {flags} {lang}.c winner.c -o {lang}"),
        )
        .ok();
    }
    let right = shell(&folder, "./en").ok();
    assert!(
        right.ends_with("passed: 16/16\n") && !right.contains("Bravo"),
        "{right}"
    );
    for (bug, words) in WINNER_BUGS {
        let run = shell(&folder, &format!("ulimit -c 0; BUG={bug} ./en"));
        assert!(
            run.code == 1 && run.stdout.contains(words),
            "{bug}: {}",
            run.stdout
        );
    }
    let french = shell(&folder, "BUG=no-draw ./fr").stdout;
    assert!(
        french.contains("0 (partie nulle)") && french.ends_with("15/16\n"),
        "{french}"
    );
}

#[test]
fn a_json_case_has_the_grid_of_the_exercise() {
    let output = pions("connect4 cases --size 5x4").ok();
    let mut cases = output
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    let case = cases
        .find(|case| case["name"] == "column-o-b1b2b3b4")
        .unwrap();
    assert_eq!(
        (&case["kind"], &case["expected"]),
        (&json!("column"), &json!(2))
    );
    let rows = case["grid"].as_array().unwrap();
    assert!(rows.len() == 4 && rows.iter().all(|row| row[1] == 2));
    assert_eq!(rows[0], json!([-1, 2, -1, -1, -1]));
    refused("connect4 cases --format c", "", "--size 8", "--size 8");
}

type Scorer = fn(&[u8], &[u8]) -> (i64, i64);

fn exact(secret: &[u8], guess: &[u8]) -> i64 {
    secret.iter().zip(guess).filter(|(a, b)| a == b).count() as i64
}

fn shared(secret: &[u8], guess: &[u8]) -> i64 {
    let count = |code: &[u8], color| code.iter().filter(|&&peg| peg == color).count() as i64;
    (b'a'..=b'z')
        .map(|color| count(secret, color).min(count(guess, color)))
        .sum()
}

fn right(secret: &[u8], guess: &[u8]) -> (i64, i64) {
    (
        exact(secret, guess),
        shared(secret, guess) - exact(secret, guess),
    )
}

/// The pegs of `guess` that are not exact and that `is_misplaced`, which is given their place.
fn by_peg(secret: &[u8], guess: &[u8], mut is_misplaced: impl FnMut(usize) -> i64) -> (i64, i64) {
    let others = (0..guess.len()).filter(|&i| secret[i] != guess[i]);
    (exact(secret, guess), others.map(&mut is_misplaced).sum())
}

const SCORERS: [(Option<&str>, Scorer); 14] = [
    (Some("other_scoring"), |s, g| {
        by_peg(s, g, |i| s.contains(&g[i]).into())
    }),
    (Some("reversed"), |s, g| {
        by_peg(s, g, |i| g.contains(&s[i]).into())
    }),
    (Some("exact_twice"), |s, g| (exact(s, g), shared(s, g))),
    (Some("swapped"), |s, g| (right(s, g).1, exact(s, g))),
    (Some("no_misplaced"), |s, g| (exact(s, g), 0)),
    (Some("last_peg_skipped"), |s, g| right(&s[..3], &g[..3])),
    (Some("first_peg_skipped"), |s, g| right(&s[1..], &g[1..])),
    (Some("any_present"), |s, g| {
        (
            exact(s, g),
            g.iter().filter(|peg| s.contains(peg)).count() as i64,
        )
    }),
    (Some("reused"), |s, g| {
        by_peg(s, g, |i| {
            (0..4).any(|j| s[j] != g[j] && s[j] == g[i]).into()
        })
    }),
    (Some("every_pair"), |s, g| {
        let pairs = (0..16).filter(|n| n / 4 != n % 4 && s[n / 4] == g[n % 4]);
        (exact(s, g), pairs.count() as i64)
    }),
    (Some("colors_once"), |s, g| {
        let colors = &BTreeSet::from_iter(s) & &BTreeSet::from_iter(g);
        (exact(s, g), colors.len() as i64 - exact(s, g))
    }),
    (Some("one_pass"), |s, g| {
        let mut used = [false; 4];
        by_peg(s, g, |i| {
            let found = (0..4).find(|&j| s[j] == g[i] && !used[j] && !(j < i && s[j] == g[j]));
            found.map(|j| used[j] = true).is_some().into()
        })
    }),
    // It only looks to the right.
    (None, |s, g| by_peg(s, g, |i| s[i..].contains(&g[i]).into())),
    // Its table of colours is one short.
    (None, |s, g| {
        let known = Vec::from_iter(s.iter().copied().filter(|&peg| peg != b'e'));
        (exact(s, g), shared(&known, g) - exact(s, g))
    }),
];

fn answers(questions: &str, scorer: Scorer) -> String {
    let answer = |line: &str| {
        let (secret, guess) = line.split_once(' ').unwrap();
        let (exact, misplaced) = scorer(secret.as_bytes(), guess.as_bytes());
        format!("{exact} {misplaced}\n")
    };
    questions.lines().map(answer).collect()
}

#[test]
fn the_check_passes_a_right_scorer_and_names_the_wrong_ones() {
    let questions = pions("mastermind cases --no-counts").ok();
    let passed = fed("mastermind score --check", answers(&questions, right)).ok();
    assert_eq!(passed, "Right answers: 500 of 500.\n");
    for (cause, scorer) in SCORERS {
        let run = fed(
            "mastermind score --check --json",
            answers(&questions, scorer),
        );
        let marks = run.json();
        assert_eq!((run.code, &marks["cause"]), (1, &json!(cause)));
        let [secret, guess] =
            ["secret", "guess"].map(|code| marks["simplest"][code].as_str().unwrap().as_bytes());
        let counts = |(exact, misplaced)| json!({"exact": exact, "misplaced": misplaced});
        assert_eq!(marks["simplest"]["expected"], counts(right(secret, guess)));
        assert_eq!(marks["simplest"]["actual"], counts(scorer(secret, guess)));
        assert!(BTreeSet::from_iter(secret.iter().chain(guess)).len() <= 2);
    }
}

#[test]
fn the_cases_pass_their_own_check_under_any_rules() {
    for rules in [
        "--scoring per-peg",
        "--pegs 6",
        "--colors 8 --no-repeats",
        "--symbols 0123",
        "--symbols red,blue,green",
    ] {
        let cases = pions(&format!("mastermind cases {rules}")).ok();
        fed(&format!("mastermind score --check {rules}"), cases).ok();
    }
    let standard = pions("mastermind cases").ok();
    let run = fed(
        "mastermind score --check --scoring per-peg --lang fr",
        standard,
    );
    assert!(
        run.code == 1 && run.stdout.contains("--scoring standard"),
        "{run:?}"
    );
}

#[test]
fn a_program_that_stops_early_fails_and_other_pairs_are_checked_too() {
    let cases = pions("mastermind cases").ok();
    for kept in [0, 499] {
        let lines = Vec::from_iter(cases.lines().take(kept)).join("\r\n");
        let run = fed("mastermind score --check --json", lines);
        assert_eq!((run.code, &run.json()["missing"]), (1, &json!(500 - kept)));
    }
    fed(
        "mastermind score --check",
        "abcd,aabb,1,1\n1234 4321 0B4W\n",
    )
    .ok();
    refused(
        "mastermind score --check",
        "1 2\nSecret ?\n",
        "line 2: A line is",
        "ligne 2",
    );
    refused(
        "mastermind score --check",
        &"0 0\n".repeat(501),
        "more answers",
        "plus de réponses",
    );
}
