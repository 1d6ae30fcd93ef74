//! `mastermind strategy` and `verify`.

use std::fs;

use serde_json::{Value, json};

use crate::run::{fed, inside, pions, refused};

const SMALL: &str = "mastermind strategy --pegs 3 --colors 3";

#[test]
fn knuths_strategy_has_its_published_figures() {
    assert_eq!(
        pions("mastermind strategy --colors 6 --method knuth --json").json(),
        json!({
            "opening": "aabb", "secrets": 1296, "total": 5801, "worst": 5,
            "distribution": [1, 6, 62, 533, 694],
        })
    );
    let text = pions("mastermind strategy --colors 6 --method knuth --first 1122 --lang fr").ok();
    assert!(
        text.contains("1122") && text.contains("5801 (4,48 en moyenne)"),
        "{text}"
    );
}

#[test]
fn no_method_beats_optimal() {
    let total =
        |method| pions(&format!("{SMALL} --json --method {method}")).json()["total"].as_u64();
    assert_eq!(total("optimal"), Some(73));
    for method in ["knuth", "parts", "entropy", "expected", "first", "auto"] {
        assert!(total(method) >= Some(73));
    }
}

#[test]
fn a_strategy_may_start_from_clues() {
    let figures = pions("mastermind strategy --json --method parts aabc=1,2").json();
    assert_eq!(figures["secrets"], 62);
}

#[test]
fn no_such_strategy_exits_1() {
    pions(&format!("{SMALL} --method optimal --max-guesses 2")).fails(1, &["within 2 guesses"]);
    pions(&format!("{SMALL} --method first --max-guesses 2")).fails(1, &["--method optimal"]);
    pions(&format!("{SMALL} aaa=0,0 aab=2,0")).fails(1, &["No code fits"]);
    pions("mastermind strategy --pegs 5 --colors 6 --method optimal --time 0.05")
        .fails(1, &["--time"]);
}

#[test]
fn a_strategy_too_large_for_memory_is_refused() {
    refused(
        "mastermind strategy --pegs 20",
        "",
        "fit in memory",
        "en mémoire",
    );
}

#[test]
fn a_saved_strategy_verifies_with_the_same_figures() {
    let folder = tempfile::tempdir().unwrap();
    let built = inside(&folder, &format!("{SMALL} --json --output tree.json"), "").json();
    assert_eq!(
        inside(&folder, "mastermind verify tree.json --json", "").json(),
        built
    );
    inside(&folder, "mastermind verify tree.json --pegs 5", "").fails(2, &["other rules"]);

    let saved = fs::read_to_string(folder.path().join("tree.json")).unwrap();
    assert_eq!(pions(&format!("{SMALL} --output -")).ok(), saved);
    let utf16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(fed("mastermind verify", utf16).ok().contains("Verified"));
}

#[test]
fn verify_names_the_first_secret_that_fails() {
    let mut file: Value = pions(&format!("{SMALL} --first aaa --output -")).json();
    file["tree"]["replies"]
        .as_object_mut()
        .unwrap()
        .remove("0,0")
        .unwrap();
    let run = fed("mastermind verify --json", file.to_string()).fails(1, &["does not find bbb"]);
    assert_eq!(run.json(), json!({"missed": "bbb"}));
}

#[test]
fn what_is_not_a_strategy_is_bad_input() {
    refused(
        "mastermind verify",
        "{\"format\"",
        "not a well-formed",
        "mal formée",
    );
    refused(
        "mastermind verify",
        "{}",
        "not a strategy",
        "pas une stratégie",
    );
    let saved = pions(&format!("{SMALL} --output -")).ok();
    let newer = saved.replace("\"version\":1", "\"version\":2");
    refused("mastermind verify", &newer, "format 2", "format 2");
}

#[test]
fn verify_holds_a_strategy_to_the_turns() {
    let tree = pions(&format!("{SMALL} --method knuth --output -")).ok();
    fed("mastermind verify --turns 4", &tree).ok();
    let run = fed("mastermind verify --turns 2", &tree).fails(1, &["“--turns” allows 2"]);
    assert!(!run.stdout.contains("Verified"), "{run:?}");
}

#[test]
fn a_strategy_says_whether_it_is_proven_optimal() {
    for (flags, english, french) in [
        (
            "optimal",
            "Proven optimal: no strategy has",
            "stratégie n’a",
        ),
        ("optimal --first aaa", "within these limits", "contraintes"),
        (
            "optimal --max-guesses 4",
            "within these limits",
            "contraintes",
        ),
        ("parts", "Not proven optimal", "Sans preuve"),
    ] {
        for (lang, words) in [("en", english), ("fr", french)] {
            let text = pions(&format!("{SMALL} --lang {lang} --method {flags}")).ok();
            assert!(text.contains(words), "{text}");
        }
    }
}

#[test]
fn verify_says_that_a_tree_starts_from_clues() {
    let verify = |clues| {
        let tree = pions(&format!("{SMALL} {clues} --output -")).ok();
        fed("mastermind verify", tree).ok()
    };
    assert!(verify("").ends_with("finds every secret.\n"));
    let text = verify("aab=1,1");
    assert!(text.contains("1. aab: 1 exact, 1 misplaced"), "{text}");
    assert!(text.ends_with("every secret that fits the clues above.\n"));
}

#[test]
fn another_programs_strategy_is_told_which_format_is_read() {
    for tree in [
        "1296(1122: 1, 16(1213: 0))",
        "[1, 2]",
        r#"{"guess": "1122"}"#,
    ] {
        let format = "pions-mastermind-strategy";
        refused("mastermind verify", tree, format, format);
    }
}

#[test]
fn turns_count_from_the_clues() {
    let strategy = "mastermind strategy --pegs 2 --colors 6 bd=1,0 --method optimal";
    pions(&format!("{strategy} --turns 4")).ok();
    pions(&format!("{strategy} --turns 3")).fails(1, &["within 3"]);
}
