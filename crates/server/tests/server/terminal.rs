//! The terminal program, line by line, against another.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use tempfile::TempDir;

use crate::running::{Running, program};

pub struct Player {
    child: Child,
    output: BufReader<ChildStdout>,
    said: String,
}

pub fn pions(home: &Path, line: &str) -> Command {
    let mut command = Command::new(program("pions"));
    command.args(line.split(' ')).args(["--lang", "en"]);
    // The certificate of a test's own server, where it has one.
    command.env("SSL_CERT_FILE", home.join("certificate.pem"));
    command.env("PIONS_HOME", home);
    command
}

impl Player {
    pub fn start(home: &Path, line: &str) -> Self {
        let mut command = pions(home, line);
        let command = command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        Self {
            output: BufReader::new(child.stdout.take().unwrap()),
            child,
            said: String::new(),
        }
    }

    /// Types each word on a line of its own.
    pub fn enter(&mut self, words: &str) -> &mut Self {
        let input = self.child.stdin.as_mut().unwrap();
        writeln!(input, "{}", words.replace(' ', "\n")).unwrap();
        self
    }

    /// The next line that holds `text`.
    #[track_caller]
    pub fn see(&mut self, text: &str) -> String {
        loop {
            let start = self.said.len();
            let read = self.output.read_line(&mut self.said).unwrap();
            assert!(read > 0, "no {text:?} in:\n{}", self.said);
            if self.said[start..].contains(text) {
                return self.said[start..].trim().to_owned();
            }
        }
    }

    #[track_caller]
    pub fn ends_with(mut self, text: &str) {
        self.see(text);
        assert!(self.child.wait().unwrap().success());
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

fn output(home: &TempDir, line: &str) -> (Option<i32>, String) {
    let ended = pions(home.path(), line).output().unwrap();
    let text = String::from_utf8([ended.stdout, ended.stderr].concat()).unwrap();
    (ended.status.code(), text)
}

#[test]
fn connect_four_goes_on_through_a_restart_and_another_day() {
    let mut server = Running::new("");
    let homes = [(); 2].map(|()| TempDir::new().unwrap());
    let hosting = format!("connect4 --size 5 --name Ana --server {}", server.url());
    let mut ana = Player::start(homes[0].path(), &hosting);
    let link = ana.see("#room/");
    let mut ben = Player::start(homes[1].path(), &format!("join {link} --name Ben"));
    ana.see("Ben is connected.");
    ana.enter("5 undo");
    ben.see("Ana asks to take a move back.");
    ben.enter("agree 2");
    ana.see("Your turn");
    ana.enter("1").see("Ben (O) played");

    server.kill();
    ana.see("No connection");
    ana.enter("1").see("Your move will be sent");
    server.start();
    ben.enter("2 quit").see(&format!("pions join '{link}'"));
    ana.see("Ben (O) played");
    assert!(
        output(&homes[1], "games")
            .1
            .contains("Connect Four with Ana")
    );
    let mut ben = Player::start(homes[1].path(), "join");
    ben.enter("2");
    ana.enter("1 1");
    ana.ends_with("You (X) win");
    ben.ends_with("Ana (X) wins");
    for home in &homes {
        assert!(
            output(home, "export g1")
                .1
                .contains(r#""moves":[1,2,1,2,1,2,1]"#)
        );
        assert!(output(home, "connect4 review").1.contains("review"));
        assert!(output(home, "join").1.contains("(X) win"));
    }
}

#[test]
fn two_terminals_of_one_machine_play_mastermind_while_a_third_watches() {
    let (server, home) = (Running::new(""), TempDir::new().unwrap());
    let hosting = format!("mastermind --pegs 3 --server {}", server.address);
    let mut breaker = Player::start(home.path(), &hosting);
    let link = breaker.see("#room/");
    let mut maker = Player::start(home.path(), &format!("join {link}"));
    maker.see("Choose the secret.");
    let mut watcher = Player::start(home.path(), &format!("open {link}"));
    watcher.see("you are watching");
    maker.enter("cab");
    breaker.enter("abc toolong cab");
    breaker.ends_with("You found cab in 2 guesses!");
    maker.ends_with("found cab");
    watcher.ends_with("found cab");
    assert_eq!(output(&home, "games --json").1.lines().count(), 1);
}

#[test]
fn what_cannot_be_joined_is_refused_with_its_cause() {
    let (mut server, home) = (Running::new(""), TempDir::new().unwrap());
    let (url, room) = (server.url(), "#room/0123456789abcdef");
    let refuses = |line: &str, cause: &str| {
        let (code, said) = output(&home, line);
        assert!(code == Some(2) && said.contains(cause), "{line}: {said}");
    };
    refuses(&format!("join {url}/{room}"), "no such game");
    refuses(&format!("join {url}/#room/0123"), "not a whole link");
    refuses(
        &format!("join {url}/elsewhere/{room}"),
        "not a Pions server",
    );
    refuses(&format!("connect4 --server {url} --p2 easy"), "--p2");
    refuses(
        &format!("mastermind --server {url} --secret abcd"),
        "--secret",
    );
    refuses("connect4 --server ftp://127.0.0.1", "not the address");
    refuses("join", "no unfinished game");
    refuses("connect4 --name Ana", "--server");
    server.kill();
    refuses(&format!("connect4 --server {url}"), "No server is running");
}
