//! The dialogue of `pions mastermind assist`.

use crate::home::{Home, Run, UNHURRIED, pions};

fn assist(lines: &str) -> Run {
    pions(
        &format!("mastermind assist --pegs 3 --colors 3 {UNHURRIED}"),
        lines,
    )
}

#[test]
fn the_rules_are_asked_for_unless_a_flag_gave_them() {
    pions(&format!("mastermind assist {UNHURRIED}"), ";;;")
        .quiet()
        .shows(&[
            "How many pegs",
            "How many colours",
            "Which scoring",
            "assistant: 4 pegs, 6 colours (a to f), standard scoring",
            "1296 codes left",
        ]);
    pions(
        &format!("mastermind assist --lang fr {UNHURRIED}"),
        "undo;65;3;annuler;2;RVR;RVB;pion par pion",
    )
    .shows(&[
        "2 pions, 3 couleurs (RVB), décompte pion par pion",
        "9 codes",
    ])
    .complains(&["rien à annuler", "de 1 à 64", "R"]);
    let told = assist("").quiet().stdout;
    assert!(told.starts_with("Mastermind assistant: 3 pegs, 3 colours (a to c), standard scoring"));
}

#[test]
fn a_clue_is_counts_for_the_suggestion_or_any_guess_with_or_before_its_counts() {
    assist("0 0")
        .quiet()
        .shows(&["Best guess", "has 0 exact, 0 misplaced."]);
    for clue in [
        "aab=1,2",
        "a a b 2W1B",
        "aab;(1, 2)",
        "ccc;undo;aab;hint;1N2B",
    ] {
        assist(clue).quiet().shows(&[
            "Read as: aab has 1 exact, 2 misplaced.",
            "  1. aab  1 exact, 2 misplaced\n2 codes left",
            "aba baa",
            "no c",
        ]);
    }
}

#[test]
fn any_clue_can_be_edited_or_removed_and_that_undone() {
    let run = assist("aaa=1,0;bbb=1,0;edit 1 2 0;modifier 2;0 0;remove 1;undo;edit 3;remove x");
    run.complains(&["from 1 to 2", "from 1 to 2"]).shows(&[
        "  1. aaa  2 exact, 0 misplaced\n  2. bbb  1 exact, 0 misplaced\n",
        "  1. aaa  2 exact, 0 misplaced\n  2. bbb  0 exact, 0 misplaced\n",
        "  1. bbb  0 exact, 0 misplaced\n8 codes",
        "  1. aaa  2 exact, 0 misplaced\n  2. bbb  0 exact, 0 misplaced\n3 codes",
    ]);
}

#[test]
fn a_conflict_names_its_clues_and_takes_a_correction() {
    let run = assist("aaa=2,0;ccc=0,0;bbb=2,0;1").quiet();
    let output = run.shows(&["clues 1 and 3", "1) clue", "> 1\n"]).stdout;
    let (_, after) = output.split_once("> 1\n").unwrap();
    assert!(
        after.contains("3 codes left") && !after.contains("conflict"),
        "{after}"
    );
}

#[test]
fn a_solved_game_can_be_followed_by_another() {
    assist("abc=3,0;restart")
        .quiet()
        .shows(&["Solved in 1 guess.", "27 codes left"]);
}

#[test]
fn why_gives_the_steps_and_each_can_be_lit() {
    assist("aab=0,0;pourquoi;étape 1;step 99")
        .complains(&["from 1 to"])
        .shows(&[
            "Step by step",
            "  1. Clue 1",
            "> étape 1",
            "Clue 1: [a][a][b]  0 exact",
        ]);
}

#[test]
fn the_names_of_a_set_are_remembered() {
    let home = Home::new();
    home.run("mastermind assist", "2;rouge, bleu, blanc;1")
        .quiet();
    home.run("mastermind assist", ";;;bleu blanc=1,0")
        .quiet()
        .shows(&["2 pegs, 3 colours (rouge", "  1. bleu,blanc  1 exact"]);
}
