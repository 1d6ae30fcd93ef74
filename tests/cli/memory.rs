//! On a machine with little memory, Pions makes do or refuses. It never aborts.

use crate::run::{Run, shell};

fn capped(line: &str) -> Run {
    let folder = tempfile::tempdir().unwrap();
    shell(&folder, &format!("ulimit -v 300000; {line} --threads 1"))
}

#[test]
fn the_solver_takes_what_can_be_had_unless_told_how_much() {
    assert_eq!(
        capped("echo 112233 | $PIONS connect4 solve").ok(),
        "112233 18\n"
    );
    assert_eq!(capped("$PIONS connect4 move aabbcc --size 12").ok(), "d\n");
    let played = capped("echo 4 | $PIONS connect4").ok();
    assert!(played.contains("| O |"), "{played}");
    capped("echo 4 | $PIONS connect4 --memory 1024").fails(1, &["1024 MiB"]);
}

#[test]
fn the_menu_and_resume_take_a_limit_too() {
    capped("$PIONS --memory 64").ok();
    capped("echo 4 | $PIONS --memory 1000 connect4 solve").fails(2, &["1000 MiB"]);
    let run = capped("echo 4 | $PIONS connect4 --memory 999; $PIONS resume --memory 1000");
    run.fails(1, &["1000 MiB"]);
    capped("$PIONS --memory 64 mastermind strategy").fails(2, &["--memory"]);
}

#[test]
fn a_strategy_that_does_not_fit_is_refused() {
    for flags in [
        "--colors 12 --method optimal",
        "--pegs 7 --colors 8 --method first",
    ] {
        capped(&format!("$PIONS mastermind strategy {flags}")).fails(2, &["The system refuses"]);
    }
}

#[test]
fn endless_junk_is_not_read_as_a_book() {
    capped("$PIONS connect4 analyze --book /dev/zero").fails(2, &["not an opening book"]);
    let junk = r"printf 'PIONSC4B\1\7\6\4' | cat - /dev/zero";
    capped(&format!(
        "{junk} | $PIONS connect4 analyze --book /dev/stdin"
    ))
    .fails(2, &["damaged"]);
}
