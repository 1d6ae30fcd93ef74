//! The full screen, played through the real program on a pseudo-terminal.
#![cfg(unix)]

mod connect4;
mod looks;
mod mastermind;
mod menu;
mod monkey;
mod progress;
mod pty;
mod remote;
mod scenes;
mod script;
mod slips;
mod terminal;

use std::path::{Path, PathBuf};

use tempfile::TempDir;

use pty::Pty;

fn program() -> &'static Path {
    Path::new(env!("CARGO_BIN_EXE_pions"))
}

/// A data folder in which the animations are off.
fn home() -> TempDir {
    let home = TempDir::new().unwrap();
    pty::keep_still(home.path());
    home
}

/// The files of the saved games.
fn records(home: &TempDir) -> Vec<PathBuf> {
    let files = home.path().join("games").read_dir().into_iter().flatten();
    let paths = files.map(|file| file.unwrap().path());
    Vec::from_iter(paths.filter(|path| path.extension().is_some_and(|it| it == "json")))
}

/// Starts the program at 80×24, with all the time that it wants for a search.
fn start(home: &TempDir, args: &str) -> Pty {
    let args = format!("{args} --seed 1 --time 600 --threads 1");
    let mut pty = Pty::spawn(pty::command(program(), home.path(), &args), (80, 24));
    pty.see("Pions");
    pty
}

impl Pty {
    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        assert!(
            self.text().contains(text),
            "no {text:?} on:\n{}",
            self.text()
        );
        self
    }

    #[track_caller]
    fn hides(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "{text:?} on:\n{}", self.text());
        self
    }

    /// The column and row, from 0, at which `text` last appears.
    fn find(&self, text: &str) -> (usize, usize) {
        let screen = self.text();
        let rows = screen.lines().enumerate();
        let found = rows.filter_map(|(y, row)| Some((row[..row.rfind(text)?].chars().count(), y)));
        found
            .last()
            .unwrap_or_else(|| panic!("no {text:?} on:\n{screen}"))
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.idle().answer(&format!("\x1b[200~{text}\x1b[201~"))
    }

    /// Clicks on `text`, and waits for the engine.
    fn click(&mut self, text: &str) -> &mut Self {
        self.mouse(0, self.find(text))
    }

    /// Reports a `button` as xterm does: 0 is a click, 35 a move, 64 and 65 the wheel.
    fn mouse(&mut self, button: u8, (x, y): (usize, usize)) -> &mut Self {
        self.answer(&format!("\x1b[<{button};{};{}M", x + 1, y + 1))
    }

    fn signal(&mut self, signal: rustix::process::Signal) -> &mut Self {
        let id = self.child.process_id().unwrap().try_into().unwrap();
        rustix::process::kill_process(rustix::process::Pid::from_raw(id).unwrap(), signal).unwrap();
        self
    }
}
