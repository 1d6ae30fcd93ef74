//! Runs the program on a pseudo-terminal, and reads its screen as a player would see it.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a broken program takes this long: nothing waits for it otherwise.
const PATIENCE: Duration = Duration::from_secs(120);
const FRAME_START: &[u8] = b"\x1b[?2026h";
const FRAME_END: &[u8] = b"\x1b[?2026l";

pub struct Pty {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    /// Every byte that the program has written.
    pub output: Vec<u8>,
    /// How many frames it has drawn.
    pub frames: usize,
    /// How much of the output the screen shows: never half a frame.
    shown: usize,
    parser: vt100::Parser,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
}

/// `program` with `args`, on a true-colour terminal in English, keeping its data in `home`.
pub fn command(program: &Path, home: &Path, args: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(args.split_whitespace());
    command.env_clear();
    command.env("PIONS_HOME", home);
    command.env("TERM", "xterm-256color");
    command.env("COLORTERM", "truecolor");
    command.env("LANG", "en_GB.UTF-8");
    command
}

/// Turns the animations off in `home`, so that every frame is a settled one.
pub fn keep_still(home: &Path) {
    let settings = r#"{"version": 1, "settings": {"animations": false}}"#;
    std::fs::write(home.join("settings.json"), settings).unwrap();
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize {
        rows,
        cols,
        ..PtySize::default()
    }
}

impl Pty {
    pub fn spawn(command: CommandBuilder, (width, height): (u16, u16)) -> Self {
        let pair = native_pty_system().openpty(size(width, height)).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, chunks) = mpsc::channel();
        thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        Self {
            child,
            keyboard: pair.master.take_writer().unwrap(),
            master: pair.master,
            output: Vec::new(),
            frames: 0,
            shown: 0,
            parser: vt100::Parser::new(height, width, 0),
            chunks,
        }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// The characters on the screen, row by row.
    pub fn text(&self) -> String {
        let rows = self.screen().rows(0, self.screen().size().1);
        rows.map(|row| row.trim_end().replace(['\u{a0}', '\u{202f}'], " ") + "\n")
            .collect()
    }

    /// Sends `keys` all at once. Arrows stand for themselves, and `⎋` for Escape.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        // This form of Escape cannot be taken for the start of the next key.
        let codes = [('↑', "A"), ('↓', "B"), ('→', "C"), ('←', "D"), ('⎋', "27u")];
        let encode = |keys: String, (key, code)| keys.replace(key, &format!("\x1b[{code}"));
        let bytes = codes.into_iter().fold(keys.to_owned(), encode);
        self.keyboard.write_all(bytes.as_bytes()).unwrap();
        self
    }

    /// Presses one key at a time, and lets the engine finish after each.
    /// Without animations, an idle program draws a frame only in answer to a key.
    pub fn play(&mut self, keys: &str) -> &mut Self {
        self.idle();
        for key in keys.chars() {
            self.answer(&key.to_string());
        }
        self
    }

    /// Sends one key, of any length, and waits for all that comes of it.
    pub fn answer(&mut self, key: &str) -> &mut Self {
        let frames = self.frames;
        self.press(key)
            .until("a new frame", |pty| pty.frames > frames)
            .idle()
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.parser.screen_mut().set_size(height, width);
        self.master.resize(size(width, height)).unwrap();
        self
    }

    pub fn see(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.text().contains(text))
    }

    /// Waits for the dots that show the engine at work to leave the title bar.
    pub fn idle(&mut self) -> &mut Self {
        self.until("an idle engine", |pty| {
            let title = pty.text().lines().next().map(str::to_owned);
            title.is_some_and(|title| title.contains("Pions") && !title.contains(['●', '*']))
        })
    }

    /// Reads the screen until `done`, and panics with a copy of it if that never happens.
    pub fn until(&mut self, what: &str, done: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !done(self) {
            assert!(
                self.read(deadline),
                "never saw {what:?} on:\n{}",
                self.text()
            );
        }
        self
    }

    /// Reads to the end of the output, and returns how the program ended.
    pub fn finish(&mut self) -> portable_pty::ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline) {}
        assert!(Instant::now() < deadline, "still running:\n{}", self.text());
        self.child.wait().unwrap()
    }

    fn read(&mut self, deadline: Instant) -> bool {
        let patience = deadline.checked_duration_since(Instant::now());
        let Some(chunk) = patience.and_then(|time| self.chunks.recv_timeout(time).ok()) else {
            return false;
        };
        self.output.extend(chunk);
        let unread = &self.output[self.shown..];
        let last = |mark: &[u8]| unread.windows(mark.len()).rposition(|bytes| bytes == mark);
        let whole = match last(FRAME_START) {
            Some(start) if last(FRAME_END) < Some(start) => start,
            _ => unread.len(),
        };
        self.parser.process(&unread[..whole]);
        let ends = unread[..whole].windows(FRAME_END.len());
        self.frames += ends.filter(|&bytes| bytes == FRAME_END).count();
        self.shown += whole;
        true
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}
