//! What every batch promises: a line for a line, at once, from any file that people save.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::run::{command, fed, refused};

/// Each batch command, two entries, and how their answers start.
const BATCHES: [(&str, [(&str, &str); 2]); 4] = [
    (
        "connect4 solve --threads 1",
        [("112233", "112233 18"), ("44556", "44556 -18")],
    ),
    (
        "connect4 solve --threads 2",
        [("112233", "112233 18"), ("44556", "44556 -18")],
    ),
    (
        "connect4 move --level easy",
        [("112233", "4"), ("121212", "1")],
    ),
    (
        "mastermind solve --pegs 2 --seed 1",
        [("ab", "ab "), ("EE", "ee ")],
    ),
];

/// If an answer were held back, this would wait for ever.
#[test]
fn each_answer_comes_before_the_next_line_is_written() {
    for (arguments, entries) in BATCHES {
        let mut child = command(arguments).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (entry, answer) in [entries[0], ("!", "error"), entries[1]] {
            writeln!(stdin, "{entry}").unwrap();
            assert!(answers.next().unwrap().unwrap().starts_with(answer));
        }
        drop(stdin);
        assert!(answers.next().is_none());
        assert_eq!(child.wait().unwrap().code(), Some(2));
    }
}

#[test]
fn a_closed_pipe_ends_an_endless_batch_quietly() {
    for (arguments, [(entry, _), _]) in BATCHES {
        let mut child = command(arguments).spawn().unwrap();
        drop(child.stdout.take());
        let mut stdin = child.stdin.take().unwrap();
        while writeln!(stdin, "{entry}").is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &[][..]));
    }
}

#[test]
fn a_closed_pipe_is_quiet_for_every_other_output() {
    for arguments in [
        "--help",
        "man",
        "completions zsh",
        "connect4 book list --size 5",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(arguments).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &[][..]));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    let full = std::fs::File::options()
        .write(true)
        .open("/dev/full")
        .unwrap();
    let output = command("mastermind score abcd aabb")
        .stdout(full)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("the disk is full"));
}

#[test]
fn encodings_line_endings_blanks_and_comments_do_not_matter() {
    for (arguments, [(first, _), (second, _)]) in BATCHES {
        let expected = fed(arguments, format!("{first}\n{second}\n")).ok();
        assert_eq!(expected.lines().count(), 2);
        let saved = format!("\u{feff}# a list\r\n\r\n  {first}\t # one\r\n \r\n{second}");
        assert_eq!(fed(arguments, &saved).ok(), expected);
        let utf16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(fed(arguments, utf16).ok(), expected);
        assert_eq!(fed(arguments, "").ok(), "");
    }
}

#[test]
fn a_bad_line_gets_its_line_and_the_others_go_on() {
    let mut input = b"112233\n\n4\xff\n".to_vec();
    input.extend([&*"4".repeat(1 << 20), "4\n44556\n"].concat().bytes());
    let run = fed("connect4 solve", input).fails(
        2,
        &[
            "line 3: This line is not text",
            "line 4: This line is longer than 1 MiB",
        ],
    );
    assert_eq!(run.stdout, "112233 18\nerror\nerror\n44556 -18\n");
}

#[test]
fn json_is_the_same_in_every_language() {
    let run = fed("connect4 solve --json --lang fr", "112233\n# note\n40\n").fails(2, &["ligne 3"]);
    let lines: Vec<Value> = run
        .stdout
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    let error =
        "Move 2: There is no column 0: columns count from 1. “--zero-based” counts them from 0.";
    assert_eq!(
        lines,
        [
            json!({"position": "112233", "score": 18}),
            json!({"line": 3, "error": error})
        ]
    );
}

#[test]
fn the_highest_exit_code_wins() {
    let check = |input| fed("connect4 solve --check", input).code;
    assert_eq!(check("112233 18\n"), 0);
    assert_eq!(check("112233 17\n112233 18\n"), 1);
    assert_eq!(check("8 0\n112233 17\n"), 2);
}

#[test]
fn a_position_and_its_score_need_check() {
    for line in ["4453 2", "7 2", "4453 -2", "4453,2", "4453; -2"] {
        refused("connect4 solve", line, "--check", "--check");
        refused("connect4 move", line, "its score", "son score");
    }
    refused(
        "connect4 solve --check",
        "4453",
        "without “--check”",
        "sans « --check »",
    );
}

#[test]
fn a_score_to_check_may_stand_in_a_second_cell() {
    for line in [
        "44556,-18",
        "44556, -18",
        "4 4 5 5 6;−18",
        "\"4,4,5,5,6\",\"-18\"",
    ] {
        assert_eq!(fed("connect4 solve --check", line).ok(), "44556 -18\n");
    }
    refused(
        "connect4 solve --check",
        "4,4,5,3",
        "and a score",
        "et un score",
    );
    refused("connect4 solve", "4,9", "no column 9", "colonne 9");
}

#[test]
fn a_spreadsheet_is_read_as_it_is_saved() {
    for sheet in [
        "position,score\n44556,-18,\n",
        "Board,Best value,Note\n44556,-18.0,a trap\n",
        "\"Coups\";\"Résultat\"\r\n44556;-18,00;\r\n",
        "Moves\tScore\n44556\t-18\n",
    ] {
        assert_eq!(fed("connect4 solve --check", sheet).ok(), "44556 -18\n");
    }
    assert_eq!(fed("connect4 solve", "Position\n44556").ok(), "44556 -18\n");
    for line in [",1", ",", "\"\";1"] {
        for arguments in ["connect4 solve", "connect4 solve --check", "connect4 move"] {
            refused(arguments, line, "first cell is empty", "première cellule");
        }
    }
    refused(
        "connect4 solve --check",
        "4453,",
        "second cell",
        "deuxième cellule",
    );
    for lines in ["44556,-18.5", "ddeef,lost", "44556,-18\nposition,score"] {
        assert!(
            fed("connect4 solve --check", lines)
                .fails(2, &[])
                .stdout
                .ends_with("error\n")
        );
    }
}

#[test]
fn one_process_varies_its_moves_unless_it_is_seeded() {
    let distinct = |flags| {
        let moves = fed(
            &format!("connect4 move --level easy {flags}"),
            "-\n".repeat(200),
        )
        .ok();
        std::collections::BTreeSet::from_iter(moves.lines()).len()
    };
    assert!(distinct("") > 1);
    assert_eq!(distinct("--seed 1"), 1);
}

#[test]
fn output_that_cannot_be_read_back_is_named() {
    let columns = fed("connect4 solve --columns", "44556").ok();
    for arguments in ["connect4 solve", "connect4 solve --check", "connect4 move"] {
        for line in [&*columns, "444444 1 2 3 - 3 2 ?", "4 -4 -2 -2 -1 -2 -2 -4"] {
            refused(arguments, line, "solve --columns", "solve --columns");
        }
        refused(arguments, "4453 ?", "not proven", "pas été prouvé");
    }
    let guesses = fed("mastermind solve", "abcd").ok();
    refused("mastermind solve", &guesses, "secret, abcd", "secret, abcd");
    for (arguments, [(entry, _), _]) in BATCHES {
        let json = fed(&format!("{arguments} --json"), entry).ok();
        refused(arguments, &json, "is JSON", "du JSON");
    }
}

#[test]
fn a_spreadsheet_error_keeps_its_line_unlike_a_comment() {
    for (arguments, _) in BATCHES {
        for line in ["#N/A", "#N/A,2", "#VALEUR!;0"] {
            refused(arguments, line, "spreadsheet", "tableur");
        }
        assert_eq!(fed(arguments, "# N/A\n#N/A rows are left out\n").ok(), "");
    }
}
