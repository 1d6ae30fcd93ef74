//! `pions` alone.

use serde_json::json;

use crate::home::{Home, UNHURRIED, one_by_one, pions};

#[test]
fn enter_alone_leads_to_the_usual_games() {
    let home = Home::new();
    home.run("", ";;4;menu;2;;aaaa").quiet();
    let (connect4, mastermind) = (home.record("g1"), home.record("g2"));
    assert_eq!(
        connect4["rules"],
        json!({"width": 7, "height": 6, "connect": 4})
    );
    assert_eq!(connect4["seats"], json!(["human", "medium"]));
    let rules = json!({"pegs": 4, "colors": 5, "repeats": true, "scoring": "standard"});
    assert_eq!(
        (&mastermind["rules"], &mastermind["turns"]),
        (&rules, &json!(10))
    );
}

#[test]
fn both_games_are_set_up_by_name_and_played_in_both_languages() {
    let connect4 = format!(
        "connect4;second;humain;columns;3;rangées;3;line up;3;;{}",
        one_by_one("12121")
    );
    let lines =
        format!("{connect4}Mastermind;hides;humain;pegs;2;7;2;scoring;per-peg;turns;1;;ab;aa;quit");
    pions("", &lines).quiet().shows(&[
        "3×3 grid, 3 in a line",
        "Player 1 (X) wins!",
        "What would you like",
        "aa  1 exact, 1 misplaced",
        "The secret was ab",
    ]);
    let french = pions("--lang fr", &lines).quiet();
    french.shows(&[
        "Puissance 4",
        "Le joueur 1 (X) a gagné",
        "Le secret était ab",
    ]);
}

#[test]
fn a_comment_in_a_script_answers_nothing() {
    let run = pions("", "# the game;1;# O;2;1;columns;5 # small;;# first move;3");
    run.quiet()
        .shows(&["5×6 grid", "Player 1 (X) played column 3."]);
}

#[test]
fn a_bad_answer_is_asked_again_and_undo_takes_an_answer_back() {
    let columns = "columns;27;undo;columns;3;rows;3;;undo;connect;line up;7;3";
    pions(
        "",
        &format!("99;undo;help;hint;1;undo;1;2;débutant;{columns};;"),
    )
    .complains(&[
        "from 1 to 10",
        "nothing to undo",
        "to 26",
        "Discs to line up",
        "from 1 to 6",
        "to 6",
    ])
    .shows(&["3×6 grid, 3 in a line", "O: Computer (Beginner)"]);
}

#[test]
fn a_form_is_remembered_and_can_be_opened_from_a_table() {
    let home = Home::new();
    home.run("", "2;game;super;names;red, green, blue;;")
        .quiet();
    home.run("", "2;;red red green green blue;options;names;-;pegs;3;;")
        .quiet()
        .shows(&["5 pegs, 3 colours (red", "1. red,red,green", "3 pegs, "]);
}

#[test]
fn a_challenge_gives_a_link_that_the_menu_opens() {
    let made = pions("", "more;challenge;;edec").quiet().stdout;
    let link = made.split_whitespace().find(|word| word.starts_with('?'));
    assert!(!made.contains("edec"), "{made}");
    pions("", &format!("more;open;{};aaaa;undo;edec", link.unwrap()))
        .complains(&["stands"])
        .shows(&["found edec in 2 guesses"]);
}

#[test]
fn the_analysis_board_is_in_the_menu() {
    pions(UNHURRIED, "8;analysis;starting;112233;;link")
        .quiet()
        .shows(&["Column 4: wins in 1 (best)", "position: ?pos=112233\n"]);
}

#[test]
fn every_deletion_can_be_undone() {
    let home = Home::new();
    home.run("connect4 --p2 human", "4");
    home.run("connect4 --p2 human", "5");
    home.run(
        "",
        "more;delete;;more;delete;1;more;delete;g2;7;undo;undo;undo;more;delete;g2",
    )
    .shows(&[
        "g1 is deleted",
        "g2 is deleted",
        "No game",
        "back.",
        "back.",
    ])
    .complains(&["nothing to undo"]);
    assert_eq!(home.games().len(), 1);
    assert_eq!(home.record("g1")["moves"], json!([4]));
}

#[test]
fn saved_games_are_listed_resumed_and_reviewed() {
    let home = Home::new();
    home.run("", "3;6;7")
        .complains(&["no unfinished game", "No game is saved"])
        .shows(&["No game is saved"]);
    home.run("connect4 --size 4 --p2 human", &one_by_one("121212"));
    home.run("mastermind --pegs 2 --secret ab", "aa");
    home.run(
        UNHURRIED,
        "resume;g7;1;1;resume;;ab;review;g1;review;;saved",
    )
    .complains(&["g7"])
    .shows(&[
        "Player 1 (X) wins!",
        "You found ab",
        "Turning point: move 6",
        "Mastermind review",
        "Found in 2",
    ]);
}

#[test]
fn puzzles_and_the_assistant_are_in_the_menu() {
    pions(
        UNHURRIED,
        "4;2;1;easy;puzzle;day;;solution;4;1;1;1;;solution;5;pegs;2;3;3;;",
    )
    .quiet()
    .shows(&[
        "Mastermind puzzle of 2",
        "The code is",
        "Connect Four puzzle (Easy)",
        "Here is the solution",
        "9 codes left",
    ]);
}
