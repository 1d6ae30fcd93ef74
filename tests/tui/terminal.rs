//! The terminal is given back, and the screen stays alive, whatever happens.

use std::io::Read;

use rustix::process::Signal;

use crate::pty::Pty;
use crate::{home, start};

/// A search that would not end in a lifetime.
const ENDLESS: &str = "connect4 --size 12 --p2 expert";

fn is_restored(pty: &Pty) -> bool {
    let screen = pty.screen();
    let mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    !(screen.alternate_screen() || screen.hide_cursor() || mouse)
}

fn echoes(pty: &Pty) -> bool {
    let modes = pty.master.get_termios().unwrap().local_flags;
    modes.iter_names().any(|(name, _)| name == "ECHO")
}

#[test]
fn every_way_out_restores_the_terminal_and_the_game_resumes() {
    let keys = [("q", true), ("\x03", false)].map(|(key, success)| (key, None, success));
    let signals = [Signal::TERM, Signal::INT, Signal::HUP].map(|signal| ("", Some(signal), false));
    for (key, signal, success) in keys.into_iter().chain(signals) {
        let home = home();
        let mut pty = start(&home, ENDLESS);
        pty.press("c").see("thinking");
        assert!(!is_restored(&pty) && !echoes(&pty));
        match signal {
            Some(signal) => pty.signal(signal),
            None => pty.press(key),
        };
        let status = pty.finish();
        assert_eq!(
            (status.success(), status.signal().is_none()),
            (success, success)
        );
        assert!(is_restored(&pty) && echoes(&pty), "{key:?} {signal:?}");
        pty.shows("pions resume");
        start(&home, "resume").see("column c.");
    }
}

/// The fields of `/proc/PID/stat` from the state on.
#[cfg(target_os = "linux")]
fn process_state(pty: &Pty) -> String {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", pty.child.process_id().unwrap()));
    stat.unwrap().rsplit(") ").next().unwrap().to_owned()
}

/// A shell that runs `script`, in which `$0` is the program.
fn shell(home: &tempfile::TempDir, script: &str) -> portable_pty::CommandBuilder {
    let mut command = crate::pty::command("/bin/sh".as_ref(), home.path(), "-c");
    command.arg(script);
    command.arg(crate::program());
    command
}

#[test]
fn ctrl_z_gives_the_terminal_back_to_a_shell_until_it_says_fg() {
    let home = home();
    let script = r#"set -m; "$0" connect4 --p2 human; echo suspended; read line; fg"#;
    let mut pty = Pty::spawn(shell(&home, script), (80, 24));
    pty.play("4").press("\x1a").see("suspended");
    assert!(is_restored(&pty) && echoes(&pty));
    pty.press("\r").see("column 4.");
    assert!(!is_restored(&pty) && !echoes(&pty));
    assert!(
        pty.play("5")
            .shows("column 5.")
            .press("q")
            .finish()
            .success()
    );
}

#[test]
fn ctrl_z_with_no_shell_to_return_to_is_refused() {
    let home = home();
    let mut pty = start(&home, "connect4 --p2 human");
    pty.play("\x1a")
        .shows("No shell")
        .play("4")
        .shows("column 4.");
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_to_stop_gives_the_terminal_back_until_the_program_continues() {
    let home = home();
    let mut pty = start(&home, "connect4 --p2 human");
    pty.play("4").signal(Signal::TSTP);
    pty.until("the shell's screen", is_restored);
    while !process_state(&pty).starts_with('T') {
        std::thread::yield_now();
    }
    assert!(echoes(&pty));
    pty.signal(Signal::CONT).see("column 4.");
    assert!(!is_restored(&pty) && !echoes(&pty));
    pty.play("5").shows("column 5.");
}

#[test]
#[cfg(target_os = "linux")]
fn an_idle_screen_never_wakes() {
    use std::time::Duration;

    let home = tempfile::tempdir().unwrap();
    let mut pty = start(&home, "connect4 --p2 beginner");
    pty.press("4").see("The computer (O) played").see("(x)");
    let threads = format!("/proc/{}/task", pty.child.process_id().unwrap());
    let activity = || -> Vec<String> {
        let threads = std::fs::read_dir(&threads).unwrap();
        let status =
            threads.map(|thread| std::fs::read_to_string(thread.unwrap().path().join("status")));
        status
            .map(|status| {
                status
                    .unwrap()
                    .lines()
                    .filter(|line| line.contains("ctxt") || line.starts_with("State"))
                    .collect()
            })
            .collect()
    };
    // Absence takes time to see. A loaded machine may need a few tries to finish the last frame.
    let still = (0..20).any(|_| {
        let before = activity();
        std::thread::sleep(Duration::from_millis(1100));
        before == activity() && before.iter().all(|thread| thread.contains("sleeping"))
    });
    assert!(still, "{:#?}", activity());
}

#[test]
fn keys_and_resizing_answer_while_the_engine_thinks_and_its_answer_is_dropped() {
    let home = home();
    let mut pty = start(&home, ENDLESS);
    pty.press("c")
        .see("thinking")
        .press("?")
        .see("Esc close")
        .press("⎋")
        .see("thinking");
    pty.resize(50, 12).see("too small: 50×12");
    pty.resize(100, 30).see("thinking");
    pty.press("u").see("Your turn").idle();
    // The cancelled search has an answer by the time the next one starts.
    pty.press("d").see("column d.").hides("[O]");
}

#[test]
fn the_program_ends_when_its_terminal_closes() {
    // A shell that ignores the hang-up does not pass it on.
    for script in [
        format!(r#"exec "$0" {ENDLESS} --time 600"#),
        r#"trap '' HUP; "$0"; exit $?"#.to_owned(),
    ] {
        let home = home();
        // With no thread reading it, dropping this end hangs the terminal up.
        let pty = portable_pty::native_pty_system();
        let pair = pty.openpty(Default::default()).unwrap();
        let mut child = pair.slave.spawn_command(shell(&home, &script)).unwrap();
        let reader = pair.master.try_clone_reader().unwrap();
        let mut output = Vec::new();
        for byte in std::io::BufReader::new(reader).bytes() {
            output.push(byte.unwrap());
            if output.ends_with(b"\x1b[?2026l") {
                break;
            }
        }
        drop(pair);
        assert_ne!(child.wait().unwrap().exit_code(), 101, "it panicked");
    }
}

#[test]
fn no_text_of_a_user_reaches_the_terminal_raw() {
    const RAW: &str = "\x1b]0;raw\x07\u{9b}2J\u{202e}";
    let home = home();
    start(&home, "connect4 --p2 human")
        .play("4")
        .press("q")
        .finish();
    let record = &crate::records(&home)[0];
    std::fs::copy(record, record.with_file_name(format!("{RAW}.json"))).unwrap();
    let mut command = crate::pty::command(crate::program(), home.path(), "");
    command.env("PIONS_SITE", RAW);
    let mut pty = Pty::spawn(command, (80, 24));
    pty.paste(&format!("#game/no{RAW}")).shows("\\u001b");
    pty.play("4⎋5↓↓↓↓").paste(RAW).shows("\\u202e");
    pty.play("⎋cl").shows("\\u001b").press("q").finish();
    let output = String::from_utf8_lossy(&pty.output);
    assert!(!output.contains("\x1b]") && !output.contains(['\x07', '\u{9b}', '\u{202e}']));
}

#[test]
fn a_link_is_one_line_that_the_mouse_can_select() {
    let home = home();
    let mut command = crate::pty::command(crate::program(), home.path(), "connect4 --p2 human");
    command.env("PIONS_SITE", "https://pions.test/play/");
    let mut pty = Pty::spawn(command, (80, 24));
    pty.play("445l")
        .shows("\nhttps://pions.test/play/?pos=445\n");
    let has_mouse = |pty: &Pty| pty.screen().mouse_protocol_mode() != Default::default();
    assert!(!has_mouse(&pty));
    // These contents join the rows that the terminal has wrapped.
    let copied = pty.screen().contents();
    let link = copied.lines().find(|line| line.contains("?game=")).unwrap();
    assert!(link.len() > 160 && has_mouse(pty.play("⎋")));
    let elsewhere = crate::home();
    start(&elsewhere, "").paste(link).shows("column 5.");
}

#[test]
fn the_discs_grow_with_the_window() {
    let home = home();
    let mut pty = start(&home, "connect4 --p2 human");
    pty.shows("1      2      3");
    pty.resize(132, 43).see("1            2            3");
    pty.resize(60, 20).see("1  2  3");
}

#[test]
fn what_cannot_be_opened_is_refused_on_the_ordinary_screen() {
    let home = home();
    let command = crate::pty::command(crate::program(), home.path(), "resume");
    let mut pty = Pty::spawn(command, (80, 24));
    assert_eq!(pty.finish().exit_code(), 2);
    assert_eq!(pty.shows("pions: ").frames, 0);
}

#[test]
fn the_review_of_one_game_refuses_a_record_of_the_other() {
    let home = home();
    start(&home, "connect4 --p2 human")
        .play("4")
        .press("q")
        .finish();
    let mut command = crate::pty::command(crate::program(), home.path(), "mastermind review");
    command.arg(&crate::records(&home)[0]);
    let mut pty = Pty::spawn(command, (80, 24));
    assert_eq!(pty.finish().exit_code(), 2);
    pty.shows("This is a game of Connect Four");
}
