//! `mastermind score`, `assist` and `solve`.

use serde_json::json;

use crate::run::{fed, pions, refused};

#[test]
fn both_scoring_rules_count_where_other_programs_err() {
    for (codes, standard, per_peg) in [
        ("abcd aabb", "1 1", "1 3"),
        ("abcd aaaa", "1 0", "1 3"),
        ("aabb bbaa", "0 4", "0 4"),
        ("abbb baaa", "0 2", "0 4"),
        ("aabc abaa", "1 2", "1 3"),
        ("abce abca", "3 0", "3 1"),
        ("ab aa --pegs 2", "1 0", "1 1"),
        ("abcdea abcdae --pegs 6", "4 2", "4 2"),
    ] {
        assert_eq!(
            pions(&format!("mastermind score {codes}")).ok().trim(),
            standard
        );
        let counts = pions(&format!("mastermind score {codes} --scoring per-peg")).ok();
        assert_eq!(counts.trim(), per_peg);
    }
}

#[test]
fn each_peg_has_a_mark() {
    let text = pions("mastermind score abcd aabb --marks").ok();
    assert_eq!(text, "1 1 exact absent misplaced absent\n");
    assert_eq!(
        pions("mastermind score abcd aabb --json --lang fr").json(),
        json!({"exact": 1, "misplaced": 1, "marks": ["exact", "absent", "misplaced", "absent"]})
    );
}

#[test]
fn a_code_may_be_written_in_many_ways() {
    for codes in [
        "A~B~C~D a,a,b,b",
        "1234 1122",
        "RGBY rrgg --symbols RGBYOP",
        "1230 1122 --colors 10",
    ] {
        assert_eq!(pions(&format!("mastermind score {codes}")).ok(), "1 1\n");
    }
}

#[test]
fn bad_codes_and_clues_name_their_cause_and_the_flag_that_would_accept_them() {
    for (arguments, english, french) in [
        (
            "score abcd abcf",
            "“f” is not a colour: the colours are a to e",
            "de a à e",
        ),
        ("score abcd abcf", "--colors 6", "--colors 6"),
        (
            "score abcd abc",
            "3 pegs, but 4 are expected",
            "3 pions, alors qu’il en faut 4",
        ),
        ("score a a", "1 peg, but", "1 pion, alors"),
        ("score abc abc", "--pegs 3", "--pegs 3"),
        (
            "score abcd aabb --no-repeats",
            "without “--no-repeats”",
            "sans « --no-repeats »",
        ),
        (
            "score RGBY abcd --symbols RGBYOP",
            "R, G, B, Y, O and P",
            "R, G, B, Y, O et P",
        ),
        ("assist abcd=3,1", "--scoring per-peg", "--scoring per-peg"),
        (
            "assist aabb=1,1 abcd=3,2",
            "clue 2 (abcd=3,2)",
            "réponse 2 (abcd=3,2)",
        ),
        (
            "assist aabb",
            "counts are missing",
            "manque les deux nombres",
        ),
        ("assist aabb=2B", "ambiguous", "ambigu"),
    ] {
        refused(&format!("mastermind {arguments}"), "", english, french);
    }
    refused(
        "mastermind solve",
        "abcde",
        "line 1: This code has 5 pegs",
        "ligne 1 : Ce code a 5",
    );
}

#[test]
fn the_assistant_counts_the_codes_left() {
    for (arguments, remaining) in [
        ("--colors 6 aabb=1,1", 208),
        ("aabc=1,2", 62),
        ("--colors 10 djhi=0,0", 1296),
        ("--colors 10 --no-repeats djhi=0,0", 360),
        ("--pegs 5 abcde=0,5 deacb=1,4", 18),
        ("", 625),
    ] {
        let run = pions(&format!("mastermind assist --json --time 0.05 {arguments}"));
        assert_eq!(run.json()["remaining"], remaining, "{arguments}");
        assert!(run.json()["guess"].is_string());
        run.ok();
    }
}

#[test]
fn the_assistant_answers_in_the_alphabet_typed() {
    for (clues, code) in [
        ("--colors 6 aabb=0,2 bbcc=0,1 cdaa=2,2", "dcaa"),
        ("--colors 6 1122=0,2 2233=0,1 3411=2,2", "4311"),
        ("--symbols RGBYOP rrgg=0,2 ggbb=0,1 byrr=2,2", "YBRR"),
    ] {
        let mut report = pions(&format!("mastermind assist --json {clues}")).json();
        let steps = report.as_object_mut().unwrap().remove("steps").unwrap();
        assert_eq!(steps[0]["fact"]["colors"], json!([&code[3..]]));
        assert_eq!(
            report,
            json!({"remaining": 1, "codes": [code], "guess": code, "proven": true, "possible": true})
        );
    }
}

#[test]
fn the_assistant_states_the_rules_and_echoes_the_clues() {
    let text = pions("mastermind assist --time 0.05 aabc=2W1B").ok();
    let lines: Vec<&str> = text.lines().collect();
    assert!(
        ["4 pegs", "5 colours", "standard"]
            .iter()
            .all(|words| lines[0].contains(words))
    );
    assert!(lines[1].contains("aabc") && lines[1].contains("1 exact, 2 misplaced"));
    assert!(text.contains("62"));
    let text = pions("mastermind assist --time 0.05 aabc=1,2 --lang fr").ok();
    assert!(text.contains("1 bien placé, 2 mal placés"));
}

#[test]
fn clues_that_conflict_are_named_and_exit_1() {
    for (arguments, conflict) in [
        ("--pegs 5 abcde=0,5 deacb=1,0", [1, 2]),
        ("--colors 6 aabb=0,0 ccdd=1,0 abef=2,1", [1, 3]),
    ] {
        let report = pions(&format!("mastermind assist --json {arguments}"))
            .fails(1, &[])
            .json();
        assert_eq!(
            (&report["remaining"], &report["conflict"]),
            (&json!(0), &json!(conflict))
        );
        assert!(report["guess"].is_null());
        assert!(
            conflict
                .map(|clue| json!(clue))
                .contains(&report["corrections"][0]["clue"])
        );
        let text = pions(&format!("mastermind assist {arguments}"))
            .fails(1, &[])
            .stdout;
        assert!(
            text.contains(&format!("{} and {}", conflict[0], conflict[1])),
            "{text}"
        );
    }
}

#[test]
fn a_count_too_large_for_json_is_null() {
    let report = pions("mastermind assist --json --time 0.05 --pegs 20 --colors 8").json();
    assert!(report["remaining"].is_null());
    assert_eq!(report["proven"], false);
}

#[test]
fn the_breaker_finds_each_secret_from_the_same_opening() {
    let text = fed("mastermind solve --pegs 3 --colors 4", "abc\nD D D\n412\n").ok();
    let games: Vec<Vec<&str>> = text.lines().map(|line| line.split(' ').collect()).collect();
    assert_eq!(games.len(), 3);
    for (game, secret) in games.iter().zip(["abc", "ddd", "412"]) {
        assert_eq!((game[0], game[game.len() - 1]), (secret, secret));
        assert_eq!(game[1], (game.len() - 2).to_string());
    }
    assert_eq!(games[0][2], games[1][2]);
}

#[test]
fn a_secret_not_found_within_the_turns_asked_for_exits_1() {
    let run = fed("mastermind solve --pegs 2 --turns 1 --json", "ab\nba\n").fails(1, &[]);
    let game: serde_json::Value = run.stdout.lines().last().unwrap().parse().unwrap();
    assert_eq!(game["secret"], "ba");
    assert_eq!(game["guesses"].as_array().unwrap().last().unwrap(), "ba");
}

#[test]
fn a_clue_with_spaces_needs_no_quotes() {
    let assist = |clues: &str| pions(&format!("mastermind assist --time 600 {clues}")).ok();
    let expected = assist("aabb=1,2 abcd=1,1");
    for clues in [
        "aabb=1, 2 abcd=(1, 1)",
        "aabb=1BP 2MP abcd=1MP 1BP",
        "aabb 1 2 abcd = 1,1",
    ] {
        assert_eq!(assist(clues), expected, "{clues}");
    }
    assert_eq!(assist("1122 1 2 1234 1 1"), assist("1122=1,2 1234=1,1"));
    refused("mastermind assist aabb=1,2 3", "", "clue 2", "réponse 2");
}

#[test]
fn the_assistant_plays_to_win_within_the_turns() {
    let possible = |turns: &str| {
        let command = format!("mastermind assist --json --time 600 adae=0,0 bbbb=2,0 {turns}");
        pions(&command).json()["possible"].clone()
    };
    // A probe is best on average, but it cannot win on the last turn.
    assert_eq!(
        (possible(""), possible("--turns 3")),
        (json!(false), json!(true))
    );
}

#[test]
fn the_json_of_the_assistant_has_its_notes_in_english() {
    let assist = |clue| pions(&format!("mastermind assist --json --lang fr {clue}")).json();
    assert_eq!(assist("eeee=0,0")["notes"], json!(["Certain: no e."]));
    let conflict = assist("aaaa=1,3");
    assert_eq!(
        conflict["notes"],
        json!(["Every clue would fit under per-peg scoring."])
    );
    assert_eq!(conflict["complete"], true);
}

#[test]
fn the_assistant_says_when_no_win_is_secured() {
    let assist = |flags| {
        pions(&format!(
            "mastermind assist --pegs 2 --colors 6 bd=1,0 {flags}"
        ))
    };
    let text = assist("--turns 4").ok();
    assert!(
        text.contains("Best guess: ab") && text.contains("No win is secured"),
        "{text}"
    );
    assert!(
        text.contains("90%") && !text.contains("On average"),
        "{text}"
    );
    assert_eq!(assist("--turns 4 --json").json()["secured"], false);
    assert_eq!(assist("--turns 5 --json").json()["secured"], true);
    assert_eq!(assist("--json").json().get("secured"), None);
}

#[test]
fn the_longest_game_is_reviewed_to_its_end() {
    let guesses = "aaaa ".repeat(998);
    let text = pions(&format!(
        "mastermind review --time 0.01 --secret abcd {guesses} abcd"
    ))
    .ok();
    assert!(text.contains("999. abcd"));
}

#[test]
fn one_hint_leads_to_the_game_that_was_meant() {
    for (arguments, flags) in [
        ("score 0123 0145 --colors 6", "--symbols 012345"),
        ("assist 012=1,0 789 0 1", "--pegs 3 --symbols 0123456789"),
        ("score RBGY RRGG", "--symbols RGBYOP"),
        ("assist R~B~G~Y=1,1 wwrr=0,1", "--symbols RGBYOW"),
        ("review --secret RVBJM VVJJR", "--pegs 5 --symbols RVBJOM"),
        ("score 1236 1178", "--colors 8"),
        ("score abcfa aabbh", "--pegs 5 --colors 8"),
    ] {
        let run = pions(&format!("mastermind {arguments}")).fails(2, &[&format!("“{flags}”")]);
        assert_eq!(run.stderr.matches("“--").count(), 1, "{run:?}");
        pions(&format!("mastermind {arguments} {flags}")).ok();
    }
    refused(
        "mastermind score 0127 0000 --colors 6",
        "",
        "in place of",
        "à la place de",
    );
    for (secret, flags) in [("0123", "--symbols 01234"), ("RBGY", "--symbols RGBYOP")] {
        let run = fed("mastermind solve", secret).fails(2, &[flags]);
        assert!(!run.stderr.contains("--colors"), "{run:?}");
    }
}

#[test]
fn a_file_of_clues_loses_no_line_in_silence() {
    let assist = "mastermind assist --file - --json";
    let numbered = fed(assist, "# a game\n#1 aabb 1 1\n#2 abcd 0 2\n");
    assert_eq!(numbered.ok(), fed(assist, "aabb=1,1\nabcd=0,2\n").ok());
    refused(assist, "# aabb 1 1\n", "has no clue", "aucune réponse");
    refused(assist, "#1 aabb\n", "line 1", "ligne 1");
    refused(assist, "1\taab\t1\t1\n", "(1 aab 1 1)", "(1 aab 1 1)");
}

#[test]
fn colour_names_point_to_the_flag_that_lists_them() {
    for arguments in [
        "assist red~green~blue~red=1,2",
        "score red,green,blue,red abcd",
    ] {
        let run = pions(&format!("mastermind {arguments}"));
        let run = run.fails(2, &["--symbols red,green,blue,…"]);
        assert!(!run.stderr.contains("would accept"), "{run:?}");
    }
}

#[test]
fn a_certainty_with_no_short_reason_is_said_to_have_none() {
    let said = pions("mastermind assist --colors 6 --time 600 aabb=1,1 abcd=0,2 ceae=1,1").ok();
    assert!(said.contains("for no short reason: no d."), "{said}");
}
