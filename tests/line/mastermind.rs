//! Whole games of Mastermind.

use pions_mastermind::{Rules, parse_code};

use crate::home::{Home, UNHURRIED, pions};
use crate::live::Live;

const COMPUTER_BREAKS: &str = "mastermind --maker human --breaker computer";

#[test]
fn a_win_and_a_loss_in_both_languages() {
    let play = |lang: &str, guesses| {
        pions(
            &format!("mastermind --secret abcd --turns 2 --lang {lang}"),
            guesses,
        )
        .quiet()
    };
    play("en", "aacb;abcd").shows(&["aacb  2 exact, 1 misplaced", "You found abcd in 2 guesses!"]);
    play("fr", "abcd").shows(&["4 bien placés, 0 mal placé", "trouvé abcd en 1 essai !"]);
    play("en", "eeee;eeea;abcd").shows(&["Guess 2 of 2", "The secret was abcd."]);
    play("fr", "eeee;acbe").shows(&["1 bien placé, 2 mal placés", "Le secret était abcd."]);
}

#[test]
fn the_classroom_game_scores_each_peg_and_keeps_its_secret() {
    for (lang, counts, result) in [
        (
            "en",
            "aaaaaa  1 exact, 5 misplaced",
            "You found abcdee in 2",
        ),
        (
            "fr",
            "aaaaaa  1 bien placé, 5 mal placés",
            "trouvé abcdee en 2",
        ),
    ] {
        let classroom = "mastermind --maker human --scoring per-peg --pegs 6 --turns 10";
        let run = pions(
            &format!("{classroom} --lang {lang}"),
            "abcdee;aaaaaa;abcdee",
        );
        let output = run.quiet().shows(&[counts, result]).stdout;
        assert!(output.find("abcdee") > output.find(counts), "{output}");
    }
}

#[test]
fn the_history_is_written_again_before_every_guess() {
    let history =
        "  1. 1111  1 exact, 0 misplaced\n  2. 2211  1 exact, 2 misplaced\nGuess 3 of 10.";
    let run = pions("mastermind --secret 1224", "aaaa;2 2 1 1");
    run.quiet().shows(&[history]);
}

#[test]
fn a_guess_that_cannot_be_read_costs_no_turn() {
    pions(
        "mastermind --secret abcd --turns 1 --no-repeats",
        "abc;abcf;;aabc;a1b2;A, B, C, D",
    )
    .shows(&["You found abcd in 1 guess!"])
    .complains(&["3 pegs", "--colors 6", "No code", "twice", "mixes"]);
}

#[test]
fn a_secret_that_cannot_be_read_is_not_quoted() {
    let run = pions("mastermind --maker human", "ddzd;hint;undo;dddd;dddd");
    let run = run.shows(&["Any code will do", "You found dddd"]);
    let run = run.complains(&["not a code of this game", "nothing to undo"]);
    assert!(!run.stderr.contains('z') && !run.stdout.contains("ddzd"));
}

#[test]
fn a_command_wins_over_a_code_unless_it_has_spaces() {
    let run = pions(
        "mastermind --colors 26 --secret help --turns 1",
        "help;h e l p",
    );
    run.quiet()
        .shows(&["quit: leave", "You found help in 1 guess!"]);
}

#[test]
fn hints_give_the_facts_then_a_guess_and_undo_gives_the_turn_back() {
    let arguments = format!("mastermind --secret abc --pegs 3 --colors 3 {UNHURRIED}");
    pions(&arguments, "aaa;hint;indice;undo;count")
        .quiet()
        .shows(&[
            "12 codes left",
            "Best guess",
            "> undo",
            "Guess 1 of 10",
            "27 codes left",
        ]);
}

#[test]
fn a_third_hint_says_the_guess_again() {
    let run = pions(
        &format!("mastermind --secret abcd {UNHURRIED}"),
        "aabb;hint;hint;hint",
    );
    assert_eq!(run.quiet().stdout.matches("Best guess").count(), 2);
}

#[test]
fn the_computer_finds_a_code_kept_in_mind() {
    let rules = Rules::new(3, 3).unwrap();
    let code = |text: &str| parse_code(rules, None, text).unwrap().0;
    let home = Home::new();
    let mut game = Live::piped(&home, &format!("{COMPUTER_BREAKS} --pegs 3 --colors 3"));
    loop {
        let guess = game.see("the computer tries ").until(". How many");
        let counts = rules.score(&code("cbb"), &code(&guess));
        let (exact, misplaced) = (counts.exact(), counts.misplaced());
        game.enter(&format!("{misplaced}W {exact}B"));
        game.see(&format!(
            "Read as: {guess} has {exact} exact, {misplaced} misplaced."
        ));
        if rules.is_win(counts) {
            break;
        }
    }
    game.see("The computer found cbb").end();
}

#[test]
fn wrong_counts_are_found_out_and_can_be_corrected_or_undone() {
    let arguments = format!("{COMPUTER_BREAKS} --pegs 1 --colors 2 {UNHURRIED}");
    let conflict = [
        "(conflict)",
        "(conflict)",
        "1) clue",
        "2) clue",
        "Pick a correction",
    ];
    pions(&arguments, "0 0;2B;0 0;7;1")
        .shows(&conflict)
        .shows(&["> 1\n", "The computer found"])
        .complains(&["ambiguous", "from 1 to 2"]);
    pions(&arguments, "0 0;0 0;annuler;1 0")
        .shows(&conflict)
        .shows(&["> annuler", "Guess 2 of 10", "in 2 guesses"]);
}

#[test]
fn the_computer_plays_alone_and_each_guess_is_written_once() {
    let run = pions(
        "mastermind --breaker computer --pegs 3 --colors 4 --secret dcd",
        "",
    );
    let output = run.quiet().shows(&["The computer found dcd"]).stdout;
    assert_eq!(output.matches("  1. ").count(), 1);
}

#[test]
fn the_adversary_dodges_and_then_shows_a_code_that_fits() {
    let run = pions(
        "mastermind --maker adversary --pegs 1 --colors 3 --turns 2",
        "a;b",
    );
    run.quiet().shows(&["The code c fits every answer."]);
}
