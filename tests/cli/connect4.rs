//! `connect4 solve`, `analyze` and `move`.

use serde_json::json;

use crate::run::{fed, pions, refused};

const LEVELS: [&str; 5] = ["beginner", "easy", "medium", "hard", "expert"];
/// X wins at once in column 4, and every column is proven in a moment.
const WON_AT_ONCE: &str = "--size 5x4 112233";
/// A board too large to prove anything about at the start.
const TOO_HARD: &str = "--size 12 --time 0.05";

#[test]
fn the_state_of_a_game_is_told_where_other_programs_err() {
    for (moves, status, winner) in [
        ("211131416572345677654327654322345677654321", "won", Some(2)),
        ("76655454414", "won", Some(1)),
        ("7171717", "won", Some(1)),
        ("112244553", "won", Some(1)),
        ("544155445522", "ongoing", None),
        ("11225566", "ongoing", None),
        ("6112227", "ongoing", None),
        ("1161227", "ongoing", None),
        ("211121171", "ongoing", None),
        ("122112 --size 2x3 --connect 3", "draw", None),
    ] {
        let run = pions(&format!("connect4 analyze --json --time 0.01 {moves}"));
        let report = run.json();
        assert_eq!(
            (&report["status"], &report["winner"]),
            (&json!(status), &json!(winner))
        );
        assert_eq!(report["to_move"].is_null(), status != "ongoing");
        assert_eq!(run.code, i32::from(report["proven"] == false));
    }
}

#[test]
fn an_illegal_move_is_named() {
    for (moves, english, french) in [
        (
            "12121212",
            "Move 8: The game is already over",
            "Coup 8 : La partie est déjà",
        ),
        (
            "4444444",
            "Move 7: Column 4 (d) is full",
            "Coup 7 : La colonne 4 (d) est pleine",
        ),
        (
            "440",
            "Move 3: There is no column 0: columns count from 1",
            "à partir de 1",
        ),
        (
            "48",
            "Move 2: There is no column 8",
            "Coup 2 : Il n’y a pas de colonne 8",
        ),
        ("4\x1b[A", "\\u{1b}” is not a column", "\\u{1b} »"),
        ("48", "--size 8x6", "--size 8x6"),
    ] {
        refused(&format!("connect4 analyze {moves}"), "", english, french);
        refused("connect4 solve", moves, english, french);
    }
}

#[test]
fn a_finished_game_is_an_error_for_solve_and_move() {
    refused("connect4 solve", "7171717", "X has won", "X a gagné");
    refused("connect4 move", "7171717", "X has won", "X a gagné");
    refused("connect4 move 7171717", "", "X has won", "X a gagné");
}

#[test]
fn a_position_may_be_written_in_many_ways() {
    let forms = "112233\n1 1 2 2 3 3\n1,1,2,2,3,3\n[1, 1, 2, 2, 3, 3]\nAAbbcc\n\
                 https://example.org/?pos=112233\n";
    assert_eq!(fed("connect4 solve", forms).ok(), "112233 18\n".repeat(6));
    assert_eq!(pions("connect4 move 1 1 2 2 3 3").ok(), "4\n");
    assert_eq!(fed("connect4 solve --size 4", "-").ok(), "- 0\n");
}

#[test]
fn wide_boards_answer_in_letters() {
    assert_eq!(
        fed("connect4 solve --size 10x4", "10 1 10 1 10 1").ok(),
        "jajaja 17\n"
    );
    assert_eq!(pions("connect4 move --size 10x4 jajaja").ok(), "j\n");
    assert_eq!(
        pions("connect4 move --size 10x4 jajaja --json").json(),
        json!({"position": "jajaja", "column": 10})
    );
}

#[test]
fn every_column_has_its_score() {
    for (moves, scores) in [
        ("112233", "-2 -1 -1 18 -2 -2 -3"),
        ("44556", "-18 -18 -18 -18 -18 -18 -18"),
        ("444444", "-1 0 1 - 1 0 -1"),
    ] {
        assert_eq!(
            fed("connect4 solve --columns", moves).ok(),
            format!("{moves} {scores}\n")
        );
    }
}

#[test]
fn weak_scores_are_signs() {
    assert_eq!(
        fed("connect4 solve --weak", "112233\n44556").ok(),
        "112233 1\n44556 -1\n"
    );
    assert_eq!(
        fed("connect4 solve --weak --check", "112233 18").ok(),
        "112233 1\n"
    );
    assert_eq!(
        fed("connect4 solve --weak --columns --size 4 --json", "1212122").json(),
        json!({"position": "1212122", "score": 0, "columns": [0, null, -1, -1]})
    );
}

#[test]
fn a_mismatch_gives_the_true_score_and_exits_1() {
    let run = fed("connect4 solve --check", "44556 -18\n112233 3\n").fails(
        1,
        &["line 2: The score of 112233 is 18, but 3 was expected."],
    );
    assert_eq!(run.stdout, "44556 -18\n112233 18\n");
}

#[test]
fn a_score_not_proven_in_time_is_a_question_mark() {
    let run = fed(&format!("connect4 solve {TOO_HARD}"), "-\nababab").fails(1, &[]);
    assert_eq!(run.stdout, "- ?\nababab 69\n");
    let run = fed(&format!("connect4 solve {TOO_HARD} --json"), "-").fails(1, &[]);
    assert_eq!(run.json(), json!({"position": "-", "score": null}));
    let run = fed(&format!("connect4 solve {TOO_HARD} --columns"), "-").fails(1, &[]);
    assert_eq!(run.stdout, format!("-{}\n", " ?".repeat(12)));
}

#[test]
fn stats_give_each_line_of_json_its_share_of_the_nodes() {
    let run = fed("connect4 solve --stats --json --size 5x4", "-\n1\n12\n");
    let nodes =
        |line: &str| serde_json::from_str::<serde_json::Value>(line).unwrap()["nodes"].as_u64();
    let total: Option<u64> = run.stdout.lines().map(nodes).sum();
    assert!(total > Some(0));
    assert_eq!(total, nodes(&run.stderr));
}

#[test]
fn stats_go_to_standard_error() {
    let run = fed(
        "connect4 solve --stats --size 5x4 --memory 1 --no-book",
        "-\n33\n",
    );
    assert_eq!((run.code, run.stdout.lines().count()), (0, 2));
    let fields: Vec<_> = run
        .stderr
        .split_whitespace()
        .flat_map(|field| field.split_once('='))
        .collect();
    let [("positions", "2"), ("nodes", nodes), ("seconds", seconds)] = fields[..] else {
        panic!("{run:?}");
    };
    assert!(nodes.parse::<u64>().unwrap() > 0 && seconds.parse::<f64>().unwrap() > 0.0);
}

#[test]
fn each_level_plays_the_moves_that_it_must() {
    for (moves, first_level, columns) in [
        ("112233", 0, "4"),
        ("121212", 0, "1"),
        ("14131125", 1, "6"),
        ("44556", 1, "37"),
    ] {
        for level in &LEVELS[first_level..] {
            let column = pions(&format!("connect4 move {moves} --level {level}")).ok();
            assert!(
                columns.contains(column.trim()),
                "{level} plays {column} after {moves}"
            );
        }
    }
}

#[test]
fn medium_and_hard_stop_an_open_three() {
    for level in ["medium", "hard"] {
        let column = pions(&format!("connect4 move 445 --level {level}")).ok();
        assert!(["3\n", "6\n"].contains(&&*column), "{level} plays {column}");
    }
}

#[test]
fn the_built_in_book_answers_the_opening_without_searching() {
    let run = fed("connect4 solve --columns --stats", "-").fails(0, &[" nodes=0 "]);
    assert_eq!(run.stdout, "- -2 -1 0 1 0 -1 -2\n");
    let column = pions("connect4 move 445 --level expert").ok();
    assert!(["3\n", "6\n"].contains(&&*column), "expert plays {column}");
}

#[test]
fn a_seed_repeats_the_moves_on_any_number_of_threads() {
    let moves = |flags: &str| {
        fed(
            &format!("connect4 move --level easy {flags}"),
            "-\n1\n17\n44\n77\n",
        )
        .ok()
    };
    let first = moves("--seed 1 --threads 1");
    assert_eq!(moves("--seed 1 --threads 2"), first);
    assert!((2..12).any(|seed| moves(&format!("--seed {seed}")) != first));
}

#[test]
fn an_analysis_agrees_with_solve() {
    let report = pions(&format!("connect4 analyze --json {WON_AT_ONCE}")).json();
    let solved = fed("connect4 solve --json --columns --size 5x4", "112233").json();
    for (index, column) in report["columns"].as_array().unwrap().iter().enumerate() {
        assert_eq!(
            *column,
            json!({"column": index + 1, "score": solved["columns"][index]})
        );
    }
    assert_eq!(
        (&report["best"], &report["best_line"]),
        (&json!([4]), &json!([4]))
    );
    assert_eq!(report["to_move"], 1);
}

#[test]
fn people_are_shown_words_and_estimates_are_labelled() {
    assert!(
        pions(&format!("connect4 analyze {WON_AT_ONCE}"))
            .ok()
            .contains("wins in 1")
    );
    assert!(
        pions(&format!("connect4 analyze {WON_AT_ONCE} --lang fr"))
            .ok()
            .contains("gagne en 1")
    );
    let text = pions(&format!("connect4 analyze {TOO_HARD}"))
        .fails(1, &[])
        .stdout;
    assert!(text.matches("estimate").count() >= 12, "{text}");
    let report = pions(&format!("connect4 analyze {TOO_HARD} --json"))
        .fails(1, &[])
        .json();
    assert!(
        report["columns"]
            .as_array()
            .unwrap()
            .iter()
            .all(|column| column["score"].is_null())
    );
    assert_eq!(report["proven"], false);
}

#[test]
fn a_grid_sets_the_size_in_any_alphabet() {
    let expected = pions(&format!("connect4 analyze --json {WON_AT_ONCE}")).json();
    let printed = pions(&format!("connect4 analyze {WON_AT_ONCE}")).ok();
    for grid in [
        ".....\n.....\nOOO..\nXXX..\n",
        "\u{feff}00000\r\n00000\r\n22200\r\n11100",
        "-1 -1 -1 -1 -1\n-1 -1 -1 -1 -1\n2 2 2 -1 -1\n1 1 1 -1 -1\n",
        "```text\n0,0,0,0,0\n0,0,0,0,0\n2,2,2,0,0\n1,1,1,0,0\n```\n",
        &printed,
    ] {
        let report = fed("connect4 analyze --json --file -", grid).json();
        assert_eq!(report["columns"], expected["columns"], "{grid}");
    }
}

#[test]
fn a_bad_grid_is_refused_by_name() {
    for (grid, english, french) in [
        ("....\n...\n....\nXO..", "ragged", "inégales"),
        ("....\n....\nX...\n.O..", "floating", "flotte"),
        ("XO..\n....\n....\n....", "upside down", "à l’envers"),
        ("....\n....\n....\nXXX.", "impossible", "impossible"),
        ("XO..\nXO..\nXO..\nXO..", "two winners", "deux gagnants"),
        ("4453", "without “--file”", "sans « --file »"),
        ("", "no grid", "pas de grille"),
        (&"....\n".repeat(300_000), "1 MiB", "1 Mio"),
    ] {
        refused("connect4 analyze --file -", grid, english, french);
    }
    let grid = "....\n....\n....\nXO..";
    refused(
        "connect4 analyze --file - --size 5",
        grid,
        "is 4x4",
        "mesure 4x4",
    );
    refused("connect4 solve", "|X|O| | |", "--file", "--file");
}

#[test]
fn an_address_for_another_board_names_its_flags() {
    let address = "https://example.org/?pos=1122&size=5x4&connect=3";
    let flags = "--size 5x4 --connect 3";
    for command in ["analyze", "move", "--from"] {
        refused(&format!("connect4 {command} {address}"), "", flags, flags);
    }
    // A link opens as it stands, unless a flag asks for another board.
    let review = format!("connect4 review {address}");
    assert!(fed(&review, "").ok().contains("5×4 grid, 3 in a line"));
    refused(
        &format!("{review} --size 8"),
        "",
        "--size 5x4",
        "--size 5x4",
    );
    for command in ["connect4 solve", "connect4 move"] {
        refused(command, address, "another board", "une autre grille");
    }
    let solved = fed(&format!("connect4 solve {flags}"), address);
    assert_eq!(solved.ok(), "1122 8\n");
}

#[test]
fn a_file_given_as_a_position_names_the_flag_that_reads_it() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("grid.txt"), "....\n").unwrap();
    for command in ["analyze", "analyse", "move"] {
        crate::run::inside(&folder, &format!("connect4 {command} grid.txt"), "")
            .fails(2, &["“grid.txt” is a file", "--file"]);
    }
}
