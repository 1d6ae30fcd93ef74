//! Boards and clues as people bring them.

use serde_json::json;

use crate::run::{fed, pions, refused};

const SMALL: &str = "--size 4 --connect 3";

#[test]
fn a_board_on_one_line_is_a_position_in_every_command() {
    let expected = fed(&format!("connect4 solve --columns {SMALL}"), "112").ok();
    let expected = expected.replace("112", "..../..../O.../XX..");
    for board in [
        "0,0,0,0,0,0,0,0,2,0,0,0,1,1,0,0",
        "0 0 0 0 0 0 0 0 1 0 0 0 -1 -1 0 0",
        "[[0, 0, 0, 0], [0, 0, 0, 0], [2, 0, 0, 0], [1, 1, 0, 0]]",
        r#"{"board": [0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 1, 1, 0, 0], "mark": 2}"#,
        "x,o,b,b,x,b,b,b,b,b,b,b,b,b,b,b,win",
    ] {
        let solved = fed(&format!("connect4 solve --columns {SMALL}"), board);
        assert_eq!(solved.ok(), expected, "{board}");
        let moved = fed(&format!("connect4 move --level easy {SMALL}"), board);
        assert_eq!(moved.ok(), "3\n", "{board}");
        let scored = fed(&format!("connect4 solve {SMALL}"), board).ok();
        assert_eq!(
            fed(&format!("connect4 solve --check {SMALL}"), &scored).ok(),
            scored
        );
    }
    let argument = pions("connect4 move --level easy --connect 3 ..../O.../XX..");
    assert_eq!(argument.ok(), "3\n");
    refused(
        "connect4 solve",
        "..../O.../XX..",
        "--size 4x3",
        "--size 4x3",
    );
}

#[test]
fn who_is_taken_to_move_is_said_once_and_can_be_settled() {
    let board = "..../..../Y..R/Y..R\n";
    let solve = format!("connect4 move --level easy {SMALL}");
    let assumed = fed(&solve, board.repeat(2)).fails(0, &["R is taken to move", "--to-move Y"]);
    assert_eq!(
        (&*assumed.stdout, assumed.stderr.lines().count()),
        ("4\n4\n", 1)
    );
    assert_eq!(fed(&format!("{solve} --to-move y"), board).ok(), "1\n");

    let analyze =
        |flags: &str, text: &str| fed(&format!("connect4 analyze --file - {SMALL} {flags}"), text);
    let report = analyze("--json", board).json();
    assert_eq!(
        (&report["to_move"], &report["assumed"]),
        (&json!(1), &json!(["to_move"]))
    );
    assert_eq!(report["symbols"], json!(["R", "Y"]));
    for lang in ["en", "fr"] {
        let saved = analyze(&format!("--to-move Y --lang {lang}"), board).ok();
        let report = analyze("--json", &saved).json();
        assert_eq!(
            (&report["to_move"], &report["best"]),
            (&json!(2), &json!([1]))
        );
        assert!(report["assumed"].is_null());
    }
    refused(
        "connect4 analyze --file - --to-move X",
        "....\n.X..",
        "other side",
        "autre camp",
    );
}

#[test]
fn columns_are_read_and_written_from_zero() {
    assert_eq!(
        fed("connect4 solve --zero-based", "[0, 0, 1, 1, 2, 2]").ok(),
        "001122 18\n"
    );
    assert_eq!(pions("connect4 move --zero-based 001122").ok(), "3\n");
    assert_eq!(
        pions("connect4 --zero-based move --json 001122").json()["column"],
        3
    );
    let report = pions(&format!(
        "connect4 analyze --zero-based --json {SMALL} 0011"
    ))
    .json();
    assert_eq!(
        (&report["position"], &report["best"]),
        (&json!("0011"), &json!([2]))
    );
    refused(
        "connect4 solve --zero-based",
        "07",
        "from 0 to 6",
        "de 0 à 6",
    );
    refused("connect4 solve", "303", "--zero-based", "--zero-based");
    refused(
        "connect4 review --zero-based 33",
        "",
        "goes only with",
        "ne s’emploie qu’avec",
    );
}

#[test]
fn a_finished_game_gives_its_winning_cells() {
    let report = pions("connect4 analyze --json 1.~b1~a1~2.~b2~a2~3.~b3~a3~4.~b4").json();
    let cells = [1, 2, 3, 4].map(|row| json!({"column": 2, "row": row}));
    assert_eq!(report["winning_cells"], json!(cells));
    refused(
        "connect4 analyze d1~d3",
        "",
        "lands on row 2",
        "dans la rangée 2",
    );
}

#[test]
fn a_file_holds_a_clue_a_line() {
    let assist = "mastermind assist --json --time 0.1 --file - --symbols rouge,bleu,blanc,vide";
    let clues = "# my game\r\nGuess #1: rouge, rouge, bleu, bleu -> 0 black and 0 white\r\n\r\n\
                 2. blanc blanc blanc blanc ⚫\r\nbla vide vide vide: noirs: 2, blancs: 2\r\n\
                 vide blanc vide vide = 2,2";
    let codes = json!(["vide,vide,blanc,vide", "vide,vide,vide,blanc"]);
    assert_eq!(fed(assist, clues).json()["codes"], codes);
    refused(assist, "\nb vide vide vide 1 0", "line 2", "bleu ou blanc");
    let lock = "mastermind assist --preset lock --file -";
    refused(
        lock,
        "682: one digit is right and well placed",
        "682=1,0",
        "682=1,0",
    );
    let from_zero = "Guess 1: [0, 5, 1, 1] -> 1 black";
    refused(
        "mastermind assist --file -",
        from_zero,
        "--symbols 012345",
        "--symbols 012345",
    );
    // Without `--file`, nothing is read.
    let first = fed("mastermind assist --json --time 0.1", "aabb=0,0").json();
    assert_eq!(first["remaining"], 625);
}

#[test]
fn other_flags_override_a_preset() {
    for (flags, codes) in [
        ("classic", 1296),
        ("super --pegs 2", 64),
        ("bulls-and-cows", 5040),
        ("bulls-and-cows --colors 5 0123=0,3", 44),
        ("lock 012=0,0", 343),
        ("lock --symbols RGB", 27),
        ("lock --colors 11 abc=0,0", 512),
        ("classroom --pegs 2 aa=1,1", 8),
    ] {
        let report = pions(&format!(
            "mastermind assist --json --time 5 --preset {flags}"
        ))
        .json();
        assert_eq!(report["remaining"], codes, "{flags}");
    }
}
