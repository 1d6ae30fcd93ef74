//! Matches between levels, and against programs that behave well or badly.

use serde_json::json;

use crate::run::{pions, refused};

#[test]
fn a_report_is_about_a_and_its_mistakes_can_be_reviewed() {
    let arguments = "connect4 match beginner difficile --size 5x4 --games 20 --seed 1";
    let report = pions(&format!("{arguments} --json")).json();
    let number = |name: &str| report[name].as_f64().unwrap();
    assert_eq!(number("won") + number("drawn") + number("lost"), 20.0);
    assert!(number("elo") < 0.0 && number("accuracy") < 1.0);
    assert!(report["interval"][1].as_f64().unwrap() > number("elo"));

    let mistake = &report["mistakes"][0];
    let command = mistake["review"].as_str().unwrap();
    assert!(pions(arguments).ok().contains(command));
    let position = mistake["position"].as_str().unwrap();
    let solved = crate::run::fed("connect4 solve --size 5x4", position).ok();
    assert_eq!(solved, format!("{position} {}\n", mistake["best_score"]));
    let review = command.strip_prefix("pions ").unwrap();
    assert_eq!(pions(&format!("{review} --json")).code, 0);
}

#[test]
fn a_player_is_a_level_or_a_command() {
    refused(
        "connect4 match hrad easy",
        "",
        "“hrad” is neither a level",
        "hrad",
    );
    refused(
        "connect4 match easy hard --games 0",
        "",
        "--games",
        "--games",
    );
}

#[cfg(unix)]
mod programs {
    use std::io::Read;
    use std::process::Command;

    use serde_json::Value;

    use super::*;
    use crate::run::{PIONS, shell};

    /// The report of two games against `beginner`.
    fn against(bot: &str, flags: &str) -> Value {
        let folder = tempfile::tempdir().unwrap();
        let line =
            format!("$PIONS connect4 match '{bot}' beginner --games 2 --seed 1 --json {flags}");
        let run = shell(&folder, &line);
        assert_eq!((run.code, &*run.stderr), (0, ""));
        run.json()
    }

    #[test]
    fn the_move_command_plays_perfectly_from_1_from_0_and_in_letters() {
        for rules in [
            "--size 5x4",
            "--size 5x4 --zero-based",
            "--size 10x2 --connect 3",
            "--size 10x2 --connect 3 --zero-based",
        ] {
            let report = against(
                &format!("$PIONS connect4 move {rules}"),
                &format!("{rules} --time 60"),
            );
            assert_eq!(
                (&report["forfeits"], &report["mistakes"]),
                (&json!([]), &json!([])),
                "{rules}"
            );
        }
    }

    #[test]
    fn a_program_that_misbehaves_forfeits_each_game() {
        for (bot, cause, stdout, stderr) in [
            ("read p; echo oops >&2; exit 3", "crash", "", "oops"),
            ("read p; kill -s SEGV $$", "crash", "", ""),
            ("yes 4", "flood", "4", ""),
            ("yes | tr -d \"\\n\"", "flood", "yyy", ""),
            ("while read p; do echo 8; done", "illegal", "8", ""),
            (
                "while read p; do printf \"\\377\\n\"; done",
                "illegal",
                "\u{fffd}",
                "",
            ),
        ] {
            let report = against(&format!("ulimit -c 0; {bot}"), "--time 60");
            assert_eq!(
                (&report["lost"], &report["interval"][0]),
                (&json!(2), &Value::Null)
            );
            let forfeit = &report["forfeits"][1];
            assert_eq!(
                (&forfeit["player"], &forfeit["cause"]),
                (&json!("A"), &json!(cause)),
                "{bot}"
            );
            assert!(
                forfeit["stdout"].as_str().unwrap().starts_with(stdout),
                "{forfeit}"
            );
            assert_eq!(forfeit["stderr"], stderr);
            assert_eq!(forfeit["sent"].as_str().unwrap().len(), 5);
        }
    }

    #[test]
    fn a_full_column_and_a_hang_are_forfeits() {
        let report = against("while read p; do echo 1; done", "--size 7x2 --time 60");
        assert_eq!(report["forfeits"][0]["cause"], "illegal");
        let report = against("read p; echo 4; sleep 1000", "--time 0.01");
        assert_eq!(report["forfeits"][0]["cause"], "timeout");
    }

    /// The system stops the whole process group of a program that asks for a password.
    #[test]
    fn a_program_that_is_stopped_or_leaves_a_child_behind_has_the_right_cause() {
        for (then, cause) in [
            ("kill -s TTIN 0; read p; read p", "timeout"),
            ("kill -s STOP 0", "timeout"),
            ("sleep 1000 & exit 3", "crash"),
        ] {
            let report = against(&format!("read p; echo 4; {then}"), "--time 0.5");
            assert_eq!(report["forfeits"][0]["cause"], cause, "{then}");
        }
    }

    /// B answers only once A has written a second column, which must not be A's next move.
    #[test]
    fn a_line_out_of_turn_is_a_flood() {
        let a = "read p; echo 4; read p < go; echo 5; echo > said; read p";
        let b = "read p; echo > go; read p < said; sleep 1; echo 1";
        let line = format!(
            "mkfifo go said; $PIONS connect4 match '{a}' '{b}' --games 1 --seed 1 --time 60 --json"
        );
        let folder = tempfile::tempdir().unwrap();
        let forfeit = &shell(&folder, &line).json()["forfeits"][0];
        assert_eq!(
            [&forfeit["player"], &forfeit["cause"], &forfeit["stdout"]],
            ["A", "flood", "5"]
        );
    }

    #[test]
    fn the_exchange_is_shown_as_text_with_the_flag_that_would_help() {
        let bot = "while read p; do printf \"\\033[2J\\n\" >&2; echo 0; done";
        let line = format!("$PIONS connect4 match easy '{bot}' --games 9 --time 60 --lang en");
        let shown = shell(".", &line).ok();
        assert!(shown.starts_with("Game 1: B forfeits. Its answer is not a column from 1 to 7."));
        for words in [
            "stdout | 0",
            "stderr | \\u001b[2J",
            "--zero-based",
            "0 by A, 9 by B",
        ] {
            assert!(shown.contains(words), "{shown}");
        }
    }

    /// The program's child holds a named pipe open, which ends only when that child does.
    #[test]
    fn no_process_is_left_even_when_pions_is_killed() {
        // `timeout` makes a process group of its own.
        let wrapper = "exec $(command -v timeout > /dev/null && echo timeout 1000)";
        for (wrapper, then, is_killed) in [
            ("", "echo 9", false),
            ("", ":", true),
            (wrapper, "echo 9", false),
            (wrapper, ":", true),
        ] {
            let folder = tempfile::tempdir().unwrap();
            shell(&folder, "mkfifo alive").ok();
            let bot =
                format!("exec 3> alive; trap '' TERM HUP; sleep 1000 & echo >&3; {then}; wait");
            let bot = format!("{wrapper} sh -c \"{bot}\"");
            let mut referee = Command::new(PIONS)
                .args([
                    "connect4", "match", &bot, "easy", "--games", "1", "--time", "600",
                ])
                .current_dir(&folder)
                .stdout(std::process::Stdio::null())
                .spawn()
                .unwrap();
            let mut alive = std::fs::File::open(folder.path().join("alive")).unwrap();
            alive.read_exact(&mut [0]).unwrap();
            if is_killed {
                referee.kill().unwrap();
            }
            assert_eq!(referee.wait().unwrap().success(), !is_killed);
            assert_eq!(alive.read(&mut [0]).unwrap(), 0);
        }
    }
}
