//! What reaches the terminal: no user's escape sequence, and colour only where it is wanted.

use crate::run::{command, fed, finish};

/// Sets the window's title, rings, clears the screen by a C1 control, and reverses the text.
const SEQUENCES: &str = "\x1b]0;title\x07\u{9b}2J\u{202e}";

#[track_caller]
fn assert_harmless(text: &str) {
    let is_raw = |sign: char| sign.is_control() && sign != '\n' || sign == '\u{202e}';
    assert!(!text.is_empty() && !text.contains(is_raw), "{text:?}");
}

#[test]
fn arguments_and_lines_are_quoted_harmlessly() {
    for arguments in [
        "@",
        "--@",
        "resume @",
        "connect4 solve @",
        "connect4 solve",
        "connect4 solve --json",
        "connect4 analyze @",
        "connect4 --book @",
        "connect4 --size @",
        "connect4 puzzle --daily @",
        "connect4 book pack --output @/a",
        "mastermind --symbols @",
        "mastermind assist @=1,1",
        "mastermind solve --json",
        "mastermind verify @",
    ] {
        let run = fed(&arguments.replace('@', SEQUENCES), SEQUENCES).fails(2, &[]);
        assert_harmless(&(run.stdout + &run.stderr));
    }
}

#[cfg(unix)]
#[test]
fn the_names_of_saved_games_are_listed_harmlessly() {
    let home = tempfile::tempdir().unwrap();
    let run = |arguments, input| finish(command(arguments).env("PIONS_HOME", home.path()), input);
    run("connect4 --p2 human", b"4\n").ok();
    let games = home.path().join("games");
    let saved = games.join("g1.json");
    std::fs::rename(saved, games.join(format!("{SEQUENCES}.json"))).unwrap();
    let listed = run("games", b"").ok();
    assert!(listed.contains(r"\u001b]0;title"), "{listed}");
    assert_harmless(&listed);
    let listed = run("games --json", b"");
    assert_harmless(&listed.stdout);
    assert_eq!(listed.json()["id"], SEQUENCES);
}

#[cfg(unix)]
#[test]
fn colour_can_be_turned_off() {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    for (name, value, colored) in [
        ("CLICOLOR", "1", true),
        ("CLICOLOR", "0", false),
        ("NO_COLOR", "1", false),
    ] {
        let home = tempfile::tempdir().unwrap();
        let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(crate::run::PIONS);
        command.args("mastermind review --secret abcd abcd --plain".split(' '));
        command.env_clear();
        command.env("TERM", "xterm");
        command.env("PIONS_HOME", home.path());
        command.env(name, value);
        let mut child = terminal.slave.spawn_command(command).unwrap();
        drop(terminal.slave);
        let mut keyboard = terminal.master.take_writer().unwrap();
        keyboard.write_all(b"quit\n").unwrap();
        let mut shown = Vec::new();
        // Linux ends a terminal's output with an error.
        let _ = terminal
            .master
            .try_clone_reader()
            .unwrap()
            .read_to_end(&mut shown);
        assert!(child.wait().unwrap().success());
        assert_eq!(shown.contains(&0x1b), colored, "{name}={value}");
    }
}
