//! Runs the program in a folder of its own.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

pub const PIONS: &str = env!("CARGO_BIN_EXE_pions");

/// What a run left behind.
#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

/// The program with these arguments, in English. They are split at spaces, and `~` stands for a
/// space inside one.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(PIONS);
    command
        .args(
            arguments
                .split_whitespace()
                .map(|word| word.replace('~', " ")),
        )
        .env_clear()
        .env("LANG", "en_GB.UTF-8")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub fn pions(arguments: &str) -> Run {
    fed(arguments, "")
}

pub fn fed(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    finish(&mut command(arguments), input.as_ref())
}

pub fn inside(folder: impl AsRef<Path>, arguments: &str, input: &str) -> Run {
    finish(command(arguments).current_dir(folder), input.as_bytes())
}

pub fn finish(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A program that refuses its arguments leaves without reading.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    Run {
        code: output.status.code().expect("no signal ends the program"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

impl Run {
    /// The output of a run that succeeded and complained of nothing.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.code, &*self.stderr), (0, ""), "{}", self.stdout);
        self.stdout
    }

    /// The only line of output, as JSON.
    #[track_caller]
    pub fn json(&self) -> Value {
        assert_eq!(self.stdout.lines().count(), 1, "{self:?}");
        serde_json::from_str(&self.stdout).unwrap()
    }

    /// Checks the exit code, and that standard error has each of `words`.
    #[track_caller]
    pub fn fails(self, code: i32, words: &[&str]) -> Self {
        assert_eq!(self.code, code, "{self:?}");
        let stderr = self.stderr.replace('\u{a0}', " ");
        for word in words {
            assert!(stderr.contains(word), "no {word:?} in {self:?}");
        }
        self
    }
}

/// Checks that bad input is refused in both languages, with `words` in each message.
#[track_caller]
pub fn refused(arguments: &str, input: &str, english: &str, french: &str) {
    for (lang, words) in [("en", english), ("fr", french)] {
        let run = fed(&format!("--lang {lang} {arguments}"), input).fails(2, &[words]);
        assert!(["", "error\n"].contains(&&*run.stdout), "{run:?}");
    }
}

/// Runs a line of `sh` in `folder`, where `$PIONS` is the program.
#[cfg(unix)]
pub fn shell(folder: impl AsRef<Path>, line: &str) -> Run {
    let mut shell = Command::new("sh");
    shell.args(["-c", line]).current_dir(folder);
    shell.envs([("PIONS", PIONS), ("PIONS_HOME", "."), ("LC_ALL", "C")]);
    let [stdin, stdout, stderr] = [(); 3].map(|()| Stdio::piped());
    finish(shell.stdin(stdin).stdout(stdout).stderr(stderr), b"")
}
