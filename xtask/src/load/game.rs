//! One thread's game: two connections, random moves, and its own copy of the board to check by.

use std::hash::{BuildHasher, RandomState};
use std::net::TcpStream;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU16, AtomicU32};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use pions_connect4::{Position, Rules, Status};
use serde_json::{Value, json};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Message, WebSocket};

const PACE: Duration = Duration::from_secs(1);

/// What the games and their conductor tell each other.
#[derive(Default)]
pub struct Shared {
    /// 0 while the server is down.
    pub port: AtomicU16,
    /// The games that have had a move on that port.
    pub under_way: AtomicU32,
    /// The moves that were on disk, but not acknowledged, when the server died.
    pub sent_again: AtomicU32,
    pub is_over: AtomicBool,
    pub fault: OnceLock<String>,
    delays: Mutex<Vec<Duration>>,
}

impl Shared {
    /// How long each move since the last call took to reach the other player.
    pub fn take_delays(&self) -> Vec<Duration> {
        std::mem::take(&mut self.delays.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// A connection, and the last sight that it was sent.
struct Player {
    socket: WebSocket<TcpStream>,
    sight: String,
}

impl Player {
    fn join(port: u16, room: u32, seat: u32) -> Result<Self> {
        let stream = TcpStream::connect(("127.0.0.1", port))?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(PACE * 60))?;
        let url = format!("ws://127.0.0.1:{port}/rooms/{room:016x}?version=1");
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let shaken = tungstenite::client::client_with_config(url, stream, Some(config));
        let (socket, sight) = (shaken.ok().context("no handshake")?.0, String::new());
        let mut player = Self { socket, sight };
        let open = json!({"game": "connect4", "options": {}});
        player
            .send(&json!({"hello": {"token": format!("{room:016x}{seat:016x}"), "open": open}}))?;
        player.reach(0)?;
        Ok(player)
    }

    fn send(&mut self, message: &Value) -> Result<()> {
        Ok(self.socket.send(message.to_string().into())?)
    }

    /// Parsing each view would take more of the machine than the server does.
    fn step(&self) -> Option<u64> {
        let rest = self.sight.strip_prefix(r#"{"sight":{"step":"#)?;
        rest.split(',').next()?.parse().ok()
    }

    fn read(&mut self) -> Result<String> {
        let Message::Text(text) = self.socket.read()? else {
            return Ok(String::new());
        };
        if text.starts_with(r#"{"sight""#) {
            self.sight = text.to_string();
        }
        Ok(text.to_string())
    }

    fn reach(&mut self, step: u64) -> Result<()> {
        while self.step() < Some(step) {
            self.read()?;
        }
        Ok(())
    }

    /// Gives the server's answer.
    fn act(&mut self, step: u64, action: &Value) -> Result<String> {
        self.send(&json!({"act": {"step": step, "action": action}}))?;
        loop {
            let text = self.read()?;
            if text.starts_with(r#"{"done""#) {
                return Ok(text);
            }
        }
    }
}

pub struct Game<'a> {
    number: u32,
    shared: &'a Shared,
    /// The game and the step that the server has acknowledged.
    position: Position,
    step: u64,
    /// Which of the two plays X.
    first: usize,
    chance: RandomState,
}

impl<'a> Game<'a> {
    pub fn new(number: u32, shared: &'a Shared) -> Self {
        Self {
            number,
            shared,
            position: Position::new(Rules::default()),
            step: 0,
            first: 0,
            chance: RandomState::new(),
        }
    }

    pub fn play(mut self, phase: Duration) {
        let mut due = Instant::now() + phase;
        while !self.shared.is_over.load(Relaxed) {
            // Any error but a fault is a server that has been killed.
            let _ = self.sit(&mut due);
            thread::sleep(PACE / 10);
        }
    }

    fn sit(&mut self, due: &mut Instant) -> Result<()> {
        let port = self.shared.port.load(Relaxed);
        ensure!(port != 0, "the server is down");
        let join = |seat| Player::join(port, self.number, seat);
        let mut players = [join(0)?, join(1)?];
        match players[1].step() == Some(self.step + 1) {
            true => _ = self.shared.sent_again.fetch_add(1, Relaxed),
            false => self.check(&players[1]),
        }
        let mut is_counted = false;
        while !self.shared.is_over.load(Relaxed) {
            while *due < Instant::now() {
                *due += PACE;
            }
            thread::sleep(due.saturating_duration_since(Instant::now()));
            self.take_turn(&mut players)?;
            if !std::mem::replace(&mut is_counted, true) {
                self.shared.under_way.fetch_add(1, Relaxed);
            }
        }
        Ok(())
    }

    /// A move, or a rematch. After a kill, the same one is sent again.
    fn take_turn(&mut self, players: &mut [Player; 2]) -> Result<()> {
        let mover = (self.first + self.position.discs()) % 2;
        let [mover, other] = players.get_disjoint_mut([mover, 1 - mover])?;
        let (action, next, first) = if self.position.status() == Status::Ongoing {
            let columns = Vec::from_iter(self.position.playable());
            let column = columns[self.chance.hash_one(self.step) as usize % columns.len()];
            (
                json!({"drop": column.index()}),
                self.position.after(column)?,
                self.first,
            )
        } else {
            let rematch = json!({"press": "rematch"});
            other.act(self.step, &rematch)?;
            (rematch, self.position.start(), 1 - self.first)
        };
        let start = Instant::now();
        let answer = mover.act(self.step, &action)?;
        if answer != r#"{"done":{"refusal":null}}"# {
            self.blame(&answer);
        }
        (self.position, self.step, self.first) = (next, self.step + 1, first);
        self.check(mover);
        other.reach(self.step)?;
        let delays = self.shared.delays.lock();
        (delays.unwrap_or_else(PoisonError::into_inner)).push(start.elapsed());
        self.check(other);
        Ok(())
    }

    fn check(&self, player: &Player) {
        let position = format!(r#""position":"{}""#, self.position);
        if player.step() != Some(self.step) || !player.sight.contains(&position) {
            self.blame(&player.sight);
        }
    }

    fn blame(&self, heard: &str) {
        let Self {
            number,
            step,
            position,
            ..
        } = self;
        let fault = format!("game {number} is at step {step}, {position}, but was sent {heard}");
        let _ = self.shared.fault.set(fault);
    }
}
